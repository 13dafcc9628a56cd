#include "core/dataset/samples.h"

#include "core/base/files.h"
#include "core/base/installation.h"
#include "core/base/vocabulary.h"
#include "core/dataset/labels.h"
#include "core/dataset/split.h"

#include <QDir>

#include <map>

namespace rulewright {
namespace {

struct SampleSource {
    QString name;
    QString dataFile;
    std::map<int, std::string_view> labelOfLexicographerFile; ///< Numbered as in WordNet's lexnames(5WN).
    int size;
};

const std::vector<SampleSource>& recipes()
{
    static const std::vector<SampleSource> all{
        {u"wordnet-topics"_s,
         u"data.noun"_s,
         {{5, "animal"}, {8, "body"}, {13, "food"}, {15, "place"}, {20, "plant"}, {27, "substance"}},
         8000},
        {u"wordnet-people-or-groups"_s, u"data.noun"_s, {{14, "group"}, {18, "person"}}, 3000},
        {u"wordnet-verbs"_s,
         u"data.verb"_s,
         {{31, "thinking"}, {32, "speaking"}, {34, "eating"}, {37, "feeling"}, {38, "moving"}, {40, "owning"}},
         2500},
    };
    return all;
}

Dataset allDefinitions(const SampleSource& recipe, const Work& work)
{
    const QByteArray synsets = readBytes(wordNetFile(recipe.dataFile), work.quiet());
    Dataset dataset{.name = recipe.name};
    dataset.origin = std::make_shared<Origin>(Origin{.columns = {{u"text"_s}, u"label"_s}});
    Texts labels;
    // A line is "offset file-number … | definition; "example"". The licence at the top is indented.
    constexpr qsizetype fileNumberAt = 9;
    for (const QByteArray& line : synsets.split('\n')) {
        const qsizetype bar = line.indexOf(" | ");
        const auto label = recipe.labelOfLexicographerFile.find(line.mid(fileNumberAt, 2).toInt());
        if (bar < 0 || line.startsWith(' ') || label == recipe.labelOfLexicographerFile.end())
            continue;
        dataset.texts.append(line.mid(bar + 3).trimmed().toStdString());
        labels.append(label->second);
    }
    Classes classes = groupLabels(labels, Qt::CaseInsensitive);
    dataset.labels = std::move(classes.ofDocument);
    dataset.classes = std::move(classes.names);
    return dataset;
}

Dataset cook(const SampleSource& recipe, const Work& work)
{
    Dataset dataset = allDefinitions(recipe, work);
    Random random(0);
    std::vector<int> chosen = stratifiedSample(dataset, recipe.size, random);
    random.shuffle(chosen);
    dataset = dataset.select(chosen);
    dataset.ids.clear(); // They count anew.
    return dataset;
}

} // namespace

std::vector<Dataset> sampleDatasets(const Work& work)
{
    std::vector<Dataset> datasets;
    for (const SampleSource& recipe : recipes())
        datasets.push_back(cook(recipe, work));
    return datasets;
}

Sheet textsLike(const Dataset& sample, const Work& work)
{
    constexpr int wanted = 200;
    Vocabulary known;
    for (int document = 0; document < sample.size(); ++document)
        known.add(sample.texts[document]);

    Records records;
    for (const SampleSource& recipe : recipes()) {
        const Texts texts = allDefinitions(recipe, work).texts;
        std::vector<int> unseen = Random(1).permutation(texts.size());
        if (std::erase_if(unseen, [&](int text) { return known.find(texts[text]) != Vocabulary::absent; })
            < std::size_t(known.size()) / 10)
            continue; // The sample was not made from this recipe.
        for (int place = 0; place < std::ssize(unseen) && records.size() < wanted; ++place) {
            records.addCell(texts[unseen[place]]);
            records.endRecord(place + 2);
        }
    }
    return Sheet::named(u"wordnet-new"_s, Format::Delimited, {u"text"_s}, std::move(records));
}

} // namespace rulewright
