#include "core/dataset/label_sets.h"
#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/dataset/labels.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <set>

namespace rulewright {
namespace {

QStringList labelsIn(std::string_view cell, const QString& separator)
{
    QStringList labels;
    if (cell.starts_with("[\"")) {
        for (const QJsonValue label : QJsonDocument::fromJson(QByteArray(cell.data(), std::ssize(cell))).array())
            labels.append(label.toVariant().toString());
    }
    if (labels.isEmpty())
        labels = separator.isEmpty() ? QStringList{toQString(cell)} : toQString(cell).split(separator);
    labels.removeIf([](const QString& label) { return label.trimmed().isEmpty(); });
    return labels;
}

} // namespace

bool spellLabelSets(Texts& cells, const QString& separator, Qt::CaseSensitivity letterCase)
{
    if (separator.isEmpty() && cells.bytes().find("[\"") == std::string_view::npos)
        return false;
    Texts labels;
    std::vector<int> ends;
    for (int cell = 0; cell < cells.size(); ++cell) {
        const QStringList own = labelsIn(cells[cell], separator);
        for (const QString& label : own.isEmpty() ? QStringList{toQString(cells[cell])} : own)
            labels.append(label.toStdString());
        ends.push_back(labels.size());
    }
    if (labels.size() == cells.size())
        return false;

    const Classes classes = groupLabels(labels, letterCase);
    if (const QStringList unclear = classes.names.filter(labelJoiner); !unclear.isEmpty())
        throw Error(Tr::tr("The label “%1” holds a “;”, which stands between several labels. Rename it.")
                        .arg(excerpt(unclear.front())));
    cells = Texts();
    for (int start = 0; const int end : ends) {
        QStringList names;
        for (const int label :
             std::set(classes.ofDocument.begin() + std::exchange(start, end), classes.ofDocument.begin() + end))
            names.append(classes.names[label]);
        cells.append(names.join(labelJoiner).toStdString());
    }
    return true;
}

} // namespace rulewright
