#include "prospects/revisions.h"

#include "projection/best/casebook.h"

#include <functional>
#include <set>

namespace hashmark {
namespace {

/// Hardly anyone earns more in three seasons.
constexpr float highestValue = 60;
constexpr double scoreOrigin = 3;
constexpr std::size_t fewestToRevise = 60;

/// An input's scale is how freely the ridge lets it count.
using Inputs = std::vector<float>;

float valueOfOdds(double logOdds) {
    return highestValue * static_cast<float>(logistic(logOdds));
}

void addByGroup(Inputs& inputs, Group own, float value) {
    for (const Group group : projectedGroups) {
        inputs.push_back(group == own ? value : 0);
    }
}

float orAverage(float score) {
    return isKnown(score) ? std::clamp(score, -3.0F, 3.0F) : 0;
}

Inputs combineInputs(const Assessment& assessment, const Measurements& measured, const MeasureNorms& norms) {
    const Prospect& prospect = *assessment.prospect;
    const float college = prospect.career != nullptr ? valueScore(assessment.collegeValue) : 0;
    Inputs inputs{college, prospect.career != nullptr ? 0.0F : 1.0F};
    Measurements scores = norms.scores(prospect.group, measured);
    for (float& score : scores.values()) {
        inputs.push_back(score = orAverage(score));
    }
    using enum Measure;
    const float athlete =
        (2 * scores[Forty] + scores[Vertical] + scores[BroadJump] + scores[Cone] + scores[Shuttle]) / 6;
    for (const float value : {1.0F, 0.15F * scores[Weight], 0.15F * scores[Forty], 0.15F * athlete}) {
        addByGroup(inputs, prospect.group, value);
    }
    for (const float input : assessment.inputs) {
        inputs.push_back(0.05F * orAverage(input));
    }
    return inputs;
}

Inputs slotInputs(const Prospect& prospect) {
    const float capital = draftCapital(prospect.pick);
    Inputs inputs{capital, capital * capital, static_cast<float>(std::min(*prospect.pick, 300)) / 250};
    addByGroup(inputs, prospect.group, 1);
    addByGroup(inputs, prospect.group, 0.3F * capital);
    return inputs;
}

Inputs draftInputs(const Assessment& assessment, const StageValues& before) {
    const Prospect& prospect = *assessment.prospect;
    Inputs inputs = prospect.pick ? slotInputs(prospect) : Inputs{prospect.isInvited() ? 1.0F : 0.0F};
    const bool isKnownMan = prospect.career != nullptr || prospect.isInvited();
    inputs.insert(inputs.end(),
                  {isKnownMan ? valueScore(before[1]) : 0, prospect.career != nullptr ? valueScore(before[0]) : 0,
                   prospect.career != nullptr ? 0.0F : 1.0F});
    return inputs;
}

/// Nothing if too few are fit to learn from. `inputsOf` is empty for those who are not.
std::optional<LogisticModel> fitValues(std::span<const Assessment> past, float Assessment::* target, double ridge,
                                       const std::function<Inputs(const Assessment&)>& inputsOf) {
    Inputs cells;
    std::vector<float> outcomes;
    for (const Assessment& assessment : past) {
        if (const Inputs inputs = inputsOf(assessment); !inputs.empty()) {
            cells.append_range(inputs);
            outcomes.push_back(std::clamp(assessment.*target / highestValue, 0.0F, 1.0F));
        }
    }
    if (outcomes.size() < fewestToRevise) {
        return std::nullopt;
    }
    Matrix<float> table(outcomes.size(), cells.size() / outcomes.size());
    std::ranges::copy(cells, table.values().begin());
    return LogisticModel(table, outcomes, ridge);
}

} // namespace

float valueScore(float value) {
    return static_cast<float>(logit(std::clamp(value, 0.02F, highestValue - 1) / highestValue) + scoreOrigin);
}

SlotCurve::SlotCurve(std::span<const Assessment> past)
    : m_curve(fitValues(past, &Assessment::outcome, 0.1, [](const Assessment& one) {
          return one.isComplete && one.prospect->pick ? slotInputs(*one.prospect) : Inputs();
      })) {}

float SlotCurve::operator()(const Prospect& prospect) const {
    return m_curve && prospect.pick ? valueOfOdds(m_curve->logOdds(slotInputs(prospect))) : missing;
}

Revisions::Revisions(std::span<const Assessment> past, const MeasureNorms& norms, const Task& task) {
    std::set<int> combines;
    std::set<int> drafts;
    for (const Assessment& one : past) {
        combines.insert(one.prospect->isInvited() ? one.prospect->draftClass : 0);
        drafts.insert(one.prospect->pick ? one.prospect->draftClass : 0);
    }
    m_invited = fitValues(past, &Assessment::steadied, 0.3, [&](const Assessment& one) {
        return one.prospect->isInvited() ? combineInputs(one, one.prospect->measurements(Stage::Combine), norms)
                                         : Inputs();
    });
    task.throwIfCancelled();
    m_uninvited = fitValues(past, &Assessment::steadied, 0.01, [&](const Assessment& one) {
        const Prospect& prospect = *one.prospect;
        const bool isLeftOut = prospect.isEligible && !prospect.isInvited() && combines.contains(prospect.draftClass);
        return isLeftOut ? Inputs{valueScore(one.collegeValue)} : Inputs();
    });
    const auto afterDraft = [&](bool isPicked) {
        task.throwIfCancelled();
        return fitValues(past, &Assessment::outcome, isPicked ? 0.1 : 0.01, [&](const Assessment& one) {
            const bool counts = one.isComplete && one.prospect->pick.has_value() == isPicked &&
                                drafts.contains(one.prospect->draftClass);
            return counts ? draftInputs(one, apply(one, norms)) : Inputs();
        });
    };
    m_picked = afterDraft(true);
    m_unpicked = afterDraft(false);
}

StageValues Revisions::apply(const Assessment& assessment, const MeasureNorms& norms) const {
    const Prospect& prospect = *assessment.prospect;
    const auto asInvited = [&](const Measurements& measured) {
        return m_invited->logOdds(combineInputs(assessment, measured, norms));
    };
    // The scout's own drills count for anybody as they do at the combine.
    double drills = 0;
    if (m_invited && std::ranges::any_of(prospect.own.values(), isKnown)) {
        Measurements size = prospect.measurements(Stage::College);
        std::ranges::fill(size.values().subspan(static_cast<std::size_t>(Measure::Forty)), missing);
        drills = asInvited(prospect.measurements(Stage::College)) - asInvited(size);
    }
    const float score = valueScore(assessment.collegeValue);
    StageValues values{};
    values.fill(valueOfOdds(score - scoreOrigin + drills));
    if (prospect.isInvited() && m_invited) {
        values[1] = valueOfOdds(asInvited(prospect.measurements(Stage::Combine)));
    } else if (!prospect.isInvited() && m_uninvited) {
        values[1] = valueOfOdds(m_uninvited->logOdds(std::array{score}) + drills);
    }
    const std::optional<LogisticModel>& draft = prospect.pick ? m_picked : m_unpicked;
    values[2] = draft ? valueOfOdds(draft->logOdds(draftInputs(assessment, values))) : values[1];
    return values;
}

} // namespace hashmark
