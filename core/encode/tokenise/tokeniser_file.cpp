#include "core/encode/tokenise/tokeniser_file.h"
#include "core/base/spelling.h"
#include "core/encode/tokenise/byte_pairs.h"
#include "core/encode/tokenise/unigram.h"
#include "core/encode/tokenise/word_piece.h"
#include <QJsonArray>
#include <QRegularExpression>

namespace rulewright {
namespace {

/// A step, or the steps of a Sequence, which lists them under `key`.
std::vector<QJsonObject> stepsOf(const QJsonValue& step, QStringView key)
{
    if (step[u"type"] != "Sequence"_L1)
        return step.isObject() ? std::vector{step.toObject()} : std::vector<QJsonObject>();
    std::vector<QJsonObject> steps;
    for (const QJsonValue inner : step[key].toArray())
        std::ranges::copy(stepsOf(inner, key), std::back_inserter(steps));
    return steps;
}

int checkedId(const QJsonValue& id, int count = PieceList::mostPieces)
{
    if (id.toInt(-1) < 0 || id.toInt() >= count)
        throw std::out_of_range("no such id");
    return id.toInt();
}

class TokeniserReader {
public:
    TokeniserReader(const QJsonObject& content, const TokeniserOptions& options, const QString& path)
        : m_content(content)
        , m_model(content[u"model"].toObject())
        , m_options(options)
        , m_path(path)
    {
    }

    [[nodiscard]] Tokeniser read()
    {
        Tokeniser tokeniser;
        if (m_options.lowerCaseFirst)
            tokeniser.normalisers.push_back(lowerCaseNormaliser());
        for (const QJsonObject& step : stepsOf(m_content[u"normalizer"], u"normalizers"))
            tokeniser.normalisers.push_back(normaliserOf(step));
        tokeniser.model = readModel();
        readAddedTokens(tokeniser);
        readEnds(tokeniser);
        return tokeniser;
    }

private:
    [[nodiscard]] Normaliser normaliserOf(const QJsonObject& step)
    {
        const QString type = step[u"type"].toString();
        if (type == "BertNormalizer"_L1) {
            requireSettings(step, {{u"clean_text"_s, true}}, m_path);
            const bool lowerCase = step[u"lowercase"].toBool();
            const TokeniserOptions::Bert bert = m_options.bert.value_or(TokeniserOptions::Bert{
                lowerCase, step[u"strip_accents"].toBool(lowerCase), step[u"handle_chinese_chars"].toBool()});
            m_isolatesIdeographs = bert.isolateIdeographs;
            return bertNormaliser(bert.lowerCase, bert.stripAccents);
        }
        if (type == "Precompiled"_L1)
            return mappingNormaliser(QByteArray::fromBase64(step[u"precompiled_charsmap"].toString().toLatin1()));
        if (type == "Lowercase"_L1)
            return lowerCaseNormaliser();
        if (type == "Replace"_L1) {
            const QString plain = QRegularExpression::escape(step[u"pattern"][u"String"].toString());
            return replacingNormaliser(step[u"pattern"][u"Regex"].toString(plain), step[u"content"].toString());
        }
        if (type == "Strip"_L1) {
            return replacingNormaliser(
                uR"(%1|%2)"_s.arg(step[u"strip_left"].toBool() ? uR"(\A\s++)"_s : u"(?!)"_s,
                                  step[u"strip_right"].toBool() ? uR"(\s++(*SKIP)\z)"_s : u"(?!)"_s),
                {});
        }
        const qsizetype form = QStringList{u"NFD"_s, u"NFC"_s, u"NFKD"_s, u"NFKC"_s}.indexOf(type); // In Qt's order.
        if (form < 0)
            throw cannotFollow(m_path, type);
        return formNormaliser(static_cast<QString::NormalizationForm>(form));
    }

