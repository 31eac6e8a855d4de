#pragma once

#include "football/fingerprint.h"
#include "numerics/large_vector.h"
#include "store/resolve.h"

#include <utility>

/// Makes one row of all that share a key. Private to the store.
namespace hashmark {

template <class T>
std::ptrdiff_t countRecorded(const T& value) {
    if constexpr (AnyLine<T>) {
        return std::ranges::count_if(value.values(), isKnown);
    } else {
        return value != T() ? 1 : 0;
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

inline float gamesOf(const StatLine& stats) {
    return isKnown(stats["games"_stat]) ? stats["games"_stat] : -1;
}

/// Lower is more trusted.
template <class Record>
auto rank(const Sourced<Record>& row) {
    float games = 0;
    if constexpr (requires { row.record.teamGames; }) {
        games = static_cast<float>(row.record.teamGames.value_or(-1));
    } else if constexpr (requires { gamesOf(row.record.stats); }) {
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
    // Copies of the keys lie close together, as the rows do not.
    const auto keyed = [](Sourced<Record>& row) {
        return std::pair(std::apply([](const auto&... parts) { return std::tuple(parts...); }, row.record.key()), &row);
    };
    std::vector<decltype(keyed(rows.front()))> keys;
    keys.reserve(rows.size());
    std::ranges::transform(rows, std::back_inserter(keys), keyed);
    if (!std::ranges::is_sorted(keys)) {
        std::ranges::sort(keys);
    }
    std::vector<Sourced<Record>*> order(rows.size());
    std::ranges::transform(keys, order.begin(), [](const auto& entry) { return entry.second; });
    return order;
}

template <class Record>
std::vector<Record> merge(std::vector<Sourced<Record>> rows, EffectsByImport& effects) {
    std::vector<Sourced<Record>*> order = inKeyOrder(rows);
    std::vector<Record> merged;
    reserveRows(merged, rows.size());
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first, order.end(),
                                       [&](const auto* row) { return row->record.key() != (*first)->record.key(); });
        merged.push_back(mergeKey<Record>({first, last}, effects));
        first = last;
    }
    return merged;
}

/// Gives a row to those who appear only in `rows`, which are in the order of their players.
template <class Person, class Record>
void addUnlisted(std::vector<Person>& players, const std::vector<Record>& rows) {
    std::vector<std::pair<std::string_view, std::string_view>> added;
    auto listed = players.begin();
    for (const Record& row : rows) {
        listed = std::find_if(listed, players.end(), [&](auto& player) { return player.player >= row.player; });
        if (listed != players.end() && listed->player == row.player) {
            continue;
        }
        if (added.empty() || added.back().first != row.player) {
            added.emplace_back(row.player, valueOf(row.player));
        }
        added.back().second = row.name.empty() ? added.back().second : row.name;
    }
    reserveRows(players, players.size() + added.size());
    for (const auto& idAndName : added) {
        Person& player = players.emplace_back();
        std::tie(player.player, player.name) = idAndName;
    }
    std::ranges::inplace_merge(players, players.end() - std::ssize(added), {}, &Person::player);
}

} // namespace hashmark
