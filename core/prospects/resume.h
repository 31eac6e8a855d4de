#pragma once

#include "numerics/input_table.h"
#include "prospects/prospect.h"
#include "ratings/college_ratings.h"

namespace hashmark {

/// College football, and how it is rated.
struct Campus {
    explicit Campus(College all, const Task& task = {});

    /// With collegiate Approximate Values.
    College college;
    CollegeRatings ratings;
};

/// One figure through a college career.
struct Trend {
    float last = missing, before = missing, best = missing, total = missing;
};

/// His seasons, without one in progress of fewer than four games unless it is his only one.
std::span<const CollegeSeason> judgedSeasons(const Prospect& prospect, const College& college);

/// What a prospect did in his `judgedSeasons`, in terms that hold across seasons and positions. One in progress counts
/// at its pace.
struct Resume {
    Resume(const Prospect& prospect, const Campus& campus);

    /// A game's `productionOf` against that of the position's leaders, his share of his school's, and his value.
    Trend production, share, value;
    /// Years since he arrived, and the one of them in which he first produced half as much as a leader.
    float years = missing, breakoutYear = missing;
    SchoolRating school;
    /// Null without college data.
    const CollegeSeason* latest = nullptr;
    std::span<const CollegeSeason> seasons;
};

/// A game's worth of a statistic in an average stadium, as a share of what the season's average school recorded.
float adjustedRate(const CollegeSeason& season, Stat stat, const CollegeRatings& ratings);

/// Adds the row that the model reads before any combine. It holds nothing of the combine, the draft or the NFL.
void describeProspect(const Prospect& prospect, const Campus& campus, InputTable& table);

} // namespace hashmark
