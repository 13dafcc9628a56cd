#pragma once

#include <QString>

namespace rulewright {

/// A workbook's number format, such as "00000" or "[h]:mm" (ECMA-376, part 1, 18.8.31).
class CellFormat {
public:
    explicit CellFormat(QString code = {});
    /// The code of a format that a workbook may use without stating it. It is empty for General.
    [[nodiscard]] static QString builtInCode(int id);

    [[nodiscard]] const QString& code() const { return m_code; }
    [[nodiscard]] bool hasDate() const { return m_kind == Kind::Date; }

    /// As a spreadsheet shows the number, but that dates are in ISO form and that no digit is rounded away.
    /// Days count from 1900.
    [[nodiscard]] QString show(const QString& stored) const;

private:
    enum class Kind { General, Digits, Date, Time, Hours, Minutes, Seconds };

    [[nodiscard]] QString showDigits(const QString& digits) const;
    [[nodiscard]] QString showMoment(double days) const;
    [[nodiscard]] QString showDuration(double days) const;

    QString m_code;
    QString m_shown; ///< What the first section prints, with a stand-in for each digit.
    QString m_signs; ///< That section without its literal text, in lower case.
    Kind m_kind = Kind::General;
};

/// The days that a workbook stores for a date such as "2024-03-01T12:00:00", or nothing if it is none.
[[nodiscard]] QString daysOfIsoDate(const QString& date);

/// A workbook writes characters that XML cannot hold as _xHHHH_.
[[nodiscard]] QString unescapedCell(QString text);
[[nodiscard]] QString escapedCell(const QString& text);

} // namespace rulewright
