#pragma once

#include "numerics/matrix.h"

namespace hashmark {

/// The eigenvalues of a symmetric matrix, ascending, with one unit eigenvector per column.
struct Eigensystem {
    std::vector<double> values;
    Matrix<double> vectors;

    /// The matrix raised to `exponent`. Every eigenvalue must be positive unless the exponent is 1.
    [[nodiscard]] Matrix<double> power(double exponent) const;
};

Eigensystem eigensystem(const Matrix<double>& symmetric);

/// Solves `symmetric * x = rightSide` for a positive semidefinite matrix.
std::vector<double> solveSymmetric(const Matrix<double>& symmetric, std::span<const double> rightSide);

} // namespace hashmark
