#include "core/formats/layout.h"
#include "core/formats/readers.h"
#include "core/formats/record_collector.h"

#include <algorithm>

namespace rulewright {
namespace {

/// The longest list of objects or lists, in the value or in the objects within it.
const JsonValue* findRecords(const JsonValue& value)
{
    if (value.IsArray())
        return !value.Empty() && (value[0].IsObject() || value[0].IsArray()) ? &value : nullptr;
    const JsonValue* longest = nullptr;
    if (value.IsObject()) {
        for (const auto& member : value.GetObject()) {
            const JsonValue* found = findRecords(member.value);
            if (found != nullptr && (longest == nullptr || found->Size() > longest->Size()))
                longest = found;
        }
    }
    return longest;
}

/// How many cells each member of an object has, if they are equally long lists, or objects with the same keys.
std::optional<rapidjson::SizeType> columnLength(const JsonValue& object)
{
    if (!object.IsObject() || object.ObjectEmpty())
        return std::nullopt;
    const JsonValue& first = object.MemberBegin()->value;
    const auto sameKey = [](const auto& one, const auto& other) { return one.name == other.name; };
    const bool alike = std::all_of(object.MemberBegin(), object.MemberEnd(), [&](const auto& member) {
        const JsonValue& column = member.value;
        if (column.IsObject() && first.IsObject())
            return std::equal(column.MemberBegin(), column.MemberEnd(), first.MemberBegin(), first.MemberEnd(),
                              sameKey);
        return column.IsArray() && first.IsArray() && column.Size() == first.Size();
    });
    return alike ? std::optional(first.IsArray() ? first.Size() : first.MemberCount()) : std::nullopt;
}

/// A line of JSON Lines is one record, unless it is a page of them as a web service gives it.
std::span<const JsonValue> recordsOfPage(const JsonValue& line)
{
    for (const char* key : {"results", "items", "records", "rows", "data"}) {
        const auto records = itemsOf(memberOf(line, key));
        if (!records.empty() && memberOf(records[0], "text").IsString() && memberOf(line, "text").IsNull())
            return records;
    }
    return {&line, 1};
}

/// Finds the table in a file that is one JSON value. Its records have no line of their own, so they are numbered.
class DocumentReader {
public:
    DocumentReader(RecordCollector& collector, const SheetOptions& options, const Work& work)
        : m_collector(collector)
        , m_names(familiarNames(options.expectedNames))
        , m_work(work)
    {
    }

    void read(const JsonValue& root)
    {
        const JsonValue& data = memberOf(root, "data");
        const JsonValue& columns = memberOf(root, "columns");
        const bool isPandas = data.IsArray()
            && (columns.IsArray() || memberOf(root, "index").IsArray() || memberOf(root, "schema").IsObject());
        if (root.IsArray() || isPandas)
            return readList(isPandas ? data : root, itemsOf(columns), itemsOf(memberOf(root, "index")));
        if (const auto parts = partsOf(root); parts.size() > 1)
            return readParts(parts);
        const std::optional<rapidjson::SizeType> length = columnLength(root);
        const JsonValue& first = root.IsObject() && !root.ObjectEmpty() ? root.MemberBegin()->value : root;
        const JsonValue* records = findRecords(root);
        if (length && root.MemberCount() > 1 && (records == nullptr || first.IsObject() || signOfColumns(root) == 2))
            return first.IsObject() && isKeyedByRecord(root) ? readKeyed(root) : readColumns(root, *length);
        if (isRecord(root))
            return addRecord(root);
        if (records != nullptr)
            return readList(*records, itemsOf(columns), {});
        if (length)
            return first.IsObject() && isKeyedByRecord(root) ? readKeyed(root) : readColumns(root, *length);
        return root.IsObject() && (first.IsObject() || signOfColumns(root) == 0) ? readKeyed(root) : addRecord(root);
    }

private:
    static bool isRecord(const JsonValue& value) { return memberOf(value, "text").IsString(); }

    /// The lists of an object that has one for each class, or for training and testing.
    [[nodiscard]] std::vector<const JsonValue::Member*> partsOf(const JsonValue& root) const
    {
        std::vector<const JsonValue::Member*> parts;
        if (!root.IsObject() || root.ObjectEmpty() || isRecord(root) || signOfColumns(root) == 2)
            return parts;
        const auto isDocument = [](const JsonValue& item) {
            return isRecord(item) || (item.IsString() && cellOf(item).find(' ') != std::string::npos);
        };
        const bool mayBeColumns = columnLength(root).has_value();
        for (const auto& member : root.GetObject()) {
            const auto items = itemsOf(member.value);
            const bool isSplit = findRecords(member.value) == &member.value && isSplitName(toQString(keyOf(member)));
            if (isSplit || (!items.empty() && (mayBeColumns ? isRecord(items[0]) : isDocument(items[0]))))
                parts.push_back(&member);
        }
        return parts;
    }

