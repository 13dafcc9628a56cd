#pragma once

#include <QString>

/// A download or a wheel carries its data and Qt's plugins, in `share` and `plugins` beside the folder of its binaries.
namespace rulewright {

/// The path of a file such as "wordnet/data.noun": the one that is carried, or else the system's.
/// Throws an Error that names `package` if there is none.
[[nodiscard]] QString dataFile(const QString& name, const QString& package);
[[nodiscard]] QString wordNetFile(const QString& name);

/// Where a user's encoders and cached vectors go. XDG_DATA_HOME and XDG_CACHE_HOME move them on every system.
[[nodiscard]] QString userDataFolder();
[[nodiscard]] QString userCacheFolder();

/// If plugins are carried, Qt loads no others, since the system's would belong to another Qt.
void useCarriedPlugins();

} // namespace rulewright