    /// Old files don't name their model's type, but each model comes with its own way of finding words.
    [[nodiscard]] std::unique_ptr<const PieceModel> readModel() const
    {
        const std::vector<QJsonObject> steps = stepsOf(m_content[u"pre_tokenizer"], u"pretokenizers");
        QStringList types;
        for (const QJsonObject& step : steps)
            types.append(step[u"type"].toString());
        const QString kind = types.join(u" + "_s);
        requireSettings(m_model, {{u"byte_fallback"_s, false}}, m_path);
        if (kind == "BertPreTokenizer"_L1)
            return readWordPiece();
        if (kind == "ByteLevel"_L1)
            return readBytePairs(steps.back());
        if (kind == "Metaspace"_L1 || kind == "WhitespaceSplit + Metaspace"_L1)
            return readUnigram(steps.back(), steps.size() == 1 ? Unigram::Spaces::Kept : Unigram::Spaces::Collapsed);
        throw cannotFollow(m_path, u"pre_tokenizer: "_s + kind);
    }

    [[nodiscard]] PieceList piecesSpelledBy(const std::function<std::string(const QString&)>& bytesOf) const
    {
        PieceList pieces;
        const QJsonObject vocabulary = m_model[u"vocab"].toObject();
        for (auto entry = vocabulary.begin(); entry != vocabulary.end(); ++entry)
            pieces.add(bytesOf(entry.key()), checkedId(entry.value()));
        return pieces;
    }

    [[nodiscard]] std::unique_ptr<const PieceModel> readWordPiece() const
    {
        requireSettings(m_model,
                        {{u"type"_s, u"WordPiece"_s},
                         {u"continuing_subword_prefix"_s, u"##"_s},
                         {u"max_input_chars_per_word"_s, 100}},
                        m_path);
        PieceList pieces = piecesSpelledBy(&QString::toStdString);
        const int unknown = checkedId(pieces.idOf(m_model[u"unk_token"].toString().toStdString()));
        return std::make_unique<WordPiece>(std::move(pieces), unknown, m_isolatesIdeographs);
    }

    [[nodiscard]] std::unique_ptr<const PieceModel> readBytePairs(const QJsonObject& words) const
    {
        requireSettings(words, {{u"use_regex"_s, true}}, m_path);
        requireSettings(m_model,
                        {{u"type"_s, u"BPE"_s},
                         {u"dropout"_s, 0},
                         {u"continuing_subword_prefix"_s, QString()},
                         {u"end_of_word_suffix"_s, QString()},
                         {u"ignore_merges"_s, false}},
                        m_path);
        auto model = std::make_unique<BytePairs>(piecesSpelledBy(BytePairs::bytesOf),
                                                 m_options.addsSpace.value_or(words[u"add_prefix_space"].toBool()));
        for (const QJsonValue merge : m_model[u"merges"].toArray()) {
            const QStringList pair =
                merge.isArray() ? QStringList{merge[0].toString(), merge[1].toString()} : merge.toString().split(u' ');
            model->addMerge(BytePairs::bytesOf(pair.front()), BytePairs::bytesOf(pair.back()));
        }
        return model;
    }

    [[nodiscard]] std::unique_ptr<const PieceModel> readUnigram(const QJsonObject& words, Unigram::Spaces spaces) const
    {
        requireSettings(words,
                        {{u"replacement"_s, withEveryCharacter(Unigram::wordMark)},
                         {u"add_prefix_space"_s, true},
                         {u"prepend_scheme"_s, u"always"_s},
                         {u"split"_s, true}},
                        m_path);
        requireSettings(m_model, {{u"type"_s, u"Unigram"_s}}, m_path);
        PieceList pieces;
        std::vector<double> scores;
        for (const QJsonValue entry : m_model[u"vocab"].toArray()) {
            pieces.add(entry[0].toString().toStdString(), static_cast<int>(scores.size()));
            scores.push_back(std::clamp(entry[1].toDouble(), -1e9, 1e9));
        }
        const int unknown = checkedId(m_model[u"unk_id"], pieces.size());
        return std::make_unique<Unigram>(std::move(pieces), std::move(scores), unknown, spaces);
    }

