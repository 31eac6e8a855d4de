#include "ui/shell/window_memory.h"

#include "ui/shell/main_window.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>

namespace hashmark {
namespace {

constexpr const char* geometrySetting = "window/geometry";
constexpr const char* databaseSetting = "window/database";
constexpr const char* pageSetting = "window/page";
constexpr const char* recentSetting = "recentDatabases";
constexpr int mostRecent = 8;

QString absoluteName(const std::filesystem::path& database) {
    return QFileInfo(qt(database.string())).absoluteFilePath();
}

/// The page's name, then what it shows.
QStringList wordsOf(const Place& place) {
    if (const auto* card = std::get_if<CardPlace>(&place)) {
        return {"card", qt(card->player)};
    }
    if (const auto* turnovers = std::get_if<TurnoversPlace>(&place)) {
        return {"turnovers", QString::number(turnovers->tab)};
    }
    if (const auto* lab = std::get_if<LabPlace>(&place)) {
        return {"lab", QString::number(lab->tab)};
    }
    // Who is compared is not kept, so the board stands in for that page.
    if (std::holds_alternative<ProspectsPlace>(place) || std::holds_alternative<ProspectPlace>(place) ||
        std::holds_alternative<ComparePlace>(place)) {
        return {"prospects"};
    }
    if (std::holds_alternative<PlayersPlace>(place)) {
        return {"players"};
    }
    return {std::holds_alternative<DataPlace>(place) ? "data" : "explore"};
}

Place placeNamed(const QStringList& words) {
    const auto tab = [&]<class Tab>(Tab last) {
        return static_cast<Tab>(std::min<uint>(words.value(1).toUInt(), last));
    };
    for (const Place& place : std::initializer_list<Place>{
             CardPlace{words.value(1).toStdString()}, TurnoversPlace{tab(TurnoversPlace::Study)},
             LabPlace{tab(LabPlace::Runs)}, PlayersPlace(), ProspectsPlace(), DataPlace()}) {
        if (wordsOf(place).front() == words.value(0)) {
            return place;
        }
    }
    return ExplorePlace();
}

class WindowRecorder : public QObject {
public:
    WindowRecorder(MainWindow& window, Workspace& workspace)
        : QObject(&window), m_window(window), m_workspace(workspace) {
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Close) {
            QSettings settings;
            settings.setValue(geometrySetting, m_window.saveGeometry());
            if (m_workspace.data()) {
                settings.setValue(databaseSetting, absoluteName(m_workspace.data()->path));
                settings.setValue(pageSetting, wordsOf(m_window.navigator().current()));
            }
        }
        return false;
    }

private:
    MainWindow& m_window;
    Workspace& m_workspace;
};

} // namespace

void restoreWindow(MainWindow& window, Workspace& workspace, const std::filesystem::path& database) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value(geometrySetting).toByteArray())) {
        window.resize(window.size().boundedTo(window.screen()->availableSize()));
    }
    window.navigator().startAt(ExplorePlace());
    if (settings.value(databaseSetting) == absoluteName(database)) {
        window.navigator().go(placeNamed(settings.value(pageSetting).toStringList()));
    }
    new WindowRecorder(window, workspace);
}

QStringList recentDatabases() {
    return QSettings().value(recentSetting).toStringList();
}

void addRecentDatabase(const std::filesystem::path& database) {
    QStringList recent = recentDatabases();
    recent.prepend(absoluteName(database));
    recent.removeDuplicates();
    QSettings().setValue(recentSetting, recent.mid(0, mostRecent));
}

} // namespace hashmark
