#include "prospects/college_translation.h"

#include "football/schools.h"
#include "numerics/statistics.h"

#include <set>

namespace hashmark {
namespace {

/// A conference is measured from this many players, and with `playersOfPrior` it is halfway from the usual delta.
constexpr std::size_t fewestGraduates = 15;
constexpr double playersOfPrior = 30;

std::map<int, StatLine> ratesOfNfl(const League& league) {
    std::map<int, StatLine> rates;
    std::map<int, std::set<std::string_view>> teams;
    for (const Player& player : league.players()) {
        for (const PlayerSeason& line : player.seasons) {
            teams[line.season].insert(line.team);
            const std::span<float> sums = rates[line.season].values();
            std::ranges::transform(sums, line.stats.expanded().values(), sums.begin(), [](float sum, float value) {
                return value > 0 ? std::fmax(sum, 0.0F) + value : sum;
            });
        }
    }
    for (auto& [season, line] : rates) {
        if (!isKnown(line["tackles_comb"_stat])) {
            line["tackles_comb"_stat] = line["tackles_solo"_stat] + line["tackles_ast"_stat];
        }
        const auto games = static_cast<float>(std::ssize(teams[season]) * league.seasonLength(season));
        std::ranges::for_each(line.values(), [&](float& total) { total /= games; });
    }
    return rates;
}

/// Per team game, in each of his first seasons that he played in.
Moments rookieProduction(const Prospect& prospect, const League& league, const std::map<int, StatLine>& rates,
                         int baseSeason) {
    const Group group = prospect.collegeGroup();
    Moments nfl;
    for (int number = 1; number <= rookieSeasons; ++number) {
        if (const PlayerSeason* line = prospect.nflSeason(number); line != nullptr && league.isFinished(line->season)) {
            StatLine stats = line->stats.expanded();
            stats["tackles_comb"_stat] =
                std::fmax(stats["tackles_comb"_stat], stats["tackles_solo"_stat] + stats["tackles_ast"_stat]);
            const float era = productionOf(rates.at(baseSeason), group) / productionOf(rates.at(line->season), group);
            nfl.add(era * productionOf(stats, group) / static_cast<float>(league.seasonLength(line->season)));
        }
    }
    return nfl;
}

/// What one player produced in a game of each league, both at the base season's rates.
struct Graduate {
    Group group;
    std::string_view conference;
    double college, nfl;
};

/// The ratio of sums, in which each position counts alike, and the standard error of its logarithm.
std::pair<double, double> ratioOf(const std::vector<Graduate>& graduates) {
    double college = 0;
    double nfl = 0;
    for (const Graduate& one : graduates) {
        college += one.college;
        nfl += one.nfl;
    }
    double squares = 0;
    for (const Graduate& one : graduates) {
        squares += std::pow(one.nfl - one.college * nfl / college, 2);
    }
    return {nfl / college, std::sqrt(squares) / nfl};
}

/// Puts every position on one scale, and takes out how much more easily some carry over than others.
void levelPositions(std::vector<Graduate>& graduates) {
    std::map<Group, std::pair<Moments, Moments>> groups;
    for (const Graduate& one : graduates) {
        groups[one.group].first.add(one.college);
        groups[one.group].second.add(one.nfl);
    }
    Moments usual;
    for (const Graduate& one : graduates) {
        usual.add(one.nfl / groups[one.group].first.mean());
    }
    for (Graduate& one : graduates) {
        one.college /= groups[one.group].first.mean();
        one.nfl *= usual.mean() / std::max(groups[one.group].second.mean(), 1e-9);
    }
}

} // namespace

CollegeTranslation::CollegeTranslation(const Campus& campus, const League& league, std::span<const Prospect> prospects)
    : m_campus(campus), m_baseSeason(league.lastFinishedSeason()), m_nflRates(ratesOfNfl(league)) {
    if (m_baseSeason && m_nflRates.contains(*m_baseSeason)) {
        measureConferences(league, prospects);
    }
    m_baseSeason = m_conferences.empty() ? std::nullopt : m_baseSeason;
}

void CollegeTranslation::measureConferences(const League& league, std::span<const Prospect> prospects) {
    std::vector<Graduate> graduates;
    for (const Prospect& prospect : prospects) {
        const Group group = prospect.collegeGroup();
        if (prospect.seasons.empty() || prospect.person == nullptr || group >= Group::K) {
            continue;
        }
        const Moments nfl = rookieProduction(prospect, league, m_nflRates, *m_baseSeason);
        const CollegeSeason& last = prospect.seasons.back();
        const double college = productionOf(restate(last), group) / last.teamGames;
        if (nfl.count() > 0 && college > 0 && std::isfinite(college + nfl.mean())) {
            graduates.push_back({group, prospect.conference, college, nfl.mean()});
        }
    }
    if (graduates.size() < fewestGraduates) {
        return;
    }
    levelPositions(graduates);
    const double usual = ratioOf(graduates).first;
    std::map<std::string, ConferenceStrength> all{{std::string(otherConference), {}}};
    for (const auto& [season, schools] : m_campus.college.schools) {
        for (const auto& [code, school] : schools) {
            ConferenceStrength& conference = all[school.conference];
            conference.firstSeason = conference.firstSeason > 0 ? conference.firstSeason : season;
            conference.lastSeason = season;
        }
    }
    std::map<std::string_view, std::vector<Graduate>> byConference;
    for (const Graduate& one : graduates) {
        byConference[one.conference].push_back(one);
    }
    auto weakest = static_cast<float>(usual);
    for (auto& [name, conference] : all) {
        const std::vector<Graduate>& own = byConference[name];
        conference.name = name;
        conference.players = own.size();
        conference.isAssumed = own.size() < fewestGraduates;
        if (!conference.isAssumed) {
            const auto [ratio, error] = ratioOf(own);
            const double trust = static_cast<double>(own.size()) / (static_cast<double>(own.size()) + playersOfPrior);
            conference.delta = static_cast<float>(std::lerp(usual, ratio, trust));
            conference.error = static_cast<float>(error * std::sqrt(trust));
            weakest = std::min(weakest, conference.delta);
        }
    }
    for (auto& [name, conference] : all) {
        conference.delta = conference.isAssumed ? weakest : conference.delta;
        m_conferences.push_back(conference);
    }
    std::ranges::stable_sort(m_conferences, {},
                             [](const ConferenceStrength& one) { return std::pair(one.isAssumed, -one.delta); });
}

StatLine CollegeTranslation::restate(const CollegeSeason& season) const {
    const StatLine stats = season.stats();
    const StatLine& nfl = m_nflRates.at(*m_baseSeason);
    const StatLine& college = m_campus.ratings.rates(season.season());
    StatLine result;
    for (const Stat stat : allStats()) {
        const float theta = nfl[stat] / college[stat];
        if (info(stat).isVolume() && isKnown(stats[stat])) {
            result[stat] = stats[stat] * std::sqrt(theta / m_campus.ratings.stadiumFactor(season, stat));
        }
    }
    return result;
}

StatLine CollegeTranslation::translate(const CollegeSeason& season) const {
    if (!m_baseSeason) {
        return {};
    }
    const auto conference =
        std::ranges::find(m_conferences, season.school->conference.text(), &ConferenceStrength::name);
    StatLine result = restate(season);
    std::ranges::for_each(result.values(), [&](float& value) { value *= std::sqrt(conference->delta); });
    return result;
}

} // namespace hashmark
