#pragma once

#include "turnover/form.h"
#include "turnover/situation_model.h"

/// The chance that the offence gives the ball away on the next snap.
///
/// One stage learns what the situation means for an average team, on a run and on a pass, and which of the two is
/// coming. A logistic regression then corrects each for the form of both teams and the quarterback, and the two risks
/// are mixed. Everything is relative to the league's running rate, so the level follows the league without retraining.
namespace hashmark {

/// Arrays of two are for a run and then a pass, so that `isPass` indexes them.
struct Risk {
    float passChance = 0;
    std::array<float, 2> ifCalled{};
    /// The same for an average offence against an average defence.
    std::array<float, 2> baseline{};

    [[nodiscard]] float overall() const { return std::lerp(ifCalled[0], ifCalled[1], passChance); }
};

/// Fewer than this many giveaways teach nothing.
inline constexpr std::size_t minGiveawaysToLearn = 100;

/// A chance learned in two stages.
struct StagedChance {
    SituationModel situation;
    LogisticModel form;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(situation, form);
    }
};

/// Log-odds from the situation alone, one for each. They take most of the time, and serve for any teams.
struct SituationScores {
    std::vector<float> call;
    std::array<std::vector<float>, 2> giveaway;
};

class RiskModel {
public:
    RiskModel() = default;
    /// Learns from the given snaps. `forms` holds the form before each snap of the book.
    RiskModel(const PlayBook& book, std::span<const Form> forms, std::span<const std::size_t> snaps, Random random,
              const Task& task = {});

    [[nodiscard]] SituationScores score(std::span<const Situation> situations) const;
    [[nodiscard]] std::vector<Risk> assess(const SituationScores& scores, std::span<const Form> forms) const;
    [[nodiscard]] std::vector<Risk> assess(std::span<const Situation> situations, std::span<const Form> forms) const {
        return assess(score(situations), forms);
    }
    [[nodiscard]] const SituationModel& giveaways(bool isPass) const { return m_giveaway[isPass ? 1 : 0].situation; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_call, m_giveaway);
    }

private:
    StagedChance m_call;
    std::array<StagedChance, 2> m_giveaway;
};

/// What a situation promises besides risk: the log-odds that a run, and a pass, makes the line to gain.
std::array<SituationModel, 2> learnConversions(const PlayBook& book, std::span<const std::size_t> snaps, Random random,
                                               const Task& task = {});

/// The snaps that a model through this season learns from: its last twelve seasons.
std::vector<std::size_t> trainingSnaps(const PlayBook& book, int through);

/// The risks of one season's snaps, each from a model that never saw its game: one trained on the seasons before or,
/// where those have too few giveaways, on the other games through this one. Empty if even they have too few.
std::vector<Risk> outOfSampleRisks(const PlayBook& book, std::span<const Form> forms, int season, Random random,
                                   const Task& task = {});

} // namespace hashmark
