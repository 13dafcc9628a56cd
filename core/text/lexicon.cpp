#include "core/text/lexicon.h"

#include "core/base/files.h"
#include "core/base/installation.h"
#include "core/base/vocabulary.h"

#include <QFileInfo>

#include <hunspell.hxx>

#include <QFile>
#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <mutex>
#include <numeric>

namespace rulewright {
namespace {

constexpr int partCount = 4;

struct Ending {
    PartOfSpeech part;
    std::string_view inflected;
    std::string_view base;
};

/// The rules of detachment in WordNet's morphy(7WN).
constexpr auto endings = [] {
    using enum PartOfSpeech;
    return std::to_array<Ending>({
        {Noun, "s", ""},       {Noun, "ses", "s"},     {Noun, "xes", "x"},     {Noun, "zes", "z"},
        {Noun, "ches", "ch"},  {Noun, "shes", "sh"},   {Noun, "men", "man"},   {Noun, "ies", "y"},
        {Verb, "s", ""},       {Verb, "ies", "y"},     {Verb, "es", "e"},      {Verb, "es", ""},
        {Verb, "ed", "e"},     {Verb, "ed", ""},       {Verb, "ing", "e"},     {Verb, "ing", ""},
        {Adjective, "er", ""}, {Adjective, "est", ""}, {Adjective, "er", "e"}, {Adjective, "est", "e"},
    });
}();

/// Cuts off the text up to the separator, and returns it.
std::string_view takeUpTo(std::string_view& text, char separator)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

/// The word without a regular ending, for each that it might have.
void forEachStem(std::string_view word, const std::function<void(const std::string& stem, int part)>& take)
{
    for (const Ending& ending : endings) {
        if (word.size() > ending.inflected.size() + 1 && word.ends_with(ending.inflected) && !word.ends_with("ss"))
            take(std::string(word.substr(0, word.size() - ending.inflected.size())).append(ending.base),
                 static_cast<int>(ending.part));
    }
}

const std::array<QString, partCount>& partNames()
{
    static const std::array names{u"noun"_s, u"verb"_s, u"adj"_s, u"adv"_s};
    return names;
}

/// One of WordNet's files, which are sorted by their lines' first words so that they need not be read whole.
class SortedFile {
public:
    explicit SortedFile(const QString& name)
        : m_file(wordNetFile(name))
    {
        const uchar* bytes = m_file.open(QIODevice::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr;
        if (bytes == nullptr)
            throw cannotRead(m_file.fileName(), m_file.errorString());
        m_lines = {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(m_file.size())};
    }

    [[nodiscard]] bool has(std::string_view word) const
    {
        for (std::string_view lines = m_lines; !lines.empty();) {
            const std::size_t start = lines.substr(0, lines.size() / 2).rfind('\n') + 1;
            std::string_view rest = lines.substr(start);
            const std::string_view line = takeUpTo(rest, '\n');
            const int order = line.substr(0, line.find(' ')).compare(word);
            if (order == 0)
                return true;
            lines = order < 0 ? rest : lines.substr(0, start);
        }
        return false;
    }

private:
    QFile m_file;
    std::string_view m_lines;
};

class WordNet {
public:
    WordNet()
    {
        const auto& names = partNames();
        for (int part = 0; part < partCount; ++part) {
            forEachLine(u"index."_s + names[part], [&](std::string_view line) {
                if (const std::string_view lemma = takeUpTo(line, ' '); !lemma.empty() && lemma.find('_') == lemma.npos)
                    entryOf(lemma).uses[part] = 0;
            });
            forEachLine(names[part] + u".exc"_s, [&](std::string_view line) {
                const std::string_view inflected = takeUpTo(line, ' ');
                const int base = m_words.find(takeUpTo(line, ' '));
                entryOf(inflected).irregularBase[part] = base;
            });
        }
        forEachLine(u"cntlist.rev"_s, [this](std::string_view line) { addUses(line); });
        markCommonLemmas();
    }

