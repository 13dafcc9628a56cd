#include "core/encode/encoder.h"

#include "core/base/parallel.h"
#include "core/encode/transformer.h"

#include <array>

namespace rulewright {
namespace {

/// Any text shows which inputs stand out, since they are the same for all.
constexpr std::array<std::string_view, 4> calibrationTexts{
    "The parcel came two days late, and the box was open. Who do I ask for a refund?",
    "lol this is SO good!!! can't wait for #friday @home :)",
    "Shares of the bank rose 3.5% on Monday after the government cut its forecast for inflation.",
    "a dull film",
};

/// Where each batch starts, and then the number of texts.
std::vector<int> batchStarts(const std::vector<Transformer::Tokens>& texts)
{
    // oneDNN rearranges the weights for each product, which this many tokens repay. More leave the cache.
    constexpr std::size_t batchTokens = 256;
    std::vector<int> starts;
    std::size_t tokens = batchTokens;
    for (int text = 0; text < std::ssize(texts); ++text) {
        if (tokens >= batchTokens) {
            starts.push_back(text);
            tokens = 0;
        }
        tokens += texts[text].size();
    }
    starts.push_back(static_cast<int>(texts.size()));
    return starts;
}

} // namespace

Encoder::Encoder(QString name, EncoderFolder folder, Precision precision)
    : m_name(std::move(name))
    , m_folder(std::move(folder))
    , m_precision(precision)
    , m_tokeniser(m_folder.tokeniser())
    , m_fingerprint(m_folder.fingerprint())
{
}

Encoder::~Encoder() = default;

std::vector<int> Encoder::tokenise(std::string_view text) const
{
    return m_folder.prompt.empty() ? m_tokeniser.tokenise(text)
                                   : m_tokeniser.tokenise(m_folder.prompt + std::string(text));
}

void Encoder::load(const Work& work) const
{
    const std::scoped_lock lock(m_loading);
    if (m_transformer)
        return;
    const int unpooled = m_folder.poolsPrompt ? 0 : static_cast<int>(tokenise({}).size()) - 1; // All but [SEP].
    auto transformer = std::make_unique<Transformer>(m_folder, unpooled, work);
    if (m_precision == Precision::Bytes) {
        std::vector<Transformer::Tokens> sample;
        sample.reserve(calibrationTexts.size());
        for (const std::string_view text : calibrationTexts)
            sample.push_back(m_tokeniser.tokenise(text));
        transformer->quantise(sample, work.quiet());
    }
    m_transformer = std::move(transformer);
}

std::vector<float> Encoder::encode(const Texts& texts, const Work& work) const
{
    load(work);
    std::vector<Transformer::Tokens> tokens(texts.size());
    parallelFor(texts.size(), work.quiet(), [&](int text) { tokens[text] = tokenise(texts[text]); });

    std::vector<float> vectors(tokens.size() * width());
    const MatrixView<float> rows{vectors.data(), texts.size(), width()};
    const std::vector<int> starts = batchStarts(tokens);
    withWorkers(static_cast<int>(starts.size()) - 1, work, [&](WorkItems& batches) {
        Transformer::Buffer buffer;
        while (const auto batch = batches.next()) {
            const int first = starts[*batch];
            const int count = starts[*batch + 1] - first;
            m_transformer->encode(std::span(tokens).subspan(first, count), rows.block(first, count, 0, width()), buffer,
                                  work);
        }
    });
    return vectors;
}

} // namespace rulewright
