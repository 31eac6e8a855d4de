// One fit of the paper's study, and the scoring of its plays, beside XGBoost and LightGBM. Binning is timed too.
#include "numerics/parallel.h"
#include "tests/bench/booster_peers.h"
#include "tests/bench/subject.h"
#include "turnover/codec.h"
#include "usecases/turnovers/turnover_data.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

namespace hashmark {
namespace {

constexpr std::size_t benchBins = 64;
constexpr int benchSeasons = 7;
constexpr BoostingOptions paperOptions{.loss = Loss::Bernoulli};

StudySample firstSeasons(const PlayBook& book) {
    return {book.seasons().front(), book.seasons().front() + benchSeasons - 1};
}

/// Every play of the sample, and a balanced draw to fit.
struct Workload {
    Workload() {
        const PlayBook book = loadPlayBook(Dataset(benchDatabase()));
        const std::vector<std::size_t> snaps = studySnaps(book, firstSeasons(book));
        everyPlay = featureRows(book.situationsOf(snaps));
        std::array<std::vector<std::size_t>, 2> rowsByOutcome;
        for (std::size_t row = 0; row < snaps.size(); ++row) {
            rowsByOutcome[book.snaps[snaps[row]].isGiveaway ? 1 : 0].push_back(row);
        }
        std::vector<std::size_t> rows =
            select(rowsByOutcome[0], Random(1).sample(rowsByOutcome[0].size(), rowsByOutcome[1].size()));
        outcomes.resize(rows.size());
        rows.append_range(rowsByOutcome[1]);
        outcomes.resize(rows.size(), 1);
        balanced = everyPlay.selectRows(rows);
    }

    Matrix<float> everyPlay, balanced;
    std::vector<float> outcomes;
};

void boosterAgainst(benchmark::State& state, std::unique_ptr<BoosterPeer> (*load)(), std::int64_t disabledTargets) {
    std::unique_ptr<BoosterPeer> peer;
    try {
        peer = load();
    } catch (const std::exception& error) {
        state.SkipWithError(error.what());
        return;
    }
    static const Workload work;
    hwy::DisableTargets(disabledTargets);
    while (state.KeepRunning()) {
        Booster ours;
        const double fit = bestSeconds(3, [&] {
            ours = {{{chooseBins(work.balanced, benchBins), work.balanced}, work.outcomes}, paperOptions, Random(1)};
        });
        const double peerFit =
            bestSeconds(3, [&] { peer->fit(work.balanced, work.outcomes, paperOptions, benchBins); });
        const double scoring = bestSeconds(2, [&] { benchmark::DoNotOptimize(ours.score(work.everyPlay)); });
        const double peerScoring = bestSeconds(2, [&] { benchmark::DoNotOptimize(peer->score(work.everyPlay)); });
        const BinnedData data(chooseBins(work.balanced, benchBins), work.balanced);
        const Examples examples{data, work.outcomes};
        state.counters = {{"fit_s", fit},
                          {"fit_speedup", peerFit / fit},
                          {"score_s", scoring},
                          {"score_speedup", peerScoring / scoring},
                          {"loss_ratio", meanLoss(Loss::Bernoulli, examples, ours.score(data)) /
                                             meanLoss(Loss::Bernoulli, examples, peer->score(work.balanced))}};
    }
    state.SetLabel(std::to_string(work.balanced.rows()) + " rows fitted, " + std::to_string(work.everyPlay.rows()) +
                   " scored");
    hwy::DisableTargets(0);
}

void leagueStudyThreads(benchmark::State& state) {
    const PlayBook book = loadPlayBook(Dataset(benchDatabase()));
    while (state.KeepRunning()) {
        std::array<std::string, 2> results;
        std::array<double, 2> seconds{};
        for (const unsigned i : {0U, 1U}) {
            setThreadCount(i + 1);
            seconds[i] =
                bestSeconds(1, [&] { results[i] = encode(runStudy(book, firstSeasons(book), {}, Random(1))); });
        }
        state.counters = {{"two_threads_s", seconds[1]},
                          {"speedup", seconds[0] / seconds[1]},
                          {"identical", results[0] == results[1] ? 1 : 0}};
    }
    setThreadCount(0);
}

BENCHMARK_CAPTURE(boosterAgainst, xgboost, loadXgboost, 0)->Iterations(1);
BENCHMARK_CAPTURE(boosterAgainst, xgboostWithoutAvx512, loadXgboost, HWY_AVX3 | HWY_AVX3_DL)->Iterations(1);
BENCHMARK_CAPTURE(boosterAgainst, lightgbm, loadLightgbm, 0)->Iterations(1);
BENCHMARK(leagueStudyThreads)->Iterations(1);

} // namespace
} // namespace hashmark
