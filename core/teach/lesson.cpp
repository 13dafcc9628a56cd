#include "core/teach/lesson.h"

#include "core/base/spelling.h"
#include "core/evolve/evolution_settings.h"
#include "core/rules/rule_text.h"
#include "core/solve/policy.h"
#include "core/teach/built_in_tables.h"

#include <QDir>
#include <QJsonArray>

#include <yaml-cpp/yaml.h>

namespace rulewright {
namespace {

QString wordOf(const YAML::Node& node)
{
    return QString::fromStdString(node.as<std::string>());
}

QJsonValue jsonOf(const YAML::Node& node)
{
    if (node.IsSequence()) {
        QJsonArray words;
        for (const YAML::Node& item : node)
            words.append(wordOf(item));
        return words;
    }
    if (double number = 0.0; YAML::convert<double>::decode(node, number))
        return number;
    if (bool flag = false; YAML::convert<bool>::decode(node, flag))
        return flag;
    return wordOf(node);
}

int wholeNumberOf(const YAML::Node& node, int lowest, int highest)
{
    const auto number = node.as<int>();
    if (number < lowest || number > highest)
        throw Error(Tr::tr("a number from %L1 to %L2 should be here.").arg(lowest).arg(highest));
    return number;
}

class LessonReader {
public:
    explicit LessonReader(const QString& path)
        : m_lesson{QFileInfo(path).completeBaseName(), path}
        , m_lines(readRuleText(path).split(u'\n'))
    {
        for (; m_line < m_lines.size(); ++m_line) {
            const QString& line = m_lines[m_line];
            if (line.startsWith("```"_L1))
                readBlock();
            else if (line.startsWith("## "_L1))
                m_lesson.steps.push_back({line.sliced(3).trimmed()});
            else if (line.startsWith("# "_L1) && m_lesson.steps.empty())
                m_lesson.title = line.sliced(2).trimmed();
            else if (!m_lesson.steps.empty())
                m_lesson.steps.back().text += line + u'\n';
        }
        if (m_lesson.steps.empty())
            throw Error(path, Tr::tr("a lesson needs steps, each under a heading that starts with “## ”."));
    }

    [[nodiscard]] Lesson take() { return std::move(m_lesson); }

private:
    using Setter = std::function<void(const YAML::Node&)>;

    [[noreturn]] void fail(qsizetype line, const QString& cause) const { throw Error(m_lesson.path, line + 1, cause); }

    void readBlock()
    {
        const qsizetype start = m_line;
        const QString kind = m_lines[start].sliced(3).trimmed().toLower();
        QString body;
        for (++m_line; m_line < m_lines.size() && m_lines[m_line].trimmed() != "```"_L1; ++m_line)
            body += m_lines[m_line] + u'\n';
        if (m_line == m_lines.size())
            fail(start, Tr::tr("this block has no closing ```."));
        if (m_lesson.steps.empty())
            fail(start, Tr::tr("a block must be in a step, under a heading that starts with “## ”."));
        LessonStep& step = m_lesson.steps.back();
        if (kind != "settings"_L1 && kind != "rules"_L1) {
            step.text += u"```\n%1```\n"_s.arg(body);
            return;
        }
        Scene& scene = step.scene ? *step.scene : step.scene.emplace(m_lasting);
        if (kind == "rules"_L1)
            scene.rules = body;
        else
            readSettings(body, start + 1, scene);
        try {
            if (!scene.rules.isEmpty())
                std::ignore =
                    parseRules(scene.rules,
                               scene.isOnInstances() && kind == "rules"_L1 ? ruleNamesOf(domainNamed(scene.problem))
                                                                           : RuleNames());
        } catch (const RuleSyntaxError& error) {
            fail(start + error.place.line, error.cause);
        }
        m_lasting = {scene.page, scene.table, scene.problem, scene.instances};
    }

    void readSettings(const QString& text, qsizetype firstLine, Scene& scene) const
    {
        const QMap<QString, Setter> setters = settersOf(scene);
        qsizetype line = firstLine;
        try {
            const YAML::Node root = YAML::Load(text.toStdString());
            if (!root.IsMap())
                throw Error(Tr::tr("settings are lines such as “page: solve”."));
            for (const auto& entry : root) {
                line = firstLine + entry.first.Mark().line;
                const QString key = wordOf(entry.first).toLower();
                if (!setters.contains(key))
                    throw Error(Tr::tr("“%1” is unknown. Did you mean “%2”?")
                                    .arg(excerpt(key), nearestName(key, setters.keys())));
                setters[key](entry.second);
            }
            line = firstLine;
            resolve(scene);
        } catch (const YAML::Exception& exception) {
            fail(std::max(line, firstLine + exception.mark.line),
                 Tr::tr("this setting cannot be read (%1).").arg(QString::fromStdString(exception.msg)));
        } catch (const Error& error) {
            fail(line, error.message());
        }
    }

