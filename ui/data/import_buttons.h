#pragma once

#include "ui/shell/workspace.h"

#include <QPushButton>

namespace hashmark {

/// Asks for a database to open, or to begin.
void chooseDatabase(QWidget* parent, Workspace& workspace, bool isNew);
void chooseFilesToImport(Workspace& workspace);
void chooseFolderToImport(Workspace& workspace);

/// Buttons that ask which files, or which folder, to import.
QPushButton* makeImportFilesButton(Workspace& workspace, const char* role);
QPushButton* makeImportFolderButton(Workspace& workspace);

/// Download, or Update once there has been one. It says how much that would transfer.
QPushButton* makeDownloadButton(Workspace& workspace, bool isCollege = false);

} // namespace hashmark
