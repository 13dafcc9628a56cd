#include "core/base/error.h"

namespace rulewright {

Error::Error(const QString& message)
    : std::runtime_error(message.toStdString())
{
}

Error::Error(const QString& file, const QString& cause)
    : Error(file.isEmpty() ? cause : Tr::tr("%1: %2").arg(file, cause))
{
}

Error::Error(const QString& file, qint64 line, const QString& cause)
    : Error(file.isEmpty() ? cause : Tr::tr("%1, line %2: %3").arg(file, QString::number(line), cause))
{
}

Error cannotRead(const QString& file, const QString& cause)
{
    return {file, Tr::tr("it cannot be read (%1).").arg(cause)};
}

Error cannotWrite(const QString& file, const QString& cause)
{
    return {file, Tr::tr("it cannot be written (%1).").arg(cause)};
}

QString messageOf(const std::exception& exception)
{
    if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr)
        return Tr::tr("There is not enough memory. Lower the memory budget, or use fewer documents.");
    return QString::fromUtf8(exception.what());
}

} // namespace rulewright
