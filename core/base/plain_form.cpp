#include "core/base/plain_form.h"

#include "core/base/parallel.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace rulewright {
namespace {

bool isIgnorable(UChar32 code)
{
    return code >= 0x80 && u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

bool isKeptSymbol(UChar32 code)
{
    if (code < 0x80 || (U_GET_GC_MASK(code) & (U_GC_SO_MASK | U_GC_SK_MASK)) == 0)
        return false;
    const int decomposition = u_getIntPropertyValue(code, UCHAR_DECOMPOSITION_TYPE);
    return decomposition != U_DT_WIDE && decomposition != U_DT_NARROW;
}

} // namespace

std::string plainForm(std::string_view utf8)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser = icu::Normalizer2::getNFKCInstance(status);
    std::string plain;
    icu::StringByteSink<std::string> sink(&plain);
    std::string passage;
    for (std::size_t at = 0, taken = 0; taken < utf8.size();) {
        const std::size_t begin = at;
        UChar32 code = 0;
        if (at < utf8.size())
            U8_NEXT(utf8.data(), at, utf8.size(), code);
        const bool ignorable = isIgnorable(code);
        if (at > begin && !ignorable && !isKeptSymbol(code))
            continue;
        passage.append(utf8.substr(taken, begin - taken));
        taken = at;
        if (ignorable && at < utf8.size())
            continue;
        normaliser->normalizeUTF8(0, passage, sink, nullptr, status);
        passage.clear();
        plain.append(utf8.substr(begin, ignorable ? 0 : at - begin));
    }
    return plain;
}

Texts plainForms(Texts texts, const Work& work)
{
    constexpr int textsPerPart = 1024;
    if (isAscii(texts.bytes()))
        return texts;
    std::vector<Texts> parts((texts.size() + textsPerPart - 1) / textsPerPart);
    parallelFor(static_cast<int>(parts.size()), work.quiet(), [&](int part) {
        for (int index = part * textsPerPart; index < std::min(texts.size(), (part + 1) * textsPerPart); ++index)
            parts[part].append(isAscii(texts[index]) ? texts[index] : std::string_view(plainForm(texts[index])));
    });
    texts.truncate(0);
    for (Texts& part : parts)
        texts.append(std::exchange(part, {}));
    return texts;
}

QString withoutInvisible(const QString& text)
{
    std::u32string codes = text.toStdU32String();
    const auto isInvisible = [](char32_t code) {
        return isIgnorable(static_cast<UChar32>(code))
            || (QChar::category(code) == QChar::Other_Control && !QChar::isSpace(code));
    };
    return std::erase_if(codes, isInvisible) == 0 ? text : QString::fromStdU32String(codes);
}

bool isAscii(std::string_view text)
{
    unsigned char bits = 0;
    for (const char byte : text)
        bits |= static_cast<unsigned char>(byte);
    return bits < 0x80;
}

} // namespace rulewright
