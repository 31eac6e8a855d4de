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

void chooseDatabase(QWidget* parent, Workspace& workspace, bool isNew) {
    const std::filesystem::path current = workspace.data() ? workspace.data()->path : defaultDatabasePath();
    auto* dialog = new QFileDialog(parent, isNew ? "New database" : "Open a database",
                                   qt(current.parent_path().string()), "Hashmark databases (*.db);;All files (*)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (isNew) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("db");
        dialog->setOption(QFileDialog::DontConfirmOverwrite); // One that exists is opened, never replaced.
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, &workspace,
                     [&workspace](const QString& file) { workspace.open(file.toStdString()); });
    dialog->open();
}

void chooseFilesToImport(Workspace& workspace) {
    importChosen(workspace, QFileDialog::getOpenFileNames(
                                QApplication::activeWindow(), "Import files", {},
                                "Tables (*.csv *.tsv *.txt *.gz *.zip *.xlsx *.xls *.html *.json);;All files (*)"));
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

QPushButton* makeDownloadButton(Workspace& workspace, bool isCollege) {
    QPushButton* button = makeButton({}, "primary", [&workspace, isCollege] { workspace.download(isCollege); });
    const auto refresh = [button, &workspace, isCollege] {
        const auto fetched = workspace.data() ? workspace.data()->fetched : std::map<std::string, Fetched>();
        DownloadRequest request = workspace.downloadRequest();
        const bool isOwnTurn = workspace.isDownloading() && request.isCollege == isCollege;
        request.isCollege = isCollege;
        const bool isUpdate =
            std::ranges::any_of(releaseFiles(request.firstSeason, request.lastSeason, isCollege),
                                [&](const ReleaseFile& file) { return fetched.contains(file.address()); });
        const long size = 10 * std::lround(std::ceil(downloadMegabytes(fetched, request) / 10));
        const QString offer = QString(isUpdate ? "Update%1 (up to %2 MB)" : "Download%1 (about %2 MB)")
                                  .arg(isCollege ? " college" : "")
                                  .arg(size);
        button->setEnabled(!workspace.isDownloading());
        button->setText(isOwnTurn ? "Downloading\u2026" : offer);
    };
    refresh();
    QObject::connect(&workspace, &Workspace::loadingChanged, button, refresh);
    return button;
}

} // namespace hashmark
