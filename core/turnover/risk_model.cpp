#include "turnover/risk_model.h"

#include "numerics/parallel.h"

#include <ranges>

namespace hashmark {
namespace {

constexpr int trainingSeasons = 12;
constexpr std::size_t giveawaysToLearnFromThePast = 600;
constexpr std::size_t crossFittingFolds = 4;
/// Plays without a giveaway are thinned to this many for each one with. More add time and no skill.
constexpr double othersPerGiveaway = 20;
constexpr std::size_t snapsForCommonOutcomes = 100'000;
constexpr double formRidge = 8;

using enum SituationModel::Outcome;

struct Lesson {
    std::vector<std::size_t> snaps;
    std::vector<float> outcomes;
    std::vector<float> offsets;
};

StagedChance learn(const PlayBook& book, std::span<const Form> forms, const Lesson& lesson,
                   SituationModel::Outcome kind, Random random, const Task& task) {
    const std::vector<Situation> situations = book.situationsOf(lesson.snaps);
    StagedChance chance{{situations, lesson.outcomes, lesson.offsets, kind, random, task}, {}};
    task.throwIfCancelled();
    std::vector<float> logOdds = chance.situation.logOdds(situations);
    Matrix<float> signals(lesson.snaps.size(), Form().edges.size());
    for (std::size_t i = 0; i < lesson.snaps.size(); ++i) {
        logOdds[i] += lesson.offsets.empty() ? 0 : lesson.offsets[i];
        std::ranges::copy(forms[lesson.snaps[i]].edges, signals.row(i).begin());
    }
    chance.form = LogisticModel(signals, lesson.outcomes, formRidge, logOdds);
    return chance;
}

std::vector<std::size_t> withCall(const PlayBook& book, std::span<const std::size_t> snaps, bool isPass) {
    const auto hasCall = [&](std::size_t snap) { return book.snaps[snap].isPass == isPass; };
    return snaps | std::views::filter(hasCall) | std::ranges::to<std::vector>();
}

/// The latest snaps, since play-calling changes with the years.
Lesson commonLesson(std::span<const std::size_t> snaps, const std::function<bool(std::size_t)>& outcomeOf) {
    Lesson lesson;
    for (const std::size_t snap : snaps.last(std::min(snaps.size(), snapsForCommonOutcomes))) {
        lesson.snaps.push_back(snap);
        lesson.outcomes.push_back(outcomeOf(snap) ? 1 : 0);
    }
    return lesson;
}

StagedChance learnGiveaways(const PlayBook& book, std::span<const Form> forms, std::span<const std::size_t> snaps,
                            bool isPass, Random random, const Task& task) {
    const std::vector<std::size_t> called = withCall(book, snaps, isPass);
    const auto giveaways = static_cast<double>(book.giveawaysAmong(called));
    const double kept = std::min((giveaways + 100) * othersPerGiveaway / static_cast<double>(called.size()), 1.0);
    Lesson lesson;
    for (const std::size_t snap : called) {
        if (random.chance(kept) || book.snaps[snap].isGiveaway) {
            lesson.snaps.push_back(snap);
            lesson.outcomes.push_back(book.snaps[snap].isGiveaway ? 1 : 0);
            lesson.offsets.push_back(
                static_cast<float>(logit(forms[snap].leagueRisk[isPass ? 1 : 0]) - std::log(kept)));
        }
    }
    return learn(book, forms, lesson, Rare, random, task);
}

bool canLearnFrom(const PlayBook& book, std::span<const std::size_t> snaps, std::size_t giveaways) {
    return book.giveawaysAmong(snaps) >= giveaways && withCall(book, snaps, false).size() >= minGiveawaysToLearn &&
           withCall(book, snaps, true).size() >= minGiveawaysToLearn;
}

} // namespace

RiskModel::RiskModel(const PlayBook& book, std::span<const Form> forms, std::span<const std::size_t> snaps,
                     Random random, const Task& task) {
    if (!canLearnFrom(book, snaps, minGiveawaysToLearn / 2)) {
        throw std::runtime_error("there are too few runs, passes or giveaways to learn turnover risk from");
    }
    parallelFor(3, [&](std::size_t part) {
        if (part == 0) {
            const Lesson lesson = commonLesson(snaps, [&](std::size_t snap) { return book.snaps[snap].isPass; });
            m_call = learn(book, forms, lesson, Common, random.fork(part), task);
        } else {
            m_giveaway[part % 2] = learnGiveaways(book, forms, snaps, part % 2 == 1, random.fork(part), task);
        }
    });
}

SituationScores RiskModel::score(std::span<const Situation> situations) const {
    return {m_call.situation.logOdds(situations),
            {giveaways(false).logOdds(situations), giveaways(true).logOdds(situations)}};
}

std::vector<Risk> RiskModel::assess(const SituationScores& scores, std::span<const Form> forms) const {
    std::vector<Risk> risks(forms.size());
    for (std::size_t i = 0; i < risks.size(); ++i) {
        risks[i].passChance = static_cast<float>(logistic(scores.call[i] + m_call.form.logOdds(forms[i].edges)));
    }
    for (const std::size_t call : {0U, 1U}) {
        for (std::size_t i = 0; i < risks.size(); ++i) {
            const double logOdds = logit(forms[i].leagueRisk[call]) + scores.giveaway[call][i];
            risks[i].baseline[call] = static_cast<float>(logistic(logOdds));
            risks[i].ifCalled[call] =
                static_cast<float>(logistic(logOdds + m_giveaway[call].form.logOdds(forms[i].edges)));
        }
    }
    return risks;
}

std::array<SituationModel, 2> learnConversions(const PlayBook& book, std::span<const std::size_t> snaps, Random random,
                                               const Task& task) {
    std::array<SituationModel, 2> models;
    parallelFor(2, [&](std::size_t call) {
        const Lesson lesson = commonLesson(withCall(book, snaps, call == 1),
                                           [&](std::size_t snap) { return book.playOf(book.snaps[snap]).converted(); });
        models[call] = {book.situationsOf(lesson.snaps), lesson.outcomes, {}, Common, random.fork(call), task};
    });
    return models;
}

std::vector<std::size_t> trainingSnaps(const PlayBook& book, int through) {
    return book.snapsOf(through - trainingSeasons + 1, through);
}

std::vector<Risk> outOfSampleRisks(const PlayBook& book, std::span<const Form> forms, int season, Random random,
                                   const Task& task) {
    const std::vector<std::size_t> snaps = book.snapsOf(season, season);
    const auto assessWith = [&](std::span<const std::size_t> lessons) {
        return RiskModel(book, forms, lessons, random, task)
            .assess(book.situationsOf(snaps), forms.subspan(snaps.front(), snaps.size()));
    };
    if (const std::vector<std::size_t> past = trainingSnaps(book, season - 1);
        !snaps.empty() && canLearnFrom(book, past, giveawaysToLearnFromThePast)) {
        return assessWith(past);
    }
    const std::vector<std::size_t> known = trainingSnaps(book, season);
    if (snaps.empty() || !canLearnFrom(book, known, minGiveawaysToLearn)) {
        return {};
    }
    std::vector<Risk> risks(snaps.size());
    parallelFor(crossFittingFolds, [&](std::size_t fold) {
        const auto isHeldOut = [&](std::size_t snap) { return book.snaps[snap].game % crossFittingFolds == fold; };
        std::vector<std::size_t> others = known;
        std::erase_if(others, isHeldOut);
        const std::vector<Risk> assessed = assessWith(others);
        for (std::size_t i = 0; i < snaps.size(); ++i) {
            if (isHeldOut(snaps[i])) {
                risks[i] = assessed[i];
            }
        }
    });
    return risks;
}

} // namespace hashmark
