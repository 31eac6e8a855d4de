#include "store/resolve.h"

#include "football/fingerprint.h"
#include "numerics/parallel.h"
#include "store/calendar.h"
#include "store/identity.h"
#include "store/name_matching.h"

#include <utility>

namespace hashmark {
namespace {

template <class T>
std::ptrdiff_t countRecorded(const T& value) {
    if constexpr (AnyLine<T>) {
        return std::ranges::count_if(value.values(), isKnown);
    } else {
        return value != T();
    }
}

/// Fills what `kept` lacks from `other`, and says whether the two record different values.
template <class T>
bool fillValue(T& kept, const T& other) {
    if constexpr (AnyLine<T>) {
        kept.fillFrom(other);
        return !std::ranges::equal(kept.values(), other.values(),
                                   [](float a, float b) { return a == b || !isKnown(b); });
    } else {
        kept = kept == T() ? other : kept;
        return other != T() && other != kept;
    }
}

float gamesOf(const StatLine& stats) {
    return isKnown(stats["games"_stat]) ? stats["games"_stat] : -1;
}

/// Lower is more trusted.
template <class Record>
auto rank(const Sourced<Record>& row) {
    float games = 0;
    if constexpr (requires { gamesOf(row.record.stats); }) {
        games = gamesOf(row.record.stats);
    } else if constexpr (requires { row.record.games; }) {
        games = static_cast<float>(row.record.games.value_or(-1));
    }
    std::ptrdiff_t recorded = 0;
    Record::fields([&](std::string_view, auto member, const Rule&) { recorded += countRecorded(row.record.*member); });
    return std::tuple(row.source, -games, -recorded, Fingerprint().add(row.record).value());
}

/// Whether the two rows disagree in a statistic or, for rows that have none, in anything.
template <class Record>
bool fillRow(Record& kept, const Record& other) {
    bool disagrees = false;
    Record::fields([&]<class T>(std::string_view, T Record::* member, const Rule&) {
        constexpr bool counts = AnyLine<T> || !requires { kept.stats; };
        disagrees |= fillValue(kept.*member, other.*member) && counts;
    });
    return disagrees;
}

/// A table saved in midseason must neither outrank the whole season nor fill its gaps. nflverse's counts of games are
/// too low to show that, and sources differ by a game or two even when both are whole.
template <class Record>
void forgetPartSeasons(std::span<Sourced<Record>*> rows) {
    constexpr float disagreementOfSources = 2;
    for (Sourced<Record>* row : rows) {
        const auto isFuller = [&](const Sourced<Record>* other) {
            return other->record.stats["games"_stat] >
                   row->record.stats["games"_stat] + (other->source == row->source ? 0 : disagreementOfSources);
        };
        if (row->source <= Source::Pfr && std::ranges::any_of(rows, isFuller)) {
            const float games = std::exchange(row->record.stats, {})["games"_stat];
            row->record.stats["games"_stat] = games;
            row->source = Source::Inferred;
        }
    }
}

/// The rows of one key, the most trusted first. Rows that were only worked out have no import.
template <class Record>
Record mergeKey(std::span<Sourced<Record>*> rows, EffectsByImport& effects) {
    if (rows.size() > 1) {
        if constexpr (std::is_same_v<Record, SeasonRecord> || std::is_same_v<Record, StintRecord>) {
            forgetPartSeasons(rows);
        }
        std::vector<std::pair<decltype(rank(*rows[0])), Sourced<Record>*>> ranked;
        std::ranges::transform(rows, std::back_inserter(ranked),
                               [](Sourced<Record>* row) { return std::pair(rank(*row), row); });
        std::ranges::sort(ranked);
        std::ranges::transform(ranked, rows.begin(), [](const auto& entry) { return entry.second; });
    }
    Record merged = std::move(rows[0]->record);
    const std::int64_t winner = rows[0]->importId;
    std::int64_t earliest = winner;
    bool changes = false;
    for (const Sourced<Record>* row : rows.subspan(1)) {
        const bool disagrees = fillRow(merged, row->record) && row->importId != 0;
        changes |= disagrees && row->importId < winner;
        effects[row->importId].overruled +=
            disagrees && row->importId > winner && row->source <= rows[0]->source ? 1 : 0;
        earliest = row->importId != 0 ? std::min(earliest, row->importId) : earliest;
    }
    ++effects[earliest].added;
    effects[winner].changed += changes ? 1 : 0;
    return merged;
}

template <class Record>
std::vector<Sourced<Record>*> inKeyOrder(std::vector<Sourced<Record>>& rows) {
    std::vector<Sourced<Record>*> order(rows.size());
    std::ranges::transform(rows, order.begin(), [](Sourced<Record>& row) { return &row; });
    std::ranges::stable_sort(order, {}, [](const Sourced<Record>* row) { return row->record.key(); });
    return order;
}

template <class Record>
std::vector<Record> merge(std::vector<Sourced<Record>> rows, EffectsByImport& effects) {
    std::vector<Sourced<Record>*> order = inKeyOrder(rows);
    std::vector<Record> merged;
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first, order.end(),
                                       [&](const auto* row) { return row->record.key() != (*first)->record.key(); });
        merged.push_back(mergeKey<Record>({first, last}, effects));
        first = last;
    }
    return merged;
}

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
        split.insert(split.end(), stints.begin(), stints.end());
    }
}

/// Returns only those of seasons that were split between teams.
std::vector<StintRecord> foldInStints(SourceTables& sources) {
    std::vector<Sourced<StintRecord>> rows = std::move(sources.stints);
    std::vector<Sourced<StintRecord>*> order = inKeyOrder(rows);
    std::vector<StintRecord> split;
    sources.playerSeasons.reserve(sources.playerSeasons.size() + rows.size());
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first, order.end(), [&](const Sourced<StintRecord>* row) {
            return row->record.season != (*first)->record.season || row->record.player != (*first)->record.player;
        });
        addUpStints({first, last}, sources, split);
        first = last;
    }
    return split;
}

/// Gives a row to those who appear only in `rows`, which are in the order of their players.
template <class Record>
void addUnlisted(std::vector<PlayerRecord>& players, const std::vector<Record>& rows) {
    std::vector<PlayerRecord> added;
    auto listed = players.begin();
    for (const Record& row : rows) {
        listed = std::find_if(listed, players.end(), [&](auto& player) { return player.player >= row.player; });
        if (listed != players.end() && listed->player == row.player) {
            continue;
        }
        if (added.empty() || added.back().player != row.player) {
            added.emplace_back().player = row.player;
            added.back().name = valueOf(row.player);
        }
        added.back().name = row.name.empty() ? added.back().name : row.name;
    }
    const auto firstAdded = players.insert(players.end(), added.begin(), added.end());
    std::ranges::inplace_merge(players, firstAdded, {}, &PlayerRecord::player);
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

Resolution resolve(SourceTables sources) {
    const Identities identities = identify(sources.players);
    sources.forEachPlayerTable([&](auto& rows) {
        for (auto& row : rows) {
            row.record.player = identities.canonical(row.record.player);
        }
    });
    for (Punting& punting : sources.punting) {
        punting.player = identities.canonical(punting.player);
    }
    std::set<int> hasTotals;
    std::ranges::for_each(sources.playerSeasons, [&](const auto& row) { hasTotals.insert(row.record.season); });
    std::ranges::for_each(sources.stints, [&](const auto& row) { hasTotals.insert(row.record.season); });
    const WeeksCovered weeks = deriveSeasons(sources);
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
