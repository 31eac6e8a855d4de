#include "ingest/demo/colleges.h"

#include "ingest/layout.h"

#include <numeric>
#include <set>

namespace hashmark::demo {
namespace {

/// The planted strengths: the same man produces more in a weaker conference.
constexpr auto conferenceLevels = std::to_array<std::pair<std::string_view, double>>(
    {{"Summit", 0.6}, {"Heartland", 0.2}, {"Coastal", -0.2}, {"Frontier", -0.6}});
constexpr int collegeGames = 12;
constexpr int seasonsBeforeLeague = 4;

/// An average starter's season.
std::vector<std::pair<Stat, double>> usualLine(Group group) {
    const auto defender = [](double tackles, double sacks, double breakUps) {
        return std::vector<std::pair<Stat, double>>{{"tackles_comb"_stat, tackles},
                                                    {"tfl"_stat, 2 + 1.5 * sacks},
                                                    {"sacks"_stat, sacks},
                                                    {"pass_defended"_stat, breakUps},
                                                    {"def_int"_stat, breakUps / 4}};
    };
    switch (group) {
    case Group::QB:
        return {{"pass_att"_stat, 330}, {"pass_yds"_stat, 2400}, {"pass_td"_stat, 17},
                {"pass_int"_stat, 8},   {"rush_att"_stat, 60},   {"rush_yds"_stat, 190}};
    case Group::RB:
        return {{"rush_att"_stat, 160},
                {"rush_yds"_stat, 800},
                {"rush_td"_stat, 7},
                {"rec"_stat, 18},
                {"rec_yds"_stat, 150}};
    case Group::WR:
        return {{"rec"_stat, 48}, {"rec_yds"_stat, 640}, {"rec_td"_stat, 5}};
    case Group::TE:
        return {{"rec"_stat, 26}, {"rec_yds"_stat, 300}, {"rec_td"_stat, 3}};
    case Group::DL:
        return defender(32, 2.5, 1);
    case Group::Edge:
        return defender(42, 5.5, 2);
    case Group::LB:
        return defender(75, 2, 3);
    case Group::CB:
        return defender(42, 0.3, 8);
    case Group::S:
        return defender(62, 0.5, 5);
    case Group::K:
        return {{"fgm"_stat, 14}, {"xpm"_stat, 36}};
    case Group::P:
        return {{"punts"_stat, 55}, {"punt_yds"_stat, 2300}};
    default:
        return {};
    }
}

class Campuses {
public:
    Campuses(const DemoOptions& options, Names& names, Random random)
        : m_firstSeason(options.firstSeason - seasonsBeforeLeague), m_lastSeason(options.lastSeason), m_random(random) {
        for (std::set<std::string> used; m_schools.size() < options.teams;) {
            std::string name = names.college();
            name += used.insert(name).second ? "" : " " + std::to_string(m_schools.size());
            m_schools.push_back(name);
        }
    }

    /// Returns whether the combine invited him.
    bool enrol(Athlete& athlete, int draftClass) {
        PlayerRecord& bio = athlete.bio;
        const std::size_t school = m_random.below(m_schools.size());
        bio.college = m_schools[school];
        bio.collegeId = valueOf(bio.player);
        const std::string id = "sr:" + bio.collegeId;
        m_players.push_back({id, bio.name, bio.careerPosition, bio.height, bio.weight});
        const int years = std::clamp(athlete.age(draftClass) - 19, 3, 4);
        for (int year = 1; year <= years; ++year) {
            const int season = draftClass - 1 - years + year;
            const double ability = m_random.normal(athlete.talent - 0.55 * (years - year) + 0.7, 0.55);
            if (season >= m_firstSeason && season <= m_lastSeason) {
                m_seasons.push_back({id,
                                     season,
                                     std::to_string(school + 1),
                                     bio.name,
                                     bio.careerPosition,
                                     year,
                                     collegeGames,
                                     {},
                                     playSeason(athlete.slot->group, ability - levelOf(school))});
                if (ability > 2.6) {
                    m_awards.push_back({id, season, Award::AllAmerica});
                }
            }
        }
        const bool isInvited =
            draftClass <= m_lastSeason + 1 && draftClass > m_firstSeason && m_random.normal(athlete.talent, 0.8) > -0.3;
        if (isInvited) {
            bio.combineYear = draftClass;
            const double spring = 2 * (4.7 - athlete.slot->forty) + 0.3 * athlete.talent;
            bio.vertical = static_cast<float>(std::round(m_random.normal(32 + 4 * spring, 2)));
            bio.cone = m_random.chance(0.6)
                           ? std::optional(static_cast<float>(std::round(m_random.normal(720 - 40 * spring, 15))) / 100)
                           : std::nullopt;
        }
        return isInvited;
    }

