#pragma once

#include <QUndoStack>

#include <functional>
#include <string>

namespace hashmark {

class Workspace;

/// The user's edits of the open database, which the Edit menu undoes. Opening another database empties it.
QUndoStack& editHistory(Workspace& workspace);

/// Does `apply` now and on Redo, and `revert` on Undo. `name` follows those words in the menu. Edits in a row that are
/// `typedInto` the same field are undone as one.
void applyEdit(Workspace& workspace, const QString& name, std::function<void()> apply, std::function<void()> revert,
               const std::string& typedInto = {});

} // namespace hashmark
