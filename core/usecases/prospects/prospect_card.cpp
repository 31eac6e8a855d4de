#include "usecases/prospects/prospect_card.h"

#include "football/text.h"
#include "usecases/listings.h"
#include "usecases/phrases.h"
#include "usecases/prospects/board_table.h"

#include <format>

namespace hashmark {
namespace {

constexpr std::size_t lookalikesShown = 8;

std::string prospectOutlook(const ProspectView& view) {
    const std::string plural(info(view.prospect.group).plural);
    if (!view.isProjected()) {
        return isKnown(view.value()) ? "His position is not one that is projected."
                                     : "He is not projected: too few earlier classes are loaded to learn from.";
    }
    const auto [starter, star, washout] = view.odds().chances;
    if (!isKnown(starter)) {
        return "Too few " + plural + " came before him to say what his value means.";
    }
    const auto inTen = [](float chance) {
        return chance < 0.05F ? "hardly any" : std::to_string(std::min(std::lround(10 * chance), 9L)) + " in 10";
    };
    return "Of " + plural + " who stood where he does " +
           lowerAscii(stageNames.at(static_cast<std::size_t>(view.stage))) + ", " + inTen(starter) +
           " became starters within three seasons, and " + inTen(washout) + " washed out." +
           (view.board.isRanked(view.prospect.group, view.stage)
                ? ""
                : " The model's order of " + plural + " has not been shown to beat chance.");
}

std::string describeUnknown(const ProspectView& view) {
    const Prospect& prospect = view.prospect;
    const Resume resume(prospect, view.board.data->campus);
    const Measurements measured = prospect.measurements(view.stage);
    const auto lacking = static_cast<std::size_t>(std::ranges::count_if(measured.values(), std::not_fn(isKnown)));
    std::vector<std::string> gaps{"his age", "his health", "his film"};
    if (lacking > 0) {
        gaps.push_back(std::format("{} of his {} measurements", lacking, measures.size()));
    }
    if (resume.latest == nullptr) {
        gaps.emplace_back("his whole college career");
    } else if (!isKnown(resume.latest->tier(Award::AllConference))) {
        gaps.emplace_back("whether he was All-Conference");
    }
    const bool isUnvalued = prospect.group == Group::OL && resume.latest != nullptr && !isKnown(resume.value.last);
    return "Unknown to the model: " + joinAsProse(gaps) + "." +
           (isUnvalued ? " His games are not on record, so he has no college value and is ranked on size, drills, "
                         "awards and school."
                       : "");
}

std::vector<KeyFigure> prospectFigures(const ProspectView& view) {
    if (!view.isProjected()) {
        return {};
    }
    const Odds odds = view.odds();
    const bool isRanked = view.board.isRanked(view.prospect.group, view.stage);
    std::vector<KeyFigure> figures{{readableNumber(view.value(), 1), "AV in three seasons",
                                    isRanked ? "Tier " + std::to_string(tierOf(view.value())) : "Not ranked",
                                    "Expected Approximate Value, counting the chance that he never plays"}};
    constexpr auto details =
        std::to_array<const char*>({"8 starts in a season", "Pro Bowl, or 10 AV", "Under 16 games"});
    for (std::size_t fate = 0; fate < fateNames.size() && isKnown(odds.chances.front()); ++fate) {
        figures.push_back({chanceOf(odds.chances.at(fate)), std::string(fateNames.at(fate)), details.at(fate),
                           std::string(fateDefinitions.at(fate))});
    }
    if (isKnown(odds.fantasy)) {
        figures.push_back({readableNumber(odds.fantasy), "Fantasy points", "In three seasons",
                           "By your scoring, counting the chance that he never plays"});
    }
    return figures;
}

std::string figureIfKnown(float value, std::string (*write)(double)) {
    return isKnown(value) ? write(value) : "";
}

std::vector<TableColumn> writtenColumns(std::vector<TableColumn> columns, std::span<const Stat> stats) {
    for (const Stat stat : stats) {
        columns.push_back(statColumn(stat));
        columns.back().type = TableColumn::Type::Text;
    }
    return columns;
}

void addCollegeLines(const ProspectView& view, ProspectCard& card) {
    const ProspectData& data = *view.board.data;
    const std::vector<Stat> stats = collegeStatsOf(view.prospect);
    const auto columns =
        writtenColumns({{"season", "Season"},
                        {"school", "School"},
                        {"honours", "Honours"},
                        {"share", "Share", TableColumn::Type::Text, 0,
                         "His part of what his school produced, of the kind that matters at his position"}},
                       stats);
    card.college = Table(columns);
    card.translated = Table(columns);
    for (const CollegeSeason& season : view.prospect.seasons) {
        const SchoolSeason& school = *season.school;
        const StatLine translated = data.translation.translate(season);
        const float share = shareOfSchool(season.stats(), school, view.prospect.collegeGroup());
        const std::string honour = season.tier(Award::AllConference) > 0 ? "All-Conference" : "";
        card.college.add(std::to_string(season.season()), school.name,
                         season.tier(Award::Consensus) > 0 || season.tier(Award::AllAmerica) > 0 ? "All-America"
                                                                                                 : honour,
                         isKnown(share) ? percent(share) : "");
        card.translated.add(
            std::ranges::any_of(stats, [&](Stat stat) { return isKnown(translated[stat]); }) ? "translated" : "",
            school.conference, "", "");
        for (const Stat stat : stats) {
            card.college.add(figureIfKnown(season.stats()[stat], recordedFigure));
            card.translated.add(figureIfKnown(translated[stat], roundedFigure));
        }
    }
}

void addProjectedLines(const ProspectView& view, ProspectCard& card) {
    const Forecast forecast = view.forecast();
    std::vector<Stat> stats = prospectStats(view.prospect.group);
    std::erase_if(
        stats, [&](Stat stat) { return forecast.seasons.empty() || forecast.seasons.front().find(stat) == nullptr; });
    const auto columns = writtenColumns({{"season", "Season"}, {"plays", "Plays"}}, stats);
    card.projection = Table(columns);
    card.ranges = Table(columns);
    for (const SeasonForecast& season : forecast.seasons) {
        card.projection.add(std::to_string(season.season), chanceOf(season.playChance));
        card.ranges.add("projected", "");
        for (const Stat stat : stats) {
            const StatForecast* line = season.find(stat);
            card.projection.add(line != nullptr ? roundedFigure(line->mean) : "");
            card.ranges.add(
                line != nullptr ? readableNumber(line->total[P10]) + "\u2013" + readableNumber(line->total[P90]) : "");
        }
        if (view.board.data->data->league.lastFinishedSeason() >= season.season) {
            const PlayerSeason* line = view.prospect.nflSeason(season.horizon);
            card.projection.add("Happened", line != nullptr ? "yes" : "no");
            card.ranges.add("", "");
            for (const Stat stat : stats) {
                card.projection.add(figureIfKnown(line != nullptr ? line->stats[stat] : missing, recordedFigure));
                card.ranges.add("");
            }
        }
    }
}

} // namespace

ProspectView::ProspectView(const DraftBoard& his, Prospect who, Stage wanted)
    : board(his), prospect(who), stage(board.stageBy(wanted)), values(board.value({&prospect, 1}).front()) {}

Odds ProspectView::odds() const {
    return isProjected() ? board.hindsight->precedents(prospect.group, stage).odds(value()) : Odds();
}

Forecast ProspectView::forecast() const {
    Forecast forecast{PlayerId(prospect.id), prospect.group};
    if (isProjected()) {
        forecast.seasons =
            board.hindsight->precedents(prospect.group, stage).seasons(prospect, value(), board.data->campus);
    }
    return forecast;
}

std::vector<Lookalike> ProspectView::lookalikes() const {
    const Stage before = board.stageBy(std::min(stage, Stage::Combine));
    return isProjected()
               ? board.hindsight->lookalikes(prospect.group, before).nearest(prospect, values, lookalikesShown)
               : std::vector<Lookalike>();
}

std::string measurementText(Measure measure, float value) {
    const MeasureInfo& about = measures.at(static_cast<std::size_t>(measure));
    if (!isKnown(value)) {
        return "";
    }
    return measure == Measure::Height ? feetAndInches(value)
                                      : readableNumber(value, about.decimals) + " " + std::string(about.unit);
}

std::vector<ProfileEntry> profileOf(const MeasureNorms& norms, Group group, const Measurements& values) {
    const Measurements percentiles = norms.percentiles(group, values);
    std::vector<ProfileEntry> profile;
    for (std::size_t i = 0; i < measures.size(); ++i) {
        profile.push_back({std::string(measures.at(i).label),
                           measurementText(static_cast<Measure>(i), values.values()[i]), percentiles.values()[i]});
    }
    return profile;
}

std::string describeOutcome(const Prospect& prospect, const League& league) {
    const Outcome outcome(prospect, league.lastFinishedSeason().value_or(0));
    const std::string draft = prospect.pick ? "Pick " + std::to_string(*prospect.pick) : "Undrafted";
    if (outcome.seasons == 0) {
        return prospect.pick ? draft : "";
    }
    const std::string span = counted(static_cast<std::size_t>(outcome.seasons), "season");
    if (outcome.games == 0) {
        return draft + (hasPlayed(prospect) || !outcome.isComplete() ? ", no game in " + span : ", never played");
    }
    const std::string_view lesser = outcome.isComplete() && outcome.fates().back() ? ", washed out" : "";
    const std::string_view role = outcome.isStarter ? ", a starter" : lesser;
    return draft + ", " + recordedFigure(outcome.value) + " AV in " + span +
           std::string(outcome.isStar ? ", a star" : role);
}

std::vector<Stat> collegeStatsOf(const Prospect& prospect) {
    const Group group = prospect.collegeGroup();
    std::vector<Stat> stats{"games"_stat, "games_started"_stat};
    if (defensiveGroups.contains(group)) {
        stats.insert(stats.end(),
                     {"tackles_comb"_stat, "tfl"_stat, "sacks"_stat, "pass_defended"_stat, "def_int"_stat});
    } else {
        if (group == Group::QB) {
            stats.push_back("pass_att"_stat);
        }
        std::ranges::copy_if(headlineStats(group), std::back_inserter(stats),
                             [](Stat stat) { return info(stat).isVolume(); });
    }
    std::erase_if(stats, [&](Stat stat) {
        return std::ranges::none_of(prospect.seasons,
                                    [&](const CollegeSeason& season) { return isKnown(season.stats()[stat]); });
    });
    stats.push_back("av"_stat);
    return stats;
}

Table collegeTable(const ProspectData& data, const Prospect& prospect, std::span<const Stat> stats) {
    std::vector<TableColumn> columns{{"player_id", "Id"}, {"pfr_id", "PFR id"},
                                     {"name", "Player"},  {"season", "Season", TableColumn::Type::Serial},
                                     {"team", "School"},  {"conference", "Conference"},
                                     {"group", "Pos"}};
    for (const Stat stat : stats) {
        columns.push_back(statColumn(stat));
        if (info(stat).isVolume()) {
            columns.push_back({columns.back().key + "_translated", "(NFL)", TableColumn::Type::Number});
        }
    }
    Table table(std::move(columns));
    for (const CollegeSeason& season : prospect.seasons) {
        const SchoolSeason& school = *season.school;
        const StatLine translated = data.translation.translate(season);
        table.add(prospect.id, prospect.person != nullptr ? prospect.person->bio.pfrId : "", prospect.name,
                  season.season(), school.name, school.conference, info(season.position.group).code);
        for (const Stat stat : stats) {
            info(stat).isVolume() ? table.add(season.stats()[stat], translated[stat]) : table.add(season.stats()[stat]);
        }
    }
    return table;
}

Table lookalikesTable(const ProspectView& view) {
    using enum TableColumn::Type;
    Table table({{"player_id", "Id"},
                 {"pfr_id", "PFR id"},
                 {"name", "Player"},
                 {"school", "School"},
                 {"season", "Class", Serial},
                 {"similarity", "Similarity", Number, 0, "100 for a twin, 0 for two good prospects picked at random"},
                 {"then", "As he stood"},
                 {"value", "Value", Number, 1, "What the model would have said before his draft"},
                 {"became", "What he became"}});
    for (const auto& [other, similarity, value] : view.lookalikes()) {
        const Measurements size = other->measurements(Stage::Combine);
        std::vector<std::string> then{measurementText(Measure::Height, size[Measure::Height]),
                                      measurementText(Measure::Weight, size[Measure::Weight]),
                                      measurementText(Measure::Forty, size[Measure::Forty])};
        if (const Stat lead = headlineStats(other->group).front();
            !other->seasons.empty() && other->group != Group::OL) {
            const Stat stat = lead == "tackles_solo"_stat ? "tackles_comb"_stat : lead;
            const float figure = other->seasons.back().stats()[stat];
            then.push_back(isKnown(figure) ? recordedFigure(figure) + " " + lowerAscii(info(stat).label) : "");
        }
        std::erase(then, "");
        table.add(other->id, other->person != nullptr ? other->person->bio.pfrId : "", other->name, other->school,
                  other->draftClass, similarity, join(then, ", "), value,
                  describeOutcome(*other, view.board.data->data->league));
    }
    return table;
}

ProspectCard makeProspectCard(const ProspectView& view) {
    const Prospect& prospect = view.prospect;
    const ProspectData& data = *view.board.data;
    const std::string outcome = view.board.hasDraft ? describeOutcome(prospect, data.data->league) : "";
    ProspectCard card{dotted({std::string(info(prospect.group).name), prospect.school, prospect.conference,
                              "Class of " + std::to_string(prospect.draftClass),
                              prospect.isInvited() ? "Invited to the combine" : ""}),
                      prospectOutlook(view),
                      outcome.empty() ? "" : "What happened: " + outcome + ".",
                      describeUnknown(view),
                      prospectFigures(view),
                      profileOf(data.norms, prospect.group, prospect.measurements(view.stage))};
    addCollegeLines(view, card);
    addProjectedLines(view, card);
    card.comparables = lookalikesTable(view);
    return card;
}

} // namespace hashmark
