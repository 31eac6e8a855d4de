#include "ui/shell/edit_history.h"

#include "ui/shell/workspace.h"

namespace hashmark {
namespace {

constexpr int mostEditsKept = 200;

class Edit : public QUndoCommand {
public:
    Edit(const QString& name, std::function<void()> apply, std::function<void()> revert, std::string field)
        : QUndoCommand(name), m_apply(std::move(apply)), m_revert(std::move(revert)), m_field(std::move(field)) {}

    void redo() override { m_apply(); }
    void undo() override { m_revert(); }
    [[nodiscard]] int id() const override { return m_field.empty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* later) override {
        const auto* edit = static_cast<const Edit*>(later);
        m_apply = edit->m_field == m_field ? edit->m_apply : m_apply;
        return edit->m_field == m_field;
    }

private:
    std::function<void()> m_apply;
    std::function<void()> m_revert;
    std::string m_field;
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

void applyEdit(Workspace& workspace, const QString& name, std::function<void()> apply, std::function<void()> revert,
               const std::string& typedInto) {
    editHistory(workspace).push(new Edit(name, std::move(apply), std::move(revert), typedInto));
}

} // namespace hashmark
