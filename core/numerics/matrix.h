#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace hashmark {

/// A value that was not recorded. It is never zero.
inline constexpr float missing = std::numeric_limits<float>::quiet_NaN();

inline bool isKnown(double value) {
    return !std::isnan(value);
}

/// A dense row-major matrix: the plain value that carries numbers between layers, so that no header needs Eigen.
template <class T>
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t columns, T fill = T())
        : m_rows(rows), m_columns(columns), m_values(rows * columns, fill) {}

    template <class Other>
    explicit Matrix(const Matrix<Other>& other)
        : m_rows(other.rows()), m_columns(other.columns()), m_values(other.values().begin(), other.values().end()) {}

    [[nodiscard]] std::size_t rows() const { return m_rows; }
    [[nodiscard]] std::size_t columns() const { return m_columns; }

    T& operator()(std::size_t row, std::size_t column) { return m_values[row * m_columns + column]; }
    T operator()(std::size_t row, std::size_t column) const { return m_values[row * m_columns + column]; }

    std::span<T> row(std::size_t index) { return {m_values.data() + index * m_columns, m_columns}; }
    [[nodiscard]] std::span<const T> row(std::size_t index) const {
        return {m_values.data() + index * m_columns, m_columns};
    }

    std::span<T> values() { return m_values; }
    [[nodiscard]] std::span<const T> values() const { return m_values; }

    [[nodiscard]] std::vector<T> column(std::size_t index) const {
        std::vector<T> result(m_rows);
        for (std::size_t i = 0; i < m_rows; ++i) {
            result[i] = (*this)(i, index);
        }
        return result;
    }

    [[nodiscard]] Matrix selectRows(std::span<const std::size_t> indices) const {
        Matrix result(indices.size(), m_columns);
        for (std::size_t i = 0; i < indices.size(); ++i) {
            std::ranges::copy(row(indices[i]), result.row(i).begin());
        }
        return result;
    }

    /// An empty matrix takes any width.
    void appendRows(const Matrix& more) {
        m_rows += more.m_rows;
        m_columns = more.m_columns;
        m_values.append_range(more.m_values);
    }

    bool operator==(const Matrix&) const = default;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_rows, m_columns, m_values);
    }

private:
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    std::vector<T> m_values;
};

/// The elements of `values` at `indices`, in that order.
template <class T>
std::vector<T> select(const std::vector<T>& values, std::span<const std::size_t> indices) {
    std::vector<T> result;
    result.reserve(indices.size());
    for (const std::size_t index : indices) {
        result.push_back(values[index]);
    }
    return result;
}

} // namespace hashmark
