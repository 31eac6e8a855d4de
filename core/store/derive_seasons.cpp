#include "store/derive_seasons.h"

#include "football/fingerprint.h"
#include "football/position.h"

#include <bit>
#include <set>
#include <utility>

namespace hashmark {
namespace {

using StintKey = std::tuple<int, TeamCode, PlayerId>;
using SeasonKey = std::pair<int, PlayerId>;

constexpr std::array puntingStats{"punts"_stat, "punt_yds"_stat, "punt_long"_stat, "punts_blocked"_stat};

float countOf(std::int64_t weeks) {
    return static_cast<float>(std::popcount(static_cast<std::uint64_t>(weeks)));
}

/// One player with one team in one season.
struct Evidence {
    Sourced<WeeksRecord> statistics, snaps;
};

/// Files may overlap or follow each other: the fullest counts, and any other that has none of its weeks.
std::map<StintKey, Evidence> gatherWeeks(std::vector<Sourced<WeeksRecord>> rows) {
    std::map<StintKey, Evidence> stints;
    std::vector<std::tuple<float, std::uint64_t, Sourced<WeeksRecord>*>> fullestFirst;
    for (Sourced<WeeksRecord>& row : rows) {
        const auto recorded = static_cast<float>(std::ranges::count_if(row.record.stats.values(), isKnown));
        fullestFirst.emplace_back(-countOf(row.record.weeks) - recorded / 1000, Fingerprint().add(row.record).value(),
                                  &row);
    }
    std::ranges::sort(fullestFirst);
    for (const auto& [fullness, fingerprint, row] : fullestFirst) {
        const WeeksRecord& record = row->record;
        Evidence& evidence = stints[{record.season, record.team, record.player}];
        Sourced<WeeksRecord>& sum = row->source == Source::SnapCounts ? evidence.snaps : evidence.statistics;
        if (sum.record.weeks == 0) {
            sum = std::move(*row);
        } else if ((sum.record.weeks & record.weeks) == 0) {
            sum.record.weeks |= record.weeks;
            addStint(sum.record.stats, record.stats);
        }
    }
    return stints;
}

/// What a season's files of statistics hold.
struct SeasonFiles {
    /// Zero for each total that they record, since whoever they leave out had none of it.
    StatLine zeros;
    bool hasWeeks = false;
    std::set<std::string_view> teamsWithSnaps;
    std::int64_t importId = 0;

    void note(const StatLine& stats, std::int64_t import) {
        static const StatLine blank = blankSeason();
        for (std::size_t i = 0; i < stats.values().size(); ++i) {
            zeros.values()[i] = isKnown(stats.values()[i]) ? blank.values()[i] : zeros.values()[i];
        }
        importId = import;
    }
};

bool leavesNoStatistics(std::string_view label) {
    const Group group = resolvePosition({.seasonLabels = {label}}).group;
    return group == Group::OL || group == Group::LS;
}

class Deriver {
public:
    explicit Deriver(SourceTables& sources)
        : m_sources(sources), m_stints(gatherWeeks(std::exchange(sources.weeks, {}))) {
        for (const auto& [key, evidence] : m_stints) {
            const auto& [season, team, player] = key;
            if (evidence.statistics.record.weeks != 0) {
                m_seasons[season].note(evidence.statistics.record.stats, evidence.statistics.importId);
                m_seasons[season].hasWeeks = true;
                covered[season][team] |= evidence.statistics.record.weeks;
            }
            if (evidence.snaps.record.weeks != 0) {
                m_seasons[season].teamsWithSnaps.insert(team);
            }
        }
        for (const Sourced<SeasonRecord>& row : sources.playerSeasons) {
            if (row.source == Source::Nflverse) {
                m_seasons[row.record.season].note(row.record.stats, row.importId);
                m_played.try_emplace({row.record.season, row.record.player}, row.importId);
            }
        }
    }

