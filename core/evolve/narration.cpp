#include "core/evolve/narration.h"

#include "core/rules/rule_text.h"

#include <set>

namespace rulewright {
namespace {

using Tone = ShownPart::Tone;
using ToneOfMark = std::function<Tone(std::uint8_t mark)>;

std::set<std::uint8_t> marksOf(const Genome& genome)
{
    std::set<std::uint8_t> marks;
    for (const GeneRule& rule : genome.all()) {
        marks.insert(rule.methodMark);
        for (const Gene& gene : rule.conditions())
            marks.insert(gene.mark);
    }
    return marks;
}

ShownRules shown(const QString& title, const Genome& genome, const Problem& problem, const ToneOfMark& toneOf)
{
    Problem::Scratch scratch;
    const double fitness = problem.merit(problem.fitnessOf(genome, scratch, Problem::hopeless).merit);
    ShownRules result{Tr::tr("%1, fitness %2").arg(title, shownNumber(fitness))};
    const RuleSet rules = problem.decode(genome);
    for (int index = 0; index < rules.size(); ++index) {
        std::vector<ShownPart>& line = result.lines.emplace_back();
        for (int place = 0; place < genome[index].size; ++place) {
            line.push_back({place == 0 ? u"if"_s : u"and"_s});
            line.push_back({toText(rules.rules[index].conditions[place]), toneOf(genome[index].genes[place].mark)});
        }
        line.push_back({line.empty() ? u"else"_s : u"then"_s});
        line.push_back({pickAsText(rules.rules[index]), toneOf(genome[index].methodMark)});
    }
    return result;
}

/// Such as "rules 1, 3", for those that have a part in this tone. Empty if none has.
QString rulesWith(Tone tone, const ShownRules& rules)
{
    QStringList numbers;
    for (int line = 0; line < std::ssize(rules.lines); ++line) {
        if (std::ranges::count(rules.lines[line], tone, &ShownPart::tone) > 0)
            numbers.append(QString::number(line + 1));
    }
    if (numbers.isEmpty())
        return {};
    return (numbers.size() == 1 ? Tr::tr("rule %1") : Tr::tr("rules %1")).arg(numbers.join(u", "_s));
}

std::optional<int> firstLineWith(Tone tone, const ShownRules& rules)
{
    for (int line = 0; line < std::ssize(rules.lines); ++line) {
        if (std::ranges::count(rules.lines[line], tone, &ShownPart::tone) > 0)
            return line;
    }
    return std::nullopt;
}

/// `foreign` is the tone of what came into the child.
void pointAtChange(ShownRules& before, ShownRules& after, Tone foreign)
{
    const int line = after.cutAfter
        ? std::max(*after.cutAfter - 1, 0)
        : firstLineWith(foreign, after).value_or(firstLineWith(Tone::Removed, before).value_or(0));
    for (ShownRules* rules : {&before, &after})
        rules->firstToShow = std::min(line, static_cast<int>(rules->lines.size()) - 1);
}

QString crossoverSentence(const Event& event, const Narration& story)
{
    if (event.op == Operator::BlockCrossover) {
        return event.place == 0 ? Tr::tr("a parent has no rule to cut after, so the children are copies.")
                                : Tr::tr("both parents are cut after rule %1, and swap what follows.").arg(event.place);
    }
    if (event.op == Operator::RuleCrossover)
        return event.place < 0 ? Tr::tr("the parents swap their “else”.")
                               : Tr::tr("the parents swap rule %1.").arg(event.place + 1);
    const QString first = rulesWith(Tone::SecondParent, story.after[0]);
    return first.isEmpty()
        ? Tr::tr("a parent has no conditions to swap, so the children are copies.")
        : Tr::tr("conditions or methods are swapped between %1 of the first parent and %2 of the second.")
              .arg(first, rulesWith(Tone::FirstParent, story.after[1]));
}

QString mutationSentence(const Event& event, const Narration& story)
{
    const QString changed = rulesWith(Tone::Added, story.after[0]);
    if (event.op == Operator::BlockMutation) {
        if (event.before[0] == event.after[0])
            return Tr::tr("the child may neither gain nor lose a rule, so it stays as it is.");
        return changed.isEmpty() ? Tr::tr("the child loses %1.").arg(rulesWith(Tone::Removed, story.before[0]))
                                 : Tr::tr("the child gains a random rule, as %1.").arg(changed);
    }
    if (changed.isEmpty())
        return Tr::tr("the child is a lone “else”, so it has no condition to change.");
    if (event.op == Operator::RuleMutation)
        return Tr::tr("everything in %1 is drawn anew.").arg(changed);
    return event.op == Operator::ConditionMutation
        ? Tr::tr("conditions or methods are drawn anew in %1.").arg(changed)
        : Tr::tr("signs flip or thresholds are drawn anew in %1.").arg(changed);
}

/// Why a mutation made no difference to the score. Empty if it made one.
QString whyInVain(const Genome& before, const Genome& after, const Narration& story, const Problem& problem)
{
    const bool adds = firstLineWith(Tone::Added, story.after[0]).has_value();
    if (before == after)
        return adds ? Tr::tr("The draw gave what was there already.") : QString();
    Problem::Scratch scratch;
    const auto scoreOf = [&](const Genome& genome) {
        return problem.fitnessOf(genome, scratch, Problem::hopeless).score;
    };
    if (scoreOf(before) != scoreOf(after))
        return {};

    const TableScorer scorer(problem.table());
    const std::array rules{problem.decode(before), problem.decode(after)};
    const std::array choices{scorer.choose(rules[0]), scorer.choose(rules[1])};
    const auto decidesAny = [&](int side, const ShownRules& shownRules, Tone tone) {
        return std::ranges::any_of(problem.rows(), [&](int row) {
            return std::ranges::count(shownRules.lines[choices[side][row].rule], tone, &ShownPart::tone) > 0;
        });
    };
    if (std::ranges::any_of(problem.rows(), [&](int row) { return choices[0][row].method != choices[1][row].method; }))
        return Tr::tr("The score stays, since the new picks are as good as the old ones.");
    return decidesAny(0, story.before[0], Tone::Removed) || decidesAny(1, story.after[0], Tone::Added)
        ? Tr::tr("The score stays, since the same methods are picked as before.")
        : Tr::tr("The score stays: what changed never decides, since it never holds or an earlier rule comes first.");
}

Narration narrateSelection(const Event& event, const Problem& problem)
{
    const auto plain = [](std::uint8_t) { return Tone::Plain; };
    return {Tr::tr("Selection ends generation %1: children take %2 of the %3 places.")
                .arg(event.generation)
                .arg(event.place)
                .arg(problem.settings().population),
            {shown(Tr::tr("The best before"), event.before[0], problem, plain)},
            {shown(Tr::tr("The best now"), event.after[0], problem, plain)}};
}

} // namespace

Narration narrate(const Event& event, const Problem& problem)
{
    if (event.after.empty())
        return {Tr::tr("The evolution is complete.")};
    if (!event.op)
        return narrateSelection(event, problem);

    Narration story;
    QString what;
    if (event.after.size() == 2) {
        const auto byParent = [](std::uint8_t mark) {
            return mark < Event::secondMark ? Tone::FirstParent : Tone::SecondParent;
        };
        story.before = {shown(Tr::tr("First parent"), event.before[0], problem, byParent),
                        shown(Tr::tr("Second parent"), event.before[1], problem, byParent)};
        story.after = {shown(Tr::tr("First child"), event.after[0], problem, byParent),
                       shown(Tr::tr("Second child"), event.after[1], problem, byParent)};
        if (event.op == Operator::BlockCrossover)
            story.before[0].cutAfter = story.before[1].cutAfter = story.after[0].cutAfter = story.after[1].cutAfter =
                event.place;
        pointAtChange(story.before[0], story.after[0], Tone::SecondParent);
        pointAtChange(story.before[1], story.after[1], Tone::FirstParent);
        what = crossoverSentence(event, story);
    } else {
        const std::set<std::uint8_t> kept = marksOf(event.after[0]);
        story.before = {shown(Tr::tr("The child"), event.before[0], problem,
                              [&](std::uint8_t mark) { return kept.contains(mark) ? Tone::Plain : Tone::Removed; })};
        story.after = {shown(Tr::tr("The mutated child"), event.after[0], problem,
                             [](std::uint8_t mark) { return mark == 0 ? Tone::Added : Tone::Plain; })};
        pointAtChange(story.before[0], story.after[0], Tone::Added);
        what = (mutationSentence(event, story) + u' ' + whyInVain(event.before[0], event.after[0], story, problem))
                   .trimmed();
    }
    story.sentence =
        (event.undone ? Tr::tr("%1: %2 That would change a locked rule, so it is undone.") : Tr::tr("%1: %2"))
            .arg(operatorName(*event.op), what);
    return story;
}

QString describe(const Birth& birth)
{
    if (birth.generation == 0)
        return Tr::tr("First population");
    if (birth.isRefined)
        return Tr::tr("Local search");
    const QString origin = birth.crossover ? operatorName(*birth.crossover) : Tr::tr("Copy");
    return birth.mutation ? Tr::tr("%1, then %2").arg(origin, operatorName(*birth.mutation).toLower()) : origin;
}

std::vector<int> ancestryOf(int id, const std::vector<Member>& ancestors)
{
    // Parents are older than their children, so one pass from the youngest finds them all.
    std::set<int, std::greater<>> found{id};
    for (const int member : found) {
        for (const int parent : ancestors[member].birth.parents) {
            if (parent != Birth::none)
                found.insert(parent);
        }
    }
    return {found.begin(), found.end()};
}

} // namespace rulewright
