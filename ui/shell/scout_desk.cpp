#include "ui/shell/scout_desk.h"

#include "ui/shell/edit_history.h"
#include "ui/shell/workspace.h"
#include "usecases/prospects/comparison.h"

namespace hashmark {

/// Writes each state of the work unless a later one got there first. What fails is written with the next.
struct ScoutDesk::Saver {
    Saver(std::filesystem::path file, ScoutWork stored) : path(std::move(file)), saved(std::move(stored)) {}

    void save(const ScoutWork& work, int edit) {
        const std::scoped_lock lock(turn);
        if (edit > lastEdit) {
            Database database(path);
            saveScoutWork(database, saved, work);
            saved = work;
            lastEdit = edit;
        }
    }

    const std::filesystem::path path;
    std::mutex turn;
    ScoutWork saved;
    int lastEdit = 0;
};

ScoutDesk::ScoutDesk(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&workspace, &Workspace::dataChanged, this, &ScoutDesk::forget);
}

void ScoutDesk::forget() {
    for (const auto& [year, job] : std::exchange(m_asked, {})) {
        if (!job.isNull()) {
            job->cancel();
        }
    }
    if (m_saver && m_saver->path != m_workspace.data()->path) {
        m_saver.reset();
        m_compared.clear();
        m_waitingEdits.clear();
    }
    // Freeing so much would stall the window.
    auto old = std::tuple(std::exchange(m_data, {}), std::exchange(m_notebook, {}), std::exchange(m_boards, {}));
    emit changed();
    m_workspace.jobs().start({}, [old = std::move(old)](Job&) {});
}

void ScoutDesk::ask(int year, const QString& title, const Job::Work& work) {
    Job* job = m_workspace.jobs().start(title, work);
    m_asked[year] = job;
    connect(job, &Job::ended, this, [this, year, job] {
        if (m_asked.contains(year) && m_asked[year] == job) {
            m_asked[year].clear();
            emit changed();
        }
    });
}

const std::shared_ptr<const Notebook>& ScoutDesk::notebook() {
    if (m_workspace.data() && !m_asked.contains(everyClass)) {
        ask(everyClass, "Reading the prospects", [this, data = m_workspace.data()](Job& job) {
            job.deliver(
                [this, ready = std::make_shared<const ProspectData>(data, job.task()), stored = loadScoutWork(*data)] {
                    if (ready->data == m_workspace.data()) {
                        adopt(ready, stored);
                    }
                });
        });
    }
    return m_notebook;
}

void ScoutDesk::adopt(std::shared_ptr<const ProspectData> data, const ScoutWork& stored) {
    m_data = std::move(data);
    if (!m_saver) {
        m_saver = std::make_shared<Saver>(m_data->data->path, stored);
        m_work = stored;
    }
    m_notebook = std::make_shared<const Notebook>(m_work, m_data);
    std::ranges::for_each(std::exchange(m_waitingEdits, {}), [this](const auto& change) { edit(change); });
}

std::shared_ptr<const DraftBoard> ScoutDesk::board(int year) {
    if (notebook() && !m_asked.contains(year)) {
        releaseOldBoards();
        std::shared_ptr<const Hindsight> learned;
        for (const auto& [other, board] : m_boards) {
            learned = lastSeasonBefore(*m_data, other) == lastSeasonBefore(*m_data, year) ? board->hindsight : learned;
        }
        ask(year, QString("Projecting the class of %1").arg(year), [this, data = m_data, year, learned](Job& job) {
            job.deliver([this, ready = learned ? std::make_shared<const DraftBoard>(data, year, learned, job.task())
                                               : DraftBoard::make(data, year, defaultSeed, job.task())] {
                if (ready->data == m_data) {
                    m_boards[ready->year] = ready;
                }
            });
        });
    }
    m_lastShown = m_boards.contains(year) ? year : m_lastShown;
    return m_boards.contains(year) ? m_boards.at(year) : nullptr;
}

/// Each has a model of its own, which is large, and is quickly read again. Back and Compare keep theirs.
void ScoutDesk::releaseOldBoards() {
    std::set<int> wanted{m_lastShown};
    for (const std::string& id : m_compared) {
        if (const Prospect* prospect = m_notebook->find(id)) {
            wanted.insert(prospect->draftClass);
        }
    }
    std::erase_if(m_boards,
                  [&](const auto& board) { return !wanted.contains(board.first) && m_asked.erase(board.first) > 0; });
}

bool ScoutDesk::cameToNothing(int year) const {
    return m_asked.at(year).isNull() && (year == everyClass ? !m_notebook : !m_boards.contains(year));
}

bool ScoutDesk::isStopped() const {
    return std::ranges::any_of(m_asked, [this](const auto& asked) { return cameToNothing(asked.first); });
}

void ScoutDesk::resume() {
    std::erase_if(m_asked, [this](const auto& asked) { return cameToNothing(asked.first); });
    emit changed();
}

void ScoutDesk::edit(const std::function<void(const Notebook&, ScoutWork&)>& change, const std::string& typedInto) {
    if (!notebook()) {
        m_waitingEdits.push_back(change);
        return;
    }
    ScoutWork changed = m_work;
    change(*m_notebook, changed);
    applyEdit(
        m_workspace, "the change to your scouting", [this, changed] { replaceWork(changed); },
        [this, before = m_work] { replaceWork(before); }, typedInto);
}

void ScoutDesk::replaceWork(const ScoutWork& work) {
    m_work = work;
    // Undo may come while the data is being read again.
    m_notebook = m_data ? std::make_shared<const Notebook>(m_work, m_data) : nullptr;
    m_workspace.jobs().start({}, [saver = m_saver, work = m_work, edit = ++m_edits](Job&) { saver->save(work, edit); });
    emit workChanged();
}

void ScoutDesk::compare(const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
        std::erase(m_compared, id);
        m_compared.push_back(id);
    }
    m_compared.erase(m_compared.begin(),
                     m_compared.end() - static_cast<std::ptrdiff_t>(std::min(m_compared.size(), mostContenders)));
}

void ScoutDesk::stopComparing(const std::string& id) {
    std::erase(m_compared, id);
}

} // namespace hashmark
