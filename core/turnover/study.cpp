#include "turnover/study.h"

#include "numerics/boosting.h"
#include "numerics/detection.h"
#include "numerics/logistic.h"
#include "numerics/parallel.h"
#include "numerics/statistics.h"

#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t studyBins = 64;
constexpr std::size_t folds = 10;
constexpr double leastTpr = 0.05;
constexpr auto curveTprs =
    std::to_array<float>({0.01F, 0.02F, 0.035F, 0.05F, 0.075F, 0.1F, 0.15F, 0.2F, 0.3F, 0.4F, 0.5F, 0.6F, 0.8F, 1});

using Rows = std::vector<std::size_t>;

/// The sample, binned once for every fit.
struct Material {
    BinnedData data;
    std::vector<float> outcomes;
    std::vector<Rows> rowsOfGame;

    [[nodiscard]] Rows rowsOf(std::span<const std::size_t> games) const {
        Rows rows;
        for (const std::size_t game : games) {
            rows.append_range(rowsOfGame[game]);
        }
        return rows;
    }
};

Material gather(const PlayBook& book, std::span<const std::size_t> snaps) {
    const Matrix<float> features = featureRows(book.situationsOf(snaps));
    Material material{{chooseBins(features, studyBins), features}, {}, {}};
    for (std::size_t row = 0; row < snaps.size(); ++row) {
        if (row == 0 || book.snaps[snaps[row]].game != book.snaps[snaps[row - 1]].game) {
            material.rowsOfGame.emplace_back();
        }
        material.rowsOfGame.back().push_back(row);
        material.outcomes.push_back(book.snaps[snaps[row]].isGiveaway ? 1 : 0);
    }
    return material;
}

/// The games to fit on, to choose the threshold on, and to measure on.
struct Division {
    Rows fitting, choosing, measuring;
};

Rows shuffledGames(const Material& material, Random random) {
    Rows games(material.rowsOfGame.size());
    std::ranges::iota(games, 0);
    std::ranges::shuffle(games, random.engine());
    return games;
}

Division bootstrap(const Material& material, Random random) {
    Division division;
    std::vector<bool> drawn(material.rowsOfGame.size());
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        drawn[division.fitting.emplace_back(random.below(drawn.size()))] = true;
    }
    for (const std::size_t game : shuffledGames(material, random.fork(0))) {
        if (!drawn[game]) {
            (division.choosing.size() > division.measuring.size() ? division.measuring : division.choosing)
                .push_back(game);
        }
    }
    return division;
}

/// Every game is measured once in a trial, at a threshold chosen on the next fold.
Division foldOfTrial(const Material& material, std::size_t fold, Random trial) {
    Division division;
    const Rows games = shuffledGames(material, trial);
    for (std::size_t i = 0; i < games.size(); ++i) {
        const std::size_t ahead = (i + folds - fold) % folds;
        std::array{&division.measuring, &division.choosing, &division.fitting}[std::min<std::size_t>(ahead, 2)]
            ->push_back(games[i]);
    }
    return division;
}

/// The two steps on one division.
struct Trial {
    std::vector<float> scores, outcomes;
    Alarms chosen, measured;
    std::vector<float> influence;
};

