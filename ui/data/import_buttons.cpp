#include "ui/data/import_buttons.h"

#include "ui/widgets/controls.h"

#include <QApplication>
#include <QFileDialog>

namespace hashmark {
namespace {

void importChosen(Workspace& workspace, const QStringList& names) {
    std::vector<std::filesystem::path> paths;
    for (const QString& name : names) {
        if (!name.isEmpty()) {
            paths.emplace_back(name.toStdString());
        }
    }
    if (!paths.empty()) {
        workspace.importFiles(std::move(paths));
    }
}

} // namespace

QPushButton* makeImportFilesButton(Workspace& workspace, const char* role) {
    return makeButton("Import files\u2026", role, [&workspace] {
        importChosen(workspace, QFileDialog::getOpenFileNames(QApplication::activeWindow(), "Import files", {},
                                                              "Tables (*.csv *.tsv *.txt *.gz);;All files (*)"));
    });
}

QPushButton* makeImportFolderButton(Workspace& workspace) {
    return makeButton("Import a folder\u2026", "", [&workspace] {
        importChosen(workspace, {QFileDialog::getExistingDirectory(QApplication::activeWindow(), "Import a folder")});
    });
}

} // namespace hashmark
