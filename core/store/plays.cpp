#include "store/plays.h"

#include "football/fingerprint.h"
#include "store/columns.h"
#include "store/stored_imports.h"

namespace hashmark {

void resolvePlays(SQLite::Database& connection) {
    std::string ranks;
    for (std::size_t rank = 0; rank < sourceNames.size(); ++rank) {
        ranks += " WHEN '" + std::string(sourceNames[rank]) + "' THEN " + std::to_string(rank);
    }
    // Sources number games differently, but a team has one game a week.
    connection.exec("DELETE FROM game_plays; INSERT INTO game_plays SELECT season, week, game_id, source_row FROM ("
                    "SELECT season, week, game_id, p.id AS source_row, row_number() OVER ("
                    "PARTITION BY season, week, min(home_team, away_team), max(home_team, away_team) "
                    "ORDER BY CASE source" +
                    ranks +
                    " END, length(plays) DESC, fingerprint) AS place "
                    "FROM source_plays AS p JOIN imports ON imports.id = import_id) WHERE place = 1");
}

bool needsPunts(SQLite::Database& connection) {
    return Cursor(connection,
                  "SELECT 1 FROM imports WHERE source = 'nflverse' AND kind IN ('player_weeks', 'player_seasons')")
        .step();
}

std::vector<GamePlays> loadPlays(Database& database, const Task& task) {
    std::vector<GamePlays> games;
    database.read([&](SQLite::Database& connection) { games = loadPlays(connection, task); });
    return games;
}

std::vector<GamePlays> loadPlays(SQLite::Database& connection, const Task& task) {
    std::vector<GamePlays> games;
    FingerprintsByImport fingerprints;
    for (Cursor cursor(connection, "SELECT import_id, id IN (SELECT source_row FROM game_plays), " +
                                       columnList<GamePlays>() + " FROM source_plays");
         cursor.step();) {
        task.throwIfCancelled();
        std::int64_t import = 0;
        bool wins = false;
        GamePlays game;
        cursor.read(import), cursor.read(wins), readFields(cursor, game);
        fingerprints[import] += Fingerprint().add(game).value();
        if (wins) {
            std::exchange(game.descriptions, {}); // Assigning nothing to it would keep its memory.
            games.push_back(std::move(game));
        }
    }
    requireSound(connection, fingerprints);
    std::ranges::sort(games, {}, [](const GamePlays& game) { return std::tie(game.season, game.week, game.game); });
    return games;
}

TextList loadDescriptions(Database& database, const GamePlays& game) {
    TextList descriptions;
    database.read([&](SQLite::Database& connection) {
        Cursor cursor(connection, "SELECT descriptions FROM game_plays AS g JOIN source_plays ON id = source_row "
                                  "WHERE g.season = ? AND g.week = ? AND g.game_id = ?");
        cursor.bind(game.season);
        cursor.bind(game.week);
        cursor.bind(game.game);
        if (cursor.step()) {
            cursor.read(descriptions);
        }
    });
    return descriptions;
}

} // namespace hashmark
