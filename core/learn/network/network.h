#pragma once

#include "core/base/random.h"
#include "core/learn/classifier.h"
#include "core/numeric/dense.h"

namespace rulewright {

enum class Activation { Relu, Tanh, Logistic };
enum class Solver { Sgd, Adam, Lbfgs };

/// With the meanings of scikit-learn's MLPClassifier.
struct NetworkSettings {
    std::vector<int> hidden{128, 64};
    Activation activation = Activation::Relu;
    Solver solver = Solver::Adam;
    float l2 = 0.001F;
    float rate = 0.001F;
    bool stopsEarly = true; ///< By its accuracy on a tenth of the documents, and otherwise by its training loss.
    int iterations = 200; ///< At most: epochs, or steps of L-BFGS.
};

/// A perceptron of several layers. Its parameters are one list: every layer's weights, then every layer's biases.
class Network final : public Classifier {
public:
    /// A thread's room for a batch.
    struct Buffer {
        std::vector<float> inputs;
        std::vector<std::vector<float>> outputs;
        std::vector<std::vector<float>> errors;
    };

    /// With Glorot's random weights.
    Network(Shape shape, const NetworkSettings& settings, Random& random);
    Network(Shape shape, const NetworkSettings& settings, const Record& saved);

    [[nodiscard]] std::vector<float>& parameters() { return m_parameters; }
    [[nodiscard]] std::size_t weightCount() const { return m_layers.front().biases; }

    /// Adds the gradient of the documents' cross-entropy, times `scale`, and returns that loss.
    double addGradient(const TrainingSet& training, std::span<const int> documents, float scale,
                       std::vector<float>& gradient, Buffer& buffer) const;

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] Record save() const override;

private:
    struct Layer {
        int inputs = 0;
        int outputs = 0;
        int stride = 0; ///< `outputs`, padded for vector instructions.
        std::size_t weights = 0;
        std::size_t biases = 0;
    };

    /// Returns how many parameters there are.
    std::size_t layOut(Shape shape, const std::vector<int>& hidden);
    /// Leaves each layer's outputs in the buffer, and returns the last one's, which are probabilities.
    MatrixView<float> forward(const SparseMatrix& documents, std::span<const int> rows, Buffer& buffer) const;
    void activate(std::span<float> values) const;
    void multiplyBySlopes(const std::vector<float>& outputs, std::vector<float>& errors) const;

    Activation m_activation;
    std::vector<Layer> m_layers;
    std::vector<float> m_parameters;
};

[[nodiscard]] std::shared_ptr<const Learner> networkLearner(const NetworkSettings& settings);

} // namespace rulewright
