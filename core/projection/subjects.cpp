#include "projection/subjects.h"

#include "projection/plausibility.h"

namespace hashmark {
namespace {

/// The end of a career's best stretch of `window` seasons in the group: by value where it is known, else by playing
/// time.
std::optional<std::size_t> peakYear(const Careers& careers, std::size_t first, std::size_t last, int window) {
    const auto worth = [&](std::size_t year) {
        const PlayerSeason* line = careers.years[year].line;
        const auto of = [&](Stat stat) { return line != nullptr ? std::fmax(line->stats[stat], 0.0F) : 0; };
        return of("av"_stat) + (of("games_started"_stat) + of("games"_stat)) / 100;
    };
    std::optional<std::size_t> peak;
    float best = -1;
    for (std::size_t year = first; year <= last; ++year) {
        float sum = 0;
        for (int back = 0; back < window && back <= careers.years[year].yearsBefore; ++back) {
            sum += worth(year - static_cast<std::size_t>(back));
        }
        if (careers.isPlayedInGroup(year) && sum >= best) {
            best = sum;
            peak = year;
        }
    }
    return peak;
}

} // namespace

GroupView::GroupView(const World& world, Group group, int through, const std::vector<Stat>& stats)
    : world(world), translation(world.league, world.teams.stadiums(), group, through),
      careers(gatherCareers(world.league, world.teams, translation, group,
                            stats.empty() ? learnableStats(world.league, translation, group) : stats, world.season)) {}

std::vector<StatForecast> GroupView::inSeason(std::vector<StatForecast> line, const TeamCode& team, int season) const {
    const StatLine factors = translation.factors(team, season);
    for (StatForecast& forecast : line) {
        const float factor = factors[forecast.stat];
        forecast.mean /= factor;
        forecast.meanMargin /= factor;
        for (std::size_t level = 0; level < quantileLevels.size(); ++level) {
            forecast.total[level] /= factor;
            forecast.perGame[level] *= factors["games"_stat] / factor;
        }
    }
    makePlausible(line, world.league.seasonLength(season));
    return line;
}

std::vector<Subject> chooseSubjects(const GroupView& view, Subjects wanted, int window) {
    const Careers& careers = view.careers;
    const World& world = view.world;
    std::vector<Subject> subjects;
    for (std::size_t last = 1; last < careers.years.size(); ++last) {
        const CareerYear& year = careers.years[last];
        if (last + 1 < careers.years.size() && careers.years[last + 1].player == year.player) {
            continue;
        }
        const Player& player = world.league.players()[year.player];
        const bool active = year.line != nullptr;
        if (player.seasons.back().position.group != careers.group || (!active && wanted == Subjects::Active)) {
            continue;
        }
        const bool retired = year.season < world.season;
        const std::size_t first = last - static_cast<std::size_t>(year.yearsBefore);
        Subject& subject = subjects.emplace_back();
        subject.year = retired ? peakYear(careers, first, last, window).value_or(last) : last;
        subject.retired = retired;
        subject.forecast.player = player.id();
        subject.forecast.group = careers.group;
    }
    return subjects;
}

} // namespace hashmark
