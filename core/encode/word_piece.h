#pragma once

#include "core/base/vocabulary.h"

#include <QByteArray>

namespace rulewright {

/// BERT's tokeniser, as Hugging Face's `tokenizers` library runs it.
class WordPiece {
public:
    struct Options {
        bool lowerCase = true;
        bool stripAccents = true;
        bool isolateIdeographs = true;
        int mostTokens = 512; ///< With [CLS] and [SEP].
    };

    /// `vocabulary` has a piece on each line. `path` is only for messages.
    WordPiece(const QByteArray& vocabulary, Options options, const QString& path);

    /// Such as [CLS].
    [[nodiscard]] static bool isMarker(std::string_view piece);

    [[nodiscard]] int pieceCount() const { return static_cast<int>(m_pieceOfLine.size()); }
    /// From [CLS] to [SEP]. The end of a text that is too long is not read.
    [[nodiscard]] std::vector<int> tokenise(std::string_view text) const;
    /// Whether the vocabulary has a word of the text or a good part of one, and does not just spell it out.
    [[nodiscard]] bool knowsAWordOf(std::string_view text) const;

private:
    [[nodiscard]] int idOf(std::string_view piece) const;
    [[nodiscard]] std::string_view markerAtStartOf(std::string_view text) const;
    void addCharacter(int code, std::string& word, std::vector<int>& ids) const;
    void addNormalised(int code, std::string& word, std::vector<int>& ids) const;
    void endWord(std::string& word, std::vector<int>& ids) const;

    Options m_options;
    Vocabulary m_pieces;
    std::vector<int> m_lineOfPiece;
    std::vector<int> m_pieceOfLine;
};

} // namespace rulewright
