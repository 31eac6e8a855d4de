#include "usecases/lab/diagnostics.h"

#include "football/text.h"
#include "usecases/model_shelf.h"
#include "usecases/phrases.h"

namespace hashmark {
namespace {

Shares largestFirst(const std::map<std::string, float>& byName) {
    Shares shares(byName.begin(), byName.end());
    std::ranges::stable_sort(shares, std::greater(), &Shares::value_type::second);
    return shares;
}

void describeBest(const GroupModel& model, Diagnostics& result) {
    const std::vector<float> influence = model.best.careers.influence();
    std::map<std::string, float> byName;
    for (std::size_t i = 0; i < influence.size(); ++i) {
        byName[model.best.inputNames[i]] += influence[i];
    }
    result.weights = largestFirst(byName);
    result.summary = "Learned from " + counted(model.best.cases.front(), "recent season") + ". The search finds " +
                     percent(model.best.recall) + " of the true neighbours.";
}

void describePaper(const GroupModel& model, const Careers& careers, Diagnostics& result) {
    const CohortModel& cohort = model.cohorts.front();
    const HorizonModel& next = cohort.horizons.front();
    const std::vector<Trait> traits = cutSegments(RankedCareers(careers, model.rankings), cohort.cohort).traits;
    const std::vector<float> weights = next.metric.weights();
    const float total = std::ranges::fold_left(weights, 0.0F, std::plus{});
    std::map<std::string, float> byName;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const std::string name =
            traits[i].kind == Trait::Kind::Other ? "team, tenure and drills" : describeTraits({&traits[i], 1});
        byName[name] += weights[i] / total;
    }
    result.weights = largestFirst(byName);
    result.summary = "Learned from " + counted(next.cases, "segment") +
                     ", with ln \u03B1 = " + readableNumber(std::log(next.metric.alpha), 1) +
                     ", \u03B2\u2081 = " + readableNumber(next.regression.levelBeta, 2) +
                     " and \u03B2\u2082 = " + readableNumber(next.regression.changeBeta, 2) + ". The search finds " +
                     percent(next.recall) + " of the true neighbours.";
    const Matrix<float>& phi = next.regression.phi;
    std::vector<TableColumn> columns{{"stat", "Statistic"}};
    constexpr std::array terms{"Constant", "Neighbours' level", "Neighbours' change", "Last season"};
    for (std::size_t term = 0; term < phi.rows(); ++term) {
        const std::string label = term < terms.size() ? terms.at(term) : std::to_string(term - 2) + " seasons ago";
        columns.push_back(
            {"phi" + std::to_string(term), label, TableColumn::Type::Number, 2, "\u03C6" + std::to_string(term)});
    }
    result.regression = Table(columns);
    for (std::size_t stat = 0; stat < phi.columns(); ++stat) {
        result.regression.add(info(model.stats[stat]).noun);
        std::ranges::for_each(phi.column(stat), [&](float value) { result.regression.add(value); });
    }
}

} // namespace

Diagnostics diagnose(const Dataset& data, const ModelChoice& choice, const Task& task) {
    const Group group = choice.groups.front();
    const GroupModel model = ModelShelf(data, choice).model(group, task);
    if (model.calibrations.empty()) {
        throw std::runtime_error("The data has too few " + std::string(info(group).plural) + " to learn from.");
    }
    const World world(data.league, choice.through);
    const GroupView view(world, group, choice.through, model.stats);
    Diagnostics result{.preset = choice.settings.preset};
    result.preset == Preset::Best ? describeBest(model, result) : describePaper(model, view.careers, result);
    for (std::size_t i = 0; i < model.stats.size(); ++i) {
        if (const Calibration& calibration = model.calibrations.front()[i]; !calibration.empty()) {
            CorrectionCurve& curve = result.curves.emplace_back(CorrectionCurve{model.stats[i], {}});
            std::ranges::for_each(calibration.knots(),
                                  [&](float knot) { curve.points.emplace_back(knot, calibration.at(knot)); });
        }
    }
    const Stat main = headlineStats(group).front();
    for (int season = *world.league.firstSeason(); season <= choice.through; ++season) {
        if (view.translation.isRecorded(main, season)) {
            result.leagueFactors.emplace_back(season, view.translation.factors("", season)[main]);
        }
    }
    std::map<std::string, float> stadiums;
    for (const auto& [team, record] : world.league.seasons().at(choice.through).teams) {
        stadiums[team] =
            view.translation.factors("", choice.through)[main] / view.translation.factors(team, choice.through)[main];
    }
    result.stadiumFactors = largestFirst(stadiums);
    return result;
}

Shares influenceByFeature(std::span<const float> influence) {
    std::map<std::string, float> byName;
    for (std::size_t i = 0; i < influence.size(); ++i) {
        byName[std::string(situationFeatures()[i].name)] = influence[i];
    }
    return largestFirst(byName);
}

TurnoverDiagnostics diagnose(const TurnoverData& data) {
    constexpr std::size_t bins = 20;
    std::vector<std::pair<float, bool>> snaps;
    for (std::size_t snap = 0; snap < data.plays.risks.size(); ++snap) {
        if (const float risk = data.plays.risks[snap].overall(); risk > 0) {
            snaps.emplace_back(risk, data.book().snaps[snap].isGiveaway);
        }
    }
    std::ranges::stable_sort(snaps, {}, &std::pair<float, bool>::first);
    TurnoverDiagnostics result;
    for (std::size_t bin = 0; bin < bins && snaps.size() >= bins; ++bin) {
        Moments predicted;
        Moments actual;
        for (const auto& [risk, lost] : std::span(snaps).subspan(bin * (snaps.size() / bins), snaps.size() / bins)) {
            predicted.add(risk), actual.add(lost ? 1 : 0);
        }
        result.calibration.push_back(
            {predicted.mean(), actual.mean(), 1.96 * std::sqrt(actual.variance() / actual.count())});
    }
    for (const bool isPass : {false, true}) {
        result.influence.at(isPass ? 1 : 0) = influenceByFeature(data.models.risk.giveaways(isPass).influence());
    }
    return result;
}

} // namespace hashmark
