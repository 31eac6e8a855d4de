#include "numerics/kernels.h"

#include <array>

// Highway compiles this file once per instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hashmark::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A panel is a row of a matrix, in which the same coordinate of this many points lies side by side.
constexpr std::size_t panelWidth = 32;
using Floats = hn::CappedTag<float, panelWidth / 2>;
using Vector = hn::Vec<Floats>;

/// Six rows against two vectors keep twelve sums in the sixteen registers of AVX2.
constexpr std::size_t tileRows = 6;
/// Rows that meet one panel before the next is loaded, few enough to stay in the second-level cache.
constexpr std::size_t blockRows = 16 * tileRows;

HWY_INLINE void accumulate(float value, Vector low, Vector high, Vector& lowSum, Vector& highSum) {
    const Vector factor = hn::Set(Floats(), value);
    lowSum = hn::MulAdd(factor, low, lowSum);
    highSum = hn::MulAdd(factor, high, highSum);
}

HWY_INLINE void storeDots(Vector dots, std::span<float> row, std::size_t column) {
    const Floats d;
    if (column + hn::Lanes(d) <= row.size()) {
        hn::StoreU(dots, d, &row[column]);
    } else if (column < row.size()) {
        std::array<float, panelWidth> lanes{};
        hn::StoreU(dots, d, lanes.data());
        std::copy_n(lanes.begin(), row.size() - column, &row[column]);
    }
}

/// Fills two vectors of the result from `column` on, in the rows of one tile.
HWY_INLINE void tile(const Matrix<float>& left, std::size_t first, std::size_t last, const float* panel,
                     std::size_t column, Matrix<float>& result) {
    const Floats d;
    std::array<const float*, tileRows> rows{};
    for (std::size_t i = 0; i < tileRows; ++i) {
        rows[i] = left.row(std::min(first + i, last - 1)).data();
    }
    // Named one by one because scalable vectors cannot be array elements.
    Vector a0 = hn::Zero(d), a1 = a0, a2 = a0, a3 = a0, a4 = a0, a5 = a0;
    Vector b0 = a0, b1 = a0, b2 = a0, b3 = a0, b4 = a0, b5 = a0;
    for (std::size_t k = 0, depth = left.columns(); k < depth; ++k, panel += panelWidth) {
        const Vector low = hn::LoadU(d, panel);
        const Vector high = hn::LoadU(d, panel + hn::Lanes(d));
        accumulate(rows[0][k], low, high, a0, b0);
        accumulate(rows[1][k], low, high, a1, b1);
        accumulate(rows[2][k], low, high, a2, b2);
        accumulate(rows[3][k], low, high, a3, b3);
        accumulate(rows[4][k], low, high, a4, b4);
        accumulate(rows[5][k], low, high, a5, b5);
    }
    const auto finish = [&](std::size_t row, Vector low, Vector high) HWY_ATTR {
        if (row < last) {
            storeDots(low, result.row(row), column);
            storeDots(high, result.row(row), column + hn::Lanes(d));
        }
    };
    finish(first, a0, b0);
    finish(first + 1, a1, b1);
    finish(first + 2, a2, b2);
    finish(first + 3, a3, b3);
    finish(first + 4, a4, b4);
    finish(first + 5, a5, b5);
}

void dotProducts(const Matrix<float>& left, const Matrix<float>& right, Matrix<float>& result) {
    Matrix<float> panels((right.rows() + panelWidth - 1) / panelWidth, panelWidth * right.columns());
    for (std::size_t row = 0; row < right.rows(); ++row) {
        for (std::size_t column = 0; column < right.columns(); ++column) {
            panels(row / panelWidth, column * panelWidth + row % panelWidth) = right(row, column);
        }
    }
    for (std::size_t block = 0; block < left.rows(); block += blockRows) {
        const std::size_t blockEnd = std::min(block + blockRows, left.rows());
        for (std::size_t column = 0; column < right.rows(); column += 2 * hn::Lanes(Floats())) {
            for (std::size_t row = block; row < blockEnd; row += tileRows) {
                tile(left, row, blockEnd, panels.row(column / panelWidth).data() + column % panelWidth, column, result);
            }
        }
    }
}

float squaredDistance(const float* a, const float* b, std::size_t size) {
    const Floats d;
    Vector sums = hn::Zero(d);
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= size; i += hn::Lanes(d)) {
        const Vector difference = hn::Sub(hn::LoadU(d, a + i), hn::LoadU(d, b + i));
        sums = hn::MulAdd(difference, difference, sums);
    }
    float sum = hn::GetLane(hn::SumOfLanes(d, sums));
    for (; i < size; ++i) {
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    }
    return sum;
}

template <class Tag>
HWY_INLINE void sumColumns(Tag d, const Matrix<float>& matrix, std::span<const std::uint32_t> rows,
                           const float* weights, float* sum) {
    for (std::size_t next = 0; next < matrix.columns(); next += hn::Lanes(d)) {
        // The last vector overlaps the one before it instead of running past the row.
        const std::size_t column = std::min(next, matrix.columns() - hn::Lanes(d));
        auto total = hn::Zero(d);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            total = hn::MulAdd(hn::Set(d, weights[i]), hn::LoadU(d, matrix.row(rows[i]).data() + column), total);
        }
        hn::StoreU(total, d, sum + column);
    }
}

void weightedRowSum(const Matrix<float>& matrix, std::span<const std::uint32_t> rows, const float* weights,
                    float* sum) {
    if (matrix.columns() >= hn::Lanes(Floats())) {
        sumColumns(Floats(), matrix, rows, weights, sum);
    } else {
        sumColumns(hn::CappedTag<float, 1>(), matrix, rows, weights, sum);
    }
}

void scaledExp(float* values, std::size_t size, float factor) {
    const Floats d;
    const auto transform = [&](float* lanes) HWY_ATTR {
        // Far enough from underflow that later products stay clear of slow subnormal numbers.
        const Vector exponent = hn::Max(hn::Mul(hn::LoadU(d, lanes), hn::Set(d, factor)), hn::Set(d, -40.0F));
        hn::StoreU(hn::Exp(d, exponent), d, lanes);
    };
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= size; i += hn::Lanes(d)) {
        transform(values + i);
    }
    std::array<float, panelWidth> tail{};
    std::copy(values + i, values + size, tail.begin());
    transform(tail.data());
    std::copy_n(tail.begin(), size - i, values + i);
}

} // namespace hashmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hashmark {

HWY_EXPORT(dotProducts);
HWY_EXPORT(squaredDistance);
HWY_EXPORT(weightedRowSum);
HWY_EXPORT(scaledExp);

Matrix<float> dotProducts(const Matrix<float>& left, const Matrix<float>& right) {
    Matrix<float> result(left.rows(), right.rows());
    HWY_DYNAMIC_DISPATCH(dotProducts)(left, right, result);
    return result;
}

float squaredDistance(std::span<const float> a, std::span<const float> b) {
    return HWY_DYNAMIC_DISPATCH(squaredDistance)(a.data(), b.data(), a.size());
}

void weightedRowSum(const Matrix<float>& matrix, std::span<const std::uint32_t> rows, std::span<const float> weights,
                    std::span<float> sum) {
    HWY_DYNAMIC_DISPATCH(weightedRowSum)(matrix, rows, weights.data(), sum.data());
}

void scaledExp(std::span<float> values, float factor) {
    HWY_DYNAMIC_DISPATCH(scaledExp)(values.data(), values.size(), factor);
}

} // namespace hashmark
#endif
