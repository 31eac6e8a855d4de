#include "projection/paper/ranked_careers.h"

namespace hashmark {

Ranking::Ranking(const Matrix<float>& reference, Scale scale) {
    for (std::size_t column = 0; column < reference.columns(); ++column) {
        std::vector<float> values = reference.column(column);
        if (std::ranges::any_of(values, isKnown)) {
            m_columns.push_back(column);
            if (scale == Scale::Percentiles) {
                m_scales.emplace_back(std::move(values));
            }
        }
    }
    m_imputer = Imputer(ranks(reference));
}

Matrix<float> Ranking::ranks(const Matrix<float>& table) const {
    Matrix<float> result(table.rows(), m_columns.size());
    for (std::size_t row = 0; row < table.rows(); ++row) {
        for (std::size_t i = 0; i < m_columns.size(); ++i) {
            const float value = table(row, m_columns[i]);
            result(row, i) = m_scales.empty() ? value : m_scales[i](value);
        }
    }
    return result;
}

Features Ranking::apply(const Matrix<float>& table) const {
    Features features{ranks(table), {}};
    features.variances = m_imputer.fill(features.values);
    return features;
}

Rankings Rankings::learn(const Careers& careers) {
    std::vector<std::size_t> played;
    std::vector<std::size_t> weighted;
    std::vector<std::size_t> profiles;
    for (std::size_t year = 0; year < careers.years.size(); ++year) {
        if (careers.isPlayedInGroup(year) && careers.years[year].isFinished) {
            played.push_back(year);
            // Among all seasons the stars share the last few percentiles, which then cannot tell them apart.
            const float value = std::clamp(std::fmax(careers.years[year].line->stats["av"_stat], 0.0F), 0.0F, 25.0F);
            weighted.insert(weighted.end(), 1 + static_cast<std::size_t>(value * value / 10), year);
            profiles.push_back(careers.years[year].profile);
        }
    }
    using enum Ranking::Scale;
    return {{careers.performances.selectRows(weighted), Percentiles},
            {careers.changes.selectRows(played), Percentiles},
            {careers.situations.selectRows(played), Percentiles},
            {careers.categories.selectRows(played), AsGiven},
            {careers.profiles.selectRows(profiles), Percentiles}};
}

RankedCareers::RankedCareers(const Careers& raw, const Rankings& rankings)
    : raw(raw), rankings(rankings), performances(rankings.performances.apply(raw.performances)),
      changes(rankings.changes.apply(raw.changes)), situations(rankings.situations.apply(raw.situations)),
      categories(rankings.categories.apply(raw.categories)), profiles(rankings.profiles.apply(raw.profiles)) {}

} // namespace hashmark
