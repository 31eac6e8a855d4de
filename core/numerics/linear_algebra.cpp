// The only file that includes Eigen, which is slow to compile.
#include "numerics/linear_algebra.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace hashmark {
namespace {

using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::MatrixXd toEigen(const Matrix<double>& matrix) {
    return RowMajor::Map(matrix.values().data(), std::ssize(matrix.row(0)), std::ssize(matrix.row(0)));
}

Eigen::VectorXd toEigen(std::span<const double> values) {
    return Eigen::VectorXd::Map(values.data(), std::ssize(values));
}

Matrix<double> fromEigen(const Eigen::MatrixXd& matrix) {
    Matrix<double> result(static_cast<std::size_t>(matrix.rows()), static_cast<std::size_t>(matrix.cols()));
    RowMajor::Map(result.values().data(), matrix.rows(), matrix.cols()) = matrix;
    return result;
}

std::vector<double> toVector(const Eigen::VectorXd& vector) {
    return {vector.data(), vector.data() + vector.size()};
}

} // namespace

Matrix<double> Eigensystem::power(double exponent) const {
    const Eigen::MatrixXd basis = toEigen(vectors);
    const Eigen::MatrixXd scaled = basis * toEigen(values).array().pow(exponent).matrix().asDiagonal();
    return fromEigen(scaled * basis.transpose());
}

Eigensystem eigensystem(const Matrix<double>& symmetric) {
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(toEigen(symmetric));
    return {toVector(solver.eigenvalues()), fromEigen(solver.eigenvectors())};
}

std::vector<double> solveSymmetric(const Matrix<double>& symmetric, std::span<const double> rightSide) {
    if (rightSide.empty()) {
        return {};
    }
    return toVector(toEigen(symmetric).ldlt().solve(toEigen(rightSide)));
}

} // namespace hashmark