    void readParts(const std::vector<const JsonValue::Member*>& parts)
    {
        for (const JsonValue::Member* part : parts) {
            const bool isSplit = isSplitName(toQString(keyOf(*part)));
            for (const JsonValue& record : itemsOf(part->value)) {
                if (!isSplit)
                    m_collector.addCell("key", part->name);
                addRecord(record);
            }
        }
    }

    /// 2 if a key is a familiar name of a column, 0 if all are numbers, and else 1.
    [[nodiscard]] int signOfColumns(const JsonValue& object) const
    {
        constexpr int sampledKeys = 200;
        const auto keys = std::span(&*object.MemberBegin(), std::min<std::size_t>(object.MemberCount(), sampledKeys));
        const auto isFamiliar = [this](const auto& key) { return m_names.contains(nameKey(toQString(keyOf(key)))); };
        const auto isNumber = [](const auto& key) {
            return keyOf(key).find_first_not_of("0123456789") == std::string_view::npos;
        };
        return std::ranges::any_of(keys, isFamiliar) ? 2 : std::ranges::all_of(keys, isNumber) ? 0 : 1;
    }

    /// pandas writes rows within columns, or columns within rows. If the keys don't tell, there are more rows.
    [[nodiscard]] bool isKeyedByRecord(const JsonValue& object) const
    {
        const JsonValue& inner = object.MemberBegin()->value;
        if (inner.ObjectEmpty() || signOfColumns(inner) == signOfColumns(object))
            return object.MemberCount() > inner.MemberCount();
        return signOfColumns(inner) > signOfColumns(object);
    }

    void readList(const JsonValue& records, std::span<const JsonValue> names, std::span<const JsonValue> index)
    {
        const bool keepsIndex = index.size() == records.Size() && !countsRows(index, std::identity());
        for (std::size_t row = 0; row < records.Size(); ++row) {
            if (keepsIndex)
                m_collector.addCell("index", index[row]);
            addRecord(itemsOf(records)[row], names);
        }
    }

    void readKeyed(const JsonValue& records)
    {
        const bool keepsIndex = !countsRows(records.GetObject(), &JsonValue::Member::name);
        for (const auto& [key, record] : records.GetObject()) {
            if (keepsIndex)
                m_collector.addCell(memberOf(record, "index").IsNull() ? "index" : "key", key);
            addRecord(record);
        }
    }

    void readColumns(const JsonValue& columns, rapidjson::SizeType length)
    {
        const JsonValue& first = columns.MemberBegin()->value;
        const bool keepsIndex = first.IsObject() && !countsRows(first.GetObject(), &JsonValue::Member::name);
        for (rapidjson::SizeType row = 0; row < length; ++row) {
            m_work.checkpoint();
            if (keepsIndex)
                m_collector.addCell(columns.HasMember("index") ? "key" : "index", first.MemberBegin()[row].name);
            for (const auto& member : columns.GetObject()) {
                const JsonValue& cells = member.value;
                m_collector.addCell(std::string(keyOf(member)),
                                    cells.IsArray() ? cells[row] : cells.MemberBegin()[row].value);
            }
            m_collector.endRecord(++m_number);
        }
    }

    /// An index of 0, 1, 2 and so on says nothing, and any other becomes a column.
    static bool countsRows(const auto& index, auto labelOf)
    {
        return std::all_of(index.begin(), index.end(), [&, row = 0](const auto& entry) mutable {
            return cellOf(std::invoke(labelOf, entry)) == std::to_string(row++);
        });
    }

    void addRecord(const JsonValue& record, std::span<const JsonValue> names = {})
    {
        m_work.checkpoint();
        m_collector.addCells(record, names);
        m_collector.endRecord(++m_number);
    }

    RecordCollector& m_collector;
    const QStringList m_names;
    const Work& m_work;
    int m_number = 0;
};

} // namespace

Sheet readJson(const QString& path, std::string_view text, const SheetOptions& options, const Work& work)
{
    RecordCollector collector(path);
    forEachJsonValue(path, text, work, [&](const JsonValue& value, int line, bool isAlone) {
        if (isAlone)
            return DocumentReader(collector, options, work).read(value);
        for (const JsonValue& record : recordsOfPage(value)) {
            collector.addCells(record);
            collector.endRecord(line);
        }
    });
    return collector.finish(options);
}

} // namespace rulewright
