#pragma once

#include "usecases/projecting.h"

namespace hashmark {

/// Makes each forecast's fantasy points those of the user's scoring. Their mean is exactly that of the projected line.
/// Their bands are calibrated at half a point a catch, and scaled with the mean.
void rescore(std::vector<Forecast>& forecasts, const League& league, const Scoring& scoring);
void rescore(SeasonForecast& season, const Scoring& scoring);

/// Everyone's worth to the user's league. All of it counts the chance of not playing.
class FantasyRanks {
public:
    struct Entry {
        Group group = Group::Unknown;
        /// At his position, in the first projected season, from 1.
        int rank = 0;
        float expectedPoints = 0;
        /// Over all projected seasons, above the best player at his position whom no team would start.
        float overReplacement = 0;
    };

    FantasyRanks() = default;
    /// The forecasts need not outlive this object.
    FantasyRanks(std::span<const Forecast* const> forecasts, const FantasyLeague& league);

    [[nodiscard]] const Entry* find(const PlayerId& player) const;

private:
    std::map<PlayerId, Entry> m_entries;
};

/// A row per player who can score, the most valuable first.
Table fantasyTable(const Dataset& data, const ModelChoice& choice, const FantasyLeague& league, const Task& task = {});

} // namespace hashmark