    DemoLeague finish(std::vector<PlayerRecord> invited) {
        std::vector<SchoolRecord> schools;
        std::vector<CollegeGameRecord> games;
        std::vector<std::size_t> order(m_schools.size());
        std::ranges::iota(order, 0);
        for (int season = m_firstSeason; season <= m_lastSeason; ++season) {
            std::vector<double> strengths;
            for (std::size_t school = 0; school < m_schools.size(); ++school) {
                schools.push_back({season, std::to_string(school + 1), m_schools[school],
                                   std::string(conferenceLevels.at(school % conferenceLevels.size()).first)});
                strengths.push_back(m_random.normal(7 * levelOf(school), 3));
            }
            for (int week = 0; week < collegeGames; ++week) {
                std::ranges::shuffle(order, m_random.engine());
                for (std::size_t i = 0; i < order.size(); ++i) {
                    CollegeGameRecord& side = games.emplace_back(
                        CollegeGameRecord{season, std::to_string(week) + "-" + std::to_string(i / 2),
                                          std::to_string(order[i] + 1), i % 2 == 0 ? "HOME" : "AWAY"});
                    side.stats[TeamStat::Points] = static_cast<float>(std::max(
                        std::round(m_random.normal(27 + strengths[order[i]] - strengths[order[i ^ 1U]], 9)), 3.0));
                }
            }
        }
        DemoLeague league{batchesOf(std::move(m_seasons), std::move(m_players), std::move(schools), std::move(games),
                                    std::move(m_awards), std::move(invited))};
        league.conferenceLevels.insert(conferenceLevels.begin(), conferenceLevels.end());
        return league;
    }

private:
    static double levelOf(std::size_t school) { return conferenceLevels.at(school % conferenceLevels.size()).second; }

    StatLine playSeason(Group group, double edge) {
        const double time = 1 / (1 + std::exp(-1.5 * edge - 0.6));
        StatLine stats;
        stats["games_started"_stat] = static_cast<float>(m_random.binomial(collegeGames, time));
        stats["games"_stat] =
            std::max(stats["games_started"_stat], static_cast<float>(m_random.binomial(collegeGames, 0.8)));
        const double volume = time * std::exp(m_random.normal(0.12 * std::min(edge, 3.0), 0.12));
        for (const auto& [stat, usual] : usualLine(group)) {
            stats[stat] = static_cast<float>(m_random.poisson(usual * volume));
        }
        stats["pass_cmp"_stat] = std::round(0.6F * stats["pass_att"_stat]);
        stats["fga"_stat] = std::round(1.3F * stats["fgm"_stat]);
        stats["xpa"_stat] = stats["xpm"_stat];
        return stats;
    }

    int m_firstSeason, m_lastSeason;
    Random m_random;
    std::vector<std::string> m_schools;
    std::vector<CollegePlayerRecord> m_players;
    std::vector<CollegeSeasonRecord> m_seasons;
    std::vector<AwardRecord> m_awards;
};

} // namespace

DemoLeague simulateColleges(std::deque<Athlete>& professionals, const DemoOptions& options, Names& names,
                            Random random) {
    Campuses campuses(options, names, random.fork(0));
    for (Athlete& athlete : professionals) {
        if (athlete.bio.firstSeason > options.firstSeason - seasonsBeforeLeague) {
            campuses.enrol(athlete, *athlete.bio.firstSeason);
        }
    }
    std::vector<PlayerRecord> invited;
    std::size_t serial = professionals.size();
    // Those of the later classes are the underclassmen of the last seasons.
    for (int year = options.firstSeason - seasonsBeforeLeague + 1; year <= options.lastSeason + 4; ++year) {
        for (const Slot& slot : rosterSlots()) {
            const std::size_t places = slot.places * options.teams;
            for (std::size_t i = 0; i < places / 3 + (year > options.lastSeason ? places / 6 : 0); ++i) {
                Athlete athlete(slot, year, ++serial, names, random);
                athlete.talent = i < places / 3 ? 0.7 * athlete.talent - 1.7 : athlete.talent;
                athlete.bio.firstSeason.reset();
                if (campuses.enrol(athlete, year)) {
                    invited.push_back(std::move(athlete.bio));
                }
            }
        }
    }
    return campuses.finish(std::move(invited));
}

} // namespace hashmark::demo
