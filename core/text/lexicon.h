#pragma once

#include <string>
#include <string_view>

namespace rulewright {

enum class PartOfSpeech { Noun, Verb, Adjective, Adverb, None };

struct Lexeme {
    std::string lemma;
    PartOfSpeech partOfSpeech = PartOfSpeech::None; ///< None if WordNet lacks the word, whose lemma is then itself.
    bool common = false; ///< Among the 2,000 lemmas that WordNet's tagged texts use most.
};

/// The reading of a lower-case word that is most frequent in WordNet's tagged texts, whatever its context.
[[nodiscard]] Lexeme lookUp(std::string_view word);

/// Whether Hunspell's American dictionary accepts the word as it is written.
[[nodiscard]] bool isSpelledRight(std::string_view word);

/// In any inflection. For a few words, this is far quicker than loading all that lookUp() needs.
[[nodiscard]] bool isInWordNet(std::string_view word);

} // namespace rulewright
