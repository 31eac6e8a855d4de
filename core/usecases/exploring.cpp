#include "usecases/exploring.h"

#include "football/text.h"

namespace hashmark {
namespace {

constexpr std::size_t fewestPlayersOfAnAge = 20;
/// A short career goes on only after a lucky season, so the next would look like decline.
constexpr std::size_t shortestCareer = 6;

/// What the same players were worth at one age, and at the next.
struct AgeStep {
    double before = 0;
    double after = 0;
    std::size_t players = 0;
};

std::map<Group, std::map<int, AgeStep>> ageSteps(const League& league) {
    const int last = league.lastFinishedSeason().value_or(0);
    std::map<Group, std::map<int, AgeStep>> steps;
    for (const Player& player : league.players()) {
        for (std::size_t i = 1; i < player.seasons.size() && player.seasons.size() >= shortestCareer; ++i) {
            const PlayerSeason& before = player.seasons[i - 1];
            const PlayerSeason& after = player.seasons[i];
            if (before.age && after.season == before.season + 1 && after.season <= last &&
                isKnown(before.stats["av"_stat] + after.stats["av"_stat])) {
                AgeStep& step = steps[before.position.group][*before.age];
                step.before += before.stats["av"_stat];
                step.after += after.stats["av"_stat];
                ++step.players;
            }
        }
    }
    return steps;
}

/// Smoothed with the ages on either side, at half the weight.
double growthFrom(int age, const std::map<int, AgeStep>& steps) {
    AgeStep pooled;
    for (const int other : {age - 1, age, age, age + 1}) {
        if (const auto step = steps.find(other); step != steps.end()) {
            pooled.before += step->second.before;
            pooled.after += step->second.after;
        }
    }
    return pooled.before > 0 ? pooled.after / pooled.before : 0;
}

std::vector<AgeingPoint> chainSteps(const std::map<int, AgeStep>& steps) {
    std::vector<AgeingPoint> curve;
    for (const auto& [age, step] : steps) {
        const double growth = growthFrom(age, steps);
        const bool isSound = step.players >= fewestPlayersOfAnAge && growth > 0;
        if (isSound && curve.empty()) {
            curve.push_back({age, 1, 0});
        }
        if (isSound && curve.back().age == age) {
            curve.push_back({age + 1, curve.back().share * growth, step.players});
        }
    }
    const double peak = curve.empty() ? 1 : std::ranges::max(curve, {}, &AgeingPoint::share).share;
    for (AgeingPoint& point : curve) {
        point.share /= peak;
    }
    return curve;
}

} // namespace

std::vector<Leader> projectedLeaders(const League& league, const GroupForecasts& forecasts, Stat stat,
                                     std::size_t count) {
    std::vector<Leader> leaders;
    for (const Forecast& forecast : forecasts.forecasts) {
        const StatForecast* line = forecast.seasons.empty() ? nullptr : forecast.seasons.front().find(stat);
        if (line != nullptr && !forecast.seasons.front().isProvisional) {
            const Player* player = league.findPerson(forecast.player);
            leaders.push_back({player,
                               player->seasons.empty() ? forecast.team : forecast.teamOr(player->seasons.back().team),
                               *line, forecast.seasons.front().playChance});
        }
    }
    std::ranges::stable_sort(leaders, std::greater(),
                             [](const Leader& leader) { return leader.playChance * leader.line.mean; });
    leaders.resize(std::min(leaders.size(), count));
    return leaders;
}

std::map<Group, std::vector<AgeingPoint>> ageingCurves(const League& league) {
    std::map<Group, std::map<int, AgeStep>> steps = ageSteps(league);
    std::map<Group, std::vector<AgeingPoint>> curves;
    for (const Group group : projectedGroups) {
        curves[group] = chainSteps(steps[group]);
    }
    return curves;
}

std::string describeAgeing(std::span<const AgeingPoint> curve, Group group) {
    const std::string players(info(group).plural);
    if (curve.empty()) {
        return "Too few " + players + " have long careers with known ages and values. Download or import more seasons.";
    }
    const AgeingPoint peak = std::ranges::max(curve, {}, &AgeingPoint::share);
    if (peak.age == curve.back().age) {
        return "The " + players + " loaded are still rising at " + std::to_string(peak.age) + ".";
    }
    return "The usual peak for " + players + " is " + std::to_string(peak.age) + ". At " +
           std::to_string(curve.back().age) + ", those who still play are at " + percent(curve.back().share) +
           " of it.";
}

} // namespace hashmark
