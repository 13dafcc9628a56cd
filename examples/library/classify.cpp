// classify DATA TEXT fits one method on a file of labelled text, and prints its label for TEXT.

#include <core/learn/model.h>
#include <core/learn/pool.h>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace rulewright;
    if (argc != 3) {
        std::cerr << "Usage: classify DATA TEXT\n";
        return 2;
    }
    try {
        const Corpus corpus(readDataset(QString::fromLocal8Bit(argv[1])), Work());
        const Model model = Model::fit(requireMethod(QStringLiteral("blend-light")), corpus, Settings());
        const Prediction answer = model.predict({argv[2]}).front();
        std::cout << model.classes[answer.label].toStdString() << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
