#include "core/learn/linear/dual_sweep.h"
#include "core/base/platform.h"

#include <limits>
#include <numbers>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learn/linear/dual_sweep.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace rulewright::simd::HWY_NAMESPACE {

constexpr float huge = std::numeric_limits<float>::max();
/// Below this variance a probability hardly moves with its score, so its error is no longer scaled up.
constexpr float leastVariance = 0.001F;

template <typename Tag, typename Width>
class Sweep {
public:
    using Vector = hn::Vec<Tag>;

    Sweep(const DualLanes& problem, Width width, float reach)
        : m_problem(problem)
        , m_width(width)
        , m_reach(reach)
    {
    }

    SweepResult run(std::span<const int> documents, int* kept)
    {
        std::vector<float> room(m_problem.loss == Loss::Multinomial ? 2 * m_width : 0);
        Vector violations = hn::Zero(tag);
        int keptCount = 0;
        for (std::size_t place = 0; place < documents.size(); ++place) {
            prefetch(documents.subspan(place));
            const int document = documents[place];
            bool awake = true;
            if (m_problem.loss == Loss::Multinomial)
                stepTogether(document, room.data(), room.data() + m_width, violations);
            else
                awake = stepApart(document, violations);
            kept[keptCount] = document;
            keptCount += awake ? 1 : 0;
        }
        return {hn::GetLane(hn::MaxOfLanes(tag, violations)), keptCount};
    }

private:
    static constexpr Tag tag{};

    /// One document's part of some lanes.
    struct Visit {
        SparseRow row;
        float c = 0.0F;
        Vector target;
        Vector dual;
        Vector curvature;
    };

    static HWY_INLINE int step() { return static_cast<int>(hn::Lanes(tag)); }
    static HWY_INLINE Vector all(float value) { return hn::Set(tag, value); }
    static HWY_INLINE Vector clamp(Vector value, Vector low, Vector high) { return hn::Min(hn::Max(value, low), high); }
    static HWY_INLINE Vector exponential(Vector power) { return powerOfTwo(power * all(std::numbers::log2e_v<float>)); }
    [[nodiscard]] HWY_INLINE std::ptrdiff_t at(int row, int lane) const { return std::ptrdiff_t{row} * m_width + lane; }

    /// Documents come in random order, so in a large set each would otherwise wait for memory several times over.
    HWY_INLINE void prefetch(std::span<const int> coming) const
    {
        constexpr std::size_t lead = 4;
        constexpr int cellsPerLine = 16;
        if (coming.size() <= 2 * lead)
            return;
        m_problem.documents.prefetchStart(coming[2 * lead]);
        const int document = coming[lead];
        const SparseRow row = m_problem.documents.row(document);
        for (const int cell : {0, std::min(row.size, cellsPerLine), std::min(row.size, 2 * cellsPerLine)}) {
            platform::prefetch(row.columns + cell);
            platform::prefetch(row.values + cell);
        }
        // Words are numbered as they first appear, so the weights that are not in the cache are a row's last.
        constexpr std::ptrdiff_t cachedWeights = 1 << 17;
        const SparseRow next = m_problem.documents.row(coming[1]);
        for (int cell = next.size - 1; cell >= 0 && at(next.columns[cell], 0) > cachedWeights; --cell) {
            platform::prefetch(m_problem.weights + at(next.columns[cell], 0));
            if (m_problem.variances != nullptr)
                platform::prefetch(m_problem.variances + at(next.columns[cell], 0));
        }
        platform::prefetch(m_problem.kindOfDocument + document);
        platform::prefetch(m_problem.duals + at(document, 0));
        platform::prefetch(m_problem.curvatures + (m_problem.variances == nullptr ? document : at(document, 0)));
    }

    [[nodiscard]] HWY_INLINE Visit visit(int document, int lane) const
    {
        const int kind = m_problem.kindOfDocument[document];
        return {m_problem.documents.row(document), m_problem.cOfKind[kind],
                hn::LoadU(tag, m_problem.targetsOfKind + at(kind, lane)),
                hn::LoadU(tag, m_problem.duals + at(document, lane)),
                m_problem.variances == nullptr ? all(m_problem.curvatures[document])
                                               : hn::LoadU(tag, m_problem.curvatures + at(document, lane))};
    }

    [[nodiscard]] HWY_INLINE Vector scoreOf(const SparseRow& row, int lane) const
    {
        return rowProduct(tag, row, m_problem.weights + lane, m_width)
            + hn::LoadU(tag, m_problem.interceptShifts + lane) + hn::LoadU(tag, m_problem.dualSums + lane);
    }

    HWY_INLINE void apply(int document, int lane, const Visit& now, Vector change)
    {
        hn::StoreU(now.dual + change, tag, m_problem.duals + at(document, lane));
        hn::StoreU(hn::LoadU(tag, m_problem.dualSums + lane) + change, tag, m_problem.dualSums + lane);
        if (m_problem.variances == nullptr)
            addOuter(tag, now.row, change, nullptr, m_problem.weights + lane, m_width);
        else
            addOuter(tag, now.row, change, m_problem.variances + lane, m_problem.weights + lane, m_width);
    }

    /// For one-vs-rest losses. Returns whether the document stays awake.
    HWY_INLINE bool stepApart(int document, Vector& violations)
    {
        bool awake = m_problem.loss == Loss::Logistic;
        for (int lane = 0; lane < m_width; lane += step()) {
            const Visit now = visit(document, lane);
            const Vector score = scoreOf(now.row, lane);
            const Vector change = m_problem.loss == Loss::Logistic ? logisticChange(now, score, violations)
                                                                   : marginChange(now, score, violations, awake);
            if (!hn::AllTrue(tag, change == hn::Zero(tag))) {
                apply(document, lane, now, change);
                awake = true;
            }
        }
        return awake;
    }

