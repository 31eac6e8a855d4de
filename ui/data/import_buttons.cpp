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

void chooseFilesToImport(Workspace& workspace) {
    importChosen(workspace, QFileDialog::getOpenFileNames(
                                QApplication::activeWindow(), "Import files", {},
                                "Tables (*.csv *.tsv *.txt *.gz *.zip *.xlsx *.xls *.html);;All files (*)"));
}

void chooseFolderToImport(Workspace& workspace) {
    importChosen(workspace, {QFileDialog::getExistingDirectory(QApplication::activeWindow(), "Import a folder")});
}

QPushButton* makeImportFilesButton(Workspace& workspace, const char* role) {
    return makeButton("Import files\u2026", role, [&workspace] { chooseFilesToImport(workspace); });
}

QPushButton* makeImportFolderButton(Workspace& workspace) {
    return makeButton("Import a folder\u2026", "", [&workspace] { chooseFolderToImport(workspace); });
}

QPushButton* makeDownloadButton(Workspace& workspace) {
    QPushButton* button = makeButton({}, "primary", [&workspace] { workspace.download(); });
    const auto refresh = [button, &workspace] {
        const auto fetched = workspace.data() ? workspace.data()->fetched : std::map<std::string, Fetched>();
        const long size = 10 * std::lround(std::ceil(downloadMegabytes(fetched, workspace.downloadRequest()) / 10));
        button->setEnabled(!workspace.isDownloading());
        button->setText(workspace.isDownloading()
                            ? "Downloading\u2026"
                            : QString(fetched.empty() ? "Download (about %1 MB)" : "Update (up to %1 MB)").arg(size));
    };
    refresh();
    QObject::connect(&workspace, &Workspace::loadingChanged, button, refresh);
    return button;
}

} // namespace hashmark
