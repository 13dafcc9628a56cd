#include "app/gui/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace rulewright;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"Rulewright"_s);
    QApplication::setApplicationName(u"Rulewright"_s);
    QApplication::setApplicationVersion(QStringLiteral(RULEWRIGHT_VERSION));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Picks, explains and trains a classifier for labelled text."));
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A workspace to open, or datasets to import."), u"[FILE...]"_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    gui::MainWindow window;
    window.show();
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
