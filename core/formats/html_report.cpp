#include "core/formats/html_report.h"

#include "core/base/tr.h"

#include <QDate>

namespace rulewright {
namespace {

QString element(const char* tag, const QString& text)
{
    return u"<%1>%2</%1>\n"_s.arg(QLatin1StringView(tag), text.toHtmlEscaped());
}

QString elements(const char* tag, const QStringList& texts)
{
    QString html;
    for (const QString& text : texts)
        html += element(tag, text);
    return html;
}

} // namespace

HtmlReport::HtmlReport(const QString& title)
    : m_title(title)
    , m_body(element("h1", title))
{
    addParagraph(Tr::tr("Made by Rulewright %1 on %2.")
                     .arg(QLatin1StringView(RULEWRIGHT_VERSION), QDate::currentDate().toString(Qt::ISODate)));
}

void HtmlReport::addHeading(const QString& text)
{
    m_body += element("h2", text);
}

void HtmlReport::addParagraph(const QString& text)
{
    m_body += element("p", text);
}

void HtmlReport::addList(const QStringList& items)
{
    m_body += u"<ul>%1</ul>\n"_s.arg(elements("li", items));
}

void HtmlReport::addCode(const QString& text)
{
    m_body += element("pre", text);
}

void HtmlReport::addTable(const QStringList& headings, const QList<QStringList>& rows)
{
    m_body += u"<div><table><tr>%1</tr>\n"_s.arg(elements("th", headings));
    for (const QStringList& row : rows)
        m_body += u"<tr>%1</tr>\n"_s.arg(elements("td", row));
    m_body += u"</table></div>\n"_s;
}

void HtmlReport::addFigure(const QString& caption, const QByteArray& svg)
{
    m_body += u"<figure>%1<img alt=\"%2\" src=\"data:image/svg+xml;base64,%3\"></figure>\n"_s.arg(
        element("figcaption", caption), caption.toHtmlEscaped(), QString::fromLatin1(svg.toBase64()));
}

QByteArray HtmlReport::bytes() const
{
    return uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
%1<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2128; background: white; max-width: 56em; margin: 2em auto; }
div, pre { overflow-x: auto; } pre { background: #f4f5f7; padding: 1em; } table { border-collapse: collapse; }
th, td { text-align: left; padding: .2em .8em; border-bottom: 1px solid #dde1e6; }
figure { margin: 1.5em 0; } figcaption { font-weight: bold; } img { max-width: 100%; }
</style></head><body>
%2</body></html>
)"_s.arg(element("title", m_title), m_body)
        .toUtf8();
}

} // namespace rulewright
