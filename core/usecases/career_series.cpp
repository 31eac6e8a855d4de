#include "usecases/career_series.h"

#include "football/text.h"
#include "usecases/phrases.h"

namespace hashmark {
namespace {

constexpr std::size_t pathCount = 5;
constexpr int seasonsAhead = 3;
constexpr float shortSeasonShare = 0.75F;

std::string rate(float value) {
    return readableNumber(value, std::abs(value) < 10 ? 2 : 1);
}

std::string unitOf(Stat stat, bool perGame) {
    return " " + std::string(info(stat).noun) + (perGame ? " a game" : "");
}

std::vector<CareerPoint> pointsOf(const CardSubject& subject, const Player& player, Stat stat, bool perGame) {
    const League& league = subject.data.league;
    std::vector<CareerPoint> points;
    for (const PlayerSeason& line : player.seasons) {
        const float games = line.stats["games"_stat];
        const float value = line.stats[stat] / (perGame ? games : 1);
        if (!std::isfinite(value)) {
            continue;
        }
        std::string description = std::to_string(line.season) + " " + league.teamName(line.team, line.season) + "\n" +
                                  (perGame ? rate(value) : recordedFigure(value)) + unitOf(stat, perGame);
        if (isKnown(games) && stat != "games"_stat) {
            description += " in " + counted(static_cast<std::size_t>(games), "game");
        }
        description += league.isFinished(line.season) ? "" : " so far";
        description += stat == "av"_stat && line.isValueComputed ? "\nComputed by Hashmark" : "";
        const bool isShort = games <= shortSeasonShare * static_cast<float>(plannedGames(line.season));
        points.push_back({line.season, value, games, isShort, line.season > subject.through,
                          !league.isFinished(line.season), std::move(description)});
    }
    return points;
}

ProjectedPoint projectedPoint(const SeasonForecast& season, const StatForecast& line, bool perGame) {
    const float games = perGame ? season.find("games"_stat)->mean : 1;
    ProjectedPoint point{season.season, line.mean / games, line.meanMargin / games,
                         perGame ? line.perGame : line.total};
    const auto between = [&](QuantileIndex low, QuantileIndex high) {
        const auto format = [&](float value) { return perGame ? rate(value) : recordedFigure(value); };
        return format(point.outcomes[low]) + " to " + format(point.outcomes[high]);
    };
    point.description = std::to_string(season.season) + (season.isProvisional ? ", provisional" : "") +
                        ", if he plays (" + chanceOf(season.playChance) + ")\n" +
                        (perGame ? rate(point.mean) : roundedFigure(point.mean)) + unitOf(line.stat, perGame) +
                        "\nHalf of the time: " + between(P25, P75) + "\nEight times in ten: " + between(P10, P90) +
                        (point.meanMargin > 0 ? "\nThe average itself is good to \u00B1" + rate(point.meanMargin) : "");
    return point;
}

} // namespace

CareerSeries careerSeries(const CardSubject& subject, Stat stat, bool perGame) {
    perGame = perGame && info(stat).hasPerGame();
    CareerSeries series{pointsOf(subject, subject.player, stat, perGame)};
    if (subject.forecast == nullptr) {
        return series;
    }
    const Forecast& forecast = *subject.forecast;
    for (const SeasonForecast& season : forecast.seasons) {
        if (const StatForecast* line = season.find(stat); line != nullptr && season.find("games"_stat) != nullptr) {
            series.projected.push_back(projectedPoint(season, *line, perGame));
        }
    }
    const int last = forecast.basisSeason + seasonsMissed(forecast) + seasonsAhead;
    for (const Comparable& comparable :
         std::span(forecast.comparables).first(std::min(pathCount, forecast.comparables.size()))) {
        const Player& other = *subject.data.league.findPlayer(comparable.player);
        ComparablePath path{other.bio.name};
        for (CareerPoint& point : pointsOf(subject, other, stat, perGame)) {
            point.season += forecast.basisSeason - comparable.season;
            point.description = other.bio.name + ", " + point.description;
            if (!point.isLater && point.season > forecast.basisSeason - forecast.window && point.season <= last) {
                path.points.push_back(std::move(point));
            }
        }
        if (!path.points.empty()) {
            series.comparables.push_back(std::move(path));
        }
    }
    return series;
}

} // namespace hashmark
