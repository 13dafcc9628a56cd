#pragma once

#include "core/study/study_plan.h"

#include <map>

namespace rulewright {

/// Where a study keeps its table, as CSV.
struct StudyLedger {
    QString name; ///< For messages.
    std::function<ResultsTable()> read = [] { return ResultsTable(); }; ///< It is empty if there is none yet.
    std::function<void(const QByteArray&)> write = [](const QByteArray&) {};

    /// While it lives, no other study can write to the file.
    [[nodiscard]] static StudyLedger inFile(const QString& path);
};

/// One half of one corpus, which is one row of the table.
struct StudyPiece {
    int corpus = 0;
    Group group = Group::Train;
    int row = 0;
    double seconds = 0.0; ///< The estimate for what it lacks.
};

/// The results table that a plan fills in. It knows which cells still hold for the plan's documents and settings.
class StudyTable {
public:
    /// It reads every corpus, so a bad file shows before any long work.
    StudyTable(const StudyPlan& plan, const StudyLedger& ledger, const Work& work);

    /// Those that lacked something at the start.
    [[nodiscard]] const std::vector<StudyPiece>& pieces() const { return m_pieces; }
    [[nodiscard]] double seconds() const;
    /// As they were first read, if there was room to keep them, or else read again. The table lets go of them.
    [[nodiscard]] StudySplits takeSplits(int corpus, const Work& work);

    /// A method that failed is missing, and so is one that timed out sooner than it now would.
    [[nodiscard]] Recipes missing(int row) const;
    [[nodiscard]] bool isComplete(int row) const { return missing(row).empty() && !lacksFeatures(row); }
    /// Whether all was tried, even if some of it failed.
    [[nodiscard]] bool isTried(int row) const;

    void describe(int row, const FeatureValues& values);
    void record(int row, const Recipe& method, Cell cell, const QString& setting);

    /// The row alone, without its missing cells, for another process to complete.
    [[nodiscard]] ResultsTable extract(int row) const;
    /// Takes the plan's cells from rows that are about the same documents and settings.
    void merge(const ResultsTable& part);

    /// The plan's rows that have something, with the plan's methods.
    [[nodiscard]] ResultsTable planned() const;
    void save() const;

private:
    int rowFor(const StudyCorpus& corpus, Group group, const Dataset& half);
    [[nodiscard]] bool lacksFeatures(int row) const;
    [[nodiscard]] const Cell& cellOf(int row, const Recipe& method) const;

    const StudyPlan& m_plan;
    const StudyLedger m_ledger;
    ResultsTable m_table;
    QHash<QString, QString> m_conditions; ///< By id.
    std::vector<int> m_plannedRows;
    std::vector<StudyPiece> m_pieces;
    std::map<int, StudySplits> m_keptSplits; ///< By corpus.
    /// For each row that is still blank, what the ledger had in its place, which is saved until there is better.
    QHash<int, std::optional<TableRow>> m_untouched;
};

} // namespace rulewright
