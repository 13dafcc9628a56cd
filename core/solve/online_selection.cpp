#include "core/solve/online_selection.h"

#include "core/solve/policy.h"

#include <cmath>

namespace rulewright {
namespace {

/// What a selector has learned of the heuristics.
class Chooser {
public:
    Chooser(Selector selector, int moves)
        : m_selector(selector)
        , m_utilities(moves, 1.0)
        , m_alone(moves)
        , m_after(moves, std::vector<double>(moves))
        , m_idle(moves)
    {
    }

    /// Those to try at the next step.
    [[nodiscard]] std::vector<int> choose(Random& random) const
    {
        std::vector<int> moves = random.permutation(static_cast<int>(m_idle.size()));
        if (m_selector == Selector::Greedy)
            return moves;
        if (m_selector == Selector::Reinforcement)
            return {spinWheel(random)};
        return {m_selector == Selector::Random ? moves.front()
                                               : std::ranges::max(moves, {}, [&](int move) { return worthOf(move); })};
    }

    /// `gain` is in typical changes of cost, and below 0 for a worse solution.
    void learn(int move, double gain)
    {
        constexpr double mostUtility = 30.0;
        constexpr double fading = 0.5;
        // After Nareyek (2003).
        m_utilities[move] = std::clamp(gain > 0 ? m_utilities[move] + 3 : m_utilities[move] * (gain < 0 ? 0.9 : 0.98),
                                       1.0, mostUtility);
        m_alone[move] = gain + fading * m_alone[move];
        m_after[m_last][move] = gain + fading * m_after[m_last][move];
        for (int& idle : m_idle)
            ++idle;
        m_idle[move] = 0;
        m_last = move;
    }

private:
    /// Cowling, Kendall and Soubeiga (2001), with steps in place of seconds, so that a seed gives one result.
    [[nodiscard]] double worthOf(int move) const
    {
        constexpr double worthOfWaiting = 0.05;
        return m_alone[move] + m_after[m_last][move] + worthOfWaiting * m_idle[move];
    }

    [[nodiscard]] int spinWheel(Random& random) const
    {
        std::vector<double> edges(m_utilities.size());
        std::partial_sum(m_utilities.begin(), m_utilities.end(), edges.begin());
        return static_cast<int>(std::ranges::lower_bound(edges, random.uniform() * edges.back()) - edges.begin());
    }

    Selector m_selector;
    std::vector<double> m_utilities;
    std::vector<double> m_alone;
    std::vector<std::vector<double>> m_after;
    std::vector<int> m_idle;
    int m_last = 0;
};

class Searcher {
public:
    Searcher(const Domain& domain, const Instance& instance, const SearchSettings& settings)
        : m_settings(settings)
        , m_random(settings.seed)
        , m_chooser(settings.selector, static_cast<int>(domain.moves.size()))
        , m_sign(domain.minimises ? 1.0 : -1.0)
        , m_current(domain.candidate(instance, solve(domain, instance, Policy(0)).solution))
        , m_best(m_current)
        , m_cost(m_current->cost())
        , m_bestCost(m_cost)
        , m_earlierCosts(std::max(settings.evaluations / 200, 2), m_cost)
    {
    }

    [[nodiscard]] int evaluations() const { return m_evaluations; }
    [[nodiscard]] double cost() const { return m_cost; }
    [[nodiscard]] double bestCost() const { return m_bestCost; }
    [[nodiscard]] const CandidateSolution& best() const { return *m_best; }

    void step(SearchPoint& tally)
    {
        Trial chosen;
        for (const int move : m_chooser.choose(m_random)) {
            // One that changed nothing would otherwise always beat those that made the solution worse.
            const auto rankOf = [&](const Trial& trial) { return std::pair(trial.cost == m_cost, trial.cost); };
            if (Trial trial = attempt(move); !chosen.made || rankOf(trial) < rankOf(chosen))
                chosen = std::move(trial);
        }
        const double change = chosen.cost - m_cost;
        m_changes += std::abs(change);
        m_changeCount += change != 0 ? 1 : 0;
        m_chooser.learn(chosen.move, change != 0 ? -change / typicalChange() : 0.0);
        ++tally.picks[chosen.move];
        if (accepts(chosen.cost)) {
            ++(change < 0 ? tally.better : change == 0 ? tally.equal : tally.worse);
            moveTo(std::move(chosen));
        } else {
            ++tally.rejected;
        }
        m_earlierCosts[m_steps++ % m_earlierCosts.size()] = m_cost;
    }

private:
    struct Trial {
        int move = 0;
        std::unique_ptr<CandidateSolution> made;
        double cost = 0.0;
    };

    Trial attempt(int move)
    {
        ++m_evaluations;
        Trial trial{move, m_current->copy()};
        trial.made->perturb(move, m_random);
        trial.cost = trial.made->cost();
        return trial;
    }

