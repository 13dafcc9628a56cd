// classify DATA TEXT lets the rules choose a model for a file of labelled text, and prints its label for TEXT.

#include <rulewright.h>

#include <iostream>

int main(int argc, char** argv)
try {
    using namespace rulewright::api;
    if (argc != 3)
        throw std::invalid_argument("Usage: classify DATA TEXT");
    const Model model = train(Dataset::read(argv[1])).model;
    const Answers answers = model.answer({{"text", {argv[2]}}}, {.guesses = true});
    for (const std::string& label : answers.distinct[answers.chosen.front()])
        std::cout << label << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
