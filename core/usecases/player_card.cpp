#include "usecases/player_card.h"

#include "football/text.h"
#include "usecases/listings.h"
#include "usecases/phrases.h"

#include <format>

namespace hashmark {
namespace {

constexpr std::size_t keyStatCount = 4;

TeamCode teamOf(const CardSubject& subject) {
    if (const PlayerSeason* current = subject.player.find(subject.through + 1);
        current != nullptr && !subject.data.league.isFinished(current->season)) {
        return current->team.text();
    }
    return subject.forecast != nullptr && !subject.forecast->team.empty() ? subject.forecast->team
                                                                          : subject.basis().team.text();
}

std::vector<KeyFigure> longViewOf(const CardSubject& subject) {
    const Fate& fate = subject.forecast->fate;
    std::vector<KeyFigure> figures;
    if (isKnown(fate.breakout)) {
        figures.push_back({chanceOf(fate.breakout), "breakout", "next season",
                           "The chance that his AV is at least three above the best of his last three seasons"});
        figures.push_back({chanceOf(fate.decline), "decline", "next season",
                           "The chance that his AV falls by a third and by at least two, not playing included"});
    }
    if (isKnown(fate.leaves)) {
        figures.push_back({chanceOf(fate.leaves), "leaves the league", "before next season",
                           "The chance that he plays in neither of the next two seasons"});
        figures.push_back({readableNumber(fate.seasonsLeft, 1), "seasons left",
                           isKnown(fate.valueLeft) ? "worth " + roundedFigure(fate.valueLeft) + " AV" : "",
                           "His expected remaining career, counting the chance that each season is not played"});
    }
    if (subject.fantasy) {
        figures.push_back({std::string(info(subject.fantasy->group).code) + std::to_string(subject.fantasy->rank),
                           "in fantasy", roundedFigure(subject.fantasy->overReplacement) + " over replacement",
                           "His rank by expected points next season, and his points over three seasons above the best "
                           "player whom no team of your league would start"});
    }
    return figures;
}

std::string describeRole(const CardSubject& subject) {
    const PlayerSeason basis = subject.basis();
    const PlayerSeason* current = subject.through + 1 == subject.data.league.seasonInProgress()
                                      ? subject.player.find(subject.through + 1)
                                      : nullptr;
    const bool showsAge = basis.age && (current != nullptr || !isRetired(subject.player, subject.through));
    const int coming = std::max(subject.through + 1, basis.season);
    const std::string team = subject.data.league.teamName(teamOf(subject), basis.season);
    if (subject.player.seasons.empty()) {
        return dotted({std::string(info(basis.position.group).name), team, "Rookie"});
    }
    return dotted({std::string(info(basis.position.group).name), team,
                   showsAge ? std::format("Age {} in {}", *basis.age + coming - basis.season, coming)
                            : "Last played in " + std::to_string(basis.season)});
}

std::string describeFacts(const PlayerRecord& bio) {
    std::vector<std::string> size;
    if (bio.height) {
        size.push_back(feetAndInches(*bio.height));
    }
    if (bio.weight) {
        size.push_back(std::to_string(*bio.weight) + " lb");
    }
    const std::vector<std::string_view> colleges = split(bio.college, ";");
    std::string draft;
    if (bio.draftYear && bio.draftPick) {
        draft = std::format("Pick {} of the {} draft", *bio.draftPick, *bio.draftYear);
    }
    return dotted({join(size, ", "), join(std::vector<std::string>(colleges.begin(), colleges.end()), ", "), draft});
}

std::string rangeOf(const StatForecast& line) {
    return recordedFigure(line.total[P10]) + "\u2013" + recordedFigure(line.total[P90]);
}

std::vector<KeyFigure> keyFigures(const CardSubject& subject) {
    const SeasonForecast& next = subject.forecast->seasons.front();
    const PlayerSeason* actual = subject.player.find(next.season);
    std::vector<Stat> stats = headlineStats(subject.forecast->group);
    stats.insert(stats.end(), {"games"_stat, "pro_bowl"_stat});
    std::vector<KeyFigure> figures;
    for (const Stat stat : stats) {
        const StatForecast* line = next.find(stat);
        if (line == nullptr || figures.size() == keyStatCount) {
            continue;
        }
        const StatInfo& about = info(stat);
        if (about.kind == StatKind::Honour) {
            figures.push_back({percent(line->mean), std::string(about.noun) + " chance", "if he plays",
                               std::string(about.definition)});
            continue;
        }
        const bool happened = actual != nullptr && isKnown(actual->stats[stat]);
        const League& league = subject.data.league;
        const auto outcome = [&] {
            return league.isFinished(next.season) ? "got " + recordedFigure(actual->stats[stat])
                                                  : "pace " + roundedFigure(league.paceOf(*actual)[stat]);
        };
        figures.push_back({roundedFigure(line->mean), std::string(about.noun),
                           happened ? dotted({rangeOf(*line), outcome()}) : "range " + rangeOf(*line),
                           std::string(about.definition) + ". The range holds eight seasons in ten"});
    }
    const bool isPast = actual != nullptr || next.season <= subject.data.league.lastFinishedSeason();
    const std::string_view outcome = actual != nullptr ? "he did" : "he did not";
    figures.push_back({chanceOf(next.playChance), "chance of playing",
                       dotted({"in " + std::to_string(next.season), isPast ? std::string(outcome) : ""}),
                       "The chance that he plays at least one game. Every other figure holds if he does"});
    return figures;
}

/// What is projected for him, without the sidelines that he is not expected to have.
std::vector<Stat> statsWorthProjecting(const Forecast& forecast) {
    std::vector<Stat> stats;
    for (const StatForecast& line : forecast.seasons.front().stats) {
        const StatInfo& about = info(line.stat);
        const bool isHeadline = std::ranges::contains(headlineStats(forecast.group), line.stat);
        if (isHeadline || line.total[P90] > 0 || (about.kind == StatKind::Honour && line.mean >= 0.02F)) {
            stats.push_back(line.stat);
        }
    }
    return stats;
}

/// What happened in a finished season, or his figures so far and their pace in one under way.
void addOutcome(PlayerCard& card, const CardSubject& subject, int season, std::span<const Stat> stats) {
    const League& league = subject.data.league;
    const PlayerSeason* actual = subject.player.find(season);
    const auto addRow = [&](std::string_view note, const StatLine& line, std::string (*format)(double)) {
        card.projection.add(std::to_string(season), actual != nullptr ? "yes" : "no");
        card.ranges.add(note, "");
        for (const Stat stat : stats) {
            card.projection.add(isKnown(line[stat]) ? format(line[stat]) : "");
            card.ranges.add("");
        }
    };
    if (league.isFinished(season)) {
        addRow("happened", actual != nullptr ? actual->stats.expanded() : StatLine(), recordedFigure);
    } else if (actual != nullptr) {
        addRow("so far", actual->stats.expanded(), recordedFigure);
        addRow("pace", league.paceOf(*actual), roundedFigure);
    }
}

void addProjection(PlayerCard& card, const CardSubject& subject) {
    const std::vector<Stat> stats = statsWorthProjecting(*subject.forecast);
    std::vector<TableColumn> columns{{"season", "Season"},
                                     {"p_play", "Plays", {}, 0, "The chance that he plays at all"}};
    for (const Stat stat : stats) {
        columns.push_back(statColumn(stat));
        columns.back().type = TableColumn::Type::Text;
    }
    card.projection = Table(columns);
    card.ranges = Table(columns);
    for (const SeasonForecast& season : subject.forecast->seasons) {
        card.projection.add(std::to_string(season.season), chanceOf(season.playChance));
        const League& league = subject.data.league;
        const std::string_view plain =
            season.season == league.seasonInProgress() && season.horizon == 1 ? "preseason" : "projected";
        card.ranges.add(season.isProvisional ? "provisional" : plain, "");
        for (const Stat stat : stats) {
            const StatForecast* line = season.find(stat);
            const bool isChance = info(stat).kind == StatKind::Honour;
            const auto format = [&](float mean) { return isChance ? percent(mean) : roundedFigure(mean); };
            card.projection.add(line != nullptr ? format(line->mean) : "");
            card.ranges.add(line != nullptr && !isChance ? rangeOf(*line) : "");
        }
        addOutcome(card, subject, season.season, stats);
    }
}

ComparableEntry describeComparable(const CardSubject& subject, const Comparable& comparable, Stat leading) {
    const Player& other = *subject.data.league.findPlayer(comparable.player);
    const std::optional<int> age = other.find(comparable.season)->age;
    ComparableEntry entry{other.id(),
                          other.bio.name,
                          std::to_string(comparable.season) + (age ? ", age " + std::to_string(*age) : ""),
                          comparable.similarity,
                          whatCameNext(other, *subject.forecast, comparable, subject.through),
                          describeTraits(comparable.traits)};
    const int first = other.seasons.front().season;
    for (int season = first; season <= other.latestBefore(subject.through + 1)->season; ++season) {
        const PlayerSeason* line = other.find(season);
        entry.career.push_back(line != nullptr ? line->stats[leading] : 0);
    }
    entry.matchingYear = static_cast<std::size_t>(comparable.season - first);
    return entry;
}

std::string describeComparison(const Forecast& forecast) {
    const std::string stretch = seasonRange(forecast.basisSeason - forecast.window + 1, forecast.basisSeason);
    std::string note = "Most like him " + std::string(forecast.seasons.empty() ? "at his peak, " : "in ") + stretch;
    note += seasonsMissed(forecast) > 0 ? ", among those who then missed a season." : ".";
    return forecast.hasCloseMatch ? note : note + " Nobody is a close match.";
}

std::vector<Stat> chartableStats(const CardSubject& subject) {
    std::vector<Stat> stats = headlineStats(subject.basis().position.group);
    if (subject.player.seasons.empty()) {
        return stats;
    }
    const std::vector<Stat> recorded = statsOfCareer(subject.player);
    std::erase_if(stats, [&](Stat stat) { return !std::ranges::contains(recorded, stat); });
    for (const Stat stat : recorded) {
        if (info(stat).kind != StatKind::Honour && !std::ranges::contains(stats, stat)) {
            stats.push_back(stat);
        }
    }
    // Early seasons record little of defenders, and a chart of one point tells nothing.
    std::ranges::stable_partition(stats, [&](Stat stat) {
        const std::vector<PlayerSeason>& seasons = subject.player.seasons;
        return 2 * std::ranges::count_if(seasons, [&](const PlayerSeason& line) { return isKnown(line.stats[stat]); }) >
               std::ssize(seasons);
    });
    return stats.empty() ? std::vector{"games"_stat} : stats;
}

} // namespace

PlayerSeason CardSubject::basis() const {
    if (player.seasons.empty()) {
        return {.season = through + 1,
                .team = forecast != nullptr ? forecast->team : "",
                .position = {.group = forecast != nullptr ? forecast->group : Group::Unknown}};
    }
    const PlayerSeason* latest = player.latestBefore(through + 1);
    return latest != nullptr ? *latest : player.seasons.front();
}

PlayerCard makePlayerCard(const CardSubject& subject) {
    const Player& player = subject.player;
    PlayerCard card{player.bio.name, describeRole(subject), describeFacts(player.bio),
                    outlook(subject.data.league, player, subject.forecast, subject.through), teamOf(subject)};
    card.stats = chartableStats(subject);
    card.career = careerTable(player, statsOfCareer(player));
    if (subject.hasProjection()) {
        card.figures = keyFigures(subject);
        card.longView = longViewOf(subject);
        addProjection(card, subject);
    }
    if (subject.forecast != nullptr && !subject.forecast->isRookie()) {
        card.comparablesNote = describeComparison(*subject.forecast);
        for (const Comparable& comparable : subject.forecast->comparables) {
            card.comparables.push_back(describeComparable(subject, comparable, card.stats.front()));
        }
    }
    return card;
}

std::vector<int> pastViewpoints(const Dataset& data, const Player& player) {
    if (player.seasons.empty()) {
        return {};
    }
    const int latest = std::min(player.seasons.back().season + 1, data.league.lastFinishedSeason().value_or(0) - 1);
    const int earliest = std::max(player.seasons.front().season, *data.league.firstSeason() + 1);
    std::vector<int> seasons;
    for (int through = latest; through >= earliest; --through) {
        seasons.push_back(through);
    }
    return seasons;
}

} // namespace hashmark
