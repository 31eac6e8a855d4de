#pragma once

#include "numerics/matrix.h"

#include <cstdint>

/// The inner loops that use the widest vector instructions of the machine they run on.
namespace hashmark {

/// Element (i, j) of the result is row i of `left` dotted with row j of `right`.
Matrix<float> dotProducts(const Matrix<float>& left, const Matrix<float>& right);

float squaredDistance(std::span<const float> a, std::span<const float> b);

/// Sets `sum` to the sum of `weights[i]` times row `rows[i]` of `matrix`.
void weightedRowSum(const Matrix<float>& matrix, std::span<const std::uint32_t> rows, std::span<const float> weights,
                    std::span<float> sum);

/// Replaces each value, which must not be positive, by the exponential of `factor` times it.
void scaledExp(std::span<float> values, float factor);

} // namespace hashmark
