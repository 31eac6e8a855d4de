#include "usecases/phrases.h"

#include "football/text.h"

#include <format>

namespace hashmark {
namespace {

/// Its noun if that is short, else its label as it stands inside a sentence: "pass TD".
std::string shortNoun(Stat stat) {
    const StatInfo& about = info(stat);
    constexpr std::size_t longestNoun = 12;
    if (about.noun.size() <= longestNoun || !about.noun.contains(' ') || about.kind == StatKind::Longest) {
        return std::string(about.noun);
    }
    std::string label(about.label);
    return label.size() > 1 && label[1] >= 'a' ? lowerAscii(label.substr(0, 1)) + label.substr(1) : label;
}

const StatForecast* leadingForecast(const SeasonForecast& season, Group group) {
    for (const Stat stat : headlineStats(group)) {
        if (const StatForecast* found = season.find(stat)) {
            return found;
        }
    }
    return season.find("games"_stat);
}

std::string careerInBrief(const Player& player, int through) {
    const PlayerSeason& last = *player.latestBefore(through + 1);
    const std::span seasons(player.seasons.data(), &last + 1);
    std::vector<std::string> totals;
    std::vector<Stat> stats = headlineStats(last.position.group);
    stats = {"games"_stat, stats.front(), "pro_bowl"_stat};
    stats.erase(std::ranges::unique(stats).begin(), stats.end());
    for (const Stat stat : stats) {
        float total = 0;
        for (const PlayerSeason& line : seasons) {
            total += stat == "pro_bowl"_stat ? std::fmax(line.stats[stat], 0.0F) : line.stats[stat];
        }
        if (total > 0) {
            totals.push_back(stat == "pro_bowl"_stat || stat == "games"_stat
                                 ? counted(static_cast<std::size_t>(total), stat == "games"_stat ? "game" : "Pro Bowl")
                                 : recordedFigure(total) + " " + std::string(info(stat).noun));
        }
    }
    const bool isWhole = player.seasons.front().experience.value_or(0) == 0;
    return (isWhole ? "He played " : "The data has ") + counted(seasons.size(), "season") +
           (isWhole ? ", " : " of his, ") + seasonRange(seasons.front().season, last.season) +
           (totals.empty() ? "." : ": " + joinAsProse(totals) + ".");
}

std::string against(float projected, float before, int season) {
    if (!isKnown(before)) {
        return "";
    }
    const bool level = std::abs(projected - before) <= 0.04F * std::abs(before) + 0.25F;
    const std::string_view direction = projected > before ? ", up from " : ", down from ";
    return std::string(level ? ", much like his " : direction) + recordedFigure(before) + " in " +
           std::to_string(season);
}

} // namespace

std::string roundedFigure(double value) {
    return readableNumber(value >= 1000 ? 10 * std::round(value / 10) : value, value < 9.95 ? 1 : 0);
}

float boundedChance(float chance) {
    return std::clamp(chance, 0.01F, 0.99F);
}

std::string chanceOf(float chance) {
    return percent(boundedChance(chance));
}

std::string headlineOf(Group group, std::size_t count, const std::function<float(Stat)>& valueOf, bool projected) {
    std::vector<std::string> parts;
    for (const Stat stat : headlineStats(group)) {
        if (const float value = valueOf(stat); isKnown(value) && parts.size() < count) {
            parts.push_back((projected ? roundedFigure(value) : recordedFigure(value)) + " " + shortNoun(stat));
        }
    }
    return join(parts, ", ");
}

std::string whatCameNext(const Player& player, const Forecast& forecast, const Comparable& comparable, int through) {
    const int season = comparable.season + seasonsMissed(forecast);
    if (const PlayerSeason* next = player.find(season + 1)) {
        const std::string line = headlineOf(forecast.group, 2, [&](Stat stat) { return next->stats[stat]; }, false);
        const float games = next->stats["games"_stat];
        return isKnown(games) ? line + (line.empty() ? "" : ", ") + recordedFigure(games) + " g" : line;
    }
    if (player.latestBefore(through + 1)->season > season) {
        return "Missed the season, then came back";
    }
    return isRetired(player, through) ? "Never played again" : "Did not play";
}

std::string describeTraits(std::span<const Trait> traits) {
    constexpr auto kinds = std::to_array<std::string_view>({"", "", "age", "height", "weight", "draft slot", "speed"});
    std::vector<std::string> words;
    for (const Trait& trait : traits) {
        const bool isStat = trait.kind == Trait::Kind::Statistic;
        words.emplace_back(isStat ? shortNoun(trait.stat) : kinds.at(static_cast<std::size_t>(trait.kind)));
        words.back() += isStat && info(trait.stat).kind == StatKind::Honour ? "s" : "";
    }
    std::erase(words, "");
    return joinAsProse(words);
}

int seasonsMissed(const Forecast& forecast) {
    return forecast.seasons.empty() || forecast.isRookie()
               ? 0
               : forecast.seasons.front().season - forecast.seasons.front().horizon - forecast.basisSeason;
}

std::string describeFate(const Forecast& forecast) {
    const Fate& fate = forecast.fate;
    if (!isKnown(fate.seasonsLeft)) {
        return "";
    }
    const std::string value = isKnown(fate.valueLeft) ? " and " + roundedFigure(fate.valueLeft) + " AV" : "";
    const std::string swings = isKnown(fate.breakout) ? "a breakout " + chanceOf(fate.breakout) + ", a decline " +
                                                            chanceOf(fate.decline) + ", "
                                                      : "";
    return "Expect about " + readableNumber(fate.seasonsLeft, 1) + " more seasons" + value + ". Chances: " + swings +
           "leaving the league " + chanceOf(fate.leaves) + ".";
}

bool isRetired(const Player& player, int through) {
    const PlayerSeason* latest = player.latestBefore(through + 1);
    return latest != nullptr && latest->season < through - 1;
}

std::string whyNoForecast(const Player& player, int through) {
    const PlayerSeason* latest = player.latestBefore(through + 1);
    const std::string& name = player.bio.name;
    if (latest == nullptr) {
        return name + " has no finished season before " + std::to_string(through + 1) + " to project from.";
    }
    const std::string plural(info(latest->position.group).plural);
    if (!isProjected(latest->position.group)) {
        return name + " is listed but not projected, like all " + plural + ".";
    }
    if (isRetired(player, through)) {
        return std::format("{} last played in {}, so {} is not projected.", name, latest->season, through + 1);
    }
    return "The data through " + std::to_string(through) + " has too few " + plural + " like " + name +
           " to learn from.";
}

std::string outlook(const League& league, const Player& player, const Forecast* forecast, int through) {
    if (forecast == nullptr || forecast->seasons.empty()) {
        return player.latestBefore(through + 1) != nullptr ? careerInBrief(player, through)
                                                           : whyNoForecast(player, through);
    }
    const SeasonForecast& next = forecast->seasons.front();
    const std::string year = std::to_string(next.season);
    const std::string chance = chanceOf(next.playChance);
    std::string sentence = "Expect ";
    if (forecast->isUnsigned) {
        sentence = "He is on no " + year + " roster yet. If he plays, expect ";
    } else if (seasonsMissed(*forecast) > 0) {
        sentence = "He missed " + std::to_string(through) + ", and " + chance +
                   " of such players come back. If he does, expect ";
    } else if (next.playChance < 0.75F) {
        sentence = "His chance of playing at all is " + chance + ". If he does, expect ";
    }
    const StatForecast* lead = leadingForecast(next, forecast->group);
    if (lead == nullptr) {
        return careerInBrief(player, through);
    }
    const bool comparable = league.isFinished(forecast->basisSeason) &&
                            league.seasonLength(forecast->basisSeason) >= plannedGames(forecast->basisSeason);
    const float before = comparable ? player.find(forecast->basisSeason)->stats[lead->stat] : missing;
    if (const PlayerSeason* soFar = player.find(next.season);
        soFar != nullptr && next.season == league.seasonInProgress() && isKnown(soFar->stats[lead->stat])) {
        return "He has " + recordedFigure(soFar->stats[lead->stat]) + " " + std::string(info(lead->stat).noun) +
               " so far in " + year + ", on pace for " + roundedFigure(league.paceOf(*soFar)[lead->stat]) +
               ". Before the season we projected " + roundedFigure(lead->mean) + ", with a range of " +
               recordedFigure(lead->total[P10]) + " to " + recordedFigure(lead->total[P90]) + ".";
    }
    return (next.isProvisional
                ? "Provisionally, from his pace so far: " + lowerAscii(sentence.substr(0, 1)) + sentence.substr(1)
                : sentence) +
           "about " + roundedFigure(lead->mean) + " " + std::string(info(lead->stat).noun) + " in " + year +
           against(lead->mean, before, forecast->basisSeason) + ". Eight times in ten he lands between " +
           recordedFigure(lead->total[P10]) + " and " + recordedFigure(lead->total[P90]) + ".";
}

} // namespace hashmark
