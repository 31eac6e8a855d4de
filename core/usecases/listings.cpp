#include "usecases/listings.h"

#include "football/text.h"
#include "store/runs.h"
#include "usecases/algorithm_version.h"
#include "usecases/model_shelf.h"

namespace hashmark {

using enum TableColumn::Type;

TableColumn statColumn(Stat stat, int extraDecimals) {
    const StatInfo& about = info(stat);
    return {std::string(about.key), std::string(about.label), Number, std::max(about.isWhole() ? 0 : 1, extraDecimals),
            std::string(about.definition)};
}

std::vector<Stat> statsOfCareer(const Player& player) {
    std::vector<Stat> stats = allStats();
    std::erase_if(stats, [&](Stat stat) {
        return std::ranges::none_of(player.seasons, [&](const PlayerSeason& line) {
            const bool isHeadline = std::ranges::count(headlineStats(line.position.group), stat) > 0;
            return isKnown(line.stats[stat]) && (isHeadline || line.stats[stat] != 0);
        });
    });
    std::ranges::stable_partition(
        stats, [&](Stat stat) { return info(stat).groups.contains(player.seasons.back().position.group); });
    return stats;
}

Table careerTable(const Player& player, std::span<const Stat> stats) {
    std::vector<TableColumn> columns{{"player_id", "Id"},
                                     {"pfr_id", "PFR id"},
                                     {"name", "Player"},
                                     {"season", "Season", Serial},
                                     {"team", "Team"},
                                     {"group", "Pos"},
                                     {"age", "Age", Number, 0, "His age on 31 December"}};
    for (const Stat stat : stats) {
        columns.push_back(statColumn(stat));
    }
    Table table(std::move(columns));
    for (const PlayerSeason& line : player.seasons) {
        table.add(player.id(), player.bio.pfrId, player.bio.name, line.season, line.team,
                  info(line.position.group).code, line.age);
        for (const Stat stat : stats) {
            table.add(line.stats[stat]);
        }
    }
    return table;
}

Table statusTable(const Dataset& data) {
    const League& league = data.league;
    std::size_t playerSeasons = 0;
    for (const Player& player : league.players()) {
        playerSeasons += player.seasons.size();
    }
    const auto seasonText = [](std::optional<int> season) { return season ? std::to_string(*season) : ""; };
    Table table({{"item", "Item"}, {"value", "Value"}});
    table.add("database", data.path.string());
    table.add("fictional", data.isFictional() ? "yes" : "no");
    table.add("players", std::to_string(league.players().size()));
    table.add("player_seasons", std::to_string(playerSeasons));
    table.add("first_season", seasonText(league.firstSeason()));
    table.add("last_finished_season", seasonText(league.lastFinishedSeason()));
    for (const Import& import : data.imports) {
        table.add("import " + std::to_string(import.id), import.kind + ", " + counted(import.rows, "row") + ", " +
                                                             std::to_string(import.skipped.count) + " skipped, from " +
                                                             import.origin);
    }
    if (data.imports.empty()) {
        return table;
    }
    Database database(data.path);
    for (const Run& run : listRuns(database)) {
        if (run.key.kind == "turnover") {
            continue; // One for each season, and nothing in them to choose.
        }
        const bool fits =
            run.key.algorithm == algorithmVersion() &&
            (run.key.kind != projectionRunKind || run.key.inputs == league.fingerprint(run.key.lastSeason));
        table.add(run.key.kind + " model", run.key.settings + ", through " + std::to_string(run.key.lastSeason) +
                                               ", seed " + std::to_string(run.key.seed) +
                                               (run.active ? ", active" : "") + (fits ? "" : ", to be retrained"));
    }
    return table;
}

std::string describeData(const Dataset& data) {
    const League& league = data.league;
    if (league.players().empty()) {
        if (data.hasPlays()) {
            return "Plays are loaded, but no player seasons yet";
        }
        return data.imports.empty() ? "Nothing is loaded yet" : "No player seasons are loaded yet";
    }
    const int first = *league.firstSeason();
    return counted(league.players().size(), data.isFictional() ? "fictional player" : "player") + ", " +
           seasonRange(first, league.lastFinishedSeason().value_or(first));
}

Table skippedTable(const SkippedRows& skipped) {
    Table table({{"line", "Line", Serial}, {"cause", "Cause"}});
    for (const SkippedRow& row : skipped.listed) {
        table.add(row.line, row.cause);
    }
    return table;
}

Table importsTable(const Dataset& data) {
    Table table({{"id", "No.", Serial},
                 {"file", "File"},
                 {"table", "Table"},
                 {"rows", "Rows", Number},
                 {"skipped", "Skipped", Number, 0, "Rows that could not be used. Select the import to see why"},
                 {"imported", "Imported"}});
    for (const Import& import : data.imports) {
        table.add(import.id, std::filesystem::path(import.origin).filename().string(), import.kind, import.rows,
                  import.skipped.count, import.importedAt.substr(0, import.importedAt.find('T')));
    }
    return table;
}

} // namespace hashmark
