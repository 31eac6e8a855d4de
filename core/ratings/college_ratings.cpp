#include "ratings/college_ratings.h"

#include "football/schools.h"
#include "numerics/statistics.h"
#include "ratings/srs.h"

#include <numeric>

namespace hashmark {
namespace {

constexpr int seasonsOfTradition = 5;

float meanIfAny(const Moments& moments) {
    return moments.count() > 0 ? static_cast<float>(moments.mean()) : missing;
}

/// Where no conference is known, every school counts as one of the top division.
std::map<TeamCode, const SchoolSeason*> majorSchools(const std::map<TeamCode, SchoolSeason>& schools) {
    const bool isAnyNamed =
        std::ranges::any_of(schools, [](const auto& entry) { return entry.second.conference != otherConference; });
    std::map<TeamCode, const SchoolSeason*> major;
    for (const auto& [code, school] : schools) {
        if (!isAnyNamed || school.conference != otherConference) {
            major[code] = &school;
        }
    }
    return major;
}

StatLine ratesOfSchools(const std::map<TeamCode, SchoolSeason>& schools) {
    const auto major = majorSchools(schools);
    StatLine rates;
    for (const Stat stat : allStats()) {
        Moments perGame;
        for (const auto& [code, school] : major) {
            if (school->games > 0 && isKnown(school->totals[stat])) {
                perGame.add(school->totals[stat] / school->games);
            }
        }
        rates[stat] = perGame.mean() > 0 ? meanIfAny(perGame) : missing;
    }
    return rates;
}

} // namespace

CollegeRatings::CollegeRatings(const College& college, const Task& task) : m_stadiums(college.seasons) {
    for (const auto& [season, schools] : college.schools) {
        task.throwIfCancelled();
        m_years[season].rates = ratesOfSchools(schools);
        rateSchools(college, season);
    }
    findLeaders(college);
}

void CollegeRatings::rateSchools(const College& college, int season) {
    const std::vector<Game>& games = college.seasons.at(season).games;
    const auto major = majorSchools(college.schools.at(season));
    std::map<TeamCode, SchoolRating>& ratings = m_years[season].schools;
    Moments usual;
    for (const auto& [code, rating] : simpleRatings(games)) {
        ratings[code].strength = rating.offence + rating.defence;
        if (major.contains(code)) {
            usual.add(ratings[code].strength);
        }
    }
    std::map<std::string_view, Moments> conferences;
    const auto conferenceOf = [&](const TeamCode& code) {
        return major.contains(code) ? std::string_view(major.at(code)->conference) : otherConference;
    };
    for (auto& [code, rating] : ratings) {
        rating.strength -= static_cast<float>(usual.mean());
        conferences[conferenceOf(code)].add(rating.strength);
    }
    std::map<TeamCode, Moments> opponents;
    for (const Game& game : games) {
        opponents[game.home].add(ratings[game.away].strength);
        opponents[game.away].add(ratings[game.home].strength);
    }
    for (auto& [code, rating] : ratings) {
        Moments recent;
        for (auto year = m_years.upper_bound(season - seasonsOfTradition); year != m_years.end(); ++year) {
            if (const auto past = year->second.schools.find(code); past != year->second.schools.end()) {
                recent.add(past->second.strength);
            }
        }
        rating = {rating.strength, meanIfAny(opponents[code]), meanIfAny(conferences[conferenceOf(code)]),
                  meanIfAny(recent)};
    }
}

void CollegeRatings::findLeaders(const College& college) {
    std::map<int, std::map<TeamCode, const SchoolSeason*>> major;
    for (const auto& [season, schools] : college.schools) {
        major[season] = majorSchools(schools);
    }
    std::map<std::pair<int, Group>, std::vector<float>> productions;
    for (const CollegeCareer& career : college.careers) {
        for (const CollegeSeason& season : career.seasons) {
            const float production = productionOf(season.stats(), season.position.group) / season.teamGames;
            if (std::isfinite(production) && major[season.season()].contains(season.school->code)) {
                productions[{season.season(), season.position.group}].push_back(production);
            }
        }
    }
    for (auto& [key, values] : productions) {
        std::ranges::sort(values, std::greater());
        values.resize(std::min(values.size(), major[key.first].size()));
        const float mean = std::reduce(values.begin(), values.end()) / static_cast<float>(values.size());
        m_years[key.first].leaders[key.second] = mean > 0 ? mean : missing;
    }
}

SchoolRating CollegeRatings::ratingOf(const SchoolSeason& school) const {
    const std::map<TeamCode, SchoolRating>& schools = m_years.at(school.season).schools;
    const auto found = schools.find(school.code);
    return found != schools.end() ? found->second : SchoolRating();
}

float CollegeRatings::stadiumFactor(const CollegeSeason& season, Stat stat) const {
    return static_cast<float>(
        omegaOf(m_stadiums.of(season.school->code, season.season()), stat, season.position.group));
}

float CollegeRatings::leadingProduction(int season, Group group) const {
    const std::map<Group, float>& leaders = m_years.at(season).leaders;
    return leaders.contains(group) ? leaders.at(group) : missing;
}

} // namespace hashmark