    void addStints() {
        for (const auto& [key, evidence] : m_stints) {
            const auto& [season, team, player] = key;
            const WeeksRecord& statistics = evidence.statistics.record;
            const WeeksRecord& snaps = evidence.snaps.record;
            const SeasonFiles& files = m_seasons[season];
            const int firstWeek = std::countr_zero(static_cast<std::uint64_t>(snaps.weeks | statistics.weeks));
            if (files.hasWeeks) {
                StintRecord stint{player, season, team, "", statistics.stats, statistics.name, {}, {}, firstWeek};
                stint.stats.fillFrom(files.zeros);
                // A lineman is in the statistics only for the weeks in which he was penalised.
                const bool isCounted = files.teamsWithSnaps.contains(team) || !leavesNoStatistics(statistics.position);
                stint.stats["games"_stat] = isCounted ? countOf(statistics.weeks) : missing;
                stint.stats["games_started"_stat] =
                    isCounted ? std::fmax(statistics.stats["games_started"_stat], 0.0F) : missing;
                m_sources.stints.push_back({std::move(stint), Source::Nflverse,
                                            statistics.weeks != 0 ? evidence.statistics.importId : files.importId});
            }
            if (snaps.weeks != 0) {
                StintRecord stint{player,         season,      team,
                                  snaps.position, snaps.stats, statistics.weeks != 0 ? statistics.name : snaps.name};
                stint.firstWeek = firstWeek;
                stint.stats["games"_stat] = countOf(snaps.weeks | statistics.weeks);
                m_sources.stints.push_back({std::move(stint), Source::SnapCounts, evidence.snaps.importId});
            }
            m_played.try_emplace({season, player}, std::max(evidence.statistics.importId, evidence.snaps.importId));
        }
    }

    /// A 3-4 is a defence that averages more than three linebackers a snap.
    void addFronts() {
        std::map<std::pair<int, TeamCode>, std::array<float, 2>> linebackersAndDefenders;
        for (const auto& [key, evidence] : m_stints) {
            const WeeksRecord& snaps = evidence.snaps.record;
            const Position position = resolvePosition({.seasonLabels = {snaps.position}});
            if (defensiveGroups.contains(position.group)) {
                auto& [linebackers, defenders] = linebackersAndDefenders[{snaps.season, snaps.team}];
                linebackers += position.role >= Role::OutsideLinebacker && position.role <= Role::AnyLinebacker
                                   ? snaps.stats["snap_games"_stat]
                                   : 0;
                defenders += snaps.stats["snap_games"_stat];
            }
        }
        for (const auto& [key, shares] : linebackersAndDefenders) {
            m_sources.teamSeasons.push_back(
                {{.season = key.first, .team = key.second, .front = 11 * shares[0] > 3 * shares[1] ? "3-4" : "4-3"},
                 Source::SnapCounts});
        }
    }

    /// Rosters sharpen the position of those who played. Before snap counts they are also the only trace of linemen.
    void addRosters() {
        for (const Sourced<RosterRecord>& row : m_sources.rosters) {
            const RosterRecord& place = row.record;
            const auto files = m_seasons.find(place.season);
            const bool isUncounted = files != m_seasons.end() && files->second.teamsWithSnaps.empty() &&
                                     place.status == "ACT" && leavesNoStatistics(place.position);
            if (isUncounted || m_played.contains({place.season, place.player})) {
                m_played.try_emplace({place.season, place.player}, row.importId);
                m_sources.playerSeasons.push_back({{.player = place.player,
                                                    .season = place.season,
                                                    .name = isUncounted ? place.name : "",
                                                    .team = isUncounted ? place.team : "",
                                                    .experience = place.experience,
                                                    .starterPosition = place.position},
                                                   Source::Nflverse,
                                                   row.importId});
            }
        }
    }

