#include "core/learn/network/network.h"

#include "core/base/parallel.h"
#include "core/learn/training_set.h"
#include "core/numeric/layers.h"
#include "core/numeric/simd.h"

#include <algorithm>

namespace rulewright {

Network::Network(Shape shape, const NetworkSettings& settings, Random& random)
    : m_activation(settings.activation)
{
    m_parameters.resize(layOut(shape, settings.hidden));
    for (const Layer& layer : m_layers) {
        const double bound =
            std::sqrt((m_activation == Activation::Logistic ? 2.0 : 6.0) / (layer.inputs + layer.outputs));
        const auto draw = [&] { return static_cast<float>(bound * (2 * random.uniform() - 1)); };
        for (std::size_t input = 0; input < static_cast<std::size_t>(layer.inputs); ++input)
            std::generate_n(&m_parameters[layer.weights + input * layer.stride], layer.outputs, draw);
        std::generate_n(&m_parameters[layer.biases], layer.outputs, draw);
    }
}

Network::Network(Shape shape, const NetworkSettings& settings, const Record& saved)
    : m_activation(settings.activation)
{
    m_parameters = saved.numbers("parameters", static_cast<qint64>(layOut(shape, settings.hidden)));
}

std::size_t Network::layOut(Shape shape, const std::vector<int>& hidden)
{
    std::vector<int> widths = hidden;
    widths.push_back(shape.classes == 2 ? 1 : shape.classes);
    std::size_t count = 0;
    for (const int outputs : widths) {
        const int inputs = m_layers.empty() ? shape.words : m_layers.back().outputs;
        m_layers.push_back({inputs, outputs, simd::paddedWidth(outputs), count});
        count += static_cast<std::size_t>(inputs) * m_layers.back().stride;
    }
    for (Layer& layer : m_layers)
        layer.biases = std::exchange(count, count + layer.stride);
    return count;
}

MatrixView<float> Network::forward(const SparseMatrix& documents, std::span<const int> rows, Buffer& buffer) const
{
    const auto count = static_cast<int>(rows.size());
    buffer.outputs.resize(m_layers.size());
    buffer.inputs.clear();
    for (int row = 0; row < count && documents.isDense(); ++row)
        std::copy_n(documents.row(rows[row]).values, documents.columnCount(), std::back_inserter(buffer.inputs));

    MatrixView<float> values{buffer.inputs.data(), count, documents.columnCount()};
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const Layer& layer = m_layers[index];
        const ConstView weights{&m_parameters[layer.weights], layer.inputs, layer.outputs, layer.stride};
        buffer.outputs[index].resize(rows.size() * layer.stride);
        const MatrixView<float> outputs{buffer.outputs[index].data(), count, layer.outputs, layer.stride};
        for (int row = 0; row < count; ++row)
            std::copy_n(&m_parameters[layer.biases], layer.stride, outputs.row(row));
        if (index > 0 || documents.isDense()) {
            multiply(values, weights, outputs, 1.0F);
        } else {
            for (int row = 0; row < count; ++row)
                simd::addRowProduct(documents.row(rows[row]), weights.data, layer.stride, outputs.row(row));
        }
        if (index + 1 < m_layers.size())
            activate(buffer.outputs[index]);
        values = outputs;
    }
    if (values.columns == 1)
        layers::logistic(buffer.outputs.back(), 1.0F);
    for (int row = 0; row < count && values.columns > 1; ++row)
        layers::softmax({values.row(row), values.row(row) + values.columns}, 1.0F);
    return values;
}

void Network::activate(std::span<float> values) const
{
    if (m_activation == Activation::Relu) {
        std::ranges::transform(values, values.begin(), [](float value) { return value > 0.0F ? value : 0.0F; });
        return;
    }
    layers::logistic(values, m_activation == Activation::Tanh ? 2.0F : 1.0F);
    if (m_activation == Activation::Tanh)
        std::ranges::transform(values, values.begin(), [](float value) { return 2 * value - 1; });
}

