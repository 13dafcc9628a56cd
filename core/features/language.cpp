#include "core/features/language.h"

#include "core/base/plain_form.h"
#include "core/text/lexicon.h"
#include "core/text/words.h"

#include <algorithm>

namespace rulewright {

double englishShare(const Texts& texts)
{
    constexpr std::size_t bytesOfEach = 300;
    const std::vector<int> order = Random(0).permutation(texts.size());
    int known = 0;
    int all = 0;
    for (std::size_t place = 0; place < order.size() && all < 1500; ++place) {
        forEachWord(plainForm(texts[order[place]].substr(0, bytesOfEach)), [&](std::string_view word) {
            known += isStopWord(word) || isInWordNet(word) ? 1 : 0;
            ++all;
        });
    }
    return static_cast<double>(known) / std::max(all, 1);
}

Texts sampleOfTexts(const Texts& texts, std::size_t bytes, Random random)
{
    const std::vector<int> order = random.permutation(texts.size());
    Texts sample;
    for (std::size_t place = 0; place < order.size() && sample.byteCount() < bytes; ++place)
        sample.append(texts[order[place]]);
    return sample;
}

} // namespace rulewright
