// The numerical kernels beside their peers, on one thread. `avx2_speedup` is with AVX-512 switched off for us alone.
#include "numerics/covariance.h"
#include "numerics/loess.h"
#include "numerics/neighbours.h"
#include "numerics/parallel.h"
#include "numerics/statistics.h"
#include "tests/bench/script_peer.h"
#include "tests/bench/subject.h"

#include <hwy/targets.h>

#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t wantedNeighbours = 50;

/// Like career segments: a few directions hold most of the variance, and each feature has noise of its own.
Matrix<float> segmentLike(std::size_t rows, std::size_t columns, std::uint64_t seed) {
    constexpr std::size_t factors = 6;
    Random shape(0);
    Matrix<float> loadings(factors, columns);
    std::ranges::generate(loadings.values(), [&] { return static_cast<float>(shape.normal(0, 0.4)); });
    Random random(seed);
    Matrix<float> data(rows, columns);
    std::ranges::generate(data.values(), [&] { return static_cast<float>(random.normal(0, 0.4)); });
    for (std::size_t cell = 0; cell < rows * factors; ++cell) {
        const auto factor = static_cast<float>(random.normal());
        const std::span<float> row = data.row(cell / factors);
        std::ranges::transform(row, loadings.row(cell % factors), row.begin(),
                               [&](float sum, float loading) { return sum + factor * loading; });
    }
    return data;
}

Points pointsOf(std::size_t rows, std::size_t columns, std::uint32_t owner) {
    return {segmentLike(rows, columns, owner), std::vector(rows, owner), std::vector<float>(rows)};
}

void compare(benchmark::State& state, const ScriptPeer::Result& peer, const std::function<void()>& work) {
    setThreadCount(1);
    while (state.KeepRunning()) {
        const double seconds = bestSeconds(5, work);
        hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
        state.counters = {{"ours_s", seconds},
                          {"speedup", peer.seconds / seconds},
                          {"avx2_speedup", peer.seconds / bestSeconds(5, work)}};
        hwy::DisableTargets(0);
    }
    setThreadCount(0);
}

void neighboursAgainstFaissAndScikit(benchmark::State& state) {
    const auto columns = static_cast<std::size_t>(state.range(1));
    const Points pool = pointsOf(static_cast<std::size_t>(state.range(0)), columns, 1);
    const Points queries = pointsOf(4000, columns, 2);
    const ScriptPeer script;
    script.give("pool", pool.coordinates.values());
    script.give("queries", queries.coordinates.values());
    const auto peer = script.run(state, "neighbours", {QString::number(columns), QString::number(wantedNeighbours)});
    if (!peer) {
        return;
    }
    NeighbourLists ours;
    compare(state, *peer, [&] { ours = exactNeighbours(pool, queries, wantedNeighbours); });
    NeighbourLists theirs(queries.size());
    for (std::size_t i = 0; i < peer->answer.size(); ++i) {
        theirs.at(i / wantedNeighbours).push_back({0, static_cast<std::uint32_t>(peer->answer[i])});
    }
    requireAgreement(state, "same_rows", recall(ours, theirs), 0.999);
}

/// Hashing would take over from exact search where `speedup` passes 1 at a recall of 0.95.
void hashingAgainstExactSearch(benchmark::State& state) {
    const Points pool = pointsOf(static_cast<std::size_t>(state.range(0)), 46, 1);
    const Points queries = pointsOf(20'000, 46, 2);
    while (state.KeepRunning()) {
        NeighbourLists exact;
        const double exactSeconds = bestSeconds(1, [&] { exact = exactNeighbours(pool, queries, wantedNeighbours); });
        double found = 0;
        for (std::size_t tables = 20; found < 0.95; tables += tables / 2) {
            NeighbourLists hashed;
            const double seconds =
                bestSeconds(1, [&] { hashed = hashedNeighbours(pool, queries, wantedNeighbours, tables, Random(1)); });
            found = recall(hashed, exact);
            state.counters = {
                {"tables", static_cast<double>(tables)}, {"recall", found}, {"speedup", exactSeconds / seconds}};
        }
    }
}

void covarianceAgainstMinCovDet(benchmark::State& state) {
    // The most rows that we fit without sampling, a tenth of them planted far off.
    constexpr std::size_t rows = 3000;
    const auto columns = static_cast<std::size_t>(state.range(0));
    Matrix<float> data = segmentLike(rows, columns, 1);
    std::ranges::for_each(data.values().first(rows / 10 * columns), [](float& value) { value = 2 * value + 3; });
    const ScriptPeer script;
    script.give("data", data.values());
    const auto peer = script.run(state, "covariance", {QString::number(columns)});
    if (!peer) {
        return;
    }
    Whitening ours;
    compare(state, *peer, [&] { ours = robustWhitening(data, 1e6, Random(1)); });
    const Matrix<float> white = ours.apply(data);
    Moments ratios;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::span<const float> point = white.row(row);
        ratios.add(std::log(std::inner_product(point.begin(), point.end(), point.begin(), 0.0) / peer->answer.at(row)) /
                   2);
    }
    // Ours is right up to a factor, so it is the spread of the distances' ratios that tells.
    requireAgreement(state, "same_distances", 1 - std::sqrt(ratios.variance()), 0.95);
}

void loessAgainstR(benchmark::State& state) {
    constexpr double span = 0.2;
    Random random(1);
    std::vector<float> x(static_cast<std::size_t>(state.range(0)));
    std::ranges::generate(x, [&] { return static_cast<float>(random.uniform()); });
    std::ranges::sort(x);
    std::vector<float> y(x.size());
    std::ranges::transform(x, y.begin(), [&](float at) { return static_cast<float>(random.normal(10 * at * at, 1)); });
    const Loess loess(x, y);
    const std::vector<float> places = loess.knots(32);
    const ScriptPeer script;
    script.give("x", x);
    script.give("y", y);
    script.give("places", places);
    const auto peer = script.run(state, "loess", {QString::number(span)});
    if (!peer) {
        return;
    }
    std::vector<Loess::Point> curve(places.size());
    double noise = 0;
    compare(state, *peer, [&] {
        std::ranges::transform(places, curve.begin(), [&](float place) { return loess.at(place, span); });
        noise = std::sqrt(loess.crossValidatedError(places, span));
    });
    Moments gaps;
    Moments errorGaps;
    for (std::size_t i = 0; i < places.size(); ++i) {
        gaps.add((curve[i].value - peer->answer.at(i)) / noise);
        errorGaps.add(curve[i].errorFactor * noise / peer->answer.at(places.size() + i) - 1);
    }
    requireAgreement(state, "same_curve", 1 - gaps.rootMeanSquare(), 0.98);
    requireAgreement(state, "same_errors", 1 - errorGaps.rootMeanSquare(), 0.95);
}

BENCHMARK(neighboursAgainstFaissAndScikit)->ArgsProduct({{10'000, 100'000}, {46, 164}})->Iterations(1);
BENCHMARK(hashingAgainstExactSearch)->Arg(100'000)->Arg(1'000'000)->Iterations(1);
BENCHMARK(covarianceAgainstMinCovDet)->Arg(46)->Arg(164)->Iterations(1);
BENCHMARK(loessAgainstR)->Arg(1000)->Arg(10'000)->Iterations(1);

} // namespace
} // namespace hashmark
