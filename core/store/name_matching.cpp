#include "store/name_matching.h"

#include <charconv>
#include <map>
#include <set>
#include <unordered_map>

namespace hashmark {
namespace {

/// All that the rows say of who someone is.
struct Traces {
    std::set<std::string> names;
    std::set<int> birthYears;
    std::set<std::pair<int, TeamCode>> places;
};

template <class T>
bool overlap(const std::set<T>& a, const std::set<T>& b) {
    return std::ranges::any_of(a, [&](const T& value) { return b.contains(value); });
}

std::string surnameOf(const std::string& key) {
    return key.substr(key.rfind('-') + 1);
}

template <class Record>
void noteTraces(Traces& traces, const Record& row) {
    if (!row.name.empty()) {
        traces.names.insert(nameKey(row.name));
    }
    if constexpr (std::is_same_v<Record, PlayerRecord>) {
        int year = 0;
        if (std::from_chars(row.birthDate.data(), row.birthDate.data() + row.birthDate.size(), year).ec ==
            std::errc()) {
            traces.birthYears.insert(year);
        }
    } else {
        if (row.age) {
            traces.birthYears.insert(row.season - *row.age);
        }
        if (!row.team.empty()) {
            traces.places.emplace(row.season, row.team);
        }
    }
}

/// Zero if they are not one player; else the higher the surer.
int likeness(const Traces& a, const Traces& b) {
    const bool sameName = overlap(a.names, b.names);
    const bool sameYear = overlap(a.birthYears, b.birthYears);
    const bool samePlace = overlap(a.places, b.places);
    const bool agesDiffer = !sameYear && !a.birthYears.empty() && !b.birthYears.empty() &&
                            std::abs(*a.birthYears.begin() - *b.birthYears.begin()) > 1;
    const int clues = static_cast<int>(sameName) + static_cast<int>(sameYear) + static_cast<int>(samePlace);
    return clues < 2 || agesDiffer ? 0 : clues + static_cast<int>(sameName);
}

} // namespace

void matchStandIns(SourceTables& sources) {
    const auto forEachRow = [&](const auto& use) {
        std::ranges::for_each(sources.players, [&](auto& row) { use(row.record); });
        std::ranges::for_each(sources.playerSeasons, [&](auto& row) { use(row.record); });
        std::ranges::for_each(sources.stints, [&](auto& row) { use(row.record); });
    };
    std::map<PlayerId, Traces> standIns;
    forEachRow([&](const auto& row) {
        if (isStandIn(row.player)) {
            noteTraces(standIns[row.player], row);
        }
    });
    if (standIns.empty()) {
        return;
    }
    std::unordered_map<PlayerId, Traces> known;
    forEachRow([&](const auto& row) {
        if (!isStandIn(row.player)) {
            noteTraces(known[row.player], row);
        }
    });
    std::unordered_map<std::string, std::set<const PlayerId*>> bySurname;
    for (const auto& [id, traces] : known) {
        for (const std::string& name : traces.names) {
            bySurname[surnameOf(name)].insert(&id);
        }
    }

    std::map<PlayerId, PlayerId> matches;
    for (const auto& [standIn, traces] : standIns) {
        std::map<int, std::vector<const PlayerId*>> byLikeness{{0, {}}};
        for (const PlayerId* id : bySurname[traces.names.empty() ? "" : surnameOf(*traces.names.begin())]) {
            byLikeness[likeness(traces, known.at(*id))].push_back(id);
        }
        if (const auto& [best, ids] = *byLikeness.rbegin(); best > 0 && ids.size() == 1) {
            matches.emplace(standIn, *ids.front());
        }
    }
    forEachRow([&](auto& row) {
        if (const auto match = matches.find(row.player); match != matches.end()) {
            row.player = match->second;
        }
    });
}

} // namespace hashmark
