#include "core/learn/kernel/ridge_classifier.h"
#include <QFloat16>
#include <QtEndian>
#include <bit>

namespace rulewright {

RidgeClassifier::RidgeClassifier(RidgeKernel kernel, DenseMatrix support, DenseMatrix coefficients,
                                 DenseMatrix directions)
    : m_kernel(kernel)
    , m_support(std::move(support))
    , m_coefficients(std::move(coefficients))
    , m_directions(std::move(directions))
{
}

Margins RidgeClassifier::margins(const SparseMatrix& documents, const Work& work) const
{
    Margins margins(documents.rowCount(), std::max(m_coefficients.columns, 2));
    if (documents.rowCount() == 0)
        return margins;
    DenseMatrix sums = m_kernel.sums(documents.view(), m_support.view(), m_coefficients.view(), work);
    if (m_directions.rows > 0)
        multiply(documents.view(), m_directions.view().t(), sums.view(), 1.0F);
    for (int document = 0; document < sums.rows; ++document) {
        for (int column = 0; column < sums.columns; ++column)
            margins.set(document, sums.columns == 1 ? 1 : column, sums.view().row(document)[column]);
    }
    return margins;
}

std::vector<Predictions> RidgeClassifier::predict(const SparseMatrix& documents, const Work& work) const
{
    return {predictionsOf(margins(documents, work))};
}

Record RidgeClassifier::save() const
{
    std::vector<qfloat16> halves(m_support.values.size());
    qFloatToFloat16(halves.data(), m_support.values.data(), std::ssize(halves));
    QByteArray bytes(std::ssize(halves) * 2, Qt::Uninitialized);
    qToLittleEndian<quint16>(halves.data(), std::ssize(halves), bytes.data());
    Record record;
    record.put("sharpness", double{m_kernel.sharpness});
    record.put("count", m_support.rows);
    record.put("halves", QCborValue(bytes));
    record.put("coefficients", m_coefficients.values);
    record.put("directions", m_directions.values);
    return record;
}

std::unique_ptr<Classifier> RidgeClassifier::load(const Record& saved, Shape shape)
{
    const int count = saved.integer("count", 1, std::numeric_limits<int>::max());
    const int scores = shape.classes == 2 ? 1 : shape.classes;
    const auto matrixOf = [](std::vector<float> values, int rows, int columns) {
        Record::require(std::ssize(values) == qint64{rows} * columns);
        DenseMatrix matrix(0, columns);
        matrix.values = std::move(values);
        matrix.rows = rows;
        return matrix;
    };
    DenseMatrix coefficients = matrixOf(saved.numbers("coefficients", Record::anyCount), count, scores);
    if (!saved.has("sharpness")) { // Format 1 had one kernel, and kept floats.
        return std::make_unique<RidgeClassifier>(
            RidgeKernel{2.0F}, matrixOf(saved.numbers("support", Record::anyCount), count, shape.words),
            std::move(coefficients), DenseMatrix(0, 0));
    }
    const QByteArray bytes = saved.bytes("halves");
    std::vector<qfloat16> halves(bytes.size() / 2);
    qFromLittleEndian<quint16>(bytes.constData(), std::ssize(halves), halves.data());
    std::vector<float> support(halves.size());
    qFloatFromFloat16(support.data(), halves.data(), std::ssize(halves));
    const auto isSmall = [](float value) { return std::abs(value) <= 2.0F; };
    const auto sharpness = static_cast<float>(saved.number("sharpness"));
    Record::require(std::ranges::all_of(support, isSmall) && isSmall(sharpness));
    std::vector<float> directions = saved.numbers("directions", Record::anyCount);
    const int named = directions.empty() ? 0 : scores;
    return std::make_unique<RidgeClassifier>(RidgeKernel{sharpness}, matrixOf(std::move(support), count, shape.words),
                                             std::move(coefficients),
                                             matrixOf(std::move(directions), named, shape.words));
}

void roundToHalves(std::span<float> values)
{
    std::vector<qfloat16> halves(values.size());
    qFloatToFloat16(halves.data(), values.data(), std::ssize(halves));
    qFloatFromFloat16(values.data(), halves.data(), std::ssize(halves));
}

} // namespace rulewright