void Network::multiplyBySlopes(const std::vector<float>& outputs, std::vector<float>& errors) const
{
    const auto apply = [&](auto slope) {
        std::ranges::transform(errors, outputs, errors.begin(), [&](float error, float y) { return error * slope(y); });
    };
    if (m_activation == Activation::Relu)
        apply([](float y) { return y > 0.0F ? 1.0F : 0.0F; });
    else if (m_activation == Activation::Tanh)
        apply([](float y) { return 1 - y * y; });
    else
        apply([](float y) { return y * (1 - y); });
}

double Network::addGradient(const TrainingSet& training, std::span<const int> documents, float scale,
                            std::vector<float>& gradient, Buffer& buffer) const
{
    const auto count = static_cast<int>(documents.size());
    const MatrixView<float> probabilities = forward(training.documents(), documents, buffer);
    double loss = 0.0;
    for (int row = 0; row < count; ++row) {
        const int label = training.labels()[documents[row]];
        const bool binary = probabilities.columns == 1;
        float& probability = probabilities.row(row)[binary ? 0 : label];
        loss -= std::log(std::max(binary && label == 0 ? 1 - probability : probability, 1e-10F));
        probability -= binary ? static_cast<float>(label) : 1.0F;
    }
    buffer.errors.resize(m_layers.size());
    buffer.errors.back().resize(buffer.outputs.back().size());
    std::ranges::transform(buffer.outputs.back(), buffer.errors.back().begin(),
                           [=](float error) { return error * scale; });

    for (std::size_t index = m_layers.size(); index-- > 0;) {
        const Layer& layer = m_layers[index];
        const ConstView errors{buffer.errors[index].data(), count, layer.outputs, layer.stride};
        const MatrixView<float> slopes{&gradient[layer.weights], layer.inputs, layer.outputs, layer.stride};
        for (int row = 0; row < count; ++row)
            std::transform(errors.row(row), errors.row(row + 1), &gradient[layer.biases], &gradient[layer.biases],
                           std::plus());
        if (index > 0) {
            const int stride = m_layers[index - 1].stride;
            multiply(ConstView{buffer.outputs[index - 1].data(), count, layer.inputs, stride}.t(), errors, slopes,
                     1.0F);
            buffer.errors[index - 1].resize(buffer.outputs[index - 1].size());
            multiply(errors, ConstView{&m_parameters[layer.weights], layer.inputs, layer.outputs, layer.stride}.t(),
                     {buffer.errors[index - 1].data(), count, layer.inputs, stride});
            multiplyBySlopes(buffer.outputs[index - 1], buffer.errors[index - 1]);
        } else if (training.documents().isDense()) {
            multiply(ConstView{buffer.inputs.data(), count, layer.inputs}.t(), errors, slopes, 1.0F);
        } else {
            for (int row = 0; row < count; ++row)
                simd::addOuterProduct(training.documents().row(documents[row]), errors.row(row), layer.stride,
                                      slopes.data);
        }
    }
    return loss * scale;
}

std::vector<Predictions> Network::predict(const SparseMatrix& documents, const Work& work) const
{
    Predictions predictions(documents.rowCount());
    withWorkers(documents.rowCount(), work, [&](WorkItems& items) {
        Buffer buffer;
        // One at a time, since the last bits of a matrix product depend on its other rows.
        while (const auto document = items.next()) {
            const MatrixView<float> outputs = forward(documents, std::array{*document}, buffer);
            const float* winner = std::max_element(outputs.data, outputs.data + outputs.columns);
            predictions[*document] = outputs.columns > 1
                ? Prediction{static_cast<int>(winner - outputs.data), *winner}
                : Prediction{*winner > 0.5F ? 1 : 0, std::max(*winner, 1 - *winner)};
        }
    });
    return {std::move(predictions)};
}

Record Network::save() const
{
    Record record;
    record.put("parameters", m_parameters);
    return record;
}

} // namespace rulewright
