#include "core/text/token_estimate.h"
#include "core/text/unicode.h"
#include <algorithm>

namespace rulewright {

double estimatedTokens(const Texts& texts, int mostOfEach)
{
    constexpr int mostSampled = 2000;
    const int step = texts.size() / mostSampled + 1;
    double total = 0.0;
    int sampled = 0;
    for (int text = 0; text < texts.size(); text += step, ++sampled) {
        double tokens = 2.0;
        for (const char byte : texts[text].substr(0, std::size_t{8} * mostOfEach))
            tokens += isAsciiLetter(byte) ? 0.2 : byte == ' ' ? 0.2 : isAscii(byte) ? 1.0 : 0.25;
        total += std::min<double>(tokens, mostOfEach);
    }
    return total * texts.size() / std::max(sampled, 1);
}

} // namespace rulewright
