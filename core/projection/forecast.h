#pragma once

#include "football/franchise.h"
#include "football/interned_text.h"
#include "football/player_id.h"
#include "football/stats.h"

namespace hashmark {

/// The outcomes that a player should stay under with these chances.
inline constexpr std::array quantileLevels{0.10, 0.25, 0.50, 0.75, 0.90};
using Quantiles = std::array<float, quantileLevels.size()>;
enum QuantileIndex : std::uint8_t { P10, P25, P50, P75, P90 };

/// One statistic in one season, given that he plays.
struct StatForecast {
    Stat stat{};
    float mean = 0;
    /// The half-width of LOESS's 95% confidence band. It bounds the mean, not his season.
    float meanMargin = 0;
    Quantiles total{};
    /// Quantiles of the total over the games that he plays.
    Quantiles perGame{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(stat, mean, meanMargin, total, perGame);
    }
};

struct SeasonForecast {
    int season = 0;
    /// Seasons after the last one that the forecast knows of, from 1.
    int horizon = 0;
    float playChance = 0;
    std::vector<StatForecast> stats;
    /// Made from a season in progress, carried to its end at its pace so far.
    bool isProvisional = false;

    [[nodiscard]] const StatForecast* find(Stat stat) const {
        const auto found = std::ranges::find(stats, stat, &StatForecast::stat);
        return found != stats.end() ? &*found : nullptr;
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(season, horizon, playChance, stats, isProvisional);
    }
};

/// Something that two players can have in common.
struct Trait {
    enum class Kind : std::uint8_t { Other, Statistic, Age, Height, Weight, DraftSlot, Speed };

    Kind kind = Kind::Other;
    Stat stat{};

    bool operator==(const Trait&) const = default;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(kind, stat);
    }
};

/// What two players share most, first. Those of the kind `Other` fill the rest.
using SharedTraits = std::array<Trait, 4>;

struct Comparable {
    InternedText player;
    /// The last season of the stretch that is alike.
    int season = 0;
    /// 100 for a twin, 0 for no more like him than a player of the group picked at random.
    float similarity = 0;
    SharedTraits traits;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(player, season, similarity, traits);
    }
};

/// Chances and expectations that count the risk of not playing. Missing where a model has none.
struct Fate {
    /// Next season's AV is three above the best of his last three; it falls by a third and at least two; he plays in
    /// neither of the next two seasons.
    float breakout = missing, decline = missing, leaves = missing;
    float seasonsLeft = missing, valueLeft = missing;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(breakout, decline, leaves, seasonsLeft, valueLeft);
    }
};

inline constexpr auto reasonNames =
    std::to_array<std::string_view>({"Role and playing time", "Regression to the mean", "Age", "Team and rivals"});

/// What carries a statistic from his last season to the next one's mean. The amounts add up to the difference.
struct Reasons {
    Stat stat{};
    float before = 0;
    std::array<float, reasonNames.size()> amounts{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(stat, before, amounts);
    }
};

/// What a model says about one player.
struct Forecast {
    PlayerId player;
    Group group = Group::Unknown;
    /// The stretch of his career that was compared: `window` seasons up to `basisSeason`. For a retired player it is
    /// his peak, and there are no `seasons`.
    int basisSeason = 0;
    int window = 0;
    std::vector<SeasonForecast> seasons = {};
    std::vector<Comparable> comparables = {};
    /// False if his best match is looser than those of nineteen in twenty players.
    bool hasCloseMatch = true;
    /// Where the roster has him, if one was read, and whether it has him nowhere.
    TeamCode team = {};
    bool isUnsigned = false;
    Fate fate = {};
    std::vector<Reasons> reasons = {};

    /// By the roster or, where none was read, the one that he last played for. Empty if he is unsigned.
    [[nodiscard]] const TeamCode& teamOr(const TeamCode& last) const {
        return isUnsigned || !team.empty() ? team : last;
    }
    /// He has not played, so there is no stretch to compare.
    [[nodiscard]] bool isRookie() const { return basisSeason == 0; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(player, group, basisSeason, window, seasons, comparables, hasCloseMatch, team, isUnsigned, fate,
                reasons);
    }
};

} // namespace hashmark
