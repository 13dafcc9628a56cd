#include "core/numeric/singular_vectors.h"

#include "core/base/parallel.h"

#include <Eigen/Eigenvalues>
#include <Spectra/SymEigsSolver.h>

#include <algorithm>
#include <numeric>

namespace rulewright {
namespace {

/// A matrix to multiply vectors by. Its rows are kept by falling length, so that the processor foresees their ends.
class Multiplier {
public:
    explicit Multiplier(const SparseMatrix& matrix)
        : m_order(matrix.rowCount())
    {
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_sort(m_order, std::greater(), [&](int row) { return matrix.row(row).size; });
        m_rows = matrix.selectRows(m_order);
    }

    [[nodiscard]] int rowCount() const { return m_rows.rowCount(); }

    [[nodiscard]] Eigen::VectorXd times(const Eigen::VectorXd& vector, const Work& work) const
    {
        Eigen::VectorXd product(rowCount());
        parallelRanges(rowCount(), work, [&](int begin, int end) {
            for (int index = begin; index < end; ++index) {
                const SparseRow row = m_rows.row(index);
                const auto term = [&](int cell) { return row.values[cell] * vector[row.columns[cell]]; };
                double sum = row.size % 2 == 0 ? 0.0 : term(0);
                for (int cell = row.size % 2; cell < row.size; cell += 2)
                    sum += term(cell) + term(cell + 1);
                product[m_order[index]] = sum;
            }
        });
        return product;
    }

private:
    std::vector<int> m_order;
    SparseMatrix m_rows;
};

/// A × Aᵀ
struct Gram {
    const Multiplier& matrix;
    const Multiplier& transposed;
    /// On a matrix of low rank the iteration runs out of directions, and Spectra then gives nonsense. A tiny rising
    /// diagonal prevents that.
    double jitter = 0.0;
    const Work& work;

    [[nodiscard]] Eigen::VectorXd times(const Eigen::VectorXd& vector) const
    {
        Eigen::VectorXd product = matrix.times(transposed.times(vector, work), work);
        for (int row = 0; row < matrix.rowCount(); ++row)
            product[row] += jitter * row * vector[row];
        return product;
    }
};

/// A Chebyshev polynomial that flattens the eigenvalues below a floor and spreads those above. That saves most of
/// Spectra's steps, which use only one core. Of degree 1, it leaves them as they are.
struct Filter {
    int degree = 1;
    double floor = 0.0;

    [[nodiscard]] double undo(double eigenvalue) const
    {
        return degree > 1 ? floor * (1 + std::cosh(std::acosh(std::max(eigenvalue, 1.0)) / degree)) / 2 : eigenvalue;
    }
};

/// As Spectra wants it. It has the Gram matrix's eigenvectors.
struct FilteredGram {
    using Scalar = double;

    const Gram& gram;
    Filter filter;

    [[nodiscard]] Eigen::Index rows() const { return gram.matrix.rowCount(); }
    [[nodiscard]] Eigen::Index cols() const { return rows(); }

