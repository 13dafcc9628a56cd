#include "core/formats/record_collector.h"

#include "core/formats/annotations.h"
#include "core/formats/layout.h"

namespace rulewright {
namespace {

constexpr std::string_view answersName = "choices";

Records withColumnsMerged(const Records& records, const std::vector<int>& columnOfSpelling, int columns)
{
    Records merged;
    for (int record = 0; record < records.size(); ++record) {
        std::vector<std::string_view> row(columns);
        for (int spelling = 0; spelling < records.width(record); ++spelling) {
            if (!records.cell(record, spelling).empty())
                row[columnOfSpelling[spelling]] = records.cell(record, spelling);
        }
        for (const std::string_view cell : row)
            merged.addCell(cell);
        merged.endRecord(records.line(record));
    }
    return merged;
}

} // namespace

RecordCollector::RecordCollector(QString path)
    : m_path(std::move(path))
{
}

void RecordCollector::addCell(const std::string& key, const JsonValue& value)
{
    m_hasKeys = true;
    if (!value.IsObject())
        return put(key, cellOf(value));
    for (const auto& member : value.GetObject())
        addCell((key.empty() ? key : key + '.') + std::string(keyOf(member)), member.value);
}

void RecordCollector::addCells(const JsonValue& record, std::span<const JsonValue> names)
{
    for (std::size_t place = 0; const JsonValue& item : itemsOf(record)) {
        if (place < names.size())
            addCell(cellOf(names[place]), item);
        else
            put(std::to_string(place + 1), cellOf(item));
        ++place;
    }
    if (!record.IsArray())
        addCell(record.IsObject() ? "" : "text", record);
    if (!record.IsObject())
        return;
    if (isRejected(record) && record.HasMember("label")) {
        put("rejected_label", cellOf(record["label"]));
        put("label", {});
    }
    for (const auto& [question, answer] : answersIn(record)) {
        const std::string key = std::string(answersName) + '.' + question;
        if (m_spellings.find(key) == Vocabulary::absent)
            m_answerColumns.append(QString::fromStdString(key));
        put(key, answer.value_or(""));
        m_isTied = m_isTied || !answer;
    }
}

void RecordCollector::put(const std::string& key, std::string cell)
{
    const int spelling = m_spellings.add(key);
    if (spelling == std::ssize(m_nameOfSpelling)) {
        checkColumnCount(m_path, m_line, m_spellings.size());
        m_nameOfSpelling.push_back(m_names.add(nameKey(QString::fromStdString(key)).toStdString()));
        m_lastUseOfName.resize(m_names.size(), {-1, 0});
    }
    const int name = m_nameOfSpelling[spelling];
    const auto [lastRecord, lastSpelling] = std::exchange(m_lastUseOfName[name], {m_recordCount, spelling});
    if (lastRecord == m_recordCount && lastSpelling != spelling)
        m_namesKeptApart.insert(name);
    m_row.resize(std::max<std::size_t>(m_row.size(), spelling + 1));
    m_row[spelling] = std::move(cell);
}

void RecordCollector::endRecord(int line)
{
    for (const std::string& cell : m_row)
        m_records.addCell(cell);
    m_records.endRecord(m_line = line);
    m_row.clear();
    ++m_recordCount;
    if (std::exchange(m_isTied, false))
        m_tiedLines.push_back(line);
}

Sheet RecordCollector::finish(const SheetOptions& options)
{
    if (m_records.size() == 0)
        throw Error(m_path, 1, Tr::tr("the file is empty: it holds no records."));
    if (!m_hasKeys) { // Rows are plain lists, of which the first may be a header.
        Sheet sheet = sheetOf(m_path, std::move(m_records), options, WideRows::HoldNotes);
        sheet.format = Format::Json;
        return sheet;
    }

    QStringList header;
    std::vector<int> columnOfSpelling;
    std::vector<int> columnOfName(m_names.size(), -1);
    for (int spelling = 0; spelling < m_spellings.size(); ++spelling) {
        int& column = columnOfName[m_nameOfSpelling[spelling]];
        if (column < 0 || m_namesKeptApart.contains(m_nameOfSpelling[spelling])) {
            column = static_cast<int>(header.size());
            header.append(toQString(m_spellings[spelling]));
        }
        columnOfSpelling.push_back(column);
    }
    if (header.size() < m_spellings.size())
        m_records = withColumnsMerged(m_records, columnOfSpelling, static_cast<int>(header.size()));
    if (m_answerColumns.size() == 1 && m_names.find(answersName) == Vocabulary::absent)
        std::ranges::replace(header, m_answerColumns.front(), toQString(answersName));

    Sheet sheet = Sheet::named(m_path, Format::Json, header, std::move(m_records));
    if (!m_tiedLines.empty())
        sheet.warnings.append(tiedAnswersWarning(m_tiedLines));
    return sheet;
}

} // namespace rulewright
