#pragma once

#include "projection/best/model.h"
#include "projection/best/outcomes.h"
#include "projection/settings.h"

namespace hashmark {

/// The pooled model's statistics. The main one is in units of a starter's usual season.
enum PooledStat : std::uint8_t { PooledGames, PooledStarts, PooledValue, PooledMain, PooledStatCount };
inline constexpr OutcomeColumns pooledColumns{PooledStatCount, 3};

Stat mainStatOf(Group group);
float starterSeason(Group group);
Stat statOf(PooledStat stat, Group group);

/// The part of a casebook's inputs, or of any rows of that shape, that means the same in every group.
Matrix<float> pooledInputs(const Casebook& book, Group group, const Matrix<float>& inputs);
/// The same for outcomes in the columns of a group with these careers.
Matrix<float> pooledOutcomes(const Careers& careers, OutcomeColumns columns, const Matrix<float>& outcomes);

/// The rows of a casebook that a model through this season learns from, the recent ones counting most.
struct Syllabus {
    Syllabus(const Careers& careers, const Casebook& book, int through);

    std::vector<std::size_t> rows;
    std::vector<float> weights;
};

EnsembleOptions ensembleOptions(const ProjectionSettings& settings);

/// Moves a group's own predictions, or its corrections, toward the pooled model's.
void blendWithPooled(const Careers& careers, OutcomeColumns columns, std::span<const float> slopes,
                     const Matrix<float>& pooled, Matrix<float>& own);

/// Predictions from both models for the rows of a casebook. The arguments must outlive it.
struct Blend {
    const PooledModel& pooled;
    const BestModel& own;
    const Careers& careers;
    const Casebook& book;
    OutcomeColumns columns;

    /// For rows of the casebook's shape.
    [[nodiscard]] Matrix<float> predict(const Matrix<float>& inputs) const;
    /// For every row, by models that never saw its player: the pooled one alone, and the blend.
    [[nodiscard]] Matrix<float> pooledHeldOut() const;
    [[nodiscard]] Matrix<float> heldOut(const Matrix<float>& pooledPart) const;
};

} // namespace hashmark
