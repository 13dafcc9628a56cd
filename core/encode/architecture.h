#pragma once

#include "core/base/tr.h"
#include <QJsonObject>
#include <array>

namespace rulewright {

/// How one family of encoders differs from BERT, in its network and in what its files call things.
struct Architecture {
    enum class Positions {
        FromZero,
        AfterPadding, ///< They count on from the id of the padding token.
        AfterPaddingAndRelative, ///< Attention also has a bias for each distance between two tokens.
    };
    struct Keys {
        const char* width;
        const char* innerWidth;
        const char* layers;
        const char* heads;
        const char* activation;
        const char* segments; ///< Null if it has none.
    };
    struct Weights {
        const char* prefix;
        std::array<const char*, 3> queryKeyValue;
        const char* merge;
        const char* firstNorm;
        const char* widen;
        const char* narrow;
        const char* secondNorm;
    };

    const char* type = nullptr;
    const char* tokeniserClass = nullptr;
    Keys keys{};
    Weights weights{};
    Positions positions = Positions::FromZero;

    /// Of the content of config.json. Throws an Error unless Rulewright can run that model.
    [[nodiscard]] static const Architecture& of(const QJsonObject& config, const QString& path);
};

} // namespace rulewright
