// Whole jobs: against a peer on one thread, and on two threads against one.
#include "numerics/parallel.h"
#include "store/runs.h"
#include "tests/bench/script_peer.h"
#include "tests/bench/subject.h"
#include "turnover/study.h"
#include "usecases/importing.h"
#include "usecases/lab/tuning.h"
#include "usecases/prospects/board_table.h"
#include "usecases/prospects/prospect_card.h"
#include "usecases/table_output.h"
#include "usecases/turnovers/turnover_data.h"

#include <sstream>

namespace hashmark {
namespace {

/// Replicates are independent and cost the same, so a tenth of them gives the whole study's ratio.
void studyAgainstXgboost(benchmark::State& state) {
    constexpr StudySettings settings{.replicates = 10};
    const PlayBook book = loadPlayBook(Dataset(benchDatabase()));
    setThreadCount(1);
    std::array<double, 2> seconds{};
    double gap = 0;
    while (state.KeepRunning()) {
        for (const Call call : {Call::Both, Call::Pass, Call::Run}) {
            const StudySample sample{book.seasons().front(), book.seasons().front() + 6, call};
            const std::vector<std::size_t> snaps = studySnaps(book, sample);
            const Matrix<float> plays = featureRows(book.situationsOf(snaps));
            std::vector<float> outcomes;
            std::vector<float> games;
            for (const std::size_t snap : snaps) {
                outcomes.push_back(book.snaps[snap].isGiveaway ? 1 : 0);
                games.push_back(static_cast<float>(book.snaps[snap].game));
            }
            const ScriptPeer script;
            script.give("plays", plays.values());
            script.give("outcomes", outcomes);
            script.give("games", games);
            const auto peer =
                script.run(state, "study", {QString::number(plays.columns()), QString::number(settings.replicates)});
            if (!peer) {
                break;
            }
            StudyResult ours;
            seconds[0] += bestSeconds(1, [&] { ours = runStudy(book, sample, settings, Random(1)); });
            seconds[1] += peer->seconds;
            gap = std::max(gap, std::abs(ours.auc.mean - peer->answer.at(0)));
        }
    }
    state.counters = {{"ours_s", seconds[0]}, {"speedup", seconds[1] / seconds[0]}};
    requireAgreement(state, "same_auc", 1 - gap, 0.97);
    setThreadCount(0);
}

void importAgainstPandas(benchmark::State& state, const std::vector<std::string>& places) {
    std::vector<std::filesystem::path> files;
    for (const std::string& place : places) {
        const std::filesystem::path path = qEnvironmentVariable("HASHMARK_REAL_DATA").toStdString() + "/" + place;
        if (!exists(path)) {
            state.SkipWithError("set HASHMARK_REAL_DATA to the folder of real data");
            return;
        }
        is_directory(path) ? void(files.insert(files.end(), std::filesystem::directory_iterator(path), {}))
                           : files.push_back(path);
    }
    std::erase_if(files, [](const std::filesystem::path& file) { return file.extension() != ".gz"; });
    QStringList names;
    std::ranges::transform(files, std::back_inserter(names), [](auto& file) { return QString(file.c_str()); });
    const ScriptPeer script;
    const auto peer = script.run(state, "importing", names);
    setThreadCount(1);
    while (peer && state.KeepRunning()) {
        double rows = 0;
        const auto count = [&](const FileReport& report) { rows += static_cast<double>(report.rows); };
        const double seconds = bestSeconds(3, [&, round = 0]() mutable {
            rows = 0;
            importFiles(script.folder() / ("ours" + std::to_string(++round)), files, count);
        });
        state.counters = {{"ours_s", seconds}, {"speedup", peer->seconds / seconds}};
        // Timeouts and other rows that are no play are not kept.
        requireAgreement(state, "same_rows", rows / peer->answer.at(0), 0.8);
    }
    setThreadCount(0);
}

void onTwoThreads(benchmark::State& state, Table (*job)(const Dataset&, const ModelChoice&)) {
    std::array<std::ostringstream, 2> results;
    std::array<double, 2> seconds{};
    while (state.KeepRunning()) {
        for (const unsigned i : {0U, 1U}) {
            const QTemporaryDir folder;
            const std::filesystem::path copy = folder.filePath("copy.db").toStdString();
            copy_file(benchDatabase(), copy);
            const Dataset data(copy);
            // A seed that no stored model has.
            const ModelChoice choice{{}, 987'654, data.lastSeason()};
            setThreadCount(i + 1);
            seconds[i] = bestSeconds(1, [&] { writeTable(results[i], job(data, choice), TableFormat::Csv); });
        }
    }
    state.counters = {{"two_threads_s", seconds[1]}, {"speedup", seconds[0] / seconds[1]}};
    requireAgreement(state, "identical", results[0].view() == results[1].view() ? 1 : 0, 1);
    setThreadCount(0);
}

/// What the window computes to list the coming class, and to redraw a card after a what-if.
void boardAndCard(benchmark::State& state) {
    const auto data = std::make_shared<const ProspectData>(std::make_shared<const Dataset>(benchDatabase()), Task());
    const auto board = DraftBoard::make(data, data->years().at(0), defaultSeed);
    while (state.KeepRunning()) {
        Table table = emptyBoardTable();
        addBoard(table, *board, Notebook({}, data), {});
        benchmark::DoNotOptimize(makeProspectCard({*board, board->prospects.front(), Stage::Combine}));
        state.counters["prospects"] = static_cast<double>(table.rows());
    }
}

Table trainEverything(const Dataset& data, const ModelChoice& choice) {
    return train(data, choice);
}

Table tuneTrees(const Dataset& data, const ModelChoice& choice) {
    return tune(data, choice, TuningKind::Trees).table(false);
}

Table tuneNeighbours(const Dataset& data, const ModelChoice& choice) {
    return tune(data, {{Preset::Paper}, choice.seed, choice.through}, TuningKind::Neighbours).table(false);
}

BENCHMARK(boardAndCard)->Iterations(10);
BENCHMARK(studyAgainstXgboost)->Iterations(1);
BENCHMARK_CAPTURE(importAgainstPandas, plays, {"plays"})->Iterations(1);
BENCHMARK_CAPTURE(importAgainstPandas, playerSeasons, {"history/player_seasons.csv.gz"})->Iterations(1);
BENCHMARK_CAPTURE(importAgainstPandas, both, {"plays", "history/player_seasons.csv.gz"})->Iterations(1);
BENCHMARK_CAPTURE(onTwoThreads, training, trainEverything)->Iterations(1);
BENCHMARK_CAPTURE(onTwoThreads, tuningTrees, tuneTrees)->Iterations(1);
BENCHMARK_CAPTURE(onTwoThreads, tuningNeighbours, tuneNeighbours)->Iterations(1);

} // namespace
} // namespace hashmark