    void perform_op(const double* vector, double* product) const // NOLINT(readability-identifier-naming)
    {
        Eigen::VectorXd before = Eigen::VectorXd::Map(vector, rows());
        Eigen::VectorXd now = gram.times(before);
        if (const auto [degree, floor] = filter; degree > 1) {
            now = 2 / floor * now - before;
            for (int power = 1; power < degree; ++power) {
                before = 4 / floor * gram.times(now) - 2 * now - before;
                now.swap(before);
            }
        }
        Eigen::VectorXd::Map(product, rows()) = now;
    }
};

/// The largest eigenvalue comes first.
struct EigenPairs {
    Eigen::VectorXd values;
    Eigen::MatrixXd vectors;
};

Eigen::MatrixXd productsOfRows(const SparseMatrix& matrix, const Work& work)
{
    Eigen::MatrixXd products = Eigen::MatrixXd::Zero(matrix.rowCount(), matrix.rowCount());
    const SparseMatrix transposed = matrix.transposed();
    for (int column = 0; column < transposed.rowCount(); ++column) {
        work.checkpoint();
        const SparseRow cells = transposed.row(column);
        for (int first = 0; first < cells.size; ++first) {
            for (int second = first; second < cells.size; ++second)
                products(cells.columns[second], cells.columns[first]) +=
                    double{cells.values[first]} * cells.values[second];
        }
    }
    return products;
}

EigenPairs solveDensely(const SparseMatrix& matrix, Eigen::Index count, const Work& work)
{
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(productsOfRows(matrix, work)); // Reads the lower half.
    count = std::min<Eigen::Index>(count, matrix.rowCount());
    return {solver.eigenvalues().tail(count).reverse(), solver.eigenvectors().rightCols(count).rowwise().reverse()};
}

/// Each is at most the eigenvalue of the same rank that all the columns have.
Eigen::VectorXd eigenvaluesOfHeaviest(const SparseMatrix& columns, int count, const Work& work)
{
    std::vector<float> masses(columns.rowCount());
    for (int column = 0; column < columns.rowCount(); ++column)
        masses[column] = columns.row(column).squaredLength();
    std::vector<int> heaviest(masses.size());
    std::iota(heaviest.begin(), heaviest.end(), 0);
    const int kept = std::min(3 * count, columns.rowCount());
    std::ranges::partial_sort(heaviest, heaviest.begin() + kept, std::greater(),
                              [&](int column) { return masses[column]; });
    heaviest.resize(kept);
    return solveDensely(columns.selectRows(heaviest), count, work).values;
}

/// Its floor lies below the heaviest columns' `values`. Its degree is lowered where it would drown the last of them in
/// the rounding of the first.
Filter filterFor(const Eigen::VectorXd& values)
{
    constexpr int highestDegree = 3;
    constexpr double widestRange = 1e9;
    Filter filter{highestDegree, 0.95 * values.minCoeff()};
    while (filter.degree > 1
           && !(filter.floor > 0 && std::pow(4 * values.maxCoeff() / filter.floor, filter.degree) < widestRange))
        --filter.degree;
    return filter;
}

EigenPairs solveByLanczos(FilteredGram filtered, Eigen::Index count)
{
    constexpr int restartLimit = 300;
    constexpr double tolerance = 1e-3; // Of the residuals. Eigenvalues are right to about its square.
    Spectra::SymEigsSolver<FilteredGram> solver(filtered, count, count + 26);
    solver.init();
    // A filter magnifies relative errors by at least its degree.
    solver.compute(Spectra::SortRule::LargestAlge, restartLimit, tolerance * filtered.filter.degree);
    if (solver.info() != Spectra::CompInfo::Successful)
        return {};
    return {solver.eigenvalues().unaryExpr([&](double value) { return filtered.filter.undo(value); }),
            solver.eigenvectors()};
}

/// Moves out the columns that together add at most `allowed` to any eigenvalue. Those with up to n cells add at most n
/// times the longest row's squared length, however many they are.
SparseMatrix takeRareColumns(SparseMatrix& columns, const SparseMatrix& rows, double allowed)
{
    double longest = 0.0;
    for (int row = 0; row < rows.rowCount(); ++row)
        longest = std::max<double>(longest, rows.row(row).squaredLength());
    std::vector<int> rare;
    std::vector<int> common;
    for (int column = 0; column < columns.rowCount(); ++column)
        (columns.row(column).size * longest < allowed ? rare : common).push_back(column);
    SparseMatrix taken = columns.selectRows(rare);
    if (!rare.empty())
        columns = columns.selectRows(common);
    return taken;
}

} // namespace

std::vector<double> componentVariances(const SparseMatrix& matrix, int count, const Work& work)
{
    constexpr int largestDense = 200;
    constexpr std::size_t longRow = 30; // From there the products take longer than Spectra's steps.
    const Work quiet = work.quiet();
    SparseMatrix columns = matrix.transposed();
    const bool isSmall = std::min(matrix.rowCount(), matrix.columnCount()) <= largestDense;
    const Eigen::VectorXd bounds = isSmall ? Eigen::VectorXd::Zero(1) : eigenvaluesOfHeaviest(columns, count, work);

    // Most words of a large corpus are rare. They hardly turn a vector, so their share is added along it afterwards.
    const Multiplier ofRare(takeRareColumns(columns, matrix, bounds.minCoeff() / 100));
    const SparseMatrix withoutRare = ofRare.rowCount() > 0 ? columns.transposed() : SparseMatrix();
    const SparseMatrix& rows = ofRare.rowCount() > 0 ? withoutRare : matrix;

    // Both Gram matrices have the squared singular values as eigenvalues, so the smaller one serves.
    const bool byRows = rows.rowCount() < columns.rowCount();
    const SparseMatrix& smaller = byRows ? rows : columns;
    const Multiplier ofRows(rows);
    EigenPairs pairs;
    if (smaller.rowCount() <= largestDense) {
        pairs = solveDensely(smaller, count, work);
    } else {
        const Multiplier ofColumns(columns);
        const Gram gram{byRows ? ofRows : ofColumns, byRows ? ofColumns : ofRows,
                        1e-9 * rows.sumOfSquares() / smaller.rowCount(), quiet};
        const bool filters = smaller.cellCount() < longRow * smaller.rowCount();
        pairs = solveByLanczos({gram, filters ? filterFor(bounds) : Filter()}, count);
    }

    std::vector<double> variances;
    for (Eigen::Index index = 0; index < pairs.values.size(); ++index) {
        const Eigen::VectorXd vector = pairs.vectors.col(index);
        const Eigen::VectorXd left = byRows ? vector : ofRows.times(vector, quiet).normalized();
        const double squares = std::max(pairs.values[index], 0.0) + ofRare.times(left, quiet).squaredNorm();
        variances.push_back(squares / rows.rowCount() * (1 - left.sum() * left.sum() / rows.rowCount()));
    }
    return variances;
}

} // namespace rulewright
