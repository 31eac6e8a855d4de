#pragma once

#include <QUndoStack>

#include <functional>

namespace hashmark {

class Workspace;

/// The user's edits of the open database, which the Edit menu undoes. Opening another database empties it.
QUndoStack& editHistory(Workspace& workspace);

/// Does `apply` now and on Redo, and `revert` on Undo. `name` follows those words in the menu.
void applyEdit(Workspace& workspace, const QString& name, std::function<void()> apply, std::function<void()> revert);

} // namespace hashmark
