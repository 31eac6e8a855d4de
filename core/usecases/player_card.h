#pragma once

#include "projection/forecast.h"
#include "usecases/fantasy.h"
#include "usecases/key_figure.h"
#include "usecases/table.h"

namespace hashmark {

/// A player as he stood once the season `through` had been played, and what the model said of him then.
struct CardSubject {
    const Dataset& data;
    const Player& player;
    int through = 0;
    /// Null while it is being worked out, and if there is none.
    const Forecast* forecast = nullptr;

    /// His place in the user's fantasy league, if he has one.
    std::optional<FantasyRanks::Entry> fantasy = {};

    /// His last season by then, or his first if he had none yet. For a rookie, only his team and position.
    [[nodiscard]] PlayerSeason basis() const;
    [[nodiscard]] bool hasProjection() const { return forecast != nullptr && !forecast->seasons.empty(); }
};

struct ComparableEntry {
    PlayerId player;
    std::string name;
    /// "2008, age 27".
    std::string when;
    float similarity = 0;
    std::string next, alikeIn;
    /// The leading statistic in each year of his career, and the index of the year that matches.
    std::vector<float> career;
    std::size_t matchingYear = 0;
};

/// Everything on a player's card but the chart.
struct PlayerCard {
    std::string name, role, facts, outlook;
    TeamCode team;
    std::vector<KeyFigure> figures;
    /// What counts the chance of not playing: the rest of his career, and his worth in fantasy.
    std::vector<KeyFigure> longView;
    /// The statistics that can be charted, the most telling first.
    std::vector<Stat> stats;
    /// Projected lines, each followed by what happened if that is known. `ranges` has the same shape.
    Table projection, ranges;
    Table career;
    std::string comparablesNote;
    std::vector<ComparableEntry> comparables;
};

PlayerCard makePlayerCard(const CardSubject& subject);

/// The past seasons through which the model can be asked about him, latest first.
std::vector<int> pastViewpoints(const Dataset& data, const Player& player);

} // namespace hashmark