    void readAddedTokens(Tokeniser& tokeniser) const
    {
        for (const QJsonValue token : m_content[u"added_tokens"].toArray()) {
            requireSettings(token.toObject(), {{u"single_word"_s, false}}, m_path);
            const bool isNormalised = token[u"normalized"].toBool();
            const std::string spelling = token[u"content"].toString().toStdString();
            AddedToken added{isNormalised ? tokeniser.normalised(spelling) : spelling, checkedId(token[u"id"]),
                             token[u"lstrip"].toBool(), token[u"rstrip"].toBool()};
            if (!added.spelling.empty())
                (isNormalised ? tokeniser.normalisedTokens : tokeniser.rawTokens).push_back(std::move(added));
        }
    }

    void readEnds(Tokeniser& tokeniser) const
    {
        std::vector<QJsonObject> steps = stepsOf(m_content[u"post_processor"], u"processors");
        std::erase_if(steps, [](const QJsonObject& step) { return step[u"type"] == "ByteLevel"_L1; }); // For offsets.
        const QJsonObject step = steps.size() == 1 ? steps.front() : QJsonObject();
        const QJsonArray pattern = step[u"single"].toArray();
        if (!step.contains(u"cls") && (pattern.size() != 3 || pattern[1][u"Sequence"][u"type_id"] != 0))
            throw cannotFollow(m_path, u"post_processor"_s);
        const auto idAt = [&](int place, QStringView name) {
            const QString token = pattern.at(place)[u"SpecialToken"][u"id"].toString();
            return checkedId(pattern.isEmpty() ? step[name][1] : step[u"special_tokens"][token][u"ids"][0]);
        };
        tokeniser.first = idAt(0, u"cls");
        tokeniser.last = idAt(2, u"sep");
    }

    const QJsonObject& m_content;
    const QJsonObject m_model;
    const TokeniserOptions& m_options;
    const QString& m_path;
    bool m_isolatesIdeographs = false;
};

} // namespace

Tokeniser readTokeniser(const QJsonObject& content, const TokeniserOptions& options, const QString& path)
{
    try {
        return TokeniserReader(content, options, path).read();
    } catch (const std::out_of_range&) {
        throw Error(path, Tr::tr("the tokeniser is damaged. Get the encoder again."));
    }
}

Tokeniser readBertVocabulary(const QByteArray& content, const TokeniserOptions& options, const QString& path)
{
    PieceList pieces;
    for (const QByteArray& line : content.trimmed().split('\n').mid(0, PieceList::mostPieces))
        pieces.add(line.trimmed().toStdString(), pieces.size());
    Tokeniser tokeniser{.first = pieces.idOf("[CLS]"), .last = pieces.idOf("[SEP]")};
    const int unknown = pieces.idOf("[UNK]");
    if (std::min({tokeniser.first, tokeniser.last, unknown}) == Vocabulary::absent)
        throw Error(path, Tr::tr("this is not a WordPiece vocabulary with [CLS], [SEP] and [UNK]."));
    for (const QString& marker : bertMarkers()) {
        if (const int id = pieces.idOf(marker.toStdString()); id != Vocabulary::absent)
            tokeniser.rawTokens.push_back({marker.toStdString(), id});
    }
    const TokeniserOptions::Bert bert = options.bert.value_or(TokeniserOptions::Bert());
    tokeniser.normalisers = {bertNormaliser(bert.lowerCase || options.lowerCaseFirst, bert.stripAccents)};
    tokeniser.model = std::make_unique<WordPiece>(std::move(pieces), unknown, bert.isolateIdeographs);
    return tokeniser;
}

QStringList bertMarkers()
{
    return {u"[CLS]"_s, u"[SEP]"_s, u"[UNK]"_s, u"[PAD]"_s, u"[MASK]"_s};
}

Error cannotFollow(const QString& path, const QString& setting)
{
    return {path,
            Tr::tr("Rulewright cannot follow its setting “%1”, so its vectors would be wrong.").arg(excerpt(setting))};
}

void requireSettings(const QJsonObject& settings, const QJsonObject& expected, const QString& path)
{
    for (const QString& key : expected.keys()) {
        const QJsonValue given = settings[key][u"content"].isString() ? settings[key][u"content"] : settings[key];
        if (!given.isUndefined() && !given.isNull() && given != expected[key])
            throw cannotFollow(path, key);
    }
}

} // namespace rulewright
