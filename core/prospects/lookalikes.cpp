#include "prospects/lookalikes.h"

#include "prospects/outcome.h"

namespace hashmark {
namespace {

/// A trait that only he has counts as this far apart, so that having little on record makes nobody a match.
constexpr float unknownGap = 1.2F;

/// The first trait, his value, counts three times.
float similarityOf(std::span<const float> his, std::span<const float> other) {
    float sum = 0;
    float count = 0;
    for (std::size_t i = 0; i < his.size(); ++i) {
        if (isKnown(his[i])) {
            const float gap = isKnown(other[i]) ? his[i] - other[i] : unknownGap;
            sum += (i == 0 ? 3.0F : 1.0F) * gap * gap;
            count += i == 0 ? 3 : 1;
        }
    }
    return 100 * (1 - std::sqrt(sum / count / 2));
}

} // namespace

Lookalikes::Lookalikes(const ProspectModel& model, std::span<const Prospect* const> past, const Campus& campus,
                       Group group, Stage stage)
    : m_model(model), m_campus(campus), m_stage(stage) {
    InputTable table;
    std::vector<std::size_t> noticed;
    for (std::size_t i = 0; i < past.size(); ++i) {
        if (past[i]->group == group && Outcome(*past[i], model.through).isComplete()) {
            if (past[i]->isInvited() || past[i]->pick) {
                noticed.push_back(m_past.size());
            }
            m_past.push_back({past[i], 0, model.heldOut[i][static_cast<std::size_t>(m_stage)]});
            describe(*past[i], model.heldOut[i], table);
        }
    }
    m_past.shrink_to_fit();
    m_scale = Standardiser(noticed.size() > 1 ? table.matrix().selectRows(noticed) : table.matrix());
    m_traits = m_scale.apply(table.matrix());
}

void Lookalikes::describe(const Prospect& prospect, const StageValues& values, InputTable& table) const {
    const Resume resume(prospect, m_campus);
    const Measurements measured = prospect.measurements(m_stage);
    const Measurements scores = m_model.norms.scores(prospect.group, measured);
    using enum Measure;
    for (const float trait :
         {valueScore(values[static_cast<std::size_t>(m_stage)]), measured[Height], measured[Weight], measured[Forty],
          std::fmax(scores[Vertical], scores[BroadJump]), std::fmax(scores[Cone], scores[Shuttle]),
          resume.production.best, resume.share.last, resume.years, resume.school.strength}) {
        table.add(trait, "");
    }
    for (const Stat stat : headlineStats(prospect.group)) {
        if (info(stat).isVolume()) {
            table.add(resume.latest != nullptr ? adjustedRate(*resume.latest, stat, m_campus.ratings) : missing, "");
        }
    }
    table.endRow();
}

std::vector<Lookalike> Lookalikes::nearest(const Prospect& prospect, const StageValues& values,
                                           std::size_t count) const {
    if (m_past.size() < 2) {
        return {};
    }
    InputTable table;
    describe(prospect, values, table);
    const Matrix<float> his = m_scale.apply(table.matrix());
    std::vector<Lookalike> found = m_past;
    for (std::size_t row = 0; row < found.size(); ++row) {
        found[row].similarity = similarityOf(his.row(0), m_traits.row(row));
    }
    std::erase_if(found,
                  [&](const Lookalike& one) { return !(one.similarity > 0) || one.prospect->id == prospect.id; });
    std::ranges::stable_sort(found, std::greater(), &Lookalike::similarity);
    found.resize(std::min(found.size(), count));
    return found;
}

} // namespace hashmark
