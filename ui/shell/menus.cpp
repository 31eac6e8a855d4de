#include "ui/shell/menus.h"

#include "ui/data/import_buttons.h"
#include "ui/export/exporter.h"
#include "ui/help/help_window.h"
#include "ui/shell/edit_history.h"
#include "ui/shell/main_window.h"
#include "ui/shell/window_memory.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>

namespace hashmark {
namespace {

void addRecentMenu(QMenu& parent, Workspace& workspace) {
    QMenu* menu = parent.addMenu("Open &recent");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace] {
        menu->clear();
        for (const QString& file : recentDatabases()) {
            menu->addAction(plainMenuText(QDir::toNativeSeparators(file)), menu,
                            [&workspace, file] { workspace.open(file.toStdString()); })
                ->setEnabled(QFileInfo::exists(file));
        }
        if (menu->isEmpty()) {
            menu->addAction("None yet")->setEnabled(false);
        }
    });
    QObject::connect(&workspace, &Workspace::dataChanged, menu, [&workspace] {
        if (!workspace.data()->imports.empty()) {
            addRecentDatabase(workspace.data()->path);
        }
    });
}

void fillFileMenu(QMenu& menu, MainWindow& window, Workspace& workspace, Exporter& exporter) {
    menu.addAction("&New database\u2026", QKeySequence::New, &window,
                   [&] { chooseDatabase(&window, workspace, true); });
    menu.addAction("&Open a database\u2026", QKeySequence::Open, &window,
                   [&] { chooseDatabase(&window, workspace, false); });
    addRecentMenu(menu, workspace);
    menu.addAction("Explore the de&mo", &window, [&] { workspace.exploreDemo(); });
    menu.addSeparator();
    menu.addAction("&Download or update the NFL", &window, [&] { workspace.download(); });
    menu.addAction("Download or update &college", &window, [&] { workspace.download(true); });
    menu.addAction("&Import files\u2026", QKeySequence("Ctrl+I"), &window, [&] { chooseFilesToImport(workspace); });
    menu.addAction("Import a &folder\u2026", &window, [&] { chooseFolderToImport(workspace); });
    menu.addSeparator();
    exporter.listPageIn(*menu.addMenu("&Export"));
    menu.addActions(exporter.reportActions());
    menu.addSeparator();
    menu.addAction("&Quit", QKeySequence("Ctrl+Q"), &window, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void fillEditMenu(QMenu& menu, MainWindow& window, Workspace& workspace, Exporter& exporter) {
    QAction* undo = editHistory(workspace).createUndoAction(&menu, "&Undo");
    QAction* redo = editHistory(workspace).createRedoAction(&menu, "&Redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu.addActions({undo, redo});
    menu.addSeparator();
    menu.addAction("&Copy", QKeySequence::Copy, &window, [&] {
        // A text field has a slot of this name.
        QWidget* focus = window.focusWidget();
        if (focus != nullptr && focus->metaObject()->indexOfSlot("copy()") >= 0) {
            QMetaObject::invokeMethod(focus, "copy");
        } else {
            exporter.copyCurrent();
        }
    });
    menu.addAction("&Find a player or team", &window, &MainWindow::beginSearch)
        ->setShortcuts({QKeySequence("Ctrl+K"), QKeySequence::Find});
}

void fillViewMenu(QMenu& menu, MainWindow& window, const QList<QAbstractButton*>& pages) {
    for (int number = 1; QAbstractButton * page : pages) {
        menu.addAction(page->text().trimmed(), QKeySequence(QString("Ctrl+%1").arg(number++)), page,
                       &QAbstractButton::click);
    }
    menu.addSeparator();
    Navigator& navigator = window.navigator();
    for (const int direction : {-1, 1}) {
        QAction* step = menu.addAction(direction < 0 ? "&Back" : "&Forward",
                                       direction < 0 ? QKeySequence::Back : QKeySequence::Forward, &window,
                                       [&navigator, direction] { navigator.step(direction); });
        QObject::connect(&navigator, &Navigator::moved, step,
                         [&navigator, step, direction] { step->setEnabled(navigator.canStep(direction)); });
    }
    menu.addSeparator();
    menu.addAction("&Light or dark", QKeySequence("Ctrl+Shift+L"), &window, [] { Theme::instance().toggle(); });
    menu.addAction("Full &screen", QKeySequence("F11"), &window,
                   [&] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
}

void fillHelpMenu(QMenu& menu, MainWindow& window) {
    menu.addAction("&Guide", QKeySequence::HelpContents, &window, [&] { showHelp(window, "guide.md"); });
    menu.addAction("&Keyboard", &window, [&] { showHelp(window, "guide.md#keyboard"); });
    menu.addAction("How &projections work", &window, [&] { showHelp(window, "projections.md"); });
    menu.addSeparator();
    menu.addAction(
            "&About Hashmark", &window,
            [&] {
                QMessageBox::about(
                    &window, "About Hashmark",
                    "Hashmark " + QApplication::applicationVersion() +
                        "\n\nFree software under the GNU General Public License, version 3, with no warranty.\n\n" +
                        qt(nflverseCredit) + "\n\n" + qt(collegeCredit));
            })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace

void addMenus(MainWindow& window, Workspace& workspace, Exporter& exporter, const QList<QAbstractButton*>& pages) {
    fillFileMenu(*window.menuBar()->addMenu("&File"), window, workspace, exporter);
    fillEditMenu(*window.menuBar()->addMenu("&Edit"), window, workspace, exporter);
    fillViewMenu(*window.menuBar()->addMenu("&View"), window, pages);
    fillHelpMenu(*window.menuBar()->addMenu("&Help"), window);
}

} // namespace hashmark
