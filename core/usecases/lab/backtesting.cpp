#include "usecases/lab/backtesting.h"

#include "football/text.h"
#include "numerics/parallel.h"
#include "usecases/fantasy.h"
#include "usecases/model_shelf.h"

namespace hashmark {
namespace {

using enum TableColumn::Type;

/// Table 3 of the paper, by statistic and then group. Its printed columns are shifted in places.
// clang-format off
const std::map<std::string_view, std::string_view> publishedErrors{
    {"games", "QB=2.78 RB=2.98 WR=3.31 TE=2.73 OL=4.30 DL=2.44 EDGE=3.06 LB=2.68 CB=2.54 S=2.45 K=2.35 P=2.32"},
    {"games_started", "QB=2.01 RB=3.07 WR=3.28 TE=3.09 OL=5.14 DL=2.97 EDGE=3.04 LB=3.39 CB=2.81 S=3.38 K=1.62 P=1.16"},
    {"av", "QB=2.36 RB=1.91 WR=1.67 TE=1.34 OL=3.05 DL=1.58 EDGE=1.67 LB=1.54 CB=1.36 S=1.32 K=1.47 P=2.80"},
    {"all_pro", "QB=0.15 RB=0.17 WR=0.16 TE=0.14 OL=0.20 DL=0.15 EDGE=0.18 LB=0.15 CB=0.18 S=0.18 K=0.18 P=0.19"},
    {"pro_bowl", "QB=0.25 RB=0.23 WR=0.23 TE=0.22 OL=0.28 DL=0.21 EDGE=0.25 LB=0.20 CB=0.23 S=0.24 K=0.24 P=0.22"},
    {"two_pt_made", "QB=0.17 RB=0.29 WR=0.30 TE=0.22"},
    {"pass_cmp", "QB=44.77"}, {"pass_att", "QB=70.07"}, {"pass_yds", "QB=508.44"}, {"pass_td", "QB=5.13"},
    {"pass_int", "QB=3.56"}, {"pass_sacked", "QB=6.89"}, {"pass_sack_yds", "QB=48.28"},
    {"rush_att", "QB=8.73 RB=34.64 WR=16.31"}, {"rush_yds", "QB=51.69 RB=161.23 WR=77.93"},
    {"rush_td", "QB=1.08 RB=1.60 WR=0.66"}, {"fumbles", "QB=2.28 RB=1.09 WR=0.94 TE=0.45 CB=0.35 S=0.34"},
    {"rec", "RB=8.85 WR=12.02 TE=10.55"}, {"targets", "RB=17.04 WR=22.80 TE=16.82"},
    {"rec_yds", "RB=92.92 WR=157.14 TE=123.76"}, {"rec_td", "RB=1.14 WR=1.94 TE=1.45"},
    {"punt_ret", "RB=3.35 WR=5.21 CB=2.48 S=2.39"}, {"punt_ret_yds", "RB=35.90 WR=53.86 CB=25.61 S=25.35"},
    {"punt_ret_td", "RB=0.11 WR=0.18 CB=0.08 S=0.08"}, {"kick_ret", "RB=3.53 WR=4.10 CB=1.86 S=1.89"},
    {"kick_ret_yds", "RB=93.12 WR=108.70 CB=48.66 S=49.44"}, {"kick_ret_td", "RB=0.11 WR=0.12 CB=0.02 S=0.02"},
    {"fum_forced", "DL=0.86 EDGE=1.06 LB=0.89 CB=0.77 S=0.77"}, {"fum_rec", "DL=0.61 EDGE=0.68 LB=0.65 CB=0.60 S=0.62"},
    {"fum_rec_yds", "DL=5.14 EDGE=9.04 LB=7.94 CB=9.30 S=9.29"}, {"fum_rec_td", "DL=0.15 EDGE=0.20 LB=0.18 CB=0.18 S=0.18"},
    {"sacks", "DL=2.12 EDGE=2.34 LB=1.81 CB=0.83 S=0.82"}, {"tfl", "DL=2.82 EDGE=3.09 LB=2.72 CB=1.56 S=1.61"},
    {"tackles_solo", "DL=7.94 EDGE=11.56 LB=14.45 CB=13.17 S=13.59"}, {"tackles_ast", "DL=5.14 EDGE=6.21 LB=8.45 CB=6.18 S=6.26"},
    {"qb_hits", "DL=5.02 EDGE=5.32 LB=3.83 CB=1.80 S=1.85"}, {"safeties", "DL=0.13 EDGE=0.15 LB=0.13 CB=0.06 S=0.07"},
    {"pass_defended", "DL=1.58 EDGE=1.93 LB=2.21 CB=3.33 S=3.34"}, {"def_int", "EDGE=0.47 LB=0.70 CB=1.07 S=1.10"},
    {"def_int_yds", "EDGE=8.68 LB=13.62 CB=22.65 S=22.85"}, {"def_int_td", "EDGE=0.18 LB=0.22 CB=0.32 S=0.32"},
    {"fga_0_19", "K=0.38"}, {"fgm_0_19", "K=0.38"}, {"fga_20_29", "K=2.35"}, {"fgm_20_29", "K=2.23"},
    {"fga_30_39", "K=2.35"}, {"fgm_30_39", "K=2.25"}, {"fga_40_49", "K=2.59"}, {"fgm_40_49", "K=2.41"},
    {"fga_50_plus", "K=1.92"}, {"fgm_50_plus", "K=1.56"}, {"fg_long", "K=5.24"}, {"xpa", "K=8.06"}, {"xpm", "K=8.06"},
    {"punts", "P=8.62"}, {"punt_yds", "P=403.88"}, {"punts_blocked", "P=0.53"}, {"punt_long", "P=5.81"},
};
/// Table 2: tight ends two seasons ahead, out of sample.
constexpr std::string_view publishedTightEnds =
    " games=2.67 games_started=3.38 av=1.46 all_pro=0.16 pro_bowl=0.25 two_pt_made=0.23 fumbles=0.44 rec=11.88 "
    "targets=18.95 rec_yds=137.43 rec_td=1.51";
// clang-format on

double publishedError(const Scorecard::Key& key) {
    if (key.horizon == 2 && key.group == Group::TE) {
        return numberNamed(publishedTightEnds, info(key.stat).key, missing);
    }
    const auto row = publishedErrors.find(info(key.stat).key);
    return key.horizon == 1 && row != publishedErrors.end()
               ? numberNamed(" " + std::string(row->second), info(key.group).code, missing)
               : missing;
}

double errorOf(const Scorecard* scorecard, const Scorecard::Key& key) {
    return scorecard != nullptr && scorecard->scores().contains(key)
               ? scorecard->scores().at(key).errors.rootMeanSquare()
               : missing;
}

std::string comparedWith(double ratio, std::string_view other) {
    return readableNumber(100 * std::abs(1 - ratio), 1) + (ratio <= 1 ? "% below that of " : "% above that of ") +
           std::string(other);
}

} // namespace

Backtest backtest(const Dataset& data, const ModelChoice& choice, int first, int last, const Task& task) {
    ModelShelf shelf(data, choice);
    if (first <= choice.through || last > data.lastSeason() + 1) {
        throw std::runtime_error("a model through " + std::to_string(choice.through) + " can be tested on " +
                                 seasonRange(choice.through + 1, data.lastSeason() + 1) + " only");
    }
    std::vector<GroupModel> models(choice.groups.size());
    shelf.forEachGroup([&](std::size_t i, const Task& part) { models[i] = shelf.model(choice.groups[i], part); },
                       task.part(0, 0.7));

    Backtest result{emptyProjectionTable(), {}};
    for (int season = first; season <= last; ++season) {
        task.report(0.7 + 0.3 * (season - first) / (last - first + 1), "Projecting " + std::to_string(season));
        const World world(data.league, season - 1);
        const Roster roster = choice.usesRosters ? data.league.rosterOf(season) : Roster();
        std::vector<std::vector<Forecast>> groups(models.size());
        parallelFor(models.size(), [&](std::size_t i) {
            rescore(groups[i] = forecastGroup(models[i], world, Subjects::Active, roster, task), data.league,
                    Scoring(data.fantasy.scoring));
        });
        for (const std::vector<Forecast>& forecasts : groups) {
            for (const Forecast& forecast : forecasts) {
                addForecast(result.predictions, data.league, forecast);
                result.scorecard.add(data.league, forecast);
            }
        }
    }
    requireSome(result.predictions, data, choice.through);
    return result;
}

ModelChoice withOtherPreset(ModelChoice choice) {
    choice.settings = {choice.settings.preset == Preset::Best ? Preset::Paper : Preset::Best};
    return choice;
}

Table scoreTable(const Scorecard& scorecard, const Scorecard* rival) {
    Table table({{"group", "Position"},
                 {"horizon", "Ahead", Serial, 0, "Seasons ahead"},
                 {"stat", "Statistic"},
                 {"cases", "Cases", Number},
                 {"rmse", "RMSE", Number, 2, "Root mean squared error, among those who played"},
                 {"rmse_other", "Other model", Number, 2, "The RMSE of the model that it is compared with"},
                 {"rmse_last_season", "Last season", Number, 2, "The RMSE of repeating his last season"},
                 {"rmse_sd", "In SDs", Number, 2, "The RMSE in standard deviations of what happened"},
                 {"bias", "Bias", Number, 2},
                 {"below_p10", "Below 10%", Share},
                 {"above_p90", "Above 90%", Share}});
    for (const auto& [key, score] : scorecard.scores()) {
        table.add(info(key.group).code, key.horizon, info(key.stat).key, score.errors.count(),
                  score.errors.rootMeanSquare(), errorOf(rival, key), score.naiveErrors.rootMeanSquare(),
                  score.inDeviations(score.errors), score.errors.mean(), score.belowP10.mean(), score.aboveP90.mean());
    }
    return table;
}

std::string describeScores(const Scorecard& scorecard, const Scorecard* rival, std::string_view rivalName) {
    Moments overNaive;
    Moments overRival;
    Moments outside;
    for (const auto& [key, score] : scorecard.scores()) {
        const std::vector<Stat> headline = headlineStats(key.group);
        if (key.horizon == 1 && std::ranges::contains(headline, key.stat) && score.naiveErrors.rootMeanSquare() > 0) {
            overNaive.add(score.errors.rootMeanSquare() / score.naiveErrors.rootMeanSquare());
            if (errorOf(rival, key) > 0) {
                overRival.add(score.errors.rootMeanSquare() / errorOf(rival, key));
            }
            if (key.stat == headline.front()) {
                outside.add(score.belowP10.mean() + score.aboveP90.mean());
            }
        }
    }
    if (overNaive.count() == 0) {
        return "None of these seasons is finished, so there is nothing to score.";
    }
    return "One season ahead, its error in the headline statistics is " +
           comparedWith(overNaive.mean(), "repeating last season") +
           (overRival.count() > 0 ? ", and " + comparedWith(overRival.mean(), rivalName) : "") +
           ". The 80% range held " + percent(1 - outside.mean()) + " of seasons.";
}

Table paperTable(const Scorecard& scorecard) {
    Table table({{"table", "Table", Serial},
                 {"group", "Position"},
                 {"horizon", "Ahead", Serial, 0, "Seasons ahead"},
                 {"stat", "Statistic"},
                 {"paper_rmse", "The paper's RMSE", Number, 2},
                 {"rmse", "Ours", Number, 2},
                 {"rmse_last_season", "Last season", Number, 2, "The RMSE of repeating his last season"}});
    for (const auto& [key, score] : scorecard.scores()) {
        if (const double published = publishedError(key); isKnown(published)) {
            table.add(key.horizon == 1 ? 3 : 2, info(key.group).code, key.horizon, info(key.stat).key, published,
                      score.errors.rootMeanSquare(), score.naiveErrors.rootMeanSquare());
        }
    }
    return table;
}

Table surpriseTable(const Dataset& data, const Scorecard& scorecard, std::optional<Group> group) {
    constexpr std::size_t rowsOfEachKind = 5;
    Table table({{"player_id", "Id"},
                 {"pfr_id", "PFR id"},
                 {"name", "Player"},
                 {"kind", "Verdict"},
                 {"season", "Season", Serial},
                 {"stat", "Statistic"},
                 {"last_season", "The season before", Number},
                 {"mean", "Projected", Number},
                 {"actual", "Happened", Number}});
    std::vector<MainCase> cases;
    std::ranges::copy_if(scorecard.mainCases(), std::back_inserter(cases),
                         [&](const MainCase& entry) { return !group || entry.group == group; });
    for (const bool isHit : {true, false}) {
        std::ranges::stable_sort(cases, std::greater(), [&](const MainCase& entry) {
            const float error = std::abs(entry.projected - entry.actual);
            const float spread =
                static_cast<float>(std::sqrt(scorecard.scores().at({entry.group, 1, entry.stat}).outcomes.variance()));
            return (isHit ? std::abs(entry.before - entry.actual) - 2 * error : error) / std::max(spread, 1.0F);
        });
        for (const MainCase& entry : std::span(cases).first(std::min(rowsOfEachKind, cases.size()))) {
            const PlayerRecord& bio = data.league.bioOf(entry.player);
            table.add(bio.player, bio.pfrId, bio.name, isHit ? "hit" : "miss", entry.season, info(entry.stat).key,
                      entry.before, entry.projected, entry.actual);
        }
    }
    return table;
}

} // namespace hashmark
