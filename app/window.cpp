#include "ui/shell/main_window.h"
#include "ui/shell/window_memory.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace hashmark;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("hashmark");
    QApplication::setApplicationName("hashmark");
    QApplication::setDesktopFileName("hashmark");
    QApplication::setApplicationVersion(HASHMARK_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("American football projections and comparables");
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption database("db", "The database to open.", "file",
                                      QString::fromStdString(defaultDatabasePath().string()));
    parser.addOption(database);
    parser.process(application);

    Workspace workspace(parser.value(database).toStdString(), demoDatabasePath());
    workspace.openOwnData(); // First, so that it is read while the window is made.
    Theme::instance().restore();
    MainWindow window(workspace);
    restoreWindow(window, workspace, parser.value(database).toStdString());
    window.show();
    return QApplication::exec();
}
