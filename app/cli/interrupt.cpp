#include "app/cli/interrupt.h"

#include "core/base/work.h"

#include <atomic>
#include <csignal>

namespace rulewright::cli {
namespace {

// A signal handler may do little more than set a flag.
std::atomic<bool> interrupted = false;

void noteInterrupt(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

Interrupt::Interrupt()
    : m_watcher([this](const std::stop_token& ended) {
        while (!interrupted && Work(ended).waitFor(0.01)) { }
        m_stop.request_stop();
    })
{
    std::signal(SIGINT, noteInterrupt);
}

Interrupt::~Interrupt()
{
    std::signal(SIGINT, SIG_DFL);
}

} // namespace rulewright::cli
