#include "prospects/prospect_model.h"

#include "numerics/parallel.h"
#include "projection/best/casebook.h"
#include "prospects/outcome.h"

namespace hashmark {
namespace {

constexpr std::size_t classFolds = 5;

InputTable describeAll(std::span<const Prospect> prospects, const Campus& campus, const Task& task) {
    InputTable table;
    for (const Prospect& prospect : prospects) {
        task.throwIfCancelled();
        describeProspect(prospect, campus, table);
    }
    return table;
}

/// Rookies play more than they did, so every class is brought to the level of the last few.
void levelClasses(std::vector<Assessment>& assessments) {
    constexpr int recentClasses = 4;
    std::map<int, double> totals;
    std::ranges::for_each(assessments, [&](const Assessment& one) { totals[one.prospect->draftClass] += one.outcome; });
    Moments recent;
    for (auto total = totals.upper_bound(totals.rbegin()->first - recentClasses); total != totals.end(); ++total) {
        recent.add(total->second);
    }
    for (Assessment& one : assessments) {
        one.outcome *=
            static_cast<float>(std::clamp(recent.mean() / std::max(totals[one.prospect->draftClass], 1.0), 0.8, 1.25));
    }
}

/// A class with seasons still to come is carried to three by what such seasons added in the others. A pick's value is
/// then steadied by his slot's, which teaches the same with less noise.
std::vector<Assessment> assessOutcomes(std::span<const Prospect> past, int through) {
    std::array<float, rookieSeasons + 1> earned{};
    for (const Prospect& prospect : past) {
        for (int seasons = 1; seasons <= rookieSeasons && Outcome(prospect, through).isComplete(); ++seasons) {
            earned.at(static_cast<std::size_t>(seasons)) += Outcome(prospect, prospect.draftClass + seasons - 1).value;
        }
    }
    std::vector<Assessment> assessments;
    for (const Prospect& prospect : past) {
        const Outcome outcome(prospect, through);
        const float growth = earned.back() / std::max(earned.at(static_cast<std::size_t>(outcome.seasons)), 1.0F);
        assessments.push_back({.prospect = &prospect,
                               .outcome = std::max(outcome.value, 0.0F) * growth,
                               .isComplete = outcome.isComplete()});
    }
    levelClasses(assessments);
    const SlotCurve slotValue(assessments);
    for (Assessment& one : assessments) {
        const float usual = slotValue(*one.prospect);
        one.steadied = isKnown(usual) ? std::lerp(one.outcome, usual, one.isComplete ? 0.5F : 0.65F) : one.outcome;
    }
    return assessments;
}

/// Many seasons have no lists of awards, so some examples go without and the model learns to as well.
void hideSomeAwards(Matrix<float>& inputs, const std::vector<std::string>& names, Random random) {
    for (std::size_t row = 0; row < inputs.rows(); ++row) {
        const double draw = random.uniform();
        for (std::size_t column = 0; column < names.size() && draw < 0.2; ++column) {
            if (names[column].starts_with("award") && (draw < 0.05 || !names[column].ends_with(awardKeys.front()))) {
                inputs(row, column) = missing;
            }
        }
    }
}

/// Those who are in a class only because a list names them would teach that little college football is a good sign.
Lessons collegeLessons(std::span<const Assessment> assessments, const InputTable& table, Random random) {
    Lessons lessons{
        table.matrix(),
        Matrix<float>(assessments.size(), 4),
        {{3, OutcomeKind::Amount, 0.5F}, {1, OutcomeKind::Amount}, {2, OutcomeKind::Chance}, {2, OutcomeKind::Chance}}};
    hideSomeAwards(lessons.inputs, table.names(), random);
    for (const Assessment& one : assessments) {
        const Prospect& prospect = *one.prospect;
        std::ranges::copy(std::array{one.steadied, draftCapital(prospect.pick), prospect.pick ? 1.0F : 0.0F,
                                     one.outcome > 0 ? 1.0F : 0.0F},
                          lessons.outcomes.row(lessons.weights.size()).begin());
        lessons.weights.push_back(prospect.isEligible ? 1 : 0);
        lessons.owners.push_back(static_cast<std::uint32_t>(prospect.draftClass));
    }
    return lessons;
}

/// In a season that is not loaded, a whole class would seem not to have played.
bool isFollowed(int draftClass, const League& league, int through) {
    for (int season = draftClass; season < draftClass + rookieSeasons && season <= through; ++season) {
        if (!league.isFinished(season)) {
            return false;
        }
    }
    return true;
}

Standardiser scaleOfInvited(std::span<const Prospect> past, const Matrix<float>& inputs) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < past.size(); ++row) {
        if (past[row].isInvited()) {
            rows.push_back(row);
        }
    }
    return Standardiser(inputs.selectRows(rows));
}

} // namespace

