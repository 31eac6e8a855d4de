// From the user's act to the finished repaint. `worst_ms` is the slowest of them.
#include "tests/bench/subject.h"
#include "ui/shell/main_window.h"
#include "ui/shell/scout_desk.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>
#include <QTimer>

#include <fstream>

namespace hashmark {
namespace {

struct OpenWindow {
    explicit OpenWindow(const std::filesystem::path& database = benchDatabase(), bool settles = true)
        : workspace(database, {}) {
        window.show();
        waitFor([&] { return settles ? !workspace.jobs().isBusy() : !workspace.isLoading(); });
    }

    static void waitFor(const std::function<bool()>& isDone) {
        while (!isDone()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    void settle() {
        waitFor([&] { return !workspace.jobs().isBusy(); });
    }

    template <class Widget>
    Widget& find(const QString& name) {
        const QList<Widget*> widgets = window.findChildren<Widget*>();
        return **std::ranges::find_if(widgets, [&](const Widget* widget) {
            return widget->accessibleName() == name || widget->property("text") == name;
        });
    }

    Workspace workspace;
    /// As in the program, the data is read while the window is made.
    MainWindow window{(workspace.openOwnData(), workspace)};
};

void timeActs(benchmark::State& state, const std::function<void(std::size_t)>& act) {
    std::size_t count = 0;
    double worst = 0;
    while (state.KeepRunning()) {
        QElapsedTimer timer;
        timer.start();
        act(count++);
        // Layouts settle over a few turns of the event loop.
        for (int turn = 0; turn < 3; ++turn) {
            QApplication::processEvents();
        }
        worst = std::max(worst, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    state.counters["worst_ms"] = worst;
}

void openCard(benchmark::State& state) {
    OpenWindow open;
    const std::vector<const Player*> players = open.workspace.data()->index.matching("");
    timeActs(state,
             [&](std::size_t i) { open.window.navigator().go(CardPlace{players[i * 7 % players.size()]->id()}); });
}

void searchKeystroke(benchmark::State& state) {
    OpenWindow open;
    auto& search = open.find<QLineEdit>("Search");
    const QString typed = "john smithsonn";
    timeActs(state, [&](std::size_t i) {
        const auto place = static_cast<qsizetype>(i) % typed.size();
        search.setText(typed.left(place));
        QKeyEvent key(QEvent::KeyPress, 0, {}, typed[place]);
        QApplication::sendEvent(&search, &key);
    });
}

void listEveryone(benchmark::State& state) {
    OpenWindow open;
    timeActs(state, [&](std::size_t) { open.find<QCheckBox>("Include retired").click(); });
}

void sortEveryone(benchmark::State& state) {
    OpenWindow open;
    open.find<QCheckBox>("Include retired").click();
    QHeaderView* header = open.find<QTableView>("Players").horizontalHeader();
    timeActs(state, [&](std::size_t i) { emit header->sectionClicked(1 + static_cast<int>(i % 8)); });
}

void teamChart(benchmark::State& state) {
    OpenWindow open;
    open.window.navigator().go(TurnoversPlace{TurnoversPlace::Team});
    open.settle();
    const std::vector<TeamCode>& teams = open.workspace.turnovers()->book().teams;
    timeActs(state, [&](std::size_t i) {
        open.window.navigator().go(TurnoversPlace{TurnoversPlace::Team, teams[i % teams.size()]});
    });
}

void filterBoard(benchmark::State& state) {
    OpenWindow open;
    open.window.navigator().go(ProspectsPlace());
    open.settle();
    timeActs(state, [&](std::size_t i) { open.find<QLineEdit>("Name or school").setText(i % 2 == 0 ? "a" : ""); });
}

void openProspectCard(benchmark::State& state) {
    OpenWindow open;
    open.window.navigator().go(ProspectsPlace());
    open.settle();
    const ProspectData& data = open.workspace.desk().notebook()->data();
    const std::span<const Prospect> prospects = data.classes.of(data.years().front());
    timeActs(state, [&](std::size_t i) {
        open.window.navigator().go(ProspectPlace{std::string(prospects[i * 7 % prospects.size()].id)});
    });
}

void switchTheme(benchmark::State& state) {
    OpenWindow open;
    open.window.navigator().go(TurnoversPlace{TurnoversPlace::Team});
    open.settle();
    open.window.navigator().go(CardPlace{open.workspace.data()->index.matching("").front()->id()});
    timeActs(state, [](std::size_t i) { Theme::instance().apply(i % 2 == 0); });
}

/// "VmRSS" is the memory in use, and "VmHWM" the most that has been.
double megabytes(std::string_view name) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && !word.starts_with(name)) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

void visit(OpenWindow& open, const Place& place) {
    open.window.navigator().go(place);
    open.settle();
    QApplication::processEvents();
}

/// Run it first, or alone: the memory is the whole process's. The peak counts training, unless FILE has been browsed.
void startAndBrowse(benchmark::State& state) {
    const std::filesystem::path database = benchDatabase();
    while (state.KeepRunning()) {
        std::optional<OpenWindow> open;
        state.counters["start_s"] = bestSeconds(1, [&] {
            open.emplace(database, false);
            QApplication::processEvents();
        });
        open->settle();
        const Dataset& data = *open->workspace.data();
        for (const Player* player : data.index.search("john", 50)) {
            visit(*open, CardPlace{player->id()});
        }
        visit(*open, ExplorePlace());
        state.counters["players_mb"] = megabytes("VmRSS");
        for (const auto tab : {TurnoversPlace::League, TurnoversPlace::Team, TurnoversPlace::Matchup,
                               TurnoversPlace::Game, TurnoversPlace::Situation}) {
            visit(*open, TurnoversPlace{tab});
        }
        state.counters["with_plays_mb"] = megabytes("VmRSS");
        visit(*open, ProspectsPlace());
        state.counters["with_college_mb"] = megabytes("VmRSS");

        // Each past season and each class has a model of its own.
        const std::vector<const Player*> everyone = data.index.matching("");
        for (int season = data.lastSeason(); season > data.lastSeason() - 6; --season) {
            const auto played =
                std::ranges::find_if(everyone, [&](const Player* one) { return one->find(season - 1) != nullptr; });
            visit(*open, CardPlace{(*played)->id(), season - 1});
            const std::span<const Prospect> prospects = open->workspace.desk().notebook()->data().classes.of(season);
            visit(*open, ProspectPlace{prospects.empty() ? "" : std::string(prospects.front().id)});
        }
        for (const Place& place : std::initializer_list<Place>{LabPlace(), DataPlace(), ProspectsPlace()}) {
            visit(*open, place);
        }
        state.counters["with_the_past_mb"] = megabytes("VmRSS");
        state.counters["peak_mb"] = megabytes("VmHWM");
    }
}

using StartJob = void (*)(OpenWindow&, int round);

void importRealData(OpenWindow& open, int) {
    const std::filesystem::path data = qEnvironmentVariable("HASHMARK_REAL_DATA").toStdString();
    open.workspace.importFiles({data / "history", data / "nflverse", data / "plays", data / "college"});
}

void trainAnother(OpenWindow& open, int round) {
    open.workspace.activateModel({{}, static_cast<std::uint32_t>(1000 + round), open.workspace.data()->lastSeason()});
}

void learnTurnovers(OpenWindow& open, int) {
    open.window.navigator().go(TurnoversPlace());
}

void learnProspects(OpenWindow& open, int) {
    open.window.navigator().go(ProspectsPlace());
}

/// Of the event loop, in milliseconds.
double longestStall(const std::function<void()>& work) {
    QElapsedTimer sinceTick;
    qint64 stall = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] { stall = std::max(stall, sinceTick.restart()); });
    sinceTick.start();
    ticker.start(1);
    work();
    return static_cast<double>(std::max(stall, sinceTick.elapsed()));
}

/// The longest stall on the first visit to each page and tab, until it is filled in.
void firstVisits(benchmark::State& state) {
    while (state.KeepRunning()) {
        OpenWindow open;
        const std::vector<const Player*> players = open.workspace.data()->index.matching("");
        open.workspace.desk().compare({players.at(0)->id(), players.at(1)->id()});
        const std::vector<std::pair<std::string, Place>> places{
            {"explore", ExplorePlace()},
            {"card", CardPlace{players.front()->id()}},
            {"board", ProspectsPlace()},
            {"conferences", ProspectsPlace{ProspectsPlace::Conferences}},
            {"compare", ComparePlace()},
            {"league", TurnoversPlace()},
            {"team", TurnoversPlace{TurnoversPlace::Team}},
            {"matchup", TurnoversPlace{TurnoversPlace::Matchup}},
            {"game", TurnoversPlace{TurnoversPlace::Game}},
            {"situation", TurnoversPlace{TurnoversPlace::Situation}},
            {"lab", LabPlace()},
            {"diagnostics", LabPlace{LabPlace::Diagnostics}},
            {"runs", LabPlace{LabPlace::Runs}},
            {"data", DataPlace()}};
        for (const auto& page : places) {
            state.counters[page.first + "_ms"] = longestStall([&] { visit(open, page.second); });
        }
    }
}

/// The longest stall of the event loop through a whole job, and the longest wait to close the window during one.
void duringAJob(benchmark::State& state, StartJob start) {
    constexpr int closings = 8;
    const QTemporaryDir folder;
    const auto openFresh = [&](std::optional<OpenWindow>& open, int round) {
        const std::filesystem::path path = folder.filePath(QString::number(round)).toStdString();
        if (start != importRealData) {
            copy_file(benchDatabase(), path);
        }
        open.emplace(path);
        start(*open, round);
    };
    while (state.KeepRunning()) {
        std::optional<OpenWindow> open;
        openFresh(open, 0);
        double seconds = 0;
        const double stall = longestStall([&] { seconds = bestSeconds(1, [&] { open->settle(); }); });
        state.counters = {{"job_s", seconds}, {"stall_ms", stall}, {"close_s", 0}};
        for (int round = 1; round <= closings; ++round) {
            openFresh(open, round);
            const QDeadlineTimer moment(static_cast<qint64>(1000 * seconds * (round - 0.5) / closings));
            OpenWindow::waitFor([&] { return moment.hasExpired(); });
            state.counters["close_s"] =
                std::max(state.counters["close_s"].value, bestSeconds(1, [&] { open.reset(); }));
        }
    }
}

BENCHMARK(startAndBrowse)->Iterations(1);
BENCHMARK_CAPTURE(duringAJob, import, importRealData)->Iterations(1);
BENCHMARK_CAPTURE(duringAJob, training, trainAnother)->Iterations(1);
BENCHMARK_CAPTURE(duringAJob, turnovers, learnTurnovers)->Iterations(1);
BENCHMARK_CAPTURE(duringAJob, prospects, learnProspects)->Iterations(1);
BENCHMARK(firstVisits)->Iterations(1);
BENCHMARK(filterBoard)->Iterations(20)->UseRealTime();
BENCHMARK(teamChart)->Iterations(32)->UseRealTime();
BENCHMARK(openCard)->Iterations(200)->UseRealTime();
BENCHMARK(openProspectCard)->Iterations(100)->UseRealTime();
BENCHMARK(switchTheme)->Iterations(10)->UseRealTime();
BENCHMARK(searchKeystroke)->Iterations(100)->UseRealTime();
BENCHMARK(listEveryone)->Iterations(20)->UseRealTime();
BENCHMARK(sortEveryone)->Iterations(24)->UseRealTime();

} // namespace
} // namespace hashmark
