#include "core/label/assistant.h"

namespace rulewright {

Assistant::Assistant()
{
    constexpr std::chrono::milliseconds pause(800);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pause);
    connect(&m_pause, &QTimer::timeout, this, &Assistant::measureCurve);
    connect(&m_modelJobs, &JobQueue::failed, this, [this](const QString&, const QString& message) {
        m_failure = message;
        m_covered.reset();
    });
}

void Assistant::open(const LabelBook& book)
{
    stopLearning();
    m_outlook = {book, QList<Suggestion>(book.size())};
    m_live = {};
    m_curve = {};
    m_failure.clear();
    emit curveChanged();
    follow(book);
}

void Assistant::follow(const LabelBook& book)
{
    const LabelBook before = std::exchange(m_outlook->book, book);
    // What was suggested may name a class that is gone.
    if (book.labels().mid(0, before.labels().size()) != before.labels() || book.isMultiLabel() != before.isMultiLabel())
        return open(book);
    m_isStale = true;
    learn();
    applyRules();
}

void Assistant::setOptions(const TrainingOptions& options)
{
    m_options = options;
    stopLearning();
    learn();
}

void Assistant::setRunning(bool isRunning)
{
    if (std::exchange(m_isRunning, isRunning) == isRunning)
        return;
    stopLearning();
    learn();
}

QString Assistant::status() const
{
    if (!m_isRunning)
        return tr("The model is paused.");
    const Job* job = m_modelJobs.current();
    if (m_isLearning && job != nullptr)
        return tr("The model is learning: %L1%.").arg(std::lround(100 * job->progress().done));
    if (!m_failure.isEmpty())
        return m_failure;
    if (m_covered)
        return tr("Suggesting labels: %L1 of %L2.").arg(*m_covered).arg(m_outlook->book.size());
    if (!m_live.training)
        return m_live.model ? tr("Suggestions rest on the names of the classes alone.") : QString();
    const Suggested& heldOut = m_live.heldOut;
    const auto agreed = std::ranges::count_if(heldOut.documents, [&](int document) {
        return m_outlook->suggestions[document].label == m_outlook->book.markOf(document).label;
    });
    return tr("%1 agrees with %L2 of %L3 labels that it had not seen.")
        .arg(m_live.model->recipe.id)
        .arg(agreed)
        .arg(heldOut.documents.size());
}

/// A training is never dropped for a newer label, or a quick user would get no suggestion at all.
void Assistant::learn()
{
    if (!m_isRunning || !m_outlook || !m_isStale || m_isLearning)
        return;
    stopLearning();
    m_isStale = false;
    m_isLearning = true;
    const auto run = [book = m_outlook->book, options = m_options](const Work& work) {
        const LiveModel live = trainLive(book, options, work.step(0.0, 0.5));
        return std::pair(live, suggest(*live.model, book, poolOf(book), work.step(0.5, 1.0)));
    };
    const auto keep = [this](const std::pair<LiveModel, Suggested>& result) {
        // An earlier answer to a document that is now labelled would pass for a held-out one.
        for (int document = 0; document < m_outlook->book.size(); ++document) {
            if (m_outlook->book.markOf(document).isPersons())
                m_outlook->suggestions[document] = {};
        }
        m_live = result.first;
        m_isLearning = false;
        m_failure.clear();
        take(m_live.heldOut);
        take(result.second);
        applyRules();
        emit suggested();
        m_pause.start();
        learn();
    };
    m_modelJob = m_modelJobs.run({}, this, run, keep, [this](const QString& failure) {
        m_isLearning = false;
        m_failure = failure;
        emit suggested();
        learn();
    });
}

void Assistant::stopLearning()
{
    m_pause.stop();
    m_modelJobs.abandon(m_modelJob);
    m_covered.reset();
    m_isLearning = false;
    m_isStale = true;
}

void Assistant::measureCurve()
{
    if (!m_live.training)
        return suggestFrom(0);
    const auto keep = [this](const LearningCurve& curve) {
        m_curve = curve;
        emit curveChanged();
        suggestFrom(0);
    };
    const auto run = [training = m_live.training](const Work& work) { return learningCurve(*training, work); };
    m_modelJob = m_modelJobs.run({}, this, run, keep, [=](const QString&) { keep({}); });
}

void Assistant::suggestFrom(int first)
{
    const LabelBook& book = m_outlook->book;
    m_covered = first < book.size() ? std::optional(first) : std::nullopt;
    if (!m_covered) {
        applyRules();
        emit suggested();
        return;
    }
    const int end = std::min(first + (m_live.model->recipe.needsEncoder() ? 1000 : 20'000), book.size());
    const auto run = [=, model = m_live.model](const Work& work) {
        std::vector<int> documents;
        for (int document = first; document < end; ++document) {
            if (!book.markOf(document).isPersons())
                documents.push_back(document);
        }
        return suggest(*model, book, std::move(documents), work);
    };
    m_modelJob = m_modelJobs.run({}, this, run, [=, this](const Suggested& found) {
        take(found);
        emit suggested();
        suggestFrom(end);
    });
}

void Assistant::take(const Suggested& found)
{
    for (int place = 0; const int document : found.documents)
        m_outlook->suggestions[document] = found.suggestions[place++];
}

void Assistant::applyRules()
{
    const QString text = m_outlook->book.scheme().textRules;
    const auto run = [=, outlook = *m_outlook, isApplied = text == m_appliedRules](const Work& work) {
        const LabelBook& book = outlook.book;
        Outlook applied = outlook;
        if (!isApplied || !applied.claims) {
            applied.rules = TextRules(parseRules(text, book.ruleNames()));
            std::vector<int> all(book.size());
            std::iota(all.begin(), all.end(), 0);
            applied.claims = std::make_shared<const Claims>(
                applied.rules.claims(book.documents(all, applied.rules.columns()), book.isMultiLabel(), work));
        }
        if (applied.rules.size() == 0)
            return std::pair(applied, std::vector<RuleEffect>());
        return std::pair(applied, effectsOf(applied.rules, *applied.claims, opinionsOn(book, outlook.suggestions)));
    };
    const auto keep = [=, this](const std::pair<Outlook, std::vector<RuleEffect>>& result) {
        m_appliedRules = text;
        m_outlook->rules = result.first.rules;
        m_outlook->claims = result.first.claims;
        m_ruleEffects = result.second;
        m_outlook->ruleConfidences = confidencesOf(m_ruleEffects);
        emit rulesApplied();
    };
    m_rulesJobs.abandon(m_rulesJob);
    m_rulesJob = m_rulesJobs.run({}, this, run, keep, [this](const QString& failure) { m_failure = failure; });
}

} // namespace rulewright
