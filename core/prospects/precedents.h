#pragma once

#include "projection/forecast.h"
#include "prospects/outcome.h"
#include "prospects/prospect_model.h"

namespace hashmark {

/// How well held-out values ordered a position's past picks.
struct BoardAccuracy {
    std::size_t picks = 0;
    /// Spearman's, with their value in three seasons.
    float correlation = missing;

    /// One-sided, at 95%.
    [[nodiscard]] bool beatsChance() const { return correlation * std::sqrt(static_cast<float>(picks)) > 1.645F; }
};

/// What a value has meant.
struct Odds {
    /// In the order of `fateNames`.
    std::array<float, fateNames.size()> chances{missing, missing, missing};
    /// Expected over three seasons. Missing at a position that scores none.
    float fantasy = missing;
};

/// The statistics that are projected for a prospect.
std::vector<Stat> prospectStats(Group group);

/// What became of the past prospects of one position, by the value that the model gave each without having seen him.
class Precedents {
public:
    Precedents(const ProspectModel& model, std::span<const Prospect> past, const Campus& campus, const League& league,
               Group group, Stage stage);

    [[nodiscard]] const BoardAccuracy& accuracy() const { return m_accuracy; }
    [[nodiscard]] Odds odds(float value) const;
    /// His first three seasons, each if he plays in it. Their expected Approximate Values add up to `value`, and
    /// their fantasy points to those of its odds.
    [[nodiscard]] std::vector<SeasonForecast> seasons(const Prospect& prospect, float value,
                                                      const Campus& campus) const;

private:
    /// One statistic in one season.
    struct StatCurve {
        Stat stat{};
        /// The most that anyone had, and the mean as a share of that.
        float ceiling = 0;
        LogisticModel mean;
        /// What was expected of each past player and what he did, in the order of the first.
        std::vector<std::pair<float, float>> seasons;

        [[nodiscard]] StatForecast around(float fitted, float factor) const;
    };
    struct Case {
        const Prospect* prospect = nullptr;
        float value = 0;
        Outcome outcome;
    };

    static BoardAccuracy accuracyOn(std::span<const Case> cases);
    static std::optional<StatCurve> fitStat(std::span<const Case> cases, int number, Stat stat, const Campus& campus,
                                            const League& league);

    BoardAccuracy m_accuracy;
    /// All are empty if too few came before.
    std::vector<LogisticModel> m_fates, m_plays;
    std::optional<LogisticModel> m_fantasy;
    std::vector<std::vector<StatCurve>> m_seasons;
};

} // namespace hashmark
