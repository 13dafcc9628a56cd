#include "app/gui/main_window.h"

#include "app/gui/preferences.h"
#include "core/base/language.h"
#include "core/base/platform.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

int main(int argc, char** argv)
{
    using namespace rulewright;
    platform::prepareStreams();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"Rulewright"_s);
    QApplication::setApplicationName(u"Rulewright"_s);
    QApplication::setApplicationVersion(QStringLiteral(RULEWRIGHT_VERSION));

    QGuiApplication::setDesktopFileName(u"org.rulewright.Rulewright"_s);
    useLanguage(gui::chosenLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Picks, explains and trains a classifier for labelled text."));
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A workspace, rules or a model to open, or datasets to import."),
                                 u"[FILE...]"_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    bool restarts = false;
    {
        gui::MainWindow window;
        window.show();
        window.start(parser.positionalArguments());
        QApplication::exec();
        restarts = window.wantsRestart();
    }
    // Only now is the workspace free for another window.
    return restarts && !QProcess::startDetached(QApplication::applicationFilePath()) ? 1 : 0;
}
