#include "ui/shell/workspace.h"

#include "ui/shell/edit_history.h"
#include "ui/shell/scout_desk.h"

#include <QTimer>

namespace hashmark {

Workspace::Workspace(std::filesystem::path own, std::filesystem::path demo)
    : m_own(std::move(own)), m_demo(std::move(demo)), m_desk(new ScoutDesk(*this)) {}

void Workspace::countChange(const Job* job) {
    ++m_changesUnderWay;
    emit loadingChanged();
    connect(job, &Job::ended, this, [this] {
        --m_changesUnderWay;
        emit loadingChanged();
    });
}

void Workspace::open(const std::filesystem::path& path) {
    const int reading = ++m_readings;
    countChange(m_jobs.start({}, [this, path, reading](Job& job) {
        job.deliver([this, reading, data = std::make_shared<const Dataset>(path, job.task())] {
            if (reading == m_readings) {
                adopt(data);
            }
        });
    }));
}

void Workspace::adopt(std::shared_ptr<const Dataset> data) {
    for (const auto& [key, job] : std::exchange(m_forecasting, {})) {
        job->cancel();
    }
    if (!data->isFictional()) {
        m_own = data->path;
    } else if (data->path == m_own) {
        m_own = defaultDatabasePath();
    }
    m_settings = data->settings;
    // The pages let go of the old data first, and freeing it would stall the window.
    auto old = std::tuple(std::exchange(m_data, std::move(data)), std::exchange(m_forecasts, {}),
                          std::exchange(m_turnovers, {}));
    if (const QPointer<Job> job = std::exchange(m_turnoverJob, {})) {
        job->cancel();
    }
    requestLatestForecasts();
    emit turnoversChanged();
    emit dataChanged();
    m_jobs.start({}, [old = std::move(old)](Job&) {});
}

Job* Workspace::changeThenOpen(const std::filesystem::path& path, const QString& title, const Job::Work& change) {
    Job* job = m_jobs.start(title, change);
    connect(job, &Job::ended, this, [this, path] { open(path); });
    countChange(job);
    return job;
}

void Workspace::openOwnData() {
    open(m_own);
}

void Workspace::exploreDemo() {
    countChange(m_jobs.start("Making the demo league", [this, path = m_demo](Job& job) {
        ensureDemo(path, job.task());
        job.deliver([this, path] { open(path); });
    }));
}

ReportFile Workspace::reporterFor(Job& job) {
    return [this, &job](const FileReport& report) {
        job.deliver([this, report] {
            m_lastImport.push_back(report);
            emit importReported();
        });
    };
}

void Workspace::importFiles(std::vector<std::filesystem::path> paths, const ImportHints& hints) {
    m_lastImport.clear();
    emit importReported();
    const Job* job =
        changeThenOpen(m_own, "Importing", [this, database = m_own, paths = std::move(paths), hints](Job& work) {
            hashmark::importFiles(database, paths, reporterFor(work), hints, work.task());
        });
    connect(job, &Job::ended, this, &Workspace::importEnded);
}

void Workspace::download(bool isCollege) {
    if (isDownloading()) {
        return;
    }
    m_lastImport.clear();
    emit importReported();
    m_downloadRequest.isCollege = isCollege;
    m_downloadJob =
        changeThenOpen(m_own, "Downloading", [this, database = m_own, request = m_downloadRequest](Job& work) {
            const auto playersReady = [&] { work.deliver([this, database] { open(database); }); };
            hashmark::download(database, request, reporterFor(work), playersReady, work.task());
        });
    connect(m_downloadJob, &Job::ended, this, [this] {
        m_downloadJob.clear();
        emit loadingChanged();
    });
    emit loadingChanged();
}

void Workspace::removeImport(std::int64_t id) {
    const auto setting = [&, import = std::make_shared<ImportSwitch>(m_data->path, id)](bool isIn) {
        return [this, import, isIn, path = m_data->path] {
            import->want(isIn);
            changeThenOpen(path, isIn ? "Putting an import back" : "Removing an import",
                           [import](Job& job) { import->apply(job.task()); });
        };
    };
    applyEdit(*this, "the removal of an import", setting(false), setting(true));
}

bool Workspace::isForecasting(int through, Group group) const {
    return m_forecasting.contains({through, group});
}

bool Workspace::canProject() const {
    return m_data && m_data->league.lastFinishedSeason() > m_data->league.firstSeason();
}

void Workspace::requestLatestForecasts() {
    if (canProject()) {
        requestForecasts(m_data->lastSeason(), {projectedGroups.begin(), projectedGroups.end()});
    }
}

void Workspace::activateModel(const ModelChoice& choice) {
    if (!m_activationJob.isNull()) {
        m_activationJob->cancel(); // Or the earlier choice might land last.
    }
    m_activationJob = changeThenOpen(m_data->path, "Making the model active", [data = m_data, choice](Job& job) {
        train(*data, choice, job.task());
        activate(*data, choice);
    });
}

void Workspace::saveAndReload(const UserSettings& settings) {
    changeThenOpen(m_data->path, {}, [path = m_data->path, settings](Job&) { saveSettings(path, settings); });
}

void Workspace::requestForecasts(int through, std::vector<Group> groups) {
    std::erase_if(groups, [&](Group group) {
        return !isProjected(group) || forecasts(through).contains(group) || isForecasting(through, group);
    });
    if (groups.empty()) {
        return;
    }
    releaseOldForecasts(through);
    const auto work = [this, data = m_data, through, groups](Job& job) {
        ModelChoice choice = activeModel(*data);
        choice.through = through;
        choice.groups = groups;
        const auto hear = [&](GroupForecasts group) {
            job.deliver([this, data, through, ready = std::make_shared<const GroupForecasts>(std::move(group))] {
                if (data == m_data) {
                    m_forecasts[through][ready->group] = ready;
                    announceSoon(through);
                }
            });
        };
        forecastGroups(*data, choice, hear, job.task());
    };
    Job* job = m_jobs.start(QString("Projecting %1").arg(through + 1), work);
    for (const Group group : groups) {
        m_forecasting[{through, group}] = job;
    }
    connect(job, &Job::ended, this, [this, job, through] {
        std::erase_if(m_forecasting, [&](const auto& entry) { return entry.second == job; });
        m_unannounced.erase(through);
        emit forecastsChanged(through);
    });
}

/// Those of past seasons are in the database, and would pile up. The card that Back leads to keeps its own.
void Workspace::releaseOldForecasts(int through) {
    if (const int latest = m_data->league.lastFinishedSeason().value_or(0); through != latest) {
        const std::array wanted{through, std::exchange(m_lastPastSeason, through), latest};
        std::erase_if(m_forecasts, [&](const auto& season) { return !std::ranges::contains(wanted, season.first); });
    }
}

void Workspace::announceSoon(int through) {
    // Stored groups arrive all at once, and redrawing for each would stall the window.
    constexpr std::chrono::milliseconds gathering(50);
    if (m_unannounced.insert(through).second) {
        QTimer::singleShot(gathering, this, [this, through] {
            if (m_unannounced.erase(through) > 0) {
                emit forecastsChanged(through);
            }
        });
    }
}

void Workspace::requestTurnovers() {
    if (m_turnovers || isLearningTurnovers() || !m_data || !m_data->hasPlays()) {
        return;
    }
    m_turnoverJob = m_jobs.start("Reading the plays", [this, data = m_data](Job& job) {
        job.deliver([this, ready = std::make_shared<const TurnoverData>(data, defaultSeed, job.task())] {
            m_turnovers = ready->data == m_data ? ready : m_turnovers;
        });
    });
    connect(m_turnoverJob, &Job::ended, this, [this, job = m_turnoverJob] {
        if (job == m_turnoverJob) {
            m_turnoverJob.clear();
            emit turnoversChanged();
        }
    });
}

std::string Workspace::setting(const std::string& name) const {
    const auto found = m_settings.find(name);
    return found != m_settings.end() ? found->second : "";
}

void Workspace::saveSetting(const std::string& name, const std::string& value) {
    if (!m_data || m_data->imports.empty()) {
        return;
    }
    m_settings[name] = m_unsavedSettings[name] = value;
    writeSettings();
}

void Workspace::writeSettings() {
    // One at a time, so that an older value cannot land after a newer one.
    if (m_isWritingSettings || m_unsavedSettings.empty()) {
        return;
    }
    m_isWritingSettings = true;
    const Job* job = m_jobs.start({}, [path = m_data->path, settings = std::exchange(m_unsavedSettings, {})](Job&) {
        saveSettings(path, settings);
    });
    connect(job, &Job::ended, this, [this] {
        m_isWritingSettings = false;
        writeSettings();
    });
}

} // namespace hashmark
