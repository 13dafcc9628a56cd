#include "core/base/installation.h"

#include "app/library/boundary.h"
#include "core/encode/catalogue.h"
#include "core/encode/download.h"

#include <clocale>
#include <mutex>

namespace rulewright::api {

std::string getEncoder(const std::string& name, const Control& control)
{
    return guarded(control, [&](const Work& work) {
        // Qt's network needs an application. It lasts only this long, since the caller may want to make its own.
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        int noArguments = 0;
        std::optional<QCoreApplication> application;
        if (QCoreApplication::instance() == nullptr) {
            // NOLINTBEGIN(concurrency-mt-unsafe): Qt sets the process's locale, which belongs to the caller.
            const std::string locale = std::setlocale(LC_ALL, nullptr);
            application.emplace(noArguments, nullptr);
            std::setlocale(LC_ALL, locale.c_str());
            // NOLINTEND(concurrency-mt-unsafe)
            useCarriedPlugins();
        }
        return installedPath(downloadEncoder(toQString(name), work)).toStdString();
    });
}

std::string version()
{
    return RULEWRIGHT_VERSION;
}

} // namespace rulewright::api