std::optional<Trial> runSteps(const Material& material, const Division& division, const StudySettings& settings,
                              Random random, const Task& task) {
    Rows turnovers;
    Rows others;
    for (const std::size_t row : material.rowsOf(division.fitting)) {
        (material.outcomes[row] > 0 ? turnovers : others).push_back(row);
    }
    const Rows choosing = material.rowsOf(division.choosing);
    const Rows measuring = material.rowsOf(division.measuring);
    const std::vector<float> choosingOutcomes = select(material.outcomes, choosing);
    if (turnovers.empty() || others.empty() || measuring.empty() || !std::ranges::contains(choosingOutcomes, 1)) {
        return std::nullopt;
    }
    const BoostingOptions options{Loss::Bernoulli, static_cast<std::size_t>(settings.trees),
                                  static_cast<std::size_t>(settings.depth), settings.learningRate, settings.subsample};
    const auto fitBalanced = [&](std::uint64_t step) {
        Random draws = random.fork(step);
        Rows rows = select(others, draws.sample(others.size(), turnovers.size()));
        rows.append_range(turnovers);
        return Booster({material.data.selectRows(rows), select(material.outcomes, rows)}, options, draws, task);
    };
    Trial trial;
    trial.chosen = DetectionCurve(fitBalanced(1).score(material.data.selectRows(choosing)), choosingOutcomes)
                       .choose(settings.goal, leastTpr);
    const Booster second = fitBalanced(2);
    trial.scores = second.score(material.data.selectRows(measuring));
    trial.outcomes = select(material.outcomes, measuring);
    trial.influence = second.influence();
    for (std::size_t i = 0; i < trial.scores.size(); ++i) {
        if (trial.scores[i] >= trial.chosen.threshold) {
            ++(trial.outcomes[i] > 0 ? trial.measured.hits : trial.measured.falseAlarms);
        }
    }
    return trial;
}

/// What is kept of one replicate. A team's folds hold too few turnovers for rates of their own, so they are pooled.
struct Replicate {
    double fdr = missing, tpr = missing, auc = missing;
    Moments threshold, withinGoal;
    std::vector<float> curve;
    std::vector<Moments> influence = std::vector<Moments>(situationFeatures().size());
};

Replicate pool(const std::vector<std::optional<Trial>>& trials, double goal) {
    Replicate replicate;
    Trial all;
    for (const std::optional<Trial>& trial : trials) {
        if (!trial) {
            continue;
        }
        all.scores.append_range(trial->scores);
        all.outcomes.append_range(trial->outcomes);
        all.measured.hits += trial->measured.hits;
        all.measured.falseAlarms += trial->measured.falseAlarms;
        replicate.threshold.add(logistic(trial->chosen.threshold));
        replicate.withinGoal.add(trial->chosen.falseShare() < goal ? 1 : 0);
        for (std::size_t i = 0; i < trial->influence.size(); ++i) {
            replicate.influence[i].add(trial->influence[i]);
        }
    }
    if (const DetectionCurve curve(all.scores, all.outcomes); curve.events() > 0) {
        replicate.fdr = all.measured.falseShare();
        replicate.tpr = all.measured.hits / curve.events();
        replicate.auc = curve.auc();
        for (const float tpr : curveTprs) {
            replicate.curve.push_back(static_cast<float>(curve.catching(tpr).falseShare()));
        }
    }
    return replicate;
}

void summarise(std::vector<Replicate> replicates, StudyResult& result) {
    std::erase_if(replicates, [](const Replicate& replicate) { return replicate.curve.empty(); });
    result.replicates = replicates.size();
    if (replicates.empty()) {
        return;
    }
    const auto estimate = [&](const auto& figureOf) {
        Moments moments;
        for (const Replicate& replicate : replicates) {
            if (const double figure = std::invoke(figureOf, replicate); isKnown(figure)) {
                moments.add(figure);
            }
        }
        return MeanEstimate{moments.count() > 0 ? moments.mean() : missing,
                            moments.count() > 1 ? std::sqrt(moments.variance() / moments.count()) : missing};
    };
    result.fdr = estimate(&Replicate::fdr);
    result.tpr = estimate(&Replicate::tpr);
    result.auc = estimate(&Replicate::auc);
    result.threshold = estimate([](const Replicate& r) { return r.threshold.mean(); });
    result.shareWithinGoal = estimate([](const Replicate& r) { return r.withinGoal.mean(); }).mean;
    for (std::size_t i = 0; i < situationFeatures().size(); ++i) {
        result.influence.push_back(
            static_cast<float>(estimate([=](const Replicate& r) { return r.influence[i].mean(); }).mean));
    }
    for (std::size_t i = 0; i < curveTprs.size(); ++i) {
        std::vector<float> values(replicates.size());
        std::ranges::transform(replicates, values.begin(), [=](const Replicate& r) { return r.curve[i]; });
        std::ranges::sort(values);
        const auto mean = static_cast<float>(estimate([=](const Replicate& r) { return r.curve[i]; }).mean);
        result.curve.push_back({curveTprs[i], mean, quantile(values, 0.1), quantile(values, 0.9)});
    }
}

} // namespace