    /// The plays' punts, where the statistics have none, and zeros for whatever else a player is not listed with.
    void addRemainder() {
        std::map<SeasonKey, StatLine> punts;
        std::set<int> seasonsWithPunts;
        for (const Punting& punting : m_sources.punting) {
            const PlayerId player = punting.player.empty() ? findPunter(punting) : punting.player;
            if (const auto [entry, isNew] = punts.try_emplace({punting.season, player}, punting.stats); !isNew) {
                addStint(entry->second, punting.stats);
            }
            seasonsWithPunts.insert(punting.season);
        }
        for (const auto& [key, importId] : m_played) {
            const SeasonFiles& files = m_seasons[key.first];
            SeasonRecord rest{.player = key.second, .season = key.first, .stats = files.zeros};
            if (seasonsWithPunts.contains(key.first) && !isKnown(files.zeros["punts"_stat])) {
                const auto found = punts.find(key);
                for (const Stat stat : puntingStats) {
                    rest.stats[stat] = found != punts.end() ? found->second[stat] : m_blank[stat];
                }
            }
            m_sources.playerSeasons.push_back({std::move(rest), Source::Inferred, importId});
        }
    }

    WeeksCovered covered;

private:
    /// The one player of that team and season with the surname, or the one kicker or punter among several.
    [[nodiscard]] PlayerId findPunter(const Punting& punting) const {
        const std::string surname = "-" + nameKey(punting.name.substr(punting.name.rfind('.') + 1));
        std::array<std::vector<PlayerId>, 2> specialistsAndOthers;
        for (auto stint = m_stints.lower_bound({punting.season, punting.team, ""}); stint != m_stints.end(); ++stint) {
            const auto& [season, team, player] = stint->first;
            if (season != punting.season || team != punting.team) {
                break;
            }
            const WeeksRecord& row =
                (stint->second.snaps.record.weeks != 0 ? stint->second.snaps : stint->second.statistics).record;
            if (nameKey(row.name).ends_with(surname)) {
                specialistsAndOthers[row.position == "P" || row.position == "K" ? 0 : 1].push_back(player);
            }
        }
        const std::vector<PlayerId>& found = specialistsAndOthers[specialistsAndOthers[0].empty() ? 1 : 0];
        return found.size() == 1 ? found.front() : "";
    }

    SourceTables& m_sources;
    std::map<StintKey, Evidence> m_stints;
    std::map<int, SeasonFiles> m_seasons;
    /// Everyone whom nflverse shows to have played, and an import that does.
    std::map<SeasonKey, std::int64_t> m_played;
    StatLine m_blank = blankSeason();
};

} // namespace

WeeksCovered deriveSeasons(SourceTables& sources) {
    Deriver deriver(sources);
    deriver.addStints();
    deriver.addFronts();
    deriver.addRosters();
    deriver.addRemainder();
    return std::move(deriver.covered);
}

std::vector<Punting> countPunts(std::span<const GamePlays> games) {
    std::map<std::tuple<int, TeamCode, std::string, std::string>, StatLine> lines;
    const StatLine blank = blankSeason();
    for (const GamePlays& game : games) {
        const std::vector<std::string_view> ids = game.personIds.items();
        const std::vector<std::string_view> names = game.personNames.items();
        for (const Play& play : game.plays) {
            const auto punter = static_cast<std::size_t>(play.carrier);
            if (play.kind != PlayKind::Punt || game.isPlayoff || punter >= std::min(ids.size(), names.size())) {
                continue;
            }
            StatLine& line = lines
                                 .try_emplace({game.season, play.offenceIsHome != 0 ? game.home : game.away,
                                               std::string(ids[punter]), std::string(names[punter])},
                                              blank)
                                 .first->second;
            ++line[play.blocked != 0 ? "punts_blocked"_stat : "punts"_stat];
            line["punt_yds"_stat] += static_cast<float>(play.yards);
            line["punt_long"_stat] = std::fmax(line["punt_long"_stat], static_cast<float>(play.yards));
        }
    }
    std::vector<Punting> result;
    for (const auto& [key, line] : lines) {
        const auto& [season, team, id, name] = key;
        result.push_back({season, team, id.empty() ? "" : playerIdFromText(id), name, line});
    }
    return result;
}

} // namespace hashmark
