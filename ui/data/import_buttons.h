#pragma once

#include "ui/shell/workspace.h"

#include <QPushButton>

namespace hashmark {

/// Buttons that ask which files, or which folder, to import.
QPushButton* makeImportFilesButton(Workspace& workspace, const char* role);
QPushButton* makeImportFolderButton(Workspace& workspace);

} // namespace hashmark
