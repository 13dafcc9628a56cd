#include "core/text/syllables.h"

#include "core/base/error.h"
#include "core/base/installation.h"

#include <QFile>

#include <hyphen.h>

#include <algorithm>
#include <memory>
#include <string>

namespace rulewright {
namespace {

HyphenDict* hyphenationPatterns()
{
    static const QString path = dataFile(u"hyphen/hyph_en_US.dic"_s, u"hyphen-en-us"_s);
    static const std::unique_ptr<HyphenDict, decltype(&hnj_hyphen_free)> dictionary(
        hnj_hyphen_load(QFile::encodeName(path).constData()), &hnj_hyphen_free);
    if (!dictionary)
        throw cannotRead(path, qt_error_string());
    // The first level only cuts compounds at their hyphens.
    return dictionary->nextlevel != nullptr ? dictionary->nextlevel : dictionary.get();
}

} // namespace

int syllableCount(std::string_view word)
{
    constexpr char fewestLetters = 2;
    HyphenDict patterns = *hyphenationPatterns();
    patterns.lhmin = patterns.rhmin = patterns.clhmin = patterns.crhmin = fewestLetters;

    constexpr int spareBytes = 5; // As libhyphen's header demands.
    std::string points(word.size() + spareBytes, '\0');
    // English has no irregular hyphenation, so libhyphen leaves these three unallocated.
    char** replacements = nullptr;
    int* positions = nullptr;
    int* cuts = nullptr;
    hnj_hyphen_hyphenate2(&patterns, std::string(word).c_str(), static_cast<int>(word.size()), points.data(), nullptr,
                          &replacements, &positions, &cuts);
    const std::string_view marks(points.c_str());
    return 1 + static_cast<int>(std::ranges::count_if(marks, [](char mark) { return mark % 2 == 1; }));
}

} // namespace rulewright
