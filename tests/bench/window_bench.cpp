// From the user's act to the finished repaint. `worst_ms` is the slowest of them.
#include "tests/bench/subject.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCheckBox>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>

#include <benchmark/benchmark.h>

namespace hashmark {
namespace {

struct OpenWindow {
    OpenWindow() {
        window.show();
        workspace.openOwnData();
        settle();
    }

    void settle() {
        while (workspace.jobs().isBusy()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    template <class Widget>
    Widget& find(const QString& name) {
        const QList<Widget*> widgets = window.findChildren<Widget*>();
        return **std::ranges::find_if(widgets, [&](const Widget* widget) {
            return widget->accessibleName() == name || widget->property("text") == name;
        });
    }

    Workspace workspace{benchDatabase(), {}};
    MainWindow window{workspace};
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

BENCHMARK(teamChart)->Iterations(32)->UseRealTime();
BENCHMARK(openCard)->Iterations(200)->UseRealTime();
BENCHMARK(searchKeystroke)->Iterations(100)->UseRealTime();
BENCHMARK(listEveryone)->Iterations(20)->UseRealTime();
BENCHMARK(sortEveryone)->Iterations(24)->UseRealTime();

} // namespace
} // namespace hashmark
