#pragma once

#include "jobs/job.h"
#include "usecases/prospects/draft_board.h"
#include "usecases/prospects/notebook.h"

#include <QPointer>

namespace hashmark {

class Workspace;

/// The open database's prospects, their boards and the scout's own work. Each is read when a page first asks.
class ScoutDesk : public QObject {
    Q_OBJECT

public:
    explicit ScoutDesk(Workspace& workspace);

    /// Null until `changed` says that it is ready. Asking starts the work, once.
    const std::shared_ptr<const Notebook>& notebook();
    std::shared_ptr<const DraftBoard> board(int year);
    /// Whether something that was asked for was cancelled or failed.
    [[nodiscard]] bool isStopped() const;
    void resume();

    /// Shows the change at once, and saves it in the background. It waits for the notebook if it must. Undo takes back
    /// all that was `typedInto` one field at once.
    void edit(const std::function<void(const Notebook&, ScoutWork&)>& change, const std::string& typedInto = {});

    /// What every page shows prospects as of, where their class has come that far.
    [[nodiscard]] Stage stage() const { return m_stage; }
    void setStage(Stage stage) { m_stage = stage; }

    /// The ids of those on the Compare page.
    [[nodiscard]] const std::vector<std::string>& compared() const { return m_compared; }
    /// The earliest make room for them.
    void compare(const std::vector<std::string>& ids);
    void stopComparing(const std::string& id);

signals:
    void changed();
    void workChanged();

private:
    struct Saver;
    /// Stands for the prospects themselves among the classes asked for.
    static constexpr int everyClass = 0;

    void forget();
    void releaseOldBoards();
    void replaceWork(const ScoutWork& work);
    [[nodiscard]] bool cameToNothing(int year) const;
    void ask(int year, const QString& title, const Job::Work& work);
    void adopt(std::shared_ptr<const ProspectData> data, const ScoutWork& stored);

    Workspace& m_workspace;
    std::shared_ptr<const ProspectData> m_data;
    std::shared_ptr<const Notebook> m_notebook;
    std::map<int, std::shared_ptr<const DraftBoard>> m_boards;
    int m_lastShown = 0;
    /// Null once a job has ended.
    std::map<int, QPointer<Job>> m_asked;
    /// The work outlasts a new reading of the same file, which might not see the latest change yet.
    std::shared_ptr<Saver> m_saver;
    ScoutWork m_work;
    int m_edits = 0;
    Stage m_stage = Stage::Draft;
    std::vector<std::function<void(const Notebook&, ScoutWork&)>> m_waitingEdits;
    std::vector<std::string> m_compared;
};

} // namespace hashmark
