#pragma once

#include <QJsonObject>
#include <QStringList>

namespace rulewright {

/// Where the files of an encoder lie, relative to its folder.
struct EncoderFiles {
    static constexpr auto modules = QLatin1StringView("modules.json");
    static constexpr auto prompts = QLatin1StringView("config_sentence_transformers.json");

    /// For a folder without modules.json.
    EncoderFiles() = default;
    /// Throws an Error unless the modules are a network, its pooling and perhaps a scaling to unit length.
    EncoderFiles(const QByteArray& modulesJson, const QString& path);

    [[nodiscard]] QString config() const { return ofNetwork("config.json"); }
    [[nodiscard]] QString vocabulary() const { return ofNetwork("vocab.txt"); }
    [[nodiscard]] QString tokeniser() const { return ofNetwork("tokenizer.json"); }
    [[nodiscard]] QString weights() const { return ofNetwork("model.safetensors"); }
    [[nodiscard]] QString tokeniserConfig() const { return ofNetwork("tokenizer_config.json"); }
    [[nodiscard]] QString addedTokens() const { return ofNetwork("added_tokens.json"); }
    /// The first that is there counts.
    [[nodiscard]] QStringList sentenceConfigs() const;
    [[nodiscard]] QString ofNetwork(const char* name) const { return network + QLatin1StringView(name); }

    /// A folder needs either the plain vocabulary or the whole tokeniser.
    [[nodiscard]] QStringList required(bool lacksVocabulary = false) const;
    [[nodiscard]] QStringList optional() const;

    QString network; ///< Empty, or a folder with its "/".
    QString pooling; ///< The file of its settings, if there is such a module.
    bool normalises = false;
};

/// An empty object if there is no such file. Throws an Error if it is not JSON.
[[nodiscard]] QJsonObject settingsIn(const QString& path);

} // namespace rulewright
