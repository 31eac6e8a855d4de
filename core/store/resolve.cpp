#include "store/resolve.h"

#include "football/fingerprint.h"
#include "numerics/parallel.h"
#include "store/identity.h"

#include <map>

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

template <class Record>
std::vector<Record> merge(std::vector<Sourced<Record>> rows, std::vector<Disagreement>& disagreements) {
    std::vector<Sourced<Record>*> order(rows.size());
    std::ranges::transform(rows, order.begin(), [](Sourced<Record>& row) { return &row; });
    std::ranges::stable_sort(order, [](const Sourced<Record>* a, const Sourced<Record>* b) {
        const auto byKey = a->record.key() <=> b->record.key();
        return std::is_neq(byKey) ? std::is_lt(byKey) : rank(*a) < rank(*b);
    });

    std::vector<Record> merged;
    merged.reserve(rows.size());
    std::int64_t winningImport = 0;
    for (Sourced<Record>* row : order) {
        if (merged.empty() || merged.back().key() != row->record.key()) {
            winningImport = row->importId;
            merged.push_back(std::move(row->record));
            continue;
        }
        bool disagrees = false;
        Record::fields([&](std::string_view, auto member, const Rule&) {
            disagrees |= fillValue(merged.back().*member, row->record.*member);
        });
        if (disagrees) {
            disagreements.push_back({winningImport, row->importId});
        }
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
    sum.position = longest.position;
    sum.teams = stints.front().team;
    sum.stats = stints.front().stats;
    for (const StintRecord& stint : stints.subspan(1)) {
        sum.teams += ";" + stint.team;
        addStint(sum.stats, stint.stats);
    }
    return sum;
}

/// Lets stints stand in for what the seasons lack, then drops those that say no more than their season does.
void foldInStints(ResolvedTables& tables) {
    std::vector<SeasonRecord>& seasons = tables.playerSeasons;
    std::vector<SeasonRecord> added;
    std::vector<StintRecord> split;
    auto season = seasons.begin();
    for (auto first = tables.stints.begin(); first != tables.stints.end();) {
        const auto last = std::find_if(first, tables.stints.end(), [&](const StintRecord& stint) {
            return stint.season != first->season || stint.player != first->player;
        });
        const SeasonRecord sum = sumOfStints({first, last});
        season = std::find_if(season, seasons.end(), [&](const SeasonRecord& row) { return row.key() >= sum.key(); });
        if (season != seasons.end() && season->key() == sum.key()) {
            SeasonRecord::fields(
                [&](std::string_view, auto member, const Rule&) { fillValue((*season).*member, sum.*member); });
        } else {
            added.push_back(sum);
        }
        if (last - first > 1) {
            split.insert(split.end(), first, last);
        }
        first = last;
    }
    tables.stints = std::move(split);
    const auto firstAdded = seasons.insert(seasons.end(), added.begin(), added.end());
    std::ranges::inplace_merge(seasons, firstAdded, {}, &SeasonRecord::key);
}

/// Gives a row to those who appear only in the seasons, and to everyone the ids that turned out to be his.
void completePlayers(ResolvedTables& tables, const Identities& identities) {
    std::vector<PlayerRecord> added;
    auto listed = tables.players.begin();
    for (const SeasonRecord& season : tables.playerSeasons) {
        listed = std::find_if(listed, tables.players.end(), [&](auto& row) { return row.player >= season.player; });
        if (listed != tables.players.end() && listed->player == season.player) {
            continue;
        }
        if (added.empty() || added.back().player != season.player) {
            added.emplace_back().player = season.player;
            added.back().name = valueOf(season.player);
        }
        added.back().name = season.name.empty() ? added.back().name : season.name;
    }
    const auto firstAdded = tables.players.insert(tables.players.end(), added.begin(), added.end());
    std::ranges::inplace_merge(tables.players, firstAdded, {}, &PlayerRecord::player);

    for (PlayerRecord& player : tables.players) {
        for (const PlayerId& id : identities.idsOf(player.player)) {
            tables.aliases.push_back({id, player.player});
            if (schemeOf(id) == IdScheme::Pfr && player.pfrId.empty()) {
                player.pfrId = valueOf(id);
            }
        }
    }
}

/// A season is finished once someone has played all of its games, or a later season has statistics.
std::vector<SeasonInfo> describeSeasons(const ResolvedTables& tables) {
    std::map<int, int> lengths;
    const auto noteLength = [&](int season, int games) {
        lengths[season] = std::max({lengths[season], games, playedGames(season)});
    };
    std::map<std::pair<int, std::string_view>, int> scheduled;
    for (const GameRecord& game : tables.games) {
        const int counts = isRegularSeason(game.type) ? 1 : 0;
        noteLength(game.season, scheduled[{game.season, game.home}] += counts);
        noteLength(game.season, scheduled[{game.season, game.away}] += counts);
    }
    for (const TeamGameRecord& side : tables.teamGames) {
        noteLength(side.season, 0);
    }
    for (const TeamSeasonRecord& team : tables.teamSeasons) {
        noteLength(team.season, team.games.value_or(0));
    }
    std::map<int, float> mostGames;
    for (const SeasonRecord& row : tables.playerSeasons) {
        float& most = mostGames.try_emplace(row.season, missing).first->second;
        most = std::fmax(most, row.stats["games"_stat]);
    }
    for (const auto& [season, games] : mostGames) {
        noteLength(season, 0);
    }

    std::vector<SeasonInfo> seasons;
    for (const auto& [season, length] : lengths) {
        const auto played = mostGames.find(season);
        const bool finished = played != mostGames.end() &&
                              (season < mostGames.rbegin()->first || played->second >= static_cast<float>(length));
        seasons.push_back({Level::Nfl, season, length, finished});
    }
    return seasons;
}

} // namespace

Resolution resolve(SourceTables sources) {
    const Identities identities = identify(sources.players);
    ResolvedTables tables;
    std::array<std::vector<Disagreement>, 2> disagreements;
    const auto mergeByPlayer = [&]<class Record>(std::vector<Sourced<Record>>& rows, std::size_t half) {
        for (Sourced<Record>& row : rows) {
            row.record.player = identities.canonical(row.record.player);
        }
        return merge(std::move(rows), disagreements[half]);
    };
    parallelFor(2, [&](std::size_t half) {
        if (half == 0) {
            tables.playerSeasons = mergeByPlayer(sources.playerSeasons, half);
            tables.players = mergeByPlayer(sources.players, half);
        } else {
            tables.stints = mergeByPlayer(sources.stints, half);
            tables.teamSeasons = merge(std::move(sources.teamSeasons), disagreements[half]);
            tables.games = merge(std::move(sources.games), disagreements[half]);
            tables.teamGames = merge(std::move(sources.teamGames), disagreements[half]);
        }
    });
    foldInStints(tables);
    completePlayers(tables, identities);
    tables.seasons = describeSeasons(tables);
    disagreements[0].insert(disagreements[0].end(), disagreements[1].begin(), disagreements[1].end());
    return {std::move(tables), std::move(disagreements[0])};
}

} // namespace hashmark
