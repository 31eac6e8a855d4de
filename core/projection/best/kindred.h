#pragma once

#include "numerics/neighbours.h"
#include "projection/best/outcomes.h"
#include "projection/comparables.h"
#include "projection/settings.h"

namespace hashmark {

/// The neighbours of the preset `best`. Two players are near when the same is expected of them, for the same reasons:
/// the space is made of held-out predictions, recent production and stage of career.
class Kindred {
public:
    /// `expected` and `outcomes` have a row for each of the book's. The arguments must outlive this object.
    Kindred(const Careers& careers, const Casebook& book, OutcomeColumns columns, const Matrix<float>& expected,
            const Matrix<float>& outcomes, const ProjectionSettings& settings, Random random, const Task& task);

    /// For each of these rows of the book, the nearest rows of other players whose next season is known.
    [[nodiscard]] std::vector<std::vector<Match>> nearest(std::span<const std::size_t> rows) const;
    /// The share of the true neighbours that the search finds.
    [[nodiscard]] double recallOn(std::span<const std::size_t> rows) const;

    /// Adds a share of what the neighbours did beyond what was expected of them.
    void correct(const std::vector<Match>& neighbours, std::span<float> prediction) const;

    /// Seasons and value still to come.
    using Remainder = std::array<float, 2>;
    /// For each row, what its player did from `columns.horizons` seasons on. Careers that are not over by `through` are
    /// finished from their own neighbours'. Missing where those first seasons are not yet known.
    [[nodiscard]] std::vector<Remainder> laterCareers(int through) const;
    [[nodiscard]] Remainder remainder(std::span<const float> prediction, const std::vector<Match>& neighbours,
                                      std::span<const Remainder> later) const;

    /// The book's rows as percentile ranks of what people compare players by.
    [[nodiscard]] Segments traits() const;

private:
    [[nodiscard]] NeighbourLists search(const Points& queries, bool isExact) const;

    const Careers& m_careers;
    const Casebook& m_book;
    OutcomeColumns m_columns;
    const Matrix<float>& m_expected;
    const Matrix<float>& m_outcomes;
    const ProjectionSettings& m_settings;
    Random m_random;
    const Task& m_task;
    Points m_points;
    std::vector<std::size_t> m_poolRows;
    Points m_pool;
};

} // namespace hashmark
