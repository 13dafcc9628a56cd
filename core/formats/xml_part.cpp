#include "core/formats/xml_part.h"

#include "core/formats/sheet.h"

namespace rulewright {

XmlPart::XmlPart(QString path, const QByteArray& bytes)
    : m_path(std::move(path))
    , m_xml(bytes)
    , m_isEmpty(bytes.isEmpty())
{
}

bool XmlPart::next(QStringView within, QString* passed)
{
    while (!m_isEmpty && !m_xml.atEnd()) {
        const auto token = m_xml.readNext();
        if (token == QXmlStreamReader::StartElement && ++m_depth <= mostNestingLevels)
            return true;
        // A workbook has no document type, whose entities could multiply a small file.
        if (token == QXmlStreamReader::StartElement || token == QXmlStreamReader::DTD)
            m_xml.raiseError(Tr::tr("unexpected XML"));
        if (token == QXmlStreamReader::Characters && passed != nullptr)
            passed->append(m_xml.text());
        m_depth -= token == QXmlStreamReader::EndElement ? 1 : 0;
        if (token == QXmlStreamReader::EndElement && is(within))
            return false;
    }
    if (!m_isEmpty && m_xml.hasError())
        throw damagedWorkbook(m_path, m_xml.errorString());
    return false;
}

void XmlPart::skip()
{
    --m_depth;
    m_xml.skipCurrentElement();
}

QString XmlPart::text()
{
    --m_depth;
    return m_xml.readElementText();
}

QString XmlPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes all = m_xml.attributes();
    const auto found = std::ranges::find(all.rbegin(), all.rend(), name, &QXmlStreamAttribute::name);
    return found == all.rend() ? QString() : found->value().toString();
}

Error damagedWorkbook(const QString& path, const QString& cause)
{
    return {path, Tr::tr("the workbook is damaged (%1). Save it anew.").arg(cause)};
}

} // namespace rulewright
