#include "core/base/installation.h"

#include "core/base/error.h"
#include "core/base/platform.h"

#include <QDir>
#include <QStandardPaths>

namespace rulewright {
namespace {

QString carried(const QString& name)
{
    static const QString root = QFileInfo(QFileInfo(platform::ownBinary()).canonicalPath()).path();
    return root + u'/' + name;
}

QString userFolder(const char* variable, QStandardPaths::StandardLocation usual)
{
    const QString chosen = qEnvironmentVariable(variable);
    return (QDir::isAbsolutePath(chosen) ? chosen : QStandardPaths::writableLocation(usual)) + u"/rulewright"_s;
}

} // namespace

QString dataFile(const QString& name, const QString& package)
{
    const QString own = carried(u"share/"_s + name);
    QString path = QFileInfo::exists(own) ? own : QStandardPaths::locate(QStandardPaths::GenericDataLocation, name);
    if (path.isEmpty())
        throw Error(Tr::tr("%1 is missing. Install the package %2, or copy that file to %3.").arg(name, package, own));
    return path;
}

QString wordNetFile(const QString& name)
{
    return dataFile(u"wordnet/"_s + name, u"wordnet-base"_s);
}

QString userDataFolder()
{
    return userFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation);
}

QString userCacheFolder()
{
    return userFolder("XDG_CACHE_HOME", QStandardPaths::GenericCacheLocation);
}

void useCarriedPlugins()
{
    const QStringList folders{carried(u"plugins"_s)};
    if (QFileInfo::exists(folders.front()) && QCoreApplication::libraryPaths() != folders)
        QCoreApplication::setLibraryPaths(folders);
}

} // namespace rulewright
