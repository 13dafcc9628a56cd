#include "core/base/parallel.h"
#include "tests/fuzz/targets.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const QByteArray parser = qgetenv("PARSER");
    rulewright::setThreadCount(1);
    rulewright::testing::feedParser(parser,
                                    QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
