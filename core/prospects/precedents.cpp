#include "prospects/precedents.h"

#include "projection/plausibility.h"
#include "ratings/translation.h"

#include <functional>
#include <numeric>
#include <ranges>

namespace hashmark {
namespace {

constexpr std::size_t fewestPrecedents = 20;
constexpr float mostFantasyPoints = 1500;
constexpr double precedentRidge = 0.02;

/// His value, and how much of the statistic he had in college.
std::array<float, 2> statInputs(const Prospect& prospect, float value, Stat stat, const Campus& campus) {
    const std::span<const CollegeSeason> seasons = judgedSeasons(prospect, campus.college);
    const float rate =
        !seasons.empty() && info(stat).isVolume() ? adjustedRate(seasons.back(), stat, campus.ratings) : 0;
    return {valueScore(value), std::sqrt(std::fmax(std::isfinite(rate) ? rate : 0, 0.0F))};
}

} // namespace

std::vector<Stat> prospectStats(Group group) {
    std::vector<Stat> stats = headlineStats(group);
    std::erase_if(stats, [](Stat stat) { return !info(stat).isVolume(); });
    stats.insert(stats.begin(), {"games"_stat, "games_started"_stat, "av"_stat});
    if (info("fantasy"_stat).groups.contains(group)) {
        stats.push_back("fantasy"_stat);
    }
    return stats;
}

Precedents::Precedents(const ProspectModel& model, std::span<const Prospect> past, const Campus& campus,
                       const League& league, Group group, Stage stage) {
    std::vector<Case> cases;
    for (std::size_t i = 0; i < past.size(); ++i) {
        const Prospect& prospect = past[i];
        const bool isInSight =
            prospect.isEligible || (prospect.isInvited() && stage != Stage::College) || stage == Stage::Draft;
        if (prospect.group != group || !isInSight) {
            continue;
        }
        if (const Outcome outcome(prospect, model.through); outcome.isComplete()) {
            cases.push_back({&prospect, model.heldOut[i][static_cast<std::size_t>(stage)], outcome});
        }
    }
    m_accuracy = accuracyOn(cases);
    if (cases.size() < fewestPrecedents) {
        return;
    }
    Matrix<float> scores(cases.size(), 1);
    std::ranges::transform(cases, scores.values().begin(), [](const Case& one) { return valueScore(one.value); });
    const auto fit = [&](const std::function<float(const Case&)>& outcomeOf) {
        std::vector<float> outcomes(cases.size());
        std::ranges::transform(cases, outcomes.begin(), outcomeOf);
        return LogisticModel(scores, outcomes, precedentRidge);
    };
    for (std::size_t fate = 0; fate < fateNames.size(); ++fate) {
        m_fates.push_back(fit([&](const Case& one) { return one.outcome.fates().at(fate); }));
    }
    if (info("fantasy"_stat).groups.contains(group)) {
        m_fantasy =
            fit([](const Case& one) { return std::clamp(one.outcome.fantasy / mostFantasyPoints, 0.0F, 1.0F); });
    }
    for (int number = 1; number <= rookieSeasons; ++number) {
        m_plays.push_back(fit([&](const Case& one) { return one.prospect->nflSeason(number) != nullptr; }));
        m_seasons.emplace_back();
        for (const Stat stat : prospectStats(group)) {
            if (std::optional<StatCurve> curve = fitStat(cases, number, stat, campus, league)) {
                m_seasons.back().push_back(std::move(*curve));
            }
        }
    }
}

BoardAccuracy Precedents::accuracyOn(std::span<const Case> cases) {
    std::vector<float> expected;
    std::vector<float> happened;
    for (const Case& one : cases) {
        if (one.prospect->pick) {
            expected.push_back(one.value);
            happened.push_back(one.outcome.value);
        }
    }
    for (std::vector<float>* side : {&expected, &happened}) {
        std::ranges::transform(*side, side->begin(), PercentileScale(*side));
    }
    const std::size_t picks = expected.size();
    return {picks, picks >= fewestPrecedents ? static_cast<float>(correlation(expected, happened)) : missing};
}

std::optional<Precedents::StatCurve> Precedents::fitStat(std::span<const Case> cases, int number, Stat stat,
                                                         const Campus& campus, const League& league) {
    InputTable table;
    std::vector<float> figures;
    for (const Case& one : cases) {
        const PlayerSeason* line = one.prospect->nflSeason(number);
        if (line == nullptr || !isKnown(line->stats[stat])) {
            continue;
        }
        for (const float input : statInputs(*one.prospect, one.value, stat, campus)) {
            table.add(input, "");
        }
        table.endRow();
        // Per game of the schedule, since seasons have grown longer.
        const float length =
            stat == "av"_stat ? 1 : Translation::neutralGames / static_cast<float>(league.seasonLength(line->season));
        figures.push_back(std::max(line->stats[stat], 0.0F) * length);
    }
    const float most = figures.size() >= fewestPrecedents ? std::ranges::max(figures) : 0;
    if (most == 0) {
        return std::nullopt;
    }
    std::vector<float> shares(figures.size());
    std::ranges::transform(figures, shares.begin(), [&](float figure) { return figure / most; });
    const Matrix<float> inputs = table.matrix();
    StatCurve curve{stat, most, LogisticModel(inputs, shares, 5 * precedentRidge)};
    curve.seasons.reserve(figures.size());
    for (std::size_t row = 0; row < figures.size(); ++row) {
        curve.seasons.emplace_back(most * curve.mean.probability(inputs.row(row)), figures[row]);
    }
    std::ranges::sort(curve.seasons);
    return curve;
}

/// The seasons of those from whom about as much was expected, scaled until they have his mean. A count of games is
/// drawn toward its ceiling instead.
StatForecast Precedents::StatCurve::around(float fitted, float factor) const {
    const std::ptrdiff_t count =
        std::clamp(std::ssize(seasons) / 8, std::ptrdiff_t{fewestPrecedents}, std::ptrdiff_t{80});
    const std::ptrdiff_t place = std::ranges::lower_bound(seasons, std::pair(fitted, 0.0F)) - seasons.begin();
    const auto first = seasons.begin() + std::clamp(place - count / 2, std::ptrdiff_t{0}, std::ssize(seasons) - count);
    auto figures = std::views::counted(first, count) | std::views::values | std::ranges::to<std::vector<float>>();
    std::ranges::sort(figures);
    const float expected = fitted * factor;
    const float usual = std::reduce(figures.begin(), figures.end()) / static_cast<float>(count);
    const bool isBounded = info(stat).kind == StatKind::Games || usual == 0;
    const float toward = expected > usual && isBounded ? std::max(ceiling, expected) : 0;
    const float pull = toward != usual ? (expected - usual) / (toward - usual) : 0;
    StatForecast line{stat, expected};
    std::ranges::transform(quantileLevels, line.total.begin(), [&](double level) {
        // A new season falls between the k-th and the next of n with the chance 1 / (n + 1).
        const double rank = (level * static_cast<double>(count + 1) - 1) / static_cast<double>(count - 1);
        return std::min(std::lerp(quantile(figures, rank), toward, pull), std::max(ceiling, expected));
    });
    return line;
}

Odds Precedents::odds(float value) const {
    Odds odds;
    const std::array score{valueScore(value)};
    std::ranges::transform(m_fates, odds.chances.begin(),
                           [&](const LogisticModel& fate) { return fate.probability(score); });
    auto& [starter, star, washout] = odds.chances;
    star = std::min(star, starter);
    washout = std::min(washout, 1 - starter);
    odds.fantasy = m_fantasy ? mostFantasyPoints * static_cast<float>(m_fantasy->probability(score)) : missing;
    return odds;
}

std::vector<SeasonForecast> Precedents::seasons(const Prospect& prospect, float value, const Campus& campus) const {
    const auto meanOf = [&](const StatCurve& curve) {
        return curve.ceiling *
               static_cast<float>(curve.mean.probability(statInputs(prospect, value, curve.stat, campus)));
    };
    const auto lengthOf = [](Stat stat, int season) {
        return stat == "av"_stat ? 1 : static_cast<float>(plannedGames(season)) / Translation::neutralGames;
    };
    std::vector<SeasonForecast> seasons;
    std::map<Stat, float> sums;
    for (std::size_t i = 0; i < m_seasons.size(); ++i) {
        const int number = static_cast<int>(i) + 1;
        seasons.push_back({prospect.draftClass + number - 1, number,
                           static_cast<float>(m_plays[i].probability(std::array{valueScore(value)}))});
        for (const StatCurve& curve : m_seasons[i]) {
            sums[curve.stat] += seasons.back().playChance * meanOf(curve) * lengthOf(curve.stat, seasons.back().season);
        }
    }
    // The curves of single seasons are cautious, having few cases, so they are brought to the sums over three.
    const auto factorOf = [&](Stat stat) {
        if (stat == "av"_stat) {
            return value / sums[stat];
        }
        const bool follows = info(stat).kind != StatKind::Games && sums["fantasy"_stat] > 0;
        return follows ? odds(value).fantasy / sums["fantasy"_stat] : 1;
    };
    for (std::size_t i = 0; i < seasons.size(); ++i) {
        for (const StatCurve& curve : m_seasons[i]) {
            const float length = lengthOf(curve.stat, seasons[i].season);
            StatForecast& line = seasons[i].stats.emplace_back(curve.around(meanOf(curve), factorOf(curve.stat)));
            line.mean *= length;
            std::ranges::for_each(line.total, [&](float& bound) { bound *= length; });
        }
        makePlausible(seasons[i].stats, plannedGames(seasons[i].season));
    }
    return seasons;
}

} // namespace hashmark