std::vector<StageValues> ProspectModel::value(std::span<const Prospect> prospects, const Campus& campus,
                                              const Task& task) const {
    if (prospects.empty()) {
        return {};
    }
    const Matrix<float> inputs = describeAll(prospects, campus, task).matrix();
    const Matrix<float> expected = college.predict(inputs);
    const Matrix<float> scaled = inputScale.apply(inputs);
    std::vector<StageValues> values;
    for (std::size_t row = 0; row < prospects.size(); ++row) {
        values.push_back(revisions.apply({&prospects[row], expected(row, 0), scaled.row(row)}, norms));
    }
    return values;
}

std::vector<Prospect> pastProspects(const ClassSources& sources, int through, const Task& task) {
    constexpr std::ptrdiff_t fewestWhoPlayed = 100;
    // The first classes of the data seem to have been in college for less long than they were.
    const int start = sources.college.firstSeason();
    const int first = std::max(std::clamp(through - 6, start + 3, start + 5), sources.league.firstSeason().value_or(0));
    std::vector<Prospect> past = formClasses(sources, through, task).prospects;
    std::erase_if(past, [&](const Prospect& prospect) {
        return prospect.draftClass < first || !sources.college.schools.contains(prospect.draftClass - 1) ||
               !isFollowed(prospect.draftClass, sources.league, through);
    });
    const auto played = std::ranges::count_if(past, [&](const Prospect& prospect) {
        const Outcome outcome(prospect, through);
        return prospect.isEligible && outcome.isComplete() && outcome.value > 0;
    });
    return played >= fewestWhoPlayed ? std::move(past) : std::vector<Prospect>();
}

ProspectModel trainProspectModel(std::span<const Prospect> past, const Campus& campus, int through, std::uint32_t seed,
                                 const Task& task) {
    task.report(0, "Learning from past classes");
    std::vector<Assessment> assessments = assessOutcomes(past, through);
    const InputTable table = describeAll(past, campus, task);
    const Matrix<float> inputs = table.matrix();
    const Random random(seed);
    const Lessons lessons = collegeLessons(assessments, table, random.fork(0));
    const EnsembleOptions options{
        .networks = classFolds,
        .trees = {
            .trees = 400, .learningRate = 0.03, .rowShare = 0.6, .columnShare = 0.3, .ridge = 20, .minLeafWeight = 20}};
    const Task learning = task.reportingTo(
        [&](double fraction, std::string_view) { task.report(0.8 * fraction, "Learning from past classes"); });
    ProspectModel model{through, Ensemble(lessons, options, random.fork(1), learning), scaleOfInvited(past, inputs),
                        MeasureNorms(past)};

    const Matrix<float> expected = model.college.predictHeldOut(inputs, lessons.owners);
    const Matrix<float> scaled = model.inputScale.apply(inputs);
    for (std::size_t row = 0; row < assessments.size(); ++row) {
        assessments[row].collegeValue = expected(row, 0);
        assessments[row].inputs = scaled.row(row);
    }
    model.heldOut.resize(past.size());
    parallelFor(classFolds + 1, [&](std::size_t fold) {
        task.report(0.85, "Learning from past combines and drafts");
        const auto isHeldOut = [&](const Assessment& one) {
            return static_cast<std::size_t>(one.prospect->draftClass) % classFolds == fold;
        };
        std::vector<Assessment> others;
        std::ranges::remove_copy_if(assessments, std::back_inserter(others), isHeldOut);
        Revisions revisions(others, model.norms, task);
        for (std::size_t row = 0; row < assessments.size(); ++row) {
            if (isHeldOut(assessments[row])) {
                model.heldOut[row] = revisions.apply(assessments[row], model.norms);
            }
        }
        if (fold == classFolds) {
            model.revisions = std::move(revisions);
        }
    });
    return model;
}

} // namespace hashmark
