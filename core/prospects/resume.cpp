#include "prospects/resume.h"

#include "ratings/collegiate_value.h"

namespace hashmark {
namespace {

constexpr float fewestGamesToJudge = 4;
constexpr float breakoutProduction = 0.5F;
/// For one who never broke out.
constexpr float lateBreakout = 6;
/// What one season counts for against the next.
constexpr double collegeMemory = 0.55;

void extend(Trend& trend, float value) {
    trend = {value, trend.last, std::fmax(trend.best, value),
             isKnown(trend.total + value) ? trend.total + value : std::fmax(trend.total, value)};
}

void addTrend(const Trend& trend, std::string_view name, InputTable& table) {
    table.add(trend.last, name, ", last season");
    table.add(isKnown(trend.before) ? trend.before : 0 * trend.last, name, ", the season before");
    table.add(trend.best, name, ", best season");
    table.add(trend.total, name, ", career");
}

/// The fading mean over the seasons in which his school recorded the statistic.
double recentRate(const Resume& resume, Stat stat, const Campus& campus) {
    double sum = 0;
    double weights = 0;
    for (const CollegeSeason& season : resume.seasons) {
        if (season.school->totals[stat] > 0) {
            sum = collegeMemory * sum + std::fmax(adjustedRate(season, stat, campus.ratings), 0.0F);
            weights = collegeMemory * weights + 1;
        }
    }
    return sum / weights;
}

/// What he gained beyond the season's usual for each try, shrunk by `priorTries`.
double efficiencyOf(const Resume& resume, Stat gained, Stat tries, double priorTries, const Campus& campus) {
    double surplus = 0;
    double count = 0;
    for (const CollegeSeason& season : resume.seasons) {
        const StatLine& usual = campus.ratings.rates(season.season());
        const StatLine own = season.stats();
        const double extra = own[gained] - own[tries] * usual[gained] / usual[tries];
        surplus = 0.75 * surplus + (isKnown(extra) ? extra : 0);
        count = 0.75 * count + (isKnown(extra) ? own[tries] : 0);
    }
    return surplus / (count + priorTries);
}

void addHonours(const Resume& resume, InputTable& table) {
    for (const Award award : everyAward) {
        const std::string_view key = awardKeys.at(static_cast<std::size_t>(award));
        const auto honour = [&](const CollegeSeason& season) {
            return season.tier(award) > 0 ? 1 / season.tier(award) : season.tier(award);
        };
        const float last = resume.latest != nullptr ? honour(*resume.latest) : missing;
        float earlier = 0 * last;
        for (const CollegeSeason& season : resume.seasons) {
            earlier += &season != resume.latest ? std::fmax(honour(season), 0.0F) : 0;
        }
        table.add(last, "award ", key);
        table.add(earlier, "award earlier ", key);
    }
}

void addPlay(const Resume& resume, const Campus& campus, InputTable& table) {
    for (const Stat stat : {"pass_yds"_stat, "pass_td"_stat, "rush_yds"_stat, "rush_td"_stat, "rec"_stat,
                            "rec_yds"_stat, "rec_td"_stat, "tackles_comb"_stat, "tfl"_stat, "sacks"_stat,
                            "pass_defended"_stat, "def_int"_stat, "fgm"_stat, "punts"_stat}) {
        table.add(std::sqrt(recentRate(resume, stat, campus)), info(stat).noun);
    }
    for (const auto& [gained, tries, priorTries] : {std::tuple{"pass_yds"_stat, "pass_att"_stat, 200},
                                                    {"pass_cmp"_stat, "pass_att"_stat, 200},
                                                    {"pass_int"_stat, "pass_att"_stat, 400},
                                                    {"rush_yds"_stat, "rush_att"_stat, 100},
                                                    {"rec_yds"_stat, "rec"_stat, 30},
                                                    {"fgm"_stat, "fga"_stat, 30},
                                                    {"punt_yds"_stat, "punts"_stat, 50}}) {
        table.add(efficiencyOf(resume, gained, tries, priorTries, campus), info(gained).noun, " for the work");
    }
}

} // namespace

Campus::Campus(College all, const Task& task)
    : college(withCollegiateValues(std::move(all), task)), ratings(college, task) {
    // Only the ratings read the games and the teams' records.
    for (auto& [year, season] : college.seasons) {
        season = {season.info};
    }
}

std::span<const CollegeSeason> judgedSeasons(const Prospect& prospect, const College& college) {
    const std::span<const CollegeSeason> all = prospect.seasons;
    const bool isTooEarly =
        all.size() > 1 && all.back().teamGames < fewestGamesToJudge && !college.isFinished(all.back().season());
    return isTooEarly ? all.first(all.size() - 1) : all;
}

Resume::Resume(const Prospect& prospect, const Campus& campus) : seasons(judgedSeasons(prospect, campus.college)) {
    if (seasons.empty()) {
        return;
    }
    const int arrival = seasons.front().season();
    latest = &seasons.back();
    years = static_cast<float>(prospect.draftClass - arrival);
    school = campus.ratings.ratingOf(*latest->school);
    const Group group = prospect.collegeGroup();
    for (const CollegeSeason& season : seasons) {
        const StatLine stats = season.stats();
        const float part = shareOfSchool(stats, *season.school, group);
        const float perGame = std::fmax(productionOf(stats, group), 0 * part) / season.teamGames;
        const float pace = campus.college.isFinished(season.season()) ? 1 : usualCollegeGames / season.teamGames;
        extend(share, part);
        extend(production, perGame / campus.ratings.leadingProduction(season.season(), group));
        extend(value, season.value * std::max(pace, 1.0F));
        if (production.last >= breakoutProduction) {
            breakoutYear = std::fmin(breakoutYear, static_cast<float>(season.season() - arrival + 1));
        }
    }
    breakoutYear = isKnown(production.best) ? std::fmin(breakoutYear, lateBreakout) : missing;
}

float adjustedRate(const CollegeSeason& season, Stat stat, const CollegeRatings& ratings) {
    return season.stats()[stat] / season.teamGames / ratings.rates(season.season())[stat] /
           std::sqrt(ratings.stadiumFactor(season, stat));
}

void describeProspect(const Prospect& prospect, const Campus& campus, InputTable& table) {
    const Resume resume(prospect, campus);
    for (const Group group : projectedGroups) {
        table.add(prospect.collegeGroup() == group ? 1 : 0, "position ", info(group).code);
    }
    const Measurements size = prospect.measurements(Stage::College);
    table.add(size[Measure::Height], "height");
    table.add(size[Measure::Weight], "weight");
    table.add(isKnown(resume.years) ? std::clamp(resume.years, 3.0F, 5.0F) : missing, "years in college");
    table.add(resume.breakoutYear, "breakout year");
    const auto isActive = [](const CollegeSeason& one) { return one.gamesWithStats > 0; };
    const auto debut = std::ranges::find_if(resume.seasons, isActive);
    table.add(debut != resume.seasons.end() && isKnown(resume.production.best)
                  ? std::min(prospect.draftClass - debut->season(), 5)
                  : double{missing},
              "years since his debut");
    addTrend(resume.production, "production", table);
    addTrend(resume.share, "share of his school", table);
    addTrend(resume.value, "value", table);
    table.add(resume.school.strength, "school");
    table.add(resume.school.opponents, "opponents");
    table.add(resume.school.conference, "conference");
    table.add(resume.school.tradition, "school's last five seasons");
    addHonours(resume, table);
    addPlay(resume, campus, table);
    table.endRow();
}

} // namespace hashmark
