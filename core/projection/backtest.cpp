#include "projection/backtest.h"

namespace hashmark {

void Scorecard::add(const League& league, const Forecast& forecast) {
    const Player& player = *league.findPlayer(forecast.player);
    const CompactStats& before = player.find(forecast.basisSeason)->stats;
    const Stat main = headlineStats(forecast.group).front();
    for (const SeasonForecast& season : forecast.seasons) {
        const PlayerSeason* outcome = player.find(season.season);
        if (outcome == nullptr || season.season > league.lastFinishedSeason()) {
            continue;
        }
        for (const StatForecast& projected : season.stats) {
            const float actual = outcome->stats[projected.stat];
            if (isKnown(actual) && isKnown(before[projected.stat])) {
                StatScore& score = m_scores[{forecast.group, season.horizon, projected.stat}];
                score.errors.add(projected.mean - actual);
                score.naiveErrors.add(before[projected.stat] - actual);
                score.belowP10.add(actual < projected.total[P10] ? 1 : 0);
                score.aboveP90.add(actual > projected.total[P90] ? 1 : 0);
                score.outcomes.add(actual);
                if (season.horizon == 1 && projected.stat == main) {
                    m_mainCases.push_back(
                        {forecast.player, forecast.group, main, season.season, before[main], projected.mean, actual});
                }
            }
        }
    }
}

Scorecard Scorecard::only(Group group, int horizon) const {
    Scorecard part;
    part.m_scores = {m_scores.lower_bound({group, horizon, {}}), m_scores.lower_bound({group, horizon + 1, {}})};
    return part;
}

} // namespace hashmark
