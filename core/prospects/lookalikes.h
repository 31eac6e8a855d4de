#pragma once

#include "prospects/prospect_model.h"

namespace hashmark {

struct Lookalike {
    const Prospect* prospect = nullptr;
    /// 100 for a twin, 0 for no more alike than two good prospects picked at random.
    float similarity = 0;
    /// What the model would have said of him before his draft.
    float value = 0;
};

/// Finds the past prospects of a position who stood where someone stands, whether or not they made it. Nothing from
/// their draft on is compared.
class Lookalikes {
public:
    /// `model`, `campus` and the prospects must outlive this object. `stage` is before the draft.
    Lookalikes(const ProspectModel& model, std::span<const Prospect* const> past, const Campus& campus, Group group,
               Stage stage);

    [[nodiscard]] std::vector<Lookalike> nearest(const Prospect& prospect, const StageValues& values,
                                                 std::size_t count) const;

private:
    void describe(const Prospect& prospect, const StageValues& values, InputTable& table) const;

    const ProspectModel& m_model;
    const Campus& m_campus;
    Stage m_stage;
    std::vector<Lookalike> m_past;
    Standardiser m_scale;
    Matrix<float> m_traits;
};

} // namespace hashmark
