#pragma once

#include "usecases/player_card.h"

namespace hashmark {

struct CareerPoint {
    int season = 0;
    float value = 0;
    float games = missing;
    /// He missed a quarter of the games or more, or a strike took them.
    bool isShort = false;
    /// It came after the moment that the card stands at.
    bool isLater = false;
    bool isInProgress = false;
    std::string description;
};

struct ProjectedPoint {
    int season = 0;
    float mean = 0;
    float meanMargin = 0;
    Quantiles outcomes{};
    std::string description;
};

/// A comparable's seasons, moved in time so that his matching one falls on the subject's.
struct ComparablePath {
    std::string name;
    std::vector<CareerPoint> points;
};

/// One statistic through a career, behind and ahead.
struct CareerSeries {
    std::vector<CareerPoint> played;
    std::vector<ProjectedPoint> projected;
    std::vector<ComparablePath> comparables;
};

/// `perGame` is ignored for a statistic that has no such rate.
CareerSeries careerSeries(const CardSubject& subject, Stat stat, bool perGame);

} // namespace hashmark
