#include "usecases/listings.h"

#include "football/text.h"
#include "ratings/approximate_value.h"
#include "store/runs.h"
#include "usecases/algorithm_version.h"
#include "usecases/model_shelf.h"

namespace hashmark {
namespace {

std::string sourcesCovering(const Dataset& data, int season, std::initializer_list<std::string_view> kinds,
                            bool ofSnaps) {
    std::vector<std::string> titles;
    for (const Import& import : data.imports) {
        const std::string title(sourceTitles.at(static_cast<std::size_t>(import.source)));
        if (std::ranges::contains(kinds, import.kind) && (import.source == Source::SnapCounts) == ofSnaps &&
            import.firstSeason <= season && import.lastSeason >= season && !std::ranges::contains(titles, title)) {
            titles.push_back(title);
        }
    }
    return join(titles, ", ");
}

} // namespace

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
            const bool isHeadline = std::ranges::contains(headlineStats(line.position.group), stat);
            return isKnown(line.stats[stat]) && info(stat).kind != StatKind::Late &&
                   (isHeadline || line.stats[stat] != 0);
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
    columns.push_back(
        {"av_source", "AV from", Text, 0, "Whether Approximate Value is a published figure or computed by Hashmark"});
    Table table(std::move(columns));
    for (const PlayerSeason& line : player.seasons) {
        table.add(player.id(), player.bio.pfrId, player.bio.name, line.season, line.team,
                  info(line.position.group).code, line.age);
        for (const Stat stat : stats) {
            table.add(line.stats[stat]);
        }
        const std::string_view origin = line.isValueComputed ? "computed" : "published";
        table.add(isKnown(line.stats["av"_stat]) ? origin : "");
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
    table.add("season_in_progress", seasonText(league.seasonInProgress()));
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
        if (run.key.kind != projectionRunKind && !run.key.kind.ends_with("study")) {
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
           seasonRange(first, league.seasonInProgress().value_or(league.lastFinishedSeason().value_or(first)));
}

Table skippedTable(const SkippedRows& skipped) {
    Table table({{"line", "Line", Serial}, {"cause", "Cause"}});
    for (const SkippedRow& row : skipped.listed) {
        table.add(row.line, row.cause);
    }
    return table;
}

Table valueTable(const Dataset& data, int first, int last) {
    const std::vector<std::vector<float>> values = approximateValues(data.league, first, last);
    Table table({{"player_id", "Id"},
                 {"pfr_id", "PFR id"},
                 {"name", "Player"},
                 {"season", "Season", Serial},
                 {"team", "Team"},
                 {"group", "Pos"},
                 {"av", "AV", Number},
                 {"published_av", "Published", Number}});
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Player& player = data.league.players()[index];
        for (std::size_t i = 0; i < player.seasons.size(); ++i) {
            if (const PlayerSeason& line = player.seasons[i]; isKnown(values[index][i])) {
                table.add(player.id(), player.bio.pfrId, player.bio.name, line.season, line.team,
                          info(line.position.group).code, values[index][i],
                          line.isValueComputed ? missing : line.stats["av"_stat]);
            }
        }
    }
    if (table.rows() == 0) {
        throw std::runtime_error("no value can be computed for " + seasonRange(first, last) +
                                 ": it takes whole teams' statistics and their points");
    }
    return table;
}

Table coverageTable(const Dataset& data) {
    struct Counts {
        std::size_t players = 0, published = 0, computed = 0;
    };
    std::map<int, Counts, std::greater<>> seasons;
    for (const Import& import : data.imports) {
        for (int season = import.firstSeason.value_or(1);
             import.kind == GamePlays::table && season <= import.lastSeason; ++season) {
            seasons[season];
        }
    }
    for (const Player& player : data.league.players()) {
        for (const PlayerSeason& line : player.seasons) {
            Counts& counts = seasons[line.season];
            ++counts.players;
            (line.isValueComputed ? counts.computed : counts.published) += isKnown(line.stats["av"_stat]) ? 1 : 0;
        }
    }
    Table table({{"season", "Season", Serial},
                 {"players", "Players", Number},
                 {"statistics", "Statistics"},
                 {"snaps", "Snap counts"},
                 {"rosters", "Rosters"},
                 {"plays", "Plays"},
                 {"av", "AV", Text, 0, "Whether most Approximate Value is published, or computed by Hashmark"},
                 {"state", "State"}});
    for (const auto& [season, counts] : seasons) {
        const auto sourcesOf = [&, season = season](std::initializer_list<std::string_view> kinds,
                                                    bool ofSnaps = false) {
            return sourcesCovering(data, season, kinds, ofSnaps);
        };
        const std::string_view value = counts.computed > counts.published ? "computed" : "published";
        const std::string_view state = data.league.isFinished(season) ? "finished" : "not finished";
        table.add(season, counts.players, sourcesOf({SeasonRecord::table, StintRecord::table, WeeksRecord::table}),
                  sourcesOf({WeeksRecord::table}, true), sourcesOf({RosterRecord::table}),
                  sourcesOf({GamePlays::table}), counts.computed + counts.published > 0 ? value : "",
                  counts.players > 0 ? state : "");
    }
    return table;
}

std::string describeFreshness(const Dataset& data) {
    std::vector<std::string> sentences;
    if (const std::optional<int> season = data.league.seasonInProgress()) {
        const float games =
            data.league.shareOfSeasonPlayed("", *season) * static_cast<float>(data.league.seasonLength(*season));
        sentences.push_back(std::to_string(*season) + " is in progress, with statistics for about " +
                            counted(static_cast<std::size_t>(std::lround(games)), "game") + " a team.");
    }
    if (!data.fetched.empty()) {
        sentences.push_back(
            "Last checked for updates on " +
            std::ranges::max_element(data.fetched, {}, [](const auto& entry) { return entry.second.day; })->second.day +
            ".");
    }
    return join(sentences, " ");
}

Table importsTable(const Dataset& data) {
    Table table({{"id", "No.", Serial},
                 {"file", "File"},
                 {"source", "Source"},
                 {"table", "Table"},
                 {"rows", "Rows", Number},
                 {"added", "Added", Number, 0, "Players, seasons or games that no earlier import had"},
                 {"changed", "Changed", Number, 0, "Those in which its values replace an earlier import's"},
                 {"skipped", "Skipped", Number, 0, "Rows that could not be used. Select the import to see why"},
                 {"imported", "Imported"}});
    for (const Import& import : data.imports) {
        const auto effect = [&](std::size_t ImportEffects::* member) {
            return import.effects ? std::optional(*import.effects.*member) : std::nullopt;
        };
        table.add(import.id, std::filesystem::path(import.origin).filename().string(),
                  sourceTitles.at(static_cast<std::size_t>(import.source)), import.kind, import.rows,
                  effect(&ImportEffects::added), effect(&ImportEffects::changed), import.skipped.count,
                  import.importedAt.substr(0, import.importedAt.find('T')));
    }
    return table;
}

} // namespace hashmark
