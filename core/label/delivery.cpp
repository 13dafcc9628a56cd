#include "core/label/delivery.h"

#include "core/audit/groups.h"
#include "core/dataset/label_sources.h"
#include "core/label/suggestions.h"

namespace rulewright {
namespace {

/// Of each document among the delivered ones, or −1.
std::vector<int> placesIn(const Delivery& delivery, const LabelBook& book)
{
    std::vector<int> places(book.size(), -1);
    for (int place = 0; const int document : delivery.documents)
        places[document] = place++;
    return places;
}

} // namespace

std::shared_ptr<const Delivery> deliver(const LabelBook& book, const TrainingOptions& options, const Work& work)
{
    Delivery delivery;
    std::vector<int> labelled;
    // An order of its own for each state of the labels, since the queues have picked over the book's.
    for (const int document : Random(options.settings.seed, 7 + book.labelledCount()).permutation(book.size()))
        (book.markOf(document).isPersons() ? labelled : delivery.documents).push_back(document);
    if (!delivery.documents.empty()) {
        Model model = *trainLive(book, options, work.step(0.0, 0.3)).model;
        model.setTextRules(TextRules(parseRules(book.scheme().textRules, book.ruleNames())), book.dataset(labelled));
        delivery.textRules = book.scheme().textRules;
        delivery.method = model.recipe.id;
        delivery.answers = model.answers(book.documents(delivery.documents, model.otherColumns()), Wanted::Answers,
                                         work.step(0.3, 1.0, Tr::tr("Labelling")));
    }
    return std::make_shared<const Delivery>(std::move(delivery));
}

int checkedCount(const LabelBook& book)
{
    const std::vector<int>& documents = book.audited()->documents;
    const auto isChecked = [&](int document) {
        return book.markOf(document).isCheck && book.markOf(document).isPersons();
    };
    return static_cast<int>(std::ranges::find_if_not(documents, isChecked) - documents.begin());
}

std::optional<int> nextToCheck(const LabelBook& book)
{
    const std::vector<int>& documents = book.audited()->documents;
    const int checked = checkedCount(book);
    return checked < std::ssize(documents) ? std::optional(documents[checked]) : std::nullopt;
}

AuditedFile auditedFile(const LabelBook& book, const QString& column)
{
    const Delivery& delivery = *book.audited();
    ClassIndex classes(book.labels(), book.isMultiLabel());
    const Predictions answers = delivery.answers.among(classes);
    const int checked = checkedCount(book);
    AuditedFile file{.isMultiLabel = book.isMultiLabel()};
    std::vector<int> documents;
    for (int document = -1; const int place : placesIn(delivery, book)) {
        const Mark& mark = book.markOf(++document);
        if (place < 0 && !mark.isPersons()) // Its label has been taken away since, so nothing is known of it.
            continue;
        documents.push_back(document);
        file.rows.push_back({place < 0 ? Prediction::noLabel : answers[place].label,
                             place < checked ? classes.add(mark.label) : Prediction::noLabel, place < 0});
    }
    file.classes = classes.classes();
    if (!column.isEmpty())
        groupRows(file, book.documents(documents, {column}).cells[column], column);
    return file;
}

QByteArray exportLabels(const LabelBook& book, const Delivery& delivery, TableFormat format, const Work& work)
{
    const DocumentTable& table = book.origin().table;
    const ColumnRequest& columns = book.origin().columns;
    const bool isNamed = columns.text.size() == 1 && columns.text.front().toInt() == 0;
    const QStringList own{isNamed ? columns.text.front() : u"text"_s, u"label"_s, labelSourceColumn, u"confidence"_s};
    QStringList header = table.columns();
    for (QString& name : header) {
        // Corrections too, which would take the place of these labels when the file is read again.
        const bool clashes = nameKey(name) == correctedColumn || std::ranges::count(own, nameKey(name), nameKey) > 0;
        name.prepend(clashes ? u"previous_"_s : QString());
    }
    const std::vector<int> places = placesIn(delivery, book);
    const auto cellsOf = [&](int row) {
        if (row == 0)
            return header + own;
        const int document = row - 1;
        QStringList cells;
        for (int column = 0; column < header.size(); ++column)
            cells.append(toQString(table.cell(book.idOf(document), column)));
        cells.append(toQString(book.textOf(document)));
        const int place = places[document];
        if (book.markOf(document).isPersons())
            return cells << book.markOf(document).label << idOf(LabelSource::Person) << QString();
        if (place < 0 || !delivery.answers.predictions[place].hasLabel())
            return cells << QStringList(3);
        return cells << delivery.answers.labelOf(place) << idOf(delivery.answers.sourceOf(place))
                     << QString::number(delivery.answers.predictions[place].confidence, 'f', 4);
    };
    const QByteArray bytes = writeTable(format, book.size() + 1, cellsOf, work);
    return format == TableFormat::Workbook ? bytes : forExcel(bytes);
}

} // namespace rulewright
