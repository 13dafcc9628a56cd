#include "core/base/installation.h"

#include "app/library/boundary.h"
#include "core/encode/catalogue.h"
#include "core/encode/download.h"

#include <clocale>
#include <mutex>

namespace rulewright::api {
namespace {

/// Qt takes the first thread that uses it for the main one, and at exit releases that thread's data, even if it ended
/// long before. This makes it the thread that loads the library, and keeps its data.
[[maybe_unused]] const QObject* const anchor = new QObject;

} // namespace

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
            // Its warning of not being on the main thread matters only to windows.
            const QtMessageHandler handler = qInstallMessageHandler([](auto, const auto&, const auto&) {});
            application.emplace(noArguments, nullptr);
            qInstallMessageHandler(handler);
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
