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
std::vector<int> batchStarts(const std::vector<Tokens>& texts)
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

std::vector<Tokens> Encoder::windowsOf(std::string_view text, Pass pass) const
{
    constexpr std::size_t mostPieces = 1 << 16;
    const std::size_t room = m_folder.limited(pass).tokens - 2;
    const Tokens pieces =
        m_tokeniser.piecesOf(m_folder.prompt + std::string(text), pass.windows == 1 ? room : mostPieces);
    const std::size_t prompt = std::min(m_tokeniser.piecesOf(m_folder.prompt, room).size(), pieces.size());
    const std::span<const int> words = std::span(pieces).subspan(prompt);
    const std::size_t longest = std::max<std::size_t>(room - prompt, 1);
    const std::size_t count = std::clamp<std::size_t>((words.size() + longest - 1) / longest, 1, pass.windows);
    const std::size_t length = std::min(room - prompt, (words.size() + count - 1) / count);
    std::vector<Tokens> windows;
    for (std::size_t index = 0; index < count; ++index) {
        Tokens& window = windows.emplace_back(1, m_tokeniser.first);
        std::ranges::copy(std::span(pieces).first(prompt), std::back_inserter(window));
        const std::size_t start = (words.size() - length) * index / std::max<std::size_t>(count - 1, 1);
        std::ranges::copy(words.subspan(start, length), std::back_inserter(window));
        window.push_back(m_tokeniser.last);
    }
    return windows;
}

void Encoder::load(const Work& work) const
{
    const std::scoped_lock lock(m_loading);
    if (m_transformer)
        return;
    const int unpooled = m_folder.poolsPrompt ? 0 : static_cast<int>(windowsOf({}).front().size()) - 1;
    auto transformer = std::make_unique<Transformer>(m_folder, unpooled, work);
    if (m_precision == Precision::Bytes) {
        std::vector<Tokens> sample;
        sample.reserve(calibrationTexts.size());
        for (const std::string_view text : calibrationTexts)
            sample.push_back(windowsOf(text).front());
        transformer->quantise(sample, work.quiet());
    }
    m_transformer = std::move(transformer);
}

std::vector<float> Encoder::encode(const Texts& texts, const Work& work, Pass pass) const
{
    load(work);
    std::vector<std::vector<Tokens>> ofText(texts.size());
    parallelFor(texts.size(), work.quiet(), [&](int text) { ofText[text] = windowsOf(texts[text], pass); });
    std::vector<Tokens> windows;
    for (const std::vector<Tokens>& own : ofText)
        windows.insert(windows.end(), own.begin(), own.end());

    const int columns = m_folder.limited(pass).depth * width();
    std::vector<float> vectors(windows.size() * columns);
    const MatrixView<float> rows{vectors.data(), static_cast<int>(windows.size()), columns};
    const std::vector<int> starts = batchStarts(windows);
    withWorkers(static_cast<int>(starts.size()) - 1, work, [&](WorkItems& batches) {
        Transformer::Buffer buffer;
        while (const auto batch = batches.next()) {
            const int first = starts[*batch];
            const int count = starts[*batch + 1] - first;
            m_transformer->encode(std::span(windows).subspan(first, count), rows.block(first, count, 0, columns),
                                  buffer, work);
        }
    });

    // No text's row lies after its first window's, so the means can take the windows' places.
    for (int text = 0, first = 0; text < texts.size() && rows.rows > texts.size(); ++text) {
        const auto count = static_cast<int>(ofText[text].size());
        for (int column = 0; column < columns; ++column) {
            float sum = 0.0F;
            for (int window = first; window < first + count; ++window)
                sum += rows.row(window)[column];
            rows.row(text)[column] = sum / static_cast<float>(count);
        }
        first += count;
    }
    vectors.resize(ofText.size() * columns);
    return vectors;
}

} // namespace rulewright
