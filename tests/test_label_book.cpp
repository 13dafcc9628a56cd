#include "core/dataset/append.h"
#include "core/label/class_edits.h"
#include "core/label/delivery.h"
#include "core/label/listing.h"
#include "core/label/queues.h"
#include "core/workspace/workspace.h"
#include "tests/support/fixtures.h"

#include <cstdlib>

using namespace rulewright;
using namespace rulewright::testing;

class TestLabelBook : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    LabelBook smallBook()
    {
        return LabelBook(std::make_shared<const Dataset>(readDataset(m_scratch.write(
            "small.csv",
            "text,size,label\nred apple,10,fruit\ngreen tea,9,\nblack tea,100,drink\nripe pear,2,Fruits\n"))));
    }

    static QString labelsOf(const LabelBook& book)
    {
        QStringList labels;
        for (int document = 0; document < book.size(); ++document)
            labels.append(book.markOf(document).label);
        return labels.join(u'/');
    }

    static LabelBook withFewLabels(const Dataset& truth, int labelled)
    {
        LabelBook book(std::make_shared<const Dataset>(truth));
        book.apply(LabelChange::giving({}, {book.shuffled().begin() + labelled, book.shuffled().end()}));
        return book;
    }

private slots:
    void classesMergeAndRulesFollowAndAllIsUndone()
    {
        LabelBook book = smallBook();
        Scheme scheme = book.scheme();
        scheme.textRules = u"if text contains \"pear\" then Fruits\nif size > 50 then drink\n"_s;
        book.apply({.scheme = scheme});
        QCOMPARE(book.labels().join(u'/'), u"Fruits/drink/fruit"_s);

        const LabelChange undoing =
            book.apply(editingClasses(book, {{u"food"_s, {}, u" Food"_s, u"tool"_s}, {{}, {}, u"to eat"_s}}, false));
        QCOMPARE(labelsOf(book), u"food///food"_s);
        QCOMPARE(book.scheme().classes, (ClassList{{u"food"_s, u"tool"_s}, {u"to eat"_s, {}}}));
        QCOMPARE(book.scheme().textRules, u"if text contains \"pear\" then food\n# if size > 50 then drink\n"_s);
        QCOMPARE(book.dataset().unlabelled->ids, (std::vector{1, 2}));
        book.apply(undoing);
        QCOMPARE(labelsOf(book), u"fruit//drink/Fruits"_s);
        QCOMPARE(book.scheme(), scheme);
    }

    void documentsGetSeveralLabels()
    {
        LabelBook book = smallBook();
        book.apply(editingClasses(book, book.scheme().classes, true));
        book.apply(toggling(book, u"drink"_s, {0, 2}));
        book.apply(givingTyped(book, u"hot; DRINK"_s, {1}));
        QCOMPARE(labelsOf(book), u"drink;fruit/drink;hot/drink/Fruits"_s);
        QCOMPARE(book.labelCounts().value(u"drink"_s), 3);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = editingClasses(book, book.scheme().classes, false); }),
                        "several labels");
        book.apply(toggling(book, u"drink"_s, {0, 2}));
        QCOMPARE(labelsOf(book), u"fruit/drink;hot//Fruits"_s);
    }

    void appendingKeepsTheUnlabelledCopiesOfALabelledText()
    {
        const Dataset some =
            readDataset(m_scratch.write("some.csv", "text,label\nthanks,a\nthanks,\nthanks,\nhelp,b\n"));
        QCOMPARE(append(some, smallBook().dataset()).dataset.unlabelled->texts,
                 (Texts{"thanks", "thanks", "green tea"}));
    }

    void aDatasetWithNoLabelsGetsNoFalseNote()
    {
        const Overview overview = overviewOf(withFewLabels(syntheticDataset(50, 2), 0).dataset());
        QCOMPARE(overview.sentences(), QStringList());
        QCOMPARE(std::reduce(overview.lengths.counts.begin(), overview.lengths.counts.end()), 50);
    }

    void aListIsFilteredAndSortedByAnyColumn()
    {
        const Outlook outlook{smallBook(), {{}, {u"drink"_s, 0.6F}, {}, {}}};
        QCOMPARE(listDocuments(outlook, {.sortField = Listing::FirstColumn}), (std::vector{3, 1, 0, 2}));
        QCOMPARE(listDocuments(outlook, {.query = u"TEA"_s, .order = Qt::DescendingOrder}), (std::vector{2, 1}));
        QCOMPARE(listDocuments(outlook, {.query = u"10"_s, .column = 0}), (std::vector{0, 2}));
        QCOMPARE(listDocuments(outlook, {.label = u"drink"_s, .source = LabelSource::Person}), std::vector{2});
        QCOMPARE(listDocuments(outlook, {.mostConfidence = 0.7}), std::vector{1});
    }

    void eachQueueFindsWhatItIsFor()
    {
        const Dataset truth = syntheticDataset(900, 3);
        LabelBook book = withFewLabels(truth, 300);
        const auto suggestionsFor = [&] {
            const LiveModel live = trainLive(book, {});
            QList<Suggestion> all(book.size());
            for (const Suggested& found : {live.heldOut, suggest(*live.model, book, poolOf(book))}) {
                for (int place = 0; const int document : found.documents)
                    all[document] = found.suggestions[place++];
            }
            return all;
        };
        QList<Suggestion> suggestions = suggestionsFor();
        QCOMPARE(Queue{Queue::Kind::Random}.next(book, suggestions), book.shuffled()[300]);
        QVERIFY(suggestions[*Queue{Queue::Kind::LeastSure}.next(book, suggestions)].confidence < 0.55F);
        const Queue rare{Queue::Kind::RareClass, truth.classes[2]};
        QCOMPARE(truth.labels[*rare.next(book, suggestions)], 2);

        const int surest = *std::ranges::max_element(std::span(book.shuffled()).first(300), {},
                                                     [&](int each) { return suggestions[each].confidence; });
        book.apply(LabelChange::giving(truth.classes[(truth.labels[surest] + 1) % 3], {surest}));
        suggestions = suggestionsFor();
        Queue doubtful{Queue::Kind::Doubtful};
        for (int asked = 0; asked < 3; ++asked)
            doubtful.passed.insert(*doubtful.next(book, suggestions));
        QVERIFY(doubtful.passed.contains(surest));
    }

    void onlyChecksInTheirTurnAreTheSample()
    {
        const Dataset truth = syntheticDataset(400, 3);
        LabelBook book = withFewLabels(truth, 60);
        book.apply({.audited = deliver(book, {})});
        const std::vector<int>& order = book.audited()->documents;
        QCOMPARE(order.size(), 340U);
        book.apply(LabelChange::giving(truth.classes[0], {order[0], order[1], order[50]}));
        QCOMPARE(nextToCheck(book), order[0]);
        book.apply({{order[0]}, {{truth.classes[1], LabelSource::Person, true}}});
        book.apply(book.keepingChecks(LabelChange::giving(truth.classes[2], {order[0]})));
        const Audit audit = auditOf(auditedFile(book));
        QCOMPARE((std::array{audit.whole.checked, audit.answered, audit.whole.rows}), (std::array{1, 340, 400}));

        book.apply(editingClasses(book, {{u"one"_s, u"one"_s, u"one"_s}}, false));
        QCOMPARE(auditOf(auditedFile(book)).whole.shares.size(), 1U);
    }

    /// The program runs itself with a workspace to label, and is killed as soon as it has.
    void aKillLosesNoLabel()
    {
        constexpr int labels = 25;
        constexpr int killed = 9;
        if (const QString path = qEnvironmentVariable("WORKSPACE_TO_LABEL"); !path.isEmpty()) {
            Workspace workspace;
            workspace.open(WorkspaceContents::of(std::make_shared<Store>(path, Store::Mode::Open)));
            for (int document = 0; document < labels; ++document) {
                const LabelBook& book = workspace.labelsOf(workspace.current());
                workspace.changeLabels(workspace.current(),
                                       givingTyped(book, u"new %1"_s.arg(document % 2), {document}));
            }
            workspace.store()->awaitChanges(); // It has no more to wait for, but on a slow disk.
            std::_Exit(killed); // As a kill, it runs no destructor and flushes nothing.
        }
        const QString path = m_scratch.path("killed.rulewright");
        {
            Store store(path, Store::Mode::Create);
            std::ignore = storeDataset(store, syntheticDataset(50, 2));
        }
        qputenv("WORKSPACE_TO_LABEL", path.toUtf8());
        QCOMPARE(runProgram(QCoreApplication::applicationFilePath(), {u"aKillLosesNoLabel"_s}, {}).exitCode, killed);
        const Dataset reopened =
            WorkspaceContents::of(std::make_shared<Store>(path, Store::Mode::Open)).datasets.front()->data;
        QCOMPARE(reopened.labelCounts()[u"new 0"_s] + reopened.labelCounts()[u"new 1"_s], labels);
    }

    void anEditThatWouldDropNewerLabelsIsRefused()
    {
        Workspace workspace;
        const DatasetPointer dataset = storeDataset(*workspace.store(), syntheticDataset(50, 2));
        workspace.add(dataset);
        const DatasetPointer edited = storeDataset(*workspace.store(), dataset->data, {}, dataset->id);
        workspace.changeLabels(dataset, givingTyped(workspace.labelsOf(dataset), u"late"_s, {0}));
        workspace.replace(dataset, edited);
        workspace.settleLabels();
        QVERIFY(workspace.current()->data.classes.contains(u"late"_s));
        QCOMPARE(loadDatasets(*workspace.store()).front()->data.classes, workspace.current()->data.classes);
    }
};

QTEST_GUILESS_MAIN(TestLabelBook)
#include "test_label_book.moc"
