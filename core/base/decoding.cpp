#include "core/base/decoding.h"

#include "core/base/audience.h"
#include "core/base/files.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

namespace rulewright {
namespace {

/// The detector takes damaged UTF-8 for another encoding, which would garble every accent that is whole.
void refuseDamagedUtf8(const QString& path, const QByteArray& bytes)
{
    qsizetype wholeCharacters = 0;
    qsizetype faults = 0;
    qsizetype firstFault = 0;
    for (qsizetype at = 0; at < bytes.size();) {
        UChar32 code = 0;
        U8_NEXT(bytes.constData(), at, bytes.size(), code);
        wholeCharacters += code >= 0x80 ? 1 : 0;
        if (code < 0 && faults++ == 0)
            firstFault = at - 1;
    }
    if (wholeCharacters >= faults) {
        throw Error(
            path, bytes.first(firstFault).count('\n') + 1,
            byAudience(Tr::tr("this line is not UTF-8, though most of the file is. Mend it, or read past it with "
                              "--encoding utf-8."),
                       u"this line is not UTF-8, though most of the file is. Mend it."_s));
    }
}

QString detectEncoding(const QString& path, const QByteArray& bytes)
{
    refuseDamagedUtf8(path, bytes);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), static_cast<int32_t>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    QString name = QString::fromLatin1(match != nullptr ? ucsdet_getName(match, &status) : "");
    if (!isEncoding(name))
        throw Error(path,
                    byAudience(Tr::tr("its text encoding is unknown. Save it as UTF-8, or name it with --encoding."),
                               u"its text encoding is unknown. Save it as UTF-8."_s));
    // The detector reads only a file's start. Windows-1252 differs in bytes that no text in Latin-1 holds.
    return name == "ISO-8859-1"_L1 ? u"windows-1252"_s : name;
}

} // namespace

bool isEncoding(const QString& name)
{
    UErrorCode status = U_ZERO_ERROR;
    return !name.isEmpty() && icu::LocalUConverterPointer(ucnv_open(qUtf8Printable(name), &status)).isValid() != 0;
}

DecodedText decodeText(const QString& path, QByteArray bytes, const QString& encoding)
{
    DecodedText text{std::move(bytes), {}};
    if (!encoding.isEmpty() || !text.utf8.isValidUtf8()) {
        // ICU counts in 32 bits, and one byte can become three.
        if (text.utf8.size() > std::numeric_limits<int32_t>::max() / 3)
            throw Error(path,
                        Tr::tr("it is past the limit of 700 MB for text that must be decoded. Save it as UTF-8."));
        const QString name = encoding.isEmpty() ? detectEncoding(path, text.utf8) : encoding;
        std::string utf8;
        icu::UnicodeString(text.utf8.constData(), static_cast<int32_t>(text.utf8.size()), qUtf8Printable(name))
            .toUTF8String(utf8);
        text = {QByteArray::fromStdString(utf8), encoding.isEmpty() && !name.startsWith("UTF"_L1) ? name : QString()};
    }
    if (text.utf8.startsWith(byteOrderMark))
        text.utf8.remove(0, byteOrderMark.size());
    return text;
}

DecodedText readText(const QString& path, const Work& work, const QString& encoding)
{
    return decodeText(path, readBytes(path, work), encoding);
}

} // namespace rulewright
