// classify DATA TEXT lets the rules choose a model for a file of labelled text, and prints its label for TEXT.

#include <core/train/training.h>

#include <iostream>

int main(int argc, char** argv)
try {
    if (argc != 3)
        throw std::invalid_argument("Usage: classify DATA TEXT");
    const rulewright::Model model = rulewright::train(rulewright::readDataset(QString::fromLocal8Bit(argv[1]))).model;
    std::cout << model.classes[model.predict({argv[2]}).front().label].toStdString() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
