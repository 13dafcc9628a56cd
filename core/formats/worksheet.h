#pragma once

#include "core/formats/cell_format.h"
#include "core/formats/sheet.h"

#include <QHash>

/// What the readers of .xlsx, .xls, .ods and HTML share.
namespace rulewright {

/// Both count from 0.
struct CellPlace {
    int row = 0;
    int column = 0;

    auto operator<=>(const CellPlace&) const = default; // NOLINT(modernize-use-nullptr): no pointer is meant.
};

/// The cells of one sheet, added in any order.
class Cells {
public:
    /// `path` is only for messages.
    explicit Cells(QString path);

    void addText(CellPlace place, std::string_view text);
    /// `stored` is the number as the file has it.
    void addNumber(CellPlace place, QString stored, const CellFormat& format, bool countsFrom1904 = false);
    void addTruth(CellPlace place, bool truth) { addText(place, truth ? "TRUE" : "FALSE"); }
    /// A formula that failed, as #N/A has, or that was never calculated. Its cell is empty.
    void addError(CellPlace place);
    /// The value of a merged cell holds for all its rows.
    void merge(CellPlace first, int lastRow);

    [[nodiscard]] qint64 byteCount() const { return m_bytes; }
    [[nodiscard]] Sheet toSheet(const SheetOptions& options, const Work& work) &&;

private:
    struct Cell {
        CellPlace place;
        int text = 0;
        int format = -1; ///< For a number, whose stored form is then the next text.
    };

    void add(Cell cell);
    void fillMerged();

    QString m_path;
    std::vector<Cell> m_cells;
    Texts m_texts;
    QStringList m_formats;
    QHash<QString, int> m_placeOfFormat;
    std::vector<std::pair<CellPlace, int>> m_merged;
    std::vector<int> m_errorLines;
    qint64 m_bytes = 0;
};

struct Worksheet {
    QString name;
    bool hidden = false;
    qint64 size = 0; ///< In any unit that the workbook's sheets share.
    std::function<Cells()> read;
};

/// The sheet that the options ask for, or else the largest visible one.
[[nodiscard]] Sheet readWorksheet(const QString& path, const std::vector<Worksheet>& sheets,
                                  const SheetOptions& options, const Work& work);

void checkSheetCount(const QString& path, std::size_t sheets);

} // namespace rulewright
