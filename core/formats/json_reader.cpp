#include "core/base/vocabulary.h"
#include "core/formats/layout.h"
#include "core/formats/readers.h"

#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <cmath>

namespace rulewright {
namespace {

using Json = rapidjson::Value;

std::string_view textOf(const Json& string)
{
    return {string.GetString(), string.GetStringLength()};
}

bool isNestedDeeper(const Json& value, int levels)
{
    if (!value.IsArray() && !value.IsObject())
        return false;
    const auto deeper = [&](const Json& inner) { return isNestedDeeper(inner, levels - 1); };
    if (levels == 0)
        return true;
    return value.IsArray()
        ? std::any_of(value.Begin(), value.End(), deeper)
        : std::any_of(value.MemberBegin(), value.MemberEnd(), [&](const auto& member) { return deeper(member.value); });
}

std::string cellOf(const Json& value)
{
    if (value.IsString())
        return std::string(textOf(value));
    if (value.IsNull() || (value.IsDouble() && std::isnan(value.GetDouble())))
        return {};
    if (value.IsArray() && value.Size() <= 1 && (value.Empty() || !value[0].IsObject()))
        return value.Empty() ? std::string() : cellOf(value[0]);
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::UTF8<>, rapidjson::CrtAllocator,
                      rapidjson::kWriteNanAndInfFlag>
        writer(buffer);
    value.Accept(writer);
    return {buffer.GetString(), buffer.GetSize()};
}

/// Collects records whose keys may come in any order, letter case or number.
class RecordCollector {
public:
    explicit RecordCollector(const QString& path)
        : m_path(path)
    {
    }

    void addCell(const std::string& key, const Json& value, int line)
    {
        if (value.IsObject()) {
            for (const auto& member : value.GetObject())
                addCell((key.empty() ? key : key + '.') + std::string(textOf(member.name)), member.value, line);
            return;
        }
        const int column = columnOf(key, line);
        m_row.resize(std::max<std::size_t>(m_row.size(), column + 1));
        m_row[column] = cellOf(value);
    }

    /// An object gives its keys, a list its places, and anything else the column "text".
    void addRecord(const Json& record, int line, const Json* names = nullptr)
    {
        if (record.IsArray()) {
            for (rapidjson::SizeType place = 0; place < record.Size(); ++place)
                addCell(names != nullptr && place < names->Size() ? cellOf((*names)[place]) : std::to_string(place + 1),
                        record[place], line);
        } else {
            addCell(record.IsObject() ? "" : "text", record, line);
        }
        endRecord(line);
    }

    void endRecord(int line)
    {
        for (const std::string& cell : m_row) {
            if (!QByteArrayView(cell).isValidUtf8())
                throw Error(m_path, line, Tr::tr("a \\u escape is only half of a character."));
            m_records.addCell(cell);
        }
        m_records.endRecord(line);
        m_row.clear();
    }

    Sheet finish()
    {
        if (m_records.size() == 0)
            throw Error(m_path, 1, Tr::tr("the file is empty: it holds no records."));
        return Sheet::named(m_path, Format::Json, m_header, std::move(m_records));
    }

private:
    int columnOf(const std::string& key, int line)
    {
        const int spelling = m_spellings.add(key);
        if (spelling == std::ssize(m_columnOfSpelling)) {
            const QString name = QString::fromStdString(key);
            m_columnOfSpelling.push_back(m_keys.add(nameKey(name).toStdString()));
            if (m_keys.size() > m_header.size())
                m_header.append(name);
            checkColumnCount(m_path, line, m_spellings.size());
        }
        return m_columnOfSpelling[spelling];
    }

