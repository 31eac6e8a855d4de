#include "ui/shell/edit_history.h"

#include "ui/shell/workspace.h"

namespace hashmark {
namespace {

constexpr int mostEditsKept = 200;

class Edit : public QUndoCommand {
public:
    Edit(const QString& name, std::function<void()> apply, std::function<void()> revert)
        : QUndoCommand(name), m_apply(std::move(apply)), m_revert(std::move(revert)) {}

    void redo() override { m_apply(); }
    void undo() override { m_revert(); }

private:
    std::function<void()> m_apply;
    std::function<void()> m_revert;
};

} // namespace

QUndoStack& editHistory(Workspace& workspace) {
    auto* history = workspace.findChild<QUndoStack*>(QString(), Qt::FindDirectChildrenOnly);
    if (history == nullptr) {
        history = new QUndoStack(&workspace);
        history->setUndoLimit(mostEditsKept);
        QObject::connect(&workspace, &Workspace::dataChanged, history,
                         [history, &workspace, path = std::filesystem::path()]() mutable {
                             if (std::exchange(path, workspace.data()->path) != workspace.data()->path) {
                                 history->clear();
                             }
                         });
    }
    return *history;
}

void applyEdit(Workspace& workspace, const QString& name, std::function<void()> apply, std::function<void()> revert) {
    editHistory(workspace).push(new Edit(name, std::move(apply), std::move(revert)));
}

} // namespace hashmark
