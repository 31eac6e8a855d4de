#pragma once

#include "numerics/hyperparameter.h"
#include "numerics/random.h"
#include "numerics/tree_search.h"
#include "turnover/play_book.h"

/// Bock's study: can boosted trees raise an alarm before a turnover, and be right 85 times in 100?
///
/// Each replicate fits trees to its turnovers and as many other plays, and chooses a threshold on held-out games at
/// the natural rate. It fits again on a fresh draw, and measures at that threshold on other held-out games.
namespace hashmark {

/// Which plays count.
enum class Call : std::uint8_t { Both, Pass, Run };

struct StudySettings {
    /// Bootstrap draws of the league's games, or trials of ten folds of a team's. Zero means 100, or 10.
    int replicates = 0;
    int trees = 1500;
    int depth = 4;
    double learningRate = 0.01;
    double subsample = 0.5;
    double goal = 0.15;

    static std::span<const Hyperparameter<StudySettings>> parameters();
    [[nodiscard]] std::string text() const { return "study" + changedSettings(*this); }
};

struct MeanEstimate {
    double mean = missing;
    /// The standard error of that mean over the replicates.
    double error = missing;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(mean, error);
    }
};

/// The false discovery rate at one true positive rate: its mean over replicates, and where eight in ten lie.
struct CurvePoint {
    float tpr = 0;
    float fdr = 0;
    float low = 0;
    float high = 0;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(tpr, fdr, low, high);
    }
};

struct StudyResult {
    /// With fewer turnovers than this, nothing is fitted.
    static constexpr std::size_t minTurnovers = 30;

    std::size_t plays = 0;
    std::size_t turnovers = 0;
    std::size_t replicates = 0;
    MeanEstimate fdr, tpr, auc;
    /// On the scale of the balanced draws, where one half is the ordinary play.
    MeanEstimate threshold;
    /// The share of thresholds that met the goal on the games that chose them. The rest have the lowest FDR at a TPR of
    /// at least 5%.
    double shareWithinGoal = 0;
    std::vector<CurvePoint> curve;
    /// As `situationFeatures`.
    std::vector<float> influence;

    [[nodiscard]] bool wasRun() const { return replicates > 0; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(plays, turnovers, replicates, fdr, tpr, auc, threshold, shareWithinGoal, curve, influence);
    }
};

struct StudySample {
    int firstSeason = 0;
    int lastSeason = 0;
    Call call = Call::Both;
    /// One team's offence, or else the league.
    std::optional<TeamNumber> team = {};
};

/// The sample's regular-season runs and passes, without sacks. As in the paper, a scramble is a run.
std::vector<std::size_t> studySnaps(const PlayBook& book, const StudySample& sample);

/// The study's balanced draws of the seasons up to `through`, with the last fifth of the plays held out. Empty if there
/// are too few turnovers.
std::vector<TreeProblem> studyTreeProblems(const PlayBook& book, int through, Random random);

StudyResult runStudy(const PlayBook& book, const StudySample& sample, const StudySettings& settings, Random random,
                     const Task& task = {});

} // namespace hashmark
