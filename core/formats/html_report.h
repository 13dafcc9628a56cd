#pragma once

#include <QStringList>

namespace rulewright {

/// One self-contained page. Everything that goes in is escaped, and the page may load and run nothing.
class HtmlReport {
public:
    /// The page states the version of Rulewright and the date under its title.
    explicit HtmlReport(const QString& title);

    void addHeading(const QString& text);
    void addParagraph(const QString& text);
    void addList(const QStringList& items);
    void addCode(const QString& text);
    void addTable(const QStringList& headings, const QList<QStringList>& rows);
    void addFigure(const QString& caption, const QByteArray& svg);

    [[nodiscard]] QByteArray bytes() const;

private:
    QString m_title;
    QString m_body;
};

} // namespace rulewright
