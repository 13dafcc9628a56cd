#include "app/cli/interrupt.h"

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
        while (!interrupted && !ended.stop_requested())
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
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
