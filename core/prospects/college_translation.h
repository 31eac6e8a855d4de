#pragma once

#include "prospects/resume.h"

namespace hashmark {

struct ConferenceStrength {
    std::string name;
    /// The paper's delta: what its players went on to produce in an NFL game, over what they produced in a college one.
    float delta = 1;
    /// The standard error of its logarithm.
    float error = missing;
    /// Those who played in both. With too few, `delta` is an assumption.
    std::size_t players = 0;
    bool isAssumed = true;
    int firstSeason = 0, lastSeason = 0;
};

/// Restates college figures in the NFL of a base season. It says what a season was worth there, and predicts nothing.
class CollegeTranslation {
public:
    /// `campus` must outlive this object. The base is the league's last finished season.
    CollegeTranslation(const Campus& campus, const League& league, std::span<const Prospect> prospects);

    /// Nothing if no NFL season, or nobody who played in both, is loaded.
    [[nodiscard]] std::optional<int> baseSeason() const { return m_baseSeason; }
    /// The strongest first.
    [[nodiscard]] const std::vector<ConferenceStrength>& conferences() const { return m_conferences; }

    /// Over the same number of games: the figure times the root of theta over omega.
    [[nodiscard]] StatLine translate(const CollegeSeason& season) const;

private:
    /// Without delta.
    [[nodiscard]] StatLine restate(const CollegeSeason& season) const;
    void measureConferences(const League& league, std::span<const Prospect> prospects);

    const Campus& m_campus;
    std::optional<int> m_baseSeason;
    /// By season, what the average NFL team recorded in a game.
    std::map<int, StatLine> m_nflRates;
    std::vector<ConferenceStrength> m_conferences;
};

} // namespace hashmark
