#pragma once

#include "football/records.h"
#include "football/source.h"

namespace hashmark {

template <class Record>
struct Sourced {
    Record record;
    Source source = Source::HashmarkTable;
    std::int64_t importId = 0;
};

/// One punter's punts for one team in one regular season, as the plays tell them.
struct Punting {
    int season = 0;
    TeamCode team;
    /// Empty where the plays give only a short name, such as "J.Able".
    PlayerId player;
    std::string name;
    StatLine stats;
};

/// Every imported row.
struct SourceTables {
    std::vector<Sourced<PlayerRecord>> players;
    std::vector<Sourced<SeasonRecord>> playerSeasons;
    std::vector<Sourced<StintRecord>> stints;
    std::vector<Sourced<WeeksRecord>> weeks;
    std::vector<Sourced<RosterRecord>> rosters;
    std::vector<Sourced<TeamSeasonRecord>> teamSeasons;
    std::vector<Sourced<GameRecord>> games;
    std::vector<Sourced<TeamGameRecord>> teamGames;
    std::vector<Sourced<FranchiseRecord>> franchises;
    std::vector<Punting> punting;

    void forEachPlayerTable(auto&& use) { use(players), use(playerSeasons), use(stints), use(weeks), use(rosters); }
    void forEachTable(auto&& use) {
        forEachPlayerTable(use);
        use(teamSeasons), use(games), use(teamGames), use(franchises);
    }
};

} // namespace hashmark
