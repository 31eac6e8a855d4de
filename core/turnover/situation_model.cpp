#include "turnover/situation_model.h"

namespace hashmark {
namespace {

constexpr std::size_t situationBins = 96;
constexpr double smoothRidge = 3;
constexpr BoostingOptions rareOutcomeTrees{.loss = Loss::Bernoulli,
                                           .trees = 250,
                                           .depth = 3,
                                           .learningRate = 0.035,
                                           .columnShare = 0.6,
                                           .ridge = 10,
                                           .minLeafWeight = 3};
constexpr BoostingOptions commonOutcomeTrees{
    .loss = Loss::Bernoulli, .trees = 150, .depth = 5, .learningRate = 0.1, .ridge = 10, .minLeafWeight = 5};

constexpr std::size_t termCount = 37;

struct Term {
    Cause cause;
    float value;
};

std::array<Term, termCount> smoothTerms(const Situation& s) {
    using enum Cause;
    using enum Situation::Previous;
    const auto is = [](bool condition) { return condition ? 1.0F : 0.0F; };
    const auto within = [](int amount, float reach) { return std::exp(static_cast<float>(-amount) / reach); };
    const float distance = std::log(static_cast<float>(s.toGo + 1)) - 2;
    const float field = static_cast<float>(s.toGoal) / 100;
    const float shotgun = s.shotgun == Play::unknown ? 0.5F : static_cast<float>(s.shotgun);
    const float timeouts = s.ownTimeouts < 0 ? 0.33F : static_cast<float>(s.ownTimeouts) / 3;
    const float lastPlay = within(s.secondsLeftInHalf(), 8);
    const float lastMinute = within(s.secondsLeftInHalf(), 30);
    const float trails = is(s.lead < 0);
    const float trailsAtTheEnd = trails * is(s.quarter >= 4);
    const float lastDrive = trails * within(s.secondsLeft(), 150);
    const float safety = s.safetyOfLead();
    const auto desperation = static_cast<float>(logistic(-2 * safety - 2));
    return {{
        {DownAndDistance, is(s.down == 2)},
        {DownAndDistance, is(s.down == 3)},
        {DownAndDistance, is(s.down == 4)},
        {DownAndDistance, distance},
        {DownAndDistance, is(s.down == 3) * distance},
        {DownAndDistance, is(s.down == 4) * distance},
        {DownAndDistance, is(s.toGo <= 1)},
        {FieldPosition, 2 * field - 1},
        {FieldPosition, within(s.toGoal, 10)},
        {FieldPosition, within(100 - s.toGoal, 10)},
        {FieldPosition, is(s.isHome != 0)},
        {Formation, shotgun},
        {Formation, shotgun * is(s.down < 3)},
        {Formation, is(s.noHuddle == 1)},
        // A heave at the end zone, laterals, and a last try from close in.
        {ClockAndScore, lastPlay * is(s.toGoal > 30 && s.toGoal < 65) * is(s.quarter < 4 || s.lead <= 0)},
        {ClockAndScore, lastPlay * is(s.toGoal >= 65) * trailsAtTheEnd},
        {ClockAndScore, lastPlay * is(s.toGoal >= 65) * is(s.quarter == 2)},
        {ClockAndScore, lastPlay * is(s.toGoal <= 30) * trailsAtTheEnd},
        {ClockAndScore, lastMinute * trailsAtTheEnd},
        {ClockAndScore, lastMinute * is(s.quarter == 2)},
        {ClockAndScore, lastDrive},
        {ClockAndScore, lastDrive * is(s.lead >= -8)},
        {ClockAndScore, lastDrive * field},
        {ClockAndScore, lastDrive * timeouts},
        {ClockAndScore, trails * within(s.secondsLeft(), 500)},
        {ClockAndScore, trails * within(s.secondsLeft(), 400) * is(s.down == 4)},
        {ClockAndScore, desperation},
        {ClockAndScore, desperation * is(s.down >= 3)},
        {ClockAndScore, static_cast<float>(logistic(2 * safety - 2))},
        {ClockAndScore, std::tanh(safety)},
        {ClockAndScore, static_cast<float>(s.secondsLeft()) / 3600},
        {ClockAndScore, is(s.quarter == 2)},
        {Drive, is(s.previous == None)},
        {Drive, is(s.previous == Incomplete)},
        {Drive, is(s.previous == Sack)},
        {Drive, is(s.previous == Penalty)},
        {Drive, std::log1p(static_cast<float>(s.drivePlays)) / 2},
    }};
}

std::array<float, termCount> termValues(const Situation& situation) {
    std::array<float, termCount> values{};
    std::ranges::transform(smoothTerms(situation), values.begin(), &Term::value);
    return values;
}

} // namespace

SituationModel::SituationModel(std::span<const Situation> situations, std::span<const float> outcomes,
                               std::span<const float> offsets, Outcome kind, Random random, const Task& task) {
    Matrix<float> rows = featureRows(situations);
    const BinnedData data(chooseBins(rows, situationBins), rows);
    m_trees = Booster({data, outcomes, {}, offsets}, kind == Outcome::Rare ? rareOutcomeTrees : commonOutcomeTrees,
                      random, task);
    if (kind == Outcome::Common) {
        return;
    }
    rows = {situations.size(), termCount};
    m_termMeans.resize(termCount);
    for (std::size_t row = 0; row < situations.size(); ++row) {
        std::ranges::copy(termValues(situations[row]), rows.row(row).begin());
        for (std::size_t i = 0; i < termCount; ++i) {
            m_termMeans[i] += rows(row, i) / static_cast<float>(situations.size());
        }
    }
    m_smooth = LogisticModel(rows, outcomes, smoothRidge, offsets);
}

std::vector<float> SituationModel::logOdds(std::span<const Situation> situations) const {
    std::vector<float> scores = m_trees.score(featureRows(situations));
    for (std::size_t i = 0; i < scores.size() && smoothShare() > 0; ++i) {
        scores[i] =
            std::lerp(scores[i], static_cast<float>(m_smooth.logOdds(termValues(situations[i]))), smoothShare());
    }
    return scores;
}

SituationModel::Explanation SituationModel::explain(std::span<const Situation> situations) const {
    const Matrix<float> contributions = m_trees.contributions(featureRows(situations));
    const double treeWeight = (1 - smoothShare()) / static_cast<double>(situations.size());
    const double smoothWeight = smoothShare() / static_cast<double>(situations.size());
    Explanation result;
    for (std::size_t row = 0; row < situations.size(); ++row) {
        result.usual += treeWeight * contributions.row(row).back() +
                        (smoothShare() > 0 ? smoothWeight * m_smooth.logOdds(m_termMeans) : 0);
        for (std::size_t i = 0; i < situationFeatures().size(); ++i) {
            result.causes[static_cast<std::size_t>(situationFeatures()[i].cause)] += treeWeight * contributions(row, i);
        }
        const std::array<Term, termCount> terms = smoothTerms(situations[row]);
        for (std::size_t i = 0; i < m_termMeans.size(); ++i) {
            result.causes[static_cast<std::size_t>(terms[i].cause)] +=
                smoothWeight * m_smooth.coefficients()[i] * (terms[i].value - m_termMeans[i]);
        }
    }
    return result;
}

} // namespace hashmark
