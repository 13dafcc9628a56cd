#pragma once

#include "core/base/error.h"

#include <QXmlStreamReader>

namespace rulewright {

/// One XML part of a workbook, read by the local names of its elements and attributes.
class XmlPart {
public:
    /// `path` is only for messages.
    XmlPart(QString path, const QByteArray& bytes);

    /// Moves to the next element, at any depth, and adds any text on the way to `passed`.
    /// Returns false at the end of `within`, or of the part.
    bool next(QStringView within = {}, QString* passed = nullptr);
    /// Moves to the end of the present element.
    void skip();
    /// The same, for an element that holds only text.
    QString text();

    [[nodiscard]] bool is(QStringView name) const { return m_xml.name() == name; }
    /// The last of that name, since an extension's comes after the standard one.
    [[nodiscard]] QString attribute(QStringView name) const;

private:
    QString m_path;
    QXmlStreamReader m_xml;
    bool m_isEmpty;
    int m_depth = 0;
};

[[nodiscard]] Error damagedWorkbook(const QString& path, const QString& cause);

} // namespace rulewright
