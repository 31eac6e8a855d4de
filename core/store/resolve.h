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

/// Every imported row.
struct SourceTables {
    std::vector<Sourced<PlayerRecord>> players;
    std::vector<Sourced<SeasonRecord>> playerSeasons;
    std::vector<Sourced<StintRecord>> stints;
    std::vector<Sourced<TeamSeasonRecord>> teamSeasons;
    std::vector<Sourced<GameRecord>> games;
    std::vector<Sourced<TeamGameRecord>> teamGames;

    void forEachTable(auto&& use) {
        use(players), use(playerSeasons), use(stints), use(teamSeasons), use(games), use(teamGames);
    }
};

/// A row that records another value than the row that outranks it.
struct Disagreement {
    std::int64_t winningImport = 0;
    std::int64_t losingImport = 0;
};

struct Resolution {
    ResolvedTables tables;
    std::vector<Disagreement> disagreements;
};

/// Makes one row for each player, season, team and game. The order of the rows and of the imports plays no part.
///
/// Each value comes from the highest-ranking row that records it. Rows rank by source, then by games played (a later
/// snapshot of a season has more), then by how much they record, and last by their fingerprint.
Resolution resolve(SourceTables sources);

} // namespace hashmark
