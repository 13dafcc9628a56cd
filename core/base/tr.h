#pragma once

#include <QCoreApplication>
#include <QString>

namespace rulewright {

using namespace Qt::StringLiterals;

/// The translation context of code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Rulewright)
};

} // namespace rulewright