    [[nodiscard]] Lexeme lookUp(std::string_view word) const
    {
        Lexeme best{std::string(word)};
        int mostUses = absent;
        const auto consider = [&](int lemma, int part) {
            if (lemma != absent && m_entries[lemma].uses[part] > mostUses) {
                mostUses = m_entries[lemma].uses[part];
                best = {std::string(m_words[lemma]), static_cast<PartOfSpeech>(part), m_entries[lemma].common};
            }
        };
        const int id = m_words.find(word);
        for (int part = 0; id != absent && part < partCount; ++part) {
            consider(id, part);
            consider(m_entries[id].irregularBase[part], part);
        }
        forEachStem(word, [&](const std::string& stem, int part) {
            // The lists of exceptions also hold words that only look inflected, such as "seed".
            if (id == absent || m_entries[id].irregularBase[part] == absent)
                consider(m_words.find(stem), part);
        });
        return best;
    }

private:
    static constexpr int absent = Vocabulary::absent;

    struct Entry {
        std::array<int, partCount> uses{absent, absent, absent, absent};
        std::array<int, partCount> irregularBase{absent, absent, absent, absent};
        int allUses = 0;
        bool common = false;
    };

    static void forEachLine(const QString& file, const std::function<void(std::string_view)>& take)
    {
        const QByteArray bytes = readBytes(wordNetFile(file));
        for (std::string_view rest(bytes.constData(), bytes.size()); !rest.empty();)
            take(takeUpTo(rest, '\n'));
    }

    Entry& entryOf(std::string_view word)
    {
        const int id = m_words.add(word);
        m_entries.resize(m_words.size());
        return m_entries[id];
    }

    /// A line is "lemma%type:… sense count". Type 5 is a satellite adjective.
    void addUses(std::string_view line)
    {
        const int id = m_words.find(takeUpTo(line, '%'));
        const int part = line.starts_with('5') ? static_cast<int>(PartOfSpeech::Adjective) : line.front() - '1';
        int count = 0;
        std::from_chars(line.data() + line.rfind(' ') + 1, line.data() + line.size(), count);
        if (id != absent && m_entries[id].uses.at(part) != absent) {
            m_entries[id].uses[part] += count;
            m_entries[id].allUses += count;
        }
    }

    void markCommonLemmas()
    {
        constexpr int commonCount = 2000;
        std::vector<int> ids(m_entries.size());
        std::iota(ids.begin(), ids.end(), 0);
        const auto last = ids.begin() + std::min<std::ptrdiff_t>(commonCount, std::ssize(ids));
        std::ranges::nth_element(ids, last, {}, [this](int id) { return std::pair(-m_entries[id].allUses, id); });
        std::for_each(ids.begin(), last, [this](int id) { m_entries[id].common = true; });
    }

    Vocabulary m_words;
    std::vector<Entry> m_entries;
};

} // namespace

Lexeme lookUp(std::string_view word)
{
    static const WordNet wordNet;
    return wordNet.lookUp(word);
}

bool isInWordNet(std::string_view word)
{
    static const std::deque<SortedFile> files = [] {
        std::deque<SortedFile> opened;
        for (const QString& pattern : {u"index.%1"_s, u"%1.exc"_s}) {
            for (const QString& part : partNames())
                opened.emplace_back(pattern.arg(part));
        }
        return opened;
    }();
    bool found = std::ranges::any_of(files, [=](const SortedFile& file) { return file.has(word); });
    forEachStem(word, [&](const std::string& stem, int part) { found = found || files[part].has(stem); });
    return found;
}

bool isSpelledRight(std::string_view word)
{
    const auto file = [](const QString& name) { return QFile::encodeName(dataFile(name, u"hunspell-en-us"_s)); };
    static Hunspell dictionary(file(u"hunspell/en_US.aff"_s).constData(), file(u"hunspell/en_US.dic"_s).constData());
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return dictionary.spell(std::string(word));
}

} // namespace rulewright