    [[nodiscard]] double typicalChange() const { return m_changes / m_changeCount; }

    bool accepts(double cost)
    {
        if (m_settings.acceptance == Acceptance::Improving)
            return cost < m_cost;
        if (cost <= m_cost)
            return true;
        if (m_settings.acceptance == Acceptance::Late) // Burke and Bykov (2017)
            return cost <= m_earlierCosts[m_steps % m_earlierCosts.size()];
        constexpr double firstTemperature = 0.3;
        constexpr double cooling = 0.003;
        const double progress = static_cast<double>(m_evaluations) / m_settings.evaluations;
        const double temperature = typicalChange() * firstTemperature * std::pow(cooling, progress);
        return m_random.uniform() < std::exp((m_cost - cost) / temperature);
    }

    void moveTo(Trial trial)
    {
        m_current = std::move(trial.made);
        m_cost = trial.cost;
        if (std::pair(m_sign * m_current->objective(), m_cost) < std::pair(m_sign * m_best->objective(), m_bestCost)) {
            m_best = m_current;
            m_bestCost = m_cost;
        }
    }

    const SearchSettings m_settings;
    Random m_random;
    Chooser m_chooser;
    const double m_sign;
    std::shared_ptr<const CandidateSolution> m_current;
    std::shared_ptr<const CandidateSolution> m_best;
    double m_cost;
    double m_bestCost;
    std::vector<double> m_earlierCosts;
    std::size_t m_steps = 0;
    int m_evaluations = 0;
    double m_changes = 0.0;
    int m_changeCount = 0;
};

} // namespace

const std::vector<Term>& selectors()
{
    static const std::vector<Term> all{
        {u"random"_s, Tr::tr("Random"), Tr::tr("Any heuristic, with equal chances")},
        {u"greedy"_s, Tr::tr("Greedy"), Tr::tr("Try every heuristic, and keep the best change")},
        {u"choice-function"_s, Tr::tr("Choice function"),
         Tr::tr("The one that did best lately, alone and after the last one, or that has waited long")},
        {u"reinforcement"_s, Tr::tr("Reinforcement"),
         Tr::tr("A heuristic's chance rises when it helps, and falls when it does not")},
    };
    return all;
}

const std::vector<Term>& acceptances()
{
    static const std::vector<Term> all{
        {u"improving"_s, Tr::tr("Improving only"), Tr::tr("Accept only a better solution")},
        {u"annealing"_s, Tr::tr("Annealing"), Tr::tr("Accept a worse solution by a chance that falls with time")},
        {u"late"_s, Tr::tr("Late acceptance"),
         Tr::tr("Accept a solution that is no worse than the one of some steps ago")},
    };
    return all;
}

QString SearchSettings::pairName() const
{
    return selectors()[static_cast<int>(selector)].name + u", "_s
        + acceptances()[static_cast<int>(acceptance)].name.toLower();
}

RecentShares Search::sharesAt(int point) const
{
    constexpr int remembered = 10;
    const std::span recent = std::span(history).first(point + 1).last(std::min(point + 1, remembered));
    const auto sumOf = [&](const auto& countOf) {
        return std::transform_reduce(recent.begin(), recent.end(), 0.0, std::plus(), countOf);
    };
    const double steps =
        sumOf([](const SearchPoint& each) { return std::reduce(each.picks.begin(), each.picks.end()); });
    RecentShares shares{{},
                        sumOf(std::mem_fn(&SearchPoint::better)) / steps,
                        sumOf(std::mem_fn(&SearchPoint::equal)) / steps,
                        sumOf(std::mem_fn(&SearchPoint::worse)) / steps};
    for (std::size_t move = 0; move < history.front().picks.size(); ++move)
        shares.picks.push_back(sumOf([&](const SearchPoint& each) { return each.picks[move]; }) / steps);
    return shares;
}

Search searchOnline(const Domain& domain, const Instance& instance, const SearchSettings& settings, const Work& work)
{
    constexpr int stretches = 100;
    Searcher searcher(domain, instance, settings);
    Search search;
    for (std::int64_t stretch = 0; stretch <= stretches; ++stretch) {
        SearchPoint point{.picks = std::vector<int>(domain.moves.size())};
        for (; searcher.evaluations() < stretch * settings.evaluations / stretches; work.checkpoint())
            searcher.step(point);
        if (stretch > 0 && searcher.evaluations() == search.history.back().evaluations)
            continue;
        point.evaluations = searcher.evaluations();
        point.cost = searcher.cost();
        point.bestCost = searcher.bestCost();
        point.bestGap = gapOf(instance, searcher.best().objective());
        search.history.push_back(std::move(point));
        work.report(static_cast<double>(stretch) / stretches);
    }
    search.solution = searcher.best().solution();
    search.objective = searcher.best().objective();
    domain.check(instance, search.solution, search.objective);
    return search;
}

} // namespace rulewright
