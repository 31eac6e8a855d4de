#pragma once

#include "numerics/imputer.h"
#include "numerics/statistics.h"
#include "projection/careers.h"

namespace hashmark {

/// Complete rows of features on a scale of 0 to 1, and the variance left in the cells that had to be estimated.
struct Features {
    Matrix<float> values;
    Matrix<float> variances;
};

/// Turns one table of a group's numbers into percentile ranks, and estimates the cells that are missing.
class Ranking {
public:
    enum class Scale : std::uint8_t { Percentiles, AsGiven };

    Ranking() = default;
    Ranking(const Matrix<float>& reference, Scale scale);

    /// Columns that the reference never recorded are left out.
    [[nodiscard]] Features apply(const Matrix<float>& table) const;
    /// For each column of `apply`'s result, the one that it came from.
    [[nodiscard]] const std::vector<std::size_t>& columns() const { return m_columns; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_columns, m_scales, m_imputer);
    }

private:
    [[nodiscard]] Matrix<float> ranks(const Matrix<float>& table) const;

    std::vector<std::size_t> m_columns;
    std::vector<PercentileScale> m_scales;
    Imputer m_imputer;
};

/// A `Ranking` for each table of `Careers`, learned from the seasons played in the group.
struct Rankings {
    Ranking performances, changes, situations, categories, profiles;

    static Rankings learn(const Careers& careers);

    template <class Archive>
    void serialize(Archive& archive) {
        archive(performances, changes, situations, categories, profiles);
    }
};

/// A group's careers as the model sees them. Both arguments must outlive it.
struct RankedCareers {
    RankedCareers(const Careers& raw, const Rankings& rankings);

    const Careers& raw;
    const Rankings& rankings;
    Features performances, changes, situations, categories, profiles;
};

} // namespace hashmark
