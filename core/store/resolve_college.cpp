#include "store/resolve_college.h"

#include "football/schools.h"
#include "store/merge.h"

#include <set>

namespace hashmark {
namespace {

using Renaming = std::unordered_map<std::string, std::string>;

/// A key that is offered two values keeps neither.
void offer(Renaming& names, const std::string& key, const std::string& value) {
    if (const auto [known, isNew] = names.try_emplace(key, value); !isNew && known->second != value) {
        known->second.clear();
    }
}

void rename(const Renaming& names, std::string& id) {
    if (const auto found = names.find(id); found != names.end() && !found->second.empty()) {
        id = found->second;
    }
}

void identifySchools(CollegeSources& sources) {
    Renaming ids;
    for (const auto& [school, source, import] : sources.schools) {
        if (!school.school.starts_with("name:")) {
            offer(ids, "name:" + schoolKey(school.schoolName), school.school);
        }
    }
    std::ranges::for_each(sources.schools, [&](auto& row) { rename(ids, row.record.school); });
    std::ranges::for_each(sources.seasons, [&](auto& row) { rename(ids, row.record.school); });
}

/// Sports-Reference's ids that no list explains belong to the one other player of that name, school and season.
void matchByName(const CollegeSources& sources, Renaming& ids) {
    const auto isStray = [&](const Sourced<CollegeSeasonRecord>& row) {
        return row.source == Source::SportsReference && !ids.contains(row.record.player);
    };
    const auto placeOf = [](const CollegeSeasonRecord& row) {
        return nameKey(row.name) + "/" + row.school + "/" + std::to_string(row.season);
    };
    if (std::ranges::none_of(sources.seasons, isStray)) {
        return;
    }
    Renaming byPlace;
    for (const auto& row : sources.seasons) {
        if (row.source != Source::SportsReference) {
            std::string id = row.record.player;
            rename(ids, id);
            offer(byPlace, placeOf(row.record), id);
        }
    }
    Renaming matches;
    for (const auto& row : sources.seasons) {
        if (isStray(row) && byPlace.contains(placeOf(row.record))) {
            offer(matches, row.record.player, byPlace.at(placeOf(row.record)));
        }
    }
    ids.merge(matches);
}

void identifyCollegePlayers(CollegeSources& sources) {
    Renaming ids;
    for (const auto& [player, source, import] : sources.players) {
        for (const std::string& id : {"espn:" + player.espnId, "sr:" + player.referenceId}) {
            if (!id.ends_with(':')) {
                offer(ids, id, player.player);
            }
        }
    }
    // An id that the user's own list gives to one man is not another's too.
    for (const auto& [player, source, import] : sources.players) {
        if (source == Source::HashmarkTable) {
            ids[player.player] = player.player;
        }
    }
    matchByName(sources, ids);
    sources.forEachTable([&](auto& rows) {
        if constexpr (requires { rows.front().record.player; }) {
            std::ranges::for_each(rows, [&](auto& row) { rename(ids, row.record.player); });
        }
    });
}

} // namespace

CollegeTables resolveCollege(CollegeSources sources, std::map<std::string_view, EffectsByImport>& effects) {
    identifySchools(sources);
    identifyCollegePlayers(sources);
    CollegeTables tables;
    const auto mergeInto = [&]<class Record>(std::vector<Record>& table, std::vector<Sourced<Record>>& rows) {
        table = merge(std::move(rows), effects[Record::table]);
    };
    mergeInto(tables.seasons, sources.seasons);
    mergeInto(tables.players, sources.players);
    mergeInto(tables.schools, sources.schools);
    mergeInto(tables.games, sources.games);
    mergeInto(tables.awards, sources.awards);
    mergeInto(tables.links, sources.links);
    addUnlisted(tables.players, tables.seasons);
    for (CollegePlayerRecord& player : tables.players) {
        for (const auto& [scheme, id] : {std::pair{"espn:", &player.espnId}, {"sr:", &player.referenceId}}) {
            *id = id->empty() && player.player.starts_with(scheme) ? std::string(valueOf(player.player)) : *id;
        }
    }
    std::ranges::for_each(tables.seasons, [](CollegeSeasonRecord& row) { row.name.clear(); });
    return tables;
}

std::vector<CollegeSummary> summariseCollege(const College& college) {
    std::vector<CollegeSummary> summaries;
    for (const CollegeCareer& career : college.careers) {
        CollegeSummary summary{"", career.lastSeason()};
        for (const CollegeSeason& season : career.seasons) {
            summary.lastShare = shareOfSchool(season.stats(), *season.school, career.seasons.back().position.group);
            summary.bestShare = std::fmax(summary.bestShare, summary.lastShare);
        }
        const auto link = std::ranges::lower_bound(college.links, career.sourceId(), {}, &CollegeLinkRecord::player);
        const CollegeLinkRecord known =
            link != college.links.end() && link->player == career.sourceId() ? *link : CollegeLinkRecord();
        for (const std::string& id :
             {makePlayerId(IdScheme::Pfr, known.pfrId), makePlayerId(IdScheme::Gsis, known.gsisId),
              makePlayerId(IdScheme::Espn, career.espnId), "sr:" + std::string(career.referenceId)}) {
            if (!id.ends_with(':') && isKnown(summary.lastShare) && summary.bestShare > 0) {
                summary.player = id;
                summaries.push_back(summary);
            }
        }
    }
    return summaries;
}

} // namespace hashmark
