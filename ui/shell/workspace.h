#pragma once

#include "jobs/job.h"
#include "usecases/downloading.h"
#include "usecases/player_list.h"
#include "usecases/turnovers/turnover_data.h"

#include <QPointer>

#include <set>

namespace hashmark {

class ScoutDesk;

inline constexpr const char* studySetting = "turnover study";

/// The database that the window has open, and the jobs that read and change it. Pages watch its signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// `own` is the user's database, and `demo` where the demo league goes.
    Workspace(std::filesystem::path own, std::filesystem::path demo);

    /// Null until the first reading ends.
    [[nodiscard]] const std::shared_ptr<const Dataset>& data() const { return m_data; }
    [[nodiscard]] bool isLoading() const { return m_changesUnderWay > 0; }
    [[nodiscard]] Jobs& jobs() { return m_jobs; }
    [[nodiscard]] ScoutDesk& desk() { return *m_desk; }

    void openOwnData();
    /// Unless it holds a demo league or cannot be read, it becomes the user's own database.
    void open(const std::filesystem::path& path);
    void exploreDemo();
    /// Into the user's own database, which then opens.
    void importFiles(std::vector<std::filesystem::path> paths, const ImportHints& hints = {});
    /// The same from the publishers. The database opens as soon as the players are in, and again with the plays.
    void download(bool isCollege = false);
    [[nodiscard]] bool isDownloading() const { return m_downloadJob != nullptr; }
    [[nodiscard]] DownloadRequest& downloadRequest() { return m_downloadRequest; }
    /// Undo puts it back.
    void removeImport(std::int64_t id);
    [[nodiscard]] const std::vector<FileReport>& lastImport() const { return m_lastImport; }

    /// What is ready from the model that learned through a season.
    [[nodiscard]] const ForecastsByGroup& forecasts(int through) { return m_forecasts[through]; }
    [[nodiscard]] bool isForecasting(int through, Group group) const;
    /// Starts on whichever of the groups is neither ready nor under way.
    void requestForecasts(int through, std::vector<Group> groups);
    void requestLatestForecasts();
    /// Whether there are seasons enough to learn from.
    [[nodiscard]] bool canProject() const;
    /// Trains what it lacks, and gives every page its projections.
    void activateModel(const ModelChoice& choice);

    /// Null until it is asked for and ready.
    [[nodiscard]] const std::shared_ptr<const TurnoverData>& turnovers() const { return m_turnovers; }
    [[nodiscard]] bool isLearningTurnovers() const { return m_turnoverJob != nullptr; }
    void requestTurnovers();

    [[nodiscard]] std::string setting(const std::string& name) const;
    void saveSetting(const std::string& name, const std::string& value);
    /// For settings that change how the data is read.
    void saveAndReload(const UserSettings& settings);

signals:
    void dataChanged();
    void loadingChanged();
    void importReported();
    /// The user's own files have all been settled.
    void importEnded();
    /// A group arrived, or work on the season's forecasts began or ended.
    void forecastsChanged(int through);
    void turnoversChanged();

private:
    /// Runs `change` and then reads the database, even if the change was cancelled or failed part way.
    Job* changeThenOpen(const std::filesystem::path& path, const QString& title, const Job::Work& change);
    ReportFile reporterFor(Job& job);
    void adopt(std::shared_ptr<const Dataset> data);
    void countChange(const Job* job);
    void releaseOldForecasts(int through);
    void announceSoon(int through);
    void writeSettings();

    std::filesystem::path m_own;
    std::filesystem::path m_demo;
    std::shared_ptr<const Dataset> m_data;
    /// The newest reading wins.
    int m_readings = 0;
    int m_changesUnderWay = 0;
    std::vector<FileReport> m_lastImport;
    DownloadRequest m_downloadRequest;
    QPointer<Job> m_downloadJob;
    std::map<int, ForecastsByGroup> m_forecasts;
    std::map<std::pair<int, Group>, QPointer<Job>> m_forecasting;
    int m_lastPastSeason = 0;
    std::set<int> m_unannounced;
    std::shared_ptr<const TurnoverData> m_turnovers;
    QPointer<Job> m_turnoverJob;
    QPointer<Job> m_activationJob;
    UserSettings m_settings;
    UserSettings m_unsavedSettings;
    bool m_isWritingSettings = false;
    ScoutDesk* m_desk;
    /// Last, so that its threads end before anything that they use is gone.
    Jobs m_jobs;
};

} // namespace hashmark
