#include "store/resolve.h"

#include "numerics/parallel.h"
#include "store/calendar.h"
#include "store/identity.h"
#include "store/merge.h"
#include "store/name_matching.h"

namespace hashmark {
namespace {

Identities identify(const std::vector<Sourced<PlayerRecord>>& players) {
    std::vector<std::pair<decltype(rank(players.front())), const PlayerRecord*>> byTrust;
    byTrust.reserve(players.size());
    for (const Sourced<PlayerRecord>& row : players) {
        byTrust.emplace_back(rank(row), &row.record);
    }
    std::ranges::sort(byTrust);
    Identities identities;
    for (const auto& [trust, row] : byTrust) {
        identities.link(*row);
    }
    return identities;
}

SeasonRecord sumOfStints(std::span<const StintRecord> stints) {
    const StintRecord& longest = *std::ranges::max_element(stints, {}, [](auto& s) { return gamesOf(s.stats); });
    SeasonRecord sum;
    std::tie(sum.player, sum.season, sum.team) = longest.key();
    std::tie(sum.position, sum.name, sum.age, sum.experience) =
        std::tie(longest.position, longest.name, longest.age, longest.experience);
    if (const StintRecord& first = *std::ranges::min_element(stints, {}, &StintRecord::firstWeek);
        first.firstWeek && stints.size() > 1) {
        sum.firstTeam = first.team;
    }
    sum.teams = stints.front().team;
    sum.stats = stints.front().stats;
    for (const StintRecord& stint : stints.subspan(1)) {
        sum.teams += ";" + stint.team;
        addStint(sum.stats, stint.stats);
    }
    return sum;
}

/// Merges the stints of one player's season. A source that has all of them also has, in their sum, a row for the
/// season.
void addUpStints(std::span<Sourced<StintRecord>*> rows, SourceTables& sources, std::vector<StintRecord>& split) {
    std::map<TeamCode, std::vector<Sourced<StintRecord>*>> byTeam;
    std::map<Source, std::map<TeamCode, const Sourced<StintRecord>*>> bySource;
    for (Sourced<StintRecord>* row : rows) {
        byTeam[row->record.team].push_back(row);
        const Sourced<StintRecord>*& best = bySource[row->source][row->record.team];
        best = best == nullptr || rank(*row) < rank(*best) ? row : best;
    }
    std::vector<StintRecord> stints;
    for (const auto& [source, teams] : bySource) {
        stints.clear();
        std::ranges::transform(teams, std::back_inserter(stints),
                               [](const auto& entry) { return entry.second->record; });
        if (teams.size() == byTeam.size()) {
            sources.playerSeasons.push_back({sumOfStints(stints), source, teams.begin()->second->importId});
        }
    }
    if (byTeam.size() > 1) {
        const std::int64_t importId = rows.front()->importId;
        EffectsByImport uncounted;
        stints.clear();
        for (auto& [team, same] : byTeam) {
            stints.push_back(mergeKey<StintRecord>(same, uncounted));
        }
        sources.playerSeasons.push_back({sumOfStints(stints), Source::Nflverse, importId});
        split.append_range(stints);
    }
}

/// Returns only those of seasons that were split between teams.
std::vector<StintRecord> foldInStints(SourceTables& sources) {
    std::vector<Sourced<StintRecord>> rows = std::move(sources.stints);
    std::vector<Sourced<StintRecord>*> order = inKeyOrder(rows);
    std::vector<StintRecord> split;
    reserveRows(sources.playerSeasons, sources.playerSeasons.size() + rows.size());
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first, order.end(), [&](const Sourced<StintRecord>* row) {
            return row->record.season != (*first)->record.season || row->record.player != (*first)->record.player;
        });
        addUpStints({first, last}, sources, split);
        first = last;
    }
    return split;
}

/// Gives everyone a row, and the ids that turned out to be his.
void completePlayers(ResolvedTables& tables, const Identities& identities) {
    addUnlisted(tables.players, tables.playerSeasons);
    addUnlisted(tables.players, tables.rosters);
    for (PlayerRecord& player : tables.players) {
        for (const PlayerId& id : identities.idsOf(player.player)) {
            tables.aliases.push_back({id, player.player});
            if (schemeOf(id) == IdScheme::Pfr && player.pfrId.empty()) {
                player.pfrId = valueOf(id);
            }
        }
    }
}

} // namespace

Resolution resolve(SourceTables sources, const Task& task) {
    const Identities identities = identify(sources.players);
    sources.forEachPlayerTable([&](auto& rows) {
        for (auto& row : rows) {
            row.record.player = identities.canonical(row.record.player);
        }
    });
    for (Punting& punting : sources.punting) {
        punting.player = identities.canonical(punting.player);
    }
    task.throwIfCancelled();
    std::set<int> hasTotals;
    std::ranges::for_each(sources.playerSeasons, [&](const auto& row) { hasTotals.insert(row.record.season); });
    std::ranges::for_each(sources.stints, [&](const auto& row) { hasTotals.insert(row.record.season); });
    const WeeksCovered weeks = deriveSeasons(sources);
    task.throwIfCancelled();
    matchStandIns(sources);

    Resolution result;
    ResolvedTables& tables = result.tables;
    tables.forEachTable([&]<class Record>(const std::vector<Record>&) { result.effects[Record::table]; });
    result.effects.erase(RosterRecord::table);
    const auto mergeInto = [&]<class Record>(std::vector<Record>& table, std::vector<Sourced<Record>>& rows) {
        table = merge(std::move(rows), result.effects.at(Record::table));
    };
    parallelFor(2, [&](std::size_t half) {
        if (half == 0) {
            tables.stints = foldInStints(sources);
            task.throwIfCancelled();
            mergeInto(tables.playerSeasons, sources.playerSeasons);
            return;
        }
        mergeInto(tables.players, sources.players);
        mergeInto(tables.franchises, sources.franchises);
        mergeInto(tables.games, sources.games);
        findGameIds(sources.teamGames, tables.games);
        mergeInto(tables.teamGames, sources.teamGames);
        for (TeamSeasonRecord& team : summariseGames(tables.games)) {
            sources.teamSeasons.push_back({std::move(team), Source::Inferred});
        }
        mergeInto(tables.teamSeasons, sources.teamSeasons);
    });
    task.throwIfCancelled();
    int lastPlayed = 0;
    std::ranges::for_each(tables.playerSeasons,
                          [&](const SeasonRecord& row) { lastPlayed = std::max(lastPlayed, row.season); });
    std::erase_if(sources.rosters, [&](const auto& row) { return row.record.season <= lastPlayed; });
    EffectsByImport uncounted;
    tables.rosters = merge(std::move(sources.rosters), uncounted);
    completePlayers(tables, identities);
    tables.seasons = describeSeasons(tables, weeks, hasTotals);
    return result;
}

} // namespace hashmark
