#include "core/base/audience.h"

#include <atomic>

namespace rulewright {
namespace {

std::atomic<bool> addressesProgrammers = false;

} // namespace

void addressProgrammers()
{
    addressesProgrammers = true;
}

QString byAudience(const QString& forUsers, const QString& forProgrammers)
{
    return addressesProgrammers ? forProgrammers : forUsers;
}

} // namespace rulewright
