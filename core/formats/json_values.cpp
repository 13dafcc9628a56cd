#include "core/formats/json_values.h"

#include "core/formats/layout.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/writer.h>

#include <algorithm>

namespace rulewright {
namespace {

/// It stands before a number's spelling. No byte of UTF-8 is this.
constexpr char numberMark = '\xff';

/// Builds a document that is not nested too deep, and whose numbers are not rounded.
class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    explicit Builder(rapidjson::Document& document)
        : m_document(document)
    {
    }

    // NOLINTBEGIN(readability-identifier-naming): the names are RapidJSON's.
    bool Null() { return m_document.Null(); }
    bool Bool(bool truth) { return m_document.Bool(truth); }
    bool String(const char* text, rapidjson::SizeType size, bool copy) { return m_document.String(text, size, copy); }
    bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/)
    {
        const std::string marked = numberMark + std::string(text, size);
        return marked.ends_with("NaN") ? Null() : String(marked.data(), size + 1, true);
    }
    bool StartObject() { return ++m_depth <= mostNestingLevels && m_document.StartObject(); }
    bool StartArray() { return ++m_depth <= mostNestingLevels && m_document.StartArray(); }
    bool EndObject(rapidjson::SizeType size) { return --m_depth >= 0 && m_document.EndObject(size); }
    bool EndArray(rapidjson::SizeType size) { return --m_depth >= 0 && m_document.EndArray(size); }
    // NOLINTEND(readability-identifier-naming)

private:
    rapidjson::Document& m_document;
    int m_depth = 0;
};

/// JSON allows an escape of half a character, as a text that was cut to length has. It becomes U+FFFD.
std::optional<std::string> withoutHalfCharacters(std::string_view text)
{
    const auto surrogateAt = [&](std::size_t at, std::string_view secondDigits) {
        return at + 6 <= text.size() && text[at] == '\\' && text[at + 1] == 'u' && (text[at + 2] | 0x20) == 'd'
            && secondDigits.find(static_cast<char>(text[at + 3] | 0x20)) != std::string_view::npos;
    };
    std::optional<std::string> mended;
    for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 2)) {
        if (surrogateAt(at, "89ab") && surrogateAt(at + 6, "cdef")) {
            at += 6;
        } else if (surrogateAt(at, "89abcdef")) {
            if (!mended)
                mended = text;
            mended->replace(at + 2, 4, "fffd");
        }
    }
    return mended;
}

std::string_view stringOf(const JsonValue& string)
{
    return {string.GetString(), string.GetStringLength()};
}

void write(const JsonValue& value, rapidjson::Writer<rapidjson::StringBuffer>& writer)
{
    if (value.IsArray()) {
        writer.StartArray();
        for (const JsonValue& item : itemsOf(value))
            write(item, writer);
        writer.EndArray();
    } else if (value.IsObject()) {
        writer.StartObject();
        for (const auto& member : value.GetObject()) {
            write(member.name, writer);
            write(member.value, writer);
        }
        writer.EndObject();
    } else if (value.IsString() && stringOf(value).starts_with(numberMark)) {
        writer.RawValue(value.GetString() + 1, value.GetStringLength() - 1, rapidjson::kNumberType);
    } else {
        value.Accept(writer);
    }
}

} // namespace

void forEachJsonValue(const QString& path, std::string_view text, const Work& work,
                      const std::function<void(const JsonValue&, int, bool)>& take)
{
    constexpr unsigned flags =
        rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag;
    const std::optional<std::string> mended = withoutHalfCharacters(text);
    if (mended)
        text = *mended;
    rapidjson::MemoryStream stream(text.data(), text.size());
    std::size_t counted = 0;
    int line = 1;
    const auto lineAt = [&](std::size_t offset) {
        line += static_cast<int>(std::ranges::count(text.substr(counted, offset - counted), '\n'));
        counted = offset;
        return line;
    };
    const auto isAtEnd = [&] {
        // No JSON value starts as a comment or a fence does.
        for (rapidjson::SkipWhitespace(stream); std::string_view("#/`").find(stream.Peek()) != std::string_view::npos;
             rapidjson::SkipWhitespace(stream)) {
            while (stream.Tell() < text.size() && stream.Peek() != '\n')
                stream.Take();
        }
        return stream.Tell() == text.size();
    };
    rapidjson::Reader reader;
    for (bool first = true; !isAtEnd(); first = false) {
        work.checkpoint();
        const int start = lineAt(stream.Tell());
        rapidjson::Document value;
        Builder builder(value);
        auto parse = [&](rapidjson::Document&) { return !reader.Parse<flags>(stream, builder).IsError(); };
        value.Populate(parse);
        if (reader.GetParseErrorCode() == rapidjson::kParseErrorTermination)
            throw nestedTooDeep(path, start);
        if (reader.HasParseError()) {
            throw Error(path, lineAt(std::max(reader.GetErrorOffset(), counted)),
                        Tr::tr("this is not valid JSON. %1")
                            .arg(QLatin1StringView(rapidjson::GetParseError_En(reader.GetParseErrorCode()))));
        }
        take(value, start, first && isAtEnd());
    }
}

const JsonValue& memberOf(const JsonValue& object, const char* key)
{
    static const JsonValue null;
    if (!object.IsObject())
        return null;
    const auto member = object.FindMember(key);
    return member == object.MemberEnd() ? null : member->value;
}

std::span<const JsonValue> itemsOf(const JsonValue& list)
{
    return list.IsArray() ? std::span(list.Begin(), list.End()) : std::span<const JsonValue>();
}

std::string_view keyOf(const JsonValue::Member& member)
{
    return stringOf(member.name);
}

std::string cellOf(const JsonValue& value)
{
    if (value.IsString())
        return std::string(stringOf(value).substr(stringOf(value).starts_with(numberMark) ? 1 : 0));
    if (value.IsNull() || (value.IsArray() && value.Empty()))
        return {};
    if (value.IsArray() && value.Size() == 1 && !value[0].IsObject())
        return cellOf(value[0]);
    rapidjson::StringBuffer buffer;
    rapidjson::Writer writer(buffer);
    write(value, writer);
    return {buffer.GetString(), buffer.GetSize()};
}

} // namespace rulewright
