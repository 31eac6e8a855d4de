#include "usecases/prospects/comparison.h"

#include "football/text.h"
#include "usecases/phrases.h"

#include <charconv>

namespace hashmark {
namespace {

constexpr int usualFreshmanAge = 19, usualRookieAge = 23;
constexpr float realGapInChance = 0.15F;

/// One season's figures differ by about this much from luck alone.
float noiseOf(float figure) {
    return std::max(0.25F * std::abs(figure), 2 * std::sqrt(std::abs(figure) + 1));
}

void addFigure(Contender& contender, const std::string& label, float value) {
    if (isKnown(value)) {
        contender.facts.push_back({label, recordedFigure(value), value, noiseOf(value)});
    }
}

void addMeasures(Contender& contender, const MeasureNorms& norms, const Measurements& values) {
    contender.profile = profileOf(norms, contender.group, values);
    for (std::size_t i = 0; i < measures.size(); ++i) {
        contender.facts.push_back(
            {contender.profile[i].label, contender.profile[i].figure, values.values()[i], measures.at(i).realGap});
    }
}

/// Two projections differ if the gap is half of the range that holds half of the outcomes.
void addNextSeason(Contender& contender, const Forecast& forecast) {
    for (const Stat stat : forecast.seasons.empty() ? std::vector<Stat>() : headlineStats(contender.group)) {
        if (const StatForecast* line = forecast.seasons.front().find(stat)) {
            contender.facts.push_back({"Next NFL season: " + std::string(info(stat).noun), roundedFigure(line->mean),
                                       line->mean, std::max((line->total[P75] - line->total[P25]) / 2, 1.0F)});
        }
    }
}

void addCollege(Contender& contender, const ProspectData& data, const Prospect& prospect, Stat stat) {
    for (const CollegeSeason& season : prospect.seasons) {
        const float raw = season.stats()[stat];
        const float value = info(stat).isVolume() ? data.translation.translate(season)[stat] : raw;
        if (isKnown(value)) {
            contender.college.push_back(
                {.season = season.season(),
                 .value = value,
                 .description = std::to_string(season.season()) + " " + season.school->name.text() + "\n" +
                                recordedFigure(raw) + " " + std::string(info(stat).noun) +
                                (info(stat).isVolume() ? ", translated to " + roundedFigure(value) : "")});
        }
    }
    for (const Stat own : prospect.seasons.empty() ? std::vector<Stat>() : collegeStatsOf(prospect)) {
        if (info(own).kind != StatKind::Games) {
            addFigure(contender, "Last college season: " + std::string(info(own).noun),
                      prospect.seasons.back().stats()[own]);
        }
    }
}

void setBirthYear(Contender& contender, const Player* person, int estimate) {
    const std::string born = person != nullptr ? person->bio.birthDate : "";
    contender.birthYear = estimate;
    contender.isAgeEstimated =
        std::from_chars(born.data(), born.data() + born.size(), contender.birthYear).ec != std::errc();
}

/// "Highest" or "lowest" if he is further than noise from the nearest other on that side.
std::string markOf(const Contender::Fact& his, std::span<const Contender::Fact* const> all) {
    std::size_t above = 0;
    std::size_t below = 0;
    std::size_t others = 0;
    for (const Contender::Fact* other : all) {
        if (other != nullptr && other != &his && isKnown(other->value)) {
            const float gap = 0.999F * std::max(his.realGap, other->realGap);
            ++others;
            above += his.value - other->value >= gap ? 1 : 0;
            below += other->value - his.value >= gap ? 1 : 0;
        }
    }
    if (others > 0 && above == others) {
        return "\u25B2 clearly the highest";
    }
    return others > 0 && below == others ? "\u25BC clearly the lowest" : "";
}

} // namespace

Contender playerContender(const ProspectData& data, const CardSubject& subject, Stat stat) {
    const Player& player = subject.player;
    const PlayerSeason& last = player.seasons.back();
    Contender contender{player.id(), player.bio.name, careerSummary(player), false, last.position.group};
    setBirthYear(contender, &player,
                 last.age ? last.season - *last.age : player.seasons.front().season - usualRookieAge);
    contender.nfl = careerSeries(subject, stat, false);
    if (subject.hasProjection()) {
        addNextSeason(contender, *subject.forecast);
    }
    for (const Stat own : headlineStats(contender.group)) {
        addFigure(contender, "Last NFL season: " + std::string(info(own).noun), last.stats[own]);
    }
    for (const Stat own : {"games"_stat, "av"_stat, "pro_bowl"_stat}) {
        float total = missing;
        for (const PlayerSeason& line : player.seasons) {
            total = isKnown(line.stats[own]) ? std::fmax(total, 0.0F) + line.stats[own] : total;
        }
        addFigure(contender, "NFL career: " + std::string(info(own).noun), total);
    }
    if (const Prospect* prospect = data.find(player.id())) {
        addCollege(contender, data, *prospect, stat);
    }
    addMeasures(contender, data.norms, measurementsOf(player.bio));
    return contender;
}

Contender prospectContender(const ProspectView& view, Stat stat) {
    const Prospect& prospect = view.prospect;
    const ProspectData& data = *view.board.data;
    Contender contender{std::string(prospect.id), std::string(prospect.name), prospectSummary(prospect), true,
                        prospect.group};
    setBirthYear(contender, prospect.person,
                 prospect.seasons.empty() ? prospect.draftClass - usualRookieAge
                                          : prospect.seasons.front().season() - usualFreshmanAge);
    const Forecast forecast = view.forecast();
    const Player nobody;
    contender.nfl = careerSeries(
        {*data.data, prospect.person != nullptr ? *prospect.person : nobody, prospect.draftClass - 1, &forecast}, stat,
        false);
    if (view.isProjected()) {
        contender.facts.push_back({"Expected AV in three seasons", readableNumber(view.value(), 1), view.value(),
                                   std::max(0.3F * view.value(), 2.0F)});
    }
    const Odds odds = view.odds();
    for (std::size_t fate = 0; fate < fateNames.size() && isKnown(odds.chances.front()); ++fate) {
        contender.facts.push_back({"Chance: " + lowerAscii(fateNames.at(fate)), chanceOf(odds.chances.at(fate)),
                                   odds.chances.at(fate), realGapInChance});
    }
    contender.facts.push_back(
        {"What happened", view.board.hasDraft ? describeOutcome(prospect, data.data->league) : ""});
    addNextSeason(contender, forecast);
    addCollege(contender, data, prospect, stat);
    addMeasures(contender, data.norms, prospect.measurements(view.stage));
    return contender;
}

std::vector<Stat> comparableStats(std::span<const Group> groups) {
    std::vector<Stat> stats;
    const bool isMixed = std::ranges::adjacent_find(groups, std::not_equal_to()) != groups.end();
    const auto add = [&](Stat stat) {
        if (!std::ranges::contains(stats, stat)) {
            stats.push_back(stat);
        }
    };
    // College has no count of solo tackles in most seasons, and no line for a blocker.
    if (isMixed || groups.empty() || !info("fantasy"_stat).groups.contains(groups.front())) {
        add("av"_stat);
    }
    std::ranges::for_each(groups, [&](Group group) { std::ranges::for_each(headlineStats(group), add); });
    std::ranges::for_each(std::array{"av"_stat, "games"_stat}, add);
    return stats;
}

std::string describeCareers(const ProspectData& data, std::span<const Contender> contenders, bool byAge) {
    std::string text = "Dotted lines are projected, if he plays, in the range that holds half of the outcomes.";
    std::vector<std::string> estimated;
    for (const Contender& contender : contenders) {
        if (byAge && contender.isAgeEstimated) {
            estimated.push_back(contender.name);
        }
    }
    if (std::ranges::any_of(contenders, [](const Contender& one) { return !one.college.empty(); })) {
        text += " Hollow points are college seasons: totals are translated, and Approximate Value is collegiate. " +
                describeTranslation(data);
    }
    return estimated.empty() ? text : text + " Age is estimated for " + joinAsProse(estimated) + ".";
}

std::pair<Table, Table> comparisonTables(std::span<const Contender> contenders) {
    std::vector<TableColumn> columns{{"item", ""}};
    // Each one's own order is kept: a new label goes before the next of his that is already there.
    std::vector<std::string> labels;
    for (const Contender& contender : contenders) {
        columns.push_back({contender.id, contender.name});
        auto place = labels.end();
        for (std::size_t i = contender.facts.size(); i-- > 0;) {
            const auto known = std::ranges::find(labels, contender.facts[i].label);
            place = known != labels.end() ? known : labels.insert(place, contender.facts[i].label);
        }
    }
    std::pair tables{Table(columns), Table(columns)};
    for (const std::string& label : labels) {
        std::vector<const Contender::Fact*> facts;
        for (const Contender& contender : contenders) {
            const auto fact = std::ranges::find(contender.facts, label, &Contender::Fact::label);
            facts.push_back(fact != contender.facts.end() && !fact->text.empty() ? &*fact : nullptr);
        }
        if (std::ranges::count(facts, nullptr) == std::ssize(facts)) {
            continue;
        }
        tables.first.add(label);
        tables.second.add("");
        for (const Contender::Fact* fact : facts) {
            tables.first.add(fact != nullptr ? fact->text : "\u2013");
            tables.second.add(fact != nullptr ? markOf(*fact, facts) : "");
        }
    }
    return tables;
}

} // namespace hashmark
