#include "turnover/breakdown.h"

namespace hashmark {
namespace {

/// How many of the ascending `limits` the value exceeds.
std::size_t bandOf(int value, std::initializer_list<int> limits) {
    return static_cast<std::size_t>(std::ranges::lower_bound(limits, value) - limits.begin());
}

std::size_t downAndDistance(const Situation& s) {
    switch (s.down) {
    case 2:
        return 1 + bandOf(s.toGo, {6});
    case 3:
        return 3 + bandOf(s.toGo, {3, 6});
    case 4:
        return 6;
    default:
        return 0;
    }
}

} // namespace

const std::vector<Breakdown>& breakdowns() {
    static const std::vector<Breakdown> all{
        {"down",
         "Down and distance",
         {{"1st", "on first down"},
          {"2nd, 1-6", "on second and 6 or less"},
          {"2nd, 7+", "on second and long"},
          {"3rd, 1-3", "on third and short"},
          {"3rd, 4-6", "on third and medium"},
          {"3rd, 7+", "on third and long"},
          {"4th", "on fourth down"}},
         downAndDistance},
        {"field",
         "Field position of the offence",
         {{"Own 1-20", "with the offence backed up inside its 20"},
          {"Own 21-39", "between the offence's 21 and 39"},
          {"Midfield", "between the 40s"},
          {"Their 39-21", "on the fringe of the red zone"},
          {"Red zone", "in the red zone"}},
         [](const Situation& s) { return bandOf(100 - s.toGoal, {20, 39, 60, 79}); }},
        {"quarter",
         "Quarter",
         {{"1st", "in the first quarter"},
          {"2nd", "in the second quarter"},
          {"3rd", "in the third quarter"},
          {"4th and OT", "in the fourth quarter and overtime"}},
         [](const Situation& s) { return bandOf(s.quarter, {1, 2, 3}); }},
        {"score",
         "Score, from the offence's side",
         {{"Down 9+", "when the offence trails by 9 or more"},
          {"Down 1-8", "when the offence trails by one score"},
          {"Tied", "in a tied game"},
          {"Up 1-8", "when the offence leads by one score"},
          {"Up 9+", "when the offence leads by 9 or more"}},
         [](const Situation& s) { return bandOf(s.lead, {-9, -1, 0, 8}); }},
    };
    return all;
}

} // namespace hashmark