std::span<const Hyperparameter<StudySettings>> StudySettings::parameters() {
    using S = StudySettings;
    // clang-format off
    static constexpr auto table = std::to_array<Hyperparameter<S>>({
        {&S::trees, {"trees", "Trees", "The trees in each fit", 1, 20'000, ""}},
        {&S::depth, {"depth", "Depth", "The levels of each tree", 1, Forest::maxDepth, ""}},
        {&S::learningRate, {"learning-rate", "Learning rate", "The step that each tree takes", 0.001, 1, ""}},
        {&S::subsample, {"subsample", "Sampling", "The share of rows that each tree sees", 0.001, 1, ""}},
        {&S::replicates, {"replicates", "Replicates", "Bootstrap draws of the league, or a team's trials of ten folds", 1, 10'000, "100, or 10 for a team"}},
        {&S::goal, {"fdr-goal", "FDR goal", "The share of false alarms to stay under", 0.001, 1, ""}},
    });
    // clang-format on
    return table;
}

std::vector<std::size_t> studySnaps(const PlayBook& book, const StudySample& sample) {
    std::vector<std::size_t> snaps = book.snapsOf(sample.firstSeason, sample.lastSeason);
    std::erase_if(snaps, [&](std::size_t number) {
        const Snap& snap = book.snaps[number];
        return (sample.team && book.offenceOf(snap) != sample.team) ||
               sample.call == (book.playOf(snap).isPass() ? Call::Run : Call::Pass) ||
               book.games[snap.game].log.isPlayoff || book.playOf(snap).kind == PlayKind::Sack;
    });
    return snaps;
}

std::vector<TreeProblem> studyTreeProblems(const PlayBook& book, int through, Random random) {
    const Rows all = studySnaps(book, {0, through});
    const double rate = static_cast<double>(book.giveawaysAmong(all)) / static_cast<double>(all.size() + 1);
    std::array<Rows, 2> snaps;
    std::array<std::vector<float>, 2> outcomes;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (const bool isGiveaway = book.snaps[all[i]].isGiveaway; isGiveaway || random.chance(rate / (1 - rate))) {
            const std::size_t part = i < all.size() * 4 / 5 ? 0 : 1;
            snaps[part].push_back(all[i]);
            outcomes[part].push_back(isGiveaway ? 1 : 0);
        }
    }
    if (std::min(snaps[0].size(), snaps[1].size()) < StudyResult::minTurnovers) {
        return {};
    }
    return {
        {featureRows(book.situationsOf(snaps[0])), featureRows(book.situationsOf(snaps[1])), outcomes[0], outcomes[1]}};
}

StudyResult runStudy(const PlayBook& book, const StudySample& sample, const StudySettings& settings, Random random,
                     const Task& task) {
    const std::vector<std::size_t> snaps = studySnaps(book, sample);
    StudyResult result{snaps.size(), book.giveawaysAmong(snaps)};
    if (result.turnovers < StudyResult::minTurnovers) {
        return result;
    }
    const Material material = gather(book, snaps);
    const int usualCount = sample.team ? 10 : 100;
    std::vector<Replicate> replicates(
        static_cast<std::size_t>(settings.replicates > 0 ? settings.replicates : usualCount));
    const std::string step = "Studying " + (sample.team ? book.teams[*sample.team] : "the league");
    SharedProgress progress(task, replicates.size());
    task.report(0, step);
    parallelFor(replicates.size(), [&](std::size_t index) {
        const Random own = random.fork(index);
        std::vector<std::optional<Trial>> trials(sample.team ? folds : 1);
        parallelFor(trials.size(), [&](std::size_t fold) {
            const Division division = sample.team ? foldOfTrial(material, fold, own) : bootstrap(material, own);
            trials[fold] = runSteps(material, division, settings, own.fork(fold + 1), task);
        });
        replicates[index] = pool(trials, settings.goal);
        progress.taskFor(index).report(1, step);
    });
    summarise(std::move(replicates), result);
    return result;
}

} // namespace hashmark
