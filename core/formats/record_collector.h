#pragma once

#include "core/base/vocabulary.h"
#include "core/formats/json_values.h"
#include "core/formats/sheet.h"

#include <set>

namespace rulewright {

/// Makes a sheet of JSON records, whose keys may come in any order or number.
class RecordCollector {
public:
    /// `path` is only for messages.
    explicit RecordCollector(QString path);

    /// An object's members become columns such as "meta.label".
    void addCell(const std::string& key, const JsonValue& value);
    /// An object gives its keys and its annotators' answers, a list its `names` or else its places, and anything else
    /// the column "text".
    void addCells(const JsonValue& record, std::span<const JsonValue> names = {});
    void endRecord(int line);

    /// Keys that differ only in letter case are one column, unless a record has both.
    [[nodiscard]] Sheet finish(const SheetOptions& options);

private:
    void put(const std::string& key, std::string cell);

    QString m_path;
    Vocabulary m_spellings;
    Vocabulary m_names;
    std::vector<int> m_nameOfSpelling;
    std::set<int> m_namesKeptApart;
    std::vector<std::pair<int, int>> m_lastUseOfName; ///< The record, and its spelling.
    std::vector<std::string> m_row;
    Records m_records;
    int m_recordCount = 0;
    int m_line = 1;
    bool m_hasKeys = false;
    QStringList m_answerColumns;
    std::vector<int> m_tiedLines;
    bool m_isTied = false;
};

} // namespace rulewright