    static QMap<QString, Setter> settersOf(Scene& scene)
    {
        const auto word = [](QString& field) { return [&field](const YAML::Node& node) { field = wordOf(node); }; };
        const auto flag = [](bool& field) { return [&field](const YAML::Node& node) { field = node.as<bool>(); }; };
        const auto oneOf = []<typename Enum>(Enum& field, const std::vector<Term>& terms) {
            return [&field, terms](const YAML::Node& node) {
                field = static_cast<Enum>(placeOfTerm(wordOf(node), terms));
            };
        };
        constexpr int most = std::numeric_limits<int>::max();
        return {
            {u"page"_s, oneOf(scene.page, {{u"rules"_s}, {u"evolution"_s}, {u"solve"_s}, {u"search"_s}, {u"ehhr"_s}})},
            {u"table"_s,
             [&](const YAML::Node& node) {
                 scene.table = wordOf(node);
                 scene.problem.clear();
             }},
            {u"problem"_s, word(scene.problem)},
            {u"instances"_s, word(scene.instances)},
            {u"evolution"_s,
             [&](const YAML::Node& node) {
                 for (const auto& entry : node)
                     scene.evolution.insert(wordOf(entry.first), jsonOf(entry.second));
                 std::ignore = evolutionSettingsFrom(scene.evolution);
             }},
            {u"validate"_s, flag(scene.validates)},
            {u"operators"_s, flag(scene.stepsOperators)},
            {u"instance"_s, [&](const YAML::Node& node) { scene.instance = wholeNumberOf(node, 1, most) - 1; }},
            {u"rival"_s, word(scene.rival)},
            {u"by-hand"_s, flag(scene.byHand)},
            {u"selector"_s, oneOf(scene.search.selector, selectors())},
            {u"acceptance"_s, oneOf(scene.search.acceptance, acceptances())},
            {u"evaluations"_s,
             [&](const YAML::Node& node) {
                 scene.search.evaluations = wholeNumberOf(node, 1, SearchSettings::mostEvaluations);
             }},
            {u"seed"_s, [&](const YAML::Node& node) { scene.search.seed = wholeNumberOf(node, 0, most); }},
            {u"compare"_s, flag(scene.comparesPairs)},
        };
    }

    /// Checks what depends on several keys, and makes paths whole.
    void resolve(Scene& scene) const
    {
        const auto idOrPath = [this](const QString& given, const QStringList& ids) {
            if (given.isEmpty() || ids.contains(given, Qt::CaseInsensitive))
                return given.isEmpty() ? ids.front() : given.toLower();
            QString path = QFileInfo(m_lesson.path).dir().absoluteFilePath(given);
            if (!QFileInfo::exists(path))
                throw Error(Tr::tr("“%1” is neither a file beside the lesson nor one of: %2.")
                                .arg(excerpt(given), ids.join(u", "_s)));
            return path;
        };
        const bool needsInstances = scene.page == Scene::Page::Solve || scene.page == Scene::Page::Search;
        if (needsInstances && !scene.isOnInstances())
            throw Error(Tr::tr("this page needs a “problem”, which is one of: %1.").arg(domainIds().join(u", "_s)));
        if (scene.page == Scene::Page::Rules && scene.isOnInstances())
            throw Error(Tr::tr("the Rules page needs a “table”. Rules for a problem go on the page “solve”."));
        if (!scene.isOnInstances()) {
            scene.table = idOrPath(scene.table, builtInTableIds());
            return;
        }
        const Domain& domain = domainNamed(scene.problem);
        scene.instances = idOrPath(scene.instances, idsOf(domain.families));
        if (!scene.rival.isEmpty())
            scene.rival = domain.heuristics[placeOfTerm(scene.rival, domain.heuristics)].id;
    }

    Lesson m_lesson;
    const QStringList m_lines;
    qsizetype m_line = 0;
    Scene m_lasting{.table = builtInTableIds().front()};
};

} // namespace

Lesson readLesson(const QString& path)
{
    return LessonReader(path).take();
}

QStringList shippedLessonPaths(const QString& language)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(u":/rulewright/lessons/"_s + language).entryInfoList(QDir::Files, QDir::Name))
        paths.append(file.filePath());
    return paths;
}

} // namespace rulewright