    const QString& m_path;
    Vocabulary m_spellings;
    Vocabulary m_keys;
    std::vector<int> m_columnOfSpelling;
    QStringList m_header;
    std::vector<std::string> m_row;
    Records m_records;
};

/// The longest list of objects or lists, in the value or in the objects within it.
const Json* findRecords(const Json& value)
{
    if (value.IsArray())
        return !value.Empty() && (value[0].IsObject() || value[0].IsArray()) ? &value : nullptr;
    const Json* longest = nullptr;
    if (value.IsObject()) {
        for (const auto& member : value.GetObject()) {
            const Json* found = findRecords(member.value);
            if (found != nullptr && (longest == nullptr || found->Size() > longest->Size()))
                longest = found;
        }
    }
    return longest;
}

/// How many cells each member of an object has, if they are equally long lists, or objects with the same keys.
std::optional<rapidjson::SizeType> columnLength(const Json& object)
{
    if (object.ObjectEmpty())
        return std::nullopt;
    const Json& first = object.MemberBegin()->value;
    const auto sameKey = [](const auto& one, const auto& other) { return one.name == other.name; };
    const bool alike = std::all_of(object.MemberBegin(), object.MemberEnd(), [&](const auto& member) {
        const Json& column = member.value;
        if (column.IsObject() && first.IsObject())
            return std::equal(column.MemberBegin(), column.MemberEnd(), first.MemberBegin(), first.MemberEnd(),
                              sameKey);
        return column.IsArray() && first.IsArray() && column.Size() == first.Size();
    });
    return alike ? std::optional(first.IsArray() ? first.Size() : first.MemberCount()) : std::nullopt;
}

/// Whether the object's keys are those of records, such as row numbers, while their own keys name columns.
bool isKeyedByRecord(const Json& object)
{
    const Json& first = object.MemberBegin()->value;
    const auto isNumber = [](const Json& key) {
        return std::ranges::all_of(textOf(key), [](char digit) { return digit >= '0' && digit <= '9'; });
    };
    return first.IsObject() && !first.ObjectEmpty() && !isNumber(first.MemberBegin()->name);
}

/// Records in a whole document have no line of their own, so they are numbered instead.
void collectDocument(const Json& root, RecordCollector& collector, const Work& work)
{
    int number = 0;
    const Json* records = root.IsArray() ? &root : findRecords(root);
    if (records != nullptr) {
        const bool named = root.IsObject() && root.HasMember("columns") && root["columns"].IsArray();
        for (const Json& record : records->GetArray()) {
            work.checkpoint();
            collector.addRecord(record, ++number, named ? &root["columns"] : nullptr);
        }
        return;
    }
    const auto length = root.IsObject() ? columnLength(root) : std::nullopt;
    if (!length)
        return collector.addRecord(root, 1);
    if (isKeyedByRecord(root)) {
        for (const auto& member : root.GetObject())
            collector.addRecord(member.value, ++number);
        return;
    }
    for (rapidjson::SizeType place = 0; place < *length; ++place) {
        work.checkpoint();
        ++number;
        for (const auto& [name, column] : root.GetObject())
            collector.addCell(std::string(textOf(name)),
                              column.IsArray() ? column[place] : (column.MemberBegin() + place)->value, number);
        collector.endRecord(number);
    }
}

} // namespace

Sheet readJson(const QString& path, std::string_view text, const Work& work)
{
    constexpr int mostLevels = 100;
    constexpr unsigned flags = rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseIterativeFlag
        | rapidjson::kParseNanAndInfFlag | rapidjson::kParseFullPrecisionFlag;
    RecordCollector collector(path);
    rapidjson::MemoryStream stream(text.data(), text.size());
    std::size_t counted = 0;
    int line = 1;
    const auto lineAt = [&](std::size_t offset) {
        line += static_cast<int>(std::ranges::count(text.substr(counted, offset - counted), '\n'));
        counted = offset;
        return line;
    };
    const auto isAtEnd = [&] {
        // Comment lines and Markdown fences may stand between values. No JSON value starts as they do.
        for (rapidjson::SkipWhitespace(stream); std::string_view("#/`").find(stream.Peek()) != std::string_view::npos;
             rapidjson::SkipWhitespace(stream)) {
            while (stream.Tell() < text.size() && stream.Peek() != '\n')
                stream.Take();
        }
        return stream.Tell() == text.size();
    };
    for (bool first = true; !isAtEnd(); first = false) {
        work.checkpoint();
        const int start = lineAt(stream.Tell());
        rapidjson::Document value;
        if (value.ParseStream<flags, rapidjson::UTF8<>>(stream).HasParseError()) {
            throw Error(path, lineAt(std::max(value.GetErrorOffset(), counted)),
                        Tr::tr("this is not valid JSON. %1")
                            .arg(QLatin1StringView(rapidjson::GetParseError_En(value.GetParseError()))));
        }
        if (isNestedDeeper(value, mostLevels))
            throw Error(path, start, Tr::tr("it is nested deeper than the limit of %1 levels.").arg(mostLevels));
        const bool isOneRecord = value.IsObject() && value.HasMember("text") && value["text"].IsString();
        if (first && isAtEnd() && !isOneRecord)
            collectDocument(value, collector, work);
        else
            collector.addRecord(value, start);
    }
    return collector.finish();
}

} // namespace rulewright
