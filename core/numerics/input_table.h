#pragma once

#include "numerics/matrix.h"

#include <string>

namespace hashmark {

/// A model's inputs, written row by row with each value beside its name, so that the two cannot drift apart.
class InputTable {
public:
    /// Every row must add the same names in the same order. A name's parts are joined.
    void add(double value, std::string_view name, std::string_view detail = {}) {
        if (m_rows == 0) {
            m_names.push_back(std::string(name).append(detail));
        }
        m_values.push_back(std::isfinite(value) ? static_cast<float>(value) : missing);
    }
    void endRow() { ++m_rows; }

    /// The columns added to this row so far.
    [[nodiscard]] std::size_t width() const { return m_values.size() - m_rows * m_names.size(); }
    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }

    [[nodiscard]] Matrix<float> matrix() const {
        Matrix<float> result(m_rows, m_names.size());
        std::ranges::copy(m_values, result.values().begin());
        return result;
    }

private:
    std::vector<std::string> m_names;
    std::vector<float> m_values;
    std::size_t m_rows = 0;
};

} // namespace hashmark
