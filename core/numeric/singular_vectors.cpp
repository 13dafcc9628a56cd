#include "core/numeric/singular_vectors.h"

#include "core/base/parallel.h"

#include <Eigen/Eigenvalues>
#include <Spectra/SymEigsSolver.h>

namespace rulewright {
namespace {

void multiply(const SparseMatrix& matrix, const double* vector, double* product, const Work& work)
{
    parallelRanges(matrix.rowCount(), work, [&](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            const SparseRow row = matrix.row(index);
            double sum = 0.0;
#pragma omp simd reduction(+ : sum)
            for (int cell = 0; cell < row.size; ++cell)
                sum += row.values[cell] * vector[row.columns[cell]];
            product[index] = sum;
        }
    });
}

/// A × Aᵀ, as Spectra wants it.
class GramOperator {
public:
    using Scalar = double;

    GramOperator(const SparseMatrix& matrix, const SparseMatrix& transposed, const Work& work)
        : m_matrix(matrix)
        , m_transposed(transposed)
        , m_work(work.quiet())
        , m_between(transposed.rowCount())
        , m_jitter(1e-9 * matrix.sumOfSquares() / matrix.rowCount())
    {
    }

    [[nodiscard]] Eigen::Index rows() const { return m_matrix.rowCount(); }
    [[nodiscard]] Eigen::Index cols() const { return rows(); }

    void perform_op(const double* vector, double* product) const // NOLINT(readability-identifier-naming)
    {
        multiply(m_transposed, vector, m_between.data(), m_work);
        multiply(m_matrix, m_between.data(), product, m_work);
        for (int row = 0; row < m_matrix.rowCount(); ++row)
            product[row] += m_jitter * row * vector[row];
    }

private:
    const SparseMatrix& m_matrix;
    const SparseMatrix& m_transposed;
    const Work m_work;
    mutable std::vector<double> m_between;
    /// On a matrix of low rank the iteration runs out of directions, and Spectra then gives nonsense. A tiny rising
    /// diagonal prevents that.
    const double m_jitter;
};

/// The largest eigenvalue comes first.
struct EigenPairs {
    Eigen::VectorXd values;
    Eigen::MatrixXd vectors;
};

EigenPairs solveDensely(const GramOperator& gram, Eigen::Index count)
{
    const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(gram.rows(), gram.rows());
    Eigen::MatrixXd dense(gram.rows(), gram.rows());
    for (Eigen::Index column = 0; column < gram.rows(); ++column)
        gram.perform_op(identity.col(column).data(), dense.col(column).data());
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(dense);
    count = std::min(count, gram.rows());
    return {solver.eigenvalues().tail(count).reverse(), solver.eigenvectors().rightCols(count).rowwise().reverse()};
}

EigenPairs solveByLanczos(GramOperator& gram, Eigen::Index count)
{
    constexpr int restartLimit = 300;
    constexpr double tolerance = 1e-3; // Of the residuals. Eigenvalues are right to about its square.
    Spectra::SymEigsSolver<GramOperator> solver(gram, count, 2 * count + 10);
    solver.init();
    solver.compute(Spectra::SortRule::LargestAlge, restartLimit, tolerance);
    if (solver.info() != Spectra::CompInfo::Successful)
        return {};
    return {solver.eigenvalues(), solver.eigenvectors()};
}

} // namespace

std::vector<double> componentVariances(const SparseMatrix& matrix, int count, const Work& work)
{
    // Both Gram matrices have the squared singular values as eigenvalues, so the smaller one serves.
    const SparseMatrix transposed = matrix.transposed();
    const bool byRows = matrix.rowCount() < matrix.columnCount();
    GramOperator gram(byRows ? matrix : transposed, byRows ? transposed : matrix, work);
    constexpr Eigen::Index largestDense = 200;
    const EigenPairs pairs = gram.rows() <= largestDense ? solveDensely(gram, count) : solveByLanczos(gram, count);

    const std::vector<double> sums = matrix.columnSums();
    const Eigen::Map<const Eigen::VectorXd> columnSums(sums.data(), std::ssize(sums));
    const double rows = matrix.rowCount();
    std::vector<double> variances;
    for (Eigen::Index index = 0; index < pairs.values.size(); ++index) {
        const double squares = std::max(pairs.values[index], 0.0);
        const auto vector = pairs.vectors.col(index);
        const double mean = (byRows ? std::sqrt(squares) * vector.sum() : columnSums.dot(vector)) / rows;
        variances.push_back(squares / rows - mean * mean);
    }
    return variances;
}

} // namespace rulewright