    /// The dual's size lies between 0 and a limit, and costs ½ × a ridge × its square.
    HWY_INLINE Vector marginChange(const Visit& now, Vector score, Vector& violations, bool& awake) const
    {
        const bool squared = m_problem.loss == Loss::SquaredHinge;
        const Vector zero = hn::Zero(tag);
        const Vector limit = all(squared ? huge : now.c);
        const Vector ridge = all(squared ? 1 / (2 * now.c) : 0.0F);
        const Vector stiffness = now.curvature + ridge;
        const Vector size = now.target * now.dual;
        const Vector move = (now.target * (now.target - score) - ridge * size) * (all(1) / stiffness);
        const Vector best = size + move;
        violations = hn::Max(violations, hn::Abs(clamp(best, zero, limit) - size) * stiffness);
        const Vector slack = hn::Max(hn::Neg(best), best - limit) * stiffness;
        awake = awake || !hn::AllFalse(tag, hn::And(slack <= all(m_reach), now.target != zero));
        return now.target * (clamp(hn::MulAdd(move, all(m_problem.relaxation), size), zero, limit) - size);
    }

    // At the optimum a dual is C × (truth − probability), so each dual implies a probability. The logistic steps are
    // Newton steps that move it towards the model's. They assume the highest variance on the way, and so never
    // overshoot.
    static HWY_INLINE Vector impliedBy(const Visit& now)
    {
        return hn::Max(now.target, all(0)) - now.dual * all(1 / now.c);
    }

    static HWY_INLINE Vector logisticChange(const Visit& now, Vector score, Vector& violations)
    {
        constexpr float largestExponent = 30.0F;
        const Vector probability = all(1) / (all(1) + exponential(hn::Min(hn::Neg(score), all(largestExponent))));
        const Vector implied = impliedBy(now);
        const Vector nearestHalf = clamp(all(0.5F), hn::Min(probability, implied), hn::Max(probability, implied));
        const Vector variance = nearestHalf * (all(1) - nearestHalf);
        const Vector error = (implied - probability) * hn::Abs(now.target);
        violations = hn::Max(violations, hn::Abs(error) / (variance + all(leastVariance)));
        return error / hn::MulAdd(now.curvature, variance, all(1 / now.c));
    }

    /// Leaves each class's odds, and returns their sum.
    HWY_INLINE Vector findOdds(int document, float* odds) const
    {
        Vector best = all(-huge);
        for (int lane = 0; lane < m_width; lane += step()) {
            const Visit now = visit(document, lane);
            const Vector score = hn::IfThenElse(now.target == all(0), all(-huge / 4), scoreOf(now.row, lane));
            hn::StoreU(score, tag, odds + lane);
            best = hn::Max(best, score);
        }
        best = hn::MaxOfLanes(tag, best);
        Vector total = hn::Zero(tag);
        for (int lane = 0; lane < m_width; lane += step()) {
            const Vector own = exponential(hn::LoadU(tag, odds + lane) - best) * hn::Abs(visit(document, lane).target);
            hn::StoreU(own, tag, odds + lane);
            total = total + own;
        }
        return hn::SumOfLanes(tag, total);
    }

    /// For the multinomial loss.
    HWY_INLINE void stepTogether(int document, float* changes, float* yields, Vector& violations)
    {
        const Vector perTotal = all(1) / findOdds(document, changes);
        Vector imbalance = hn::Zero(tag);
        Vector allYields = imbalance;
        for (int lane = 0; lane < m_width; lane += step()) {
            const Visit now = visit(document, lane);
            const Vector probability = hn::LoadU(tag, changes + lane) * perTotal;
            const Vector implied = impliedBy(now);
            const Vector variance = hn::Max(probability, implied);
            const Vector compliance = all(1) / hn::MulAdd(now.curvature, variance, all(1 / now.c));
            const Vector error = implied - probability;
            hn::StoreU(error * compliance, tag, changes + lane);
            hn::StoreU(variance * compliance, tag, yields + lane);
            imbalance = hn::MulAdd(error, compliance, imbalance);
            allYields = hn::MulAdd(variance, compliance, allYields);
            violations = hn::Max(violations, hn::Abs(error) / (variance + all(leastVariance)));
        }
        // The implied probabilities must still sum to 1.
        const Vector correction = hn::SumOfLanes(tag, imbalance) / hn::SumOfLanes(tag, allYields);
        for (int lane = 0; lane < m_width; lane += step()) {
            apply(document, lane, visit(document, lane),
                  hn::NegMulAdd(correction, hn::LoadU(tag, yields + lane), hn::LoadU(tag, changes + lane)));
        }
    }

    const DualLanes m_problem;
    const Width m_width;
    const float m_reach;
};

SweepResult sweepDuals(const DualLanes& problem, std::span<const int> documents, float reach, int* kept)
{
    return withWidth(problem.width, [&](auto tag, auto width) HWY_ATTR {
        return Sweep<decltype(tag), decltype(width)>(problem, width, reach).run(documents, kept);
    });
}

} // namespace rulewright::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rulewright::simd {

HWY_EXPORT(sweepDuals);
SweepResult sweepDuals(const DualLanes& problem, std::span<const int> documents, float reach, int* kept)
{
    return HWY_DYNAMIC_DISPATCH(sweepDuals)(problem, documents, reach, kept);
}

} // namespace rulewright::simd
#endif
