#include "core/features/meta_features.h"
#include "core/stats/summary.h"

#include <cmath>
#include <map>

namespace rulewright {
namespace {

/// Of how often each count recurs. This is the thesis's definition, and is not the class entropy.
double recurrenceEntropy(const std::vector<double>& counts)
{
    std::map<double, int> recurrences;
    for (const double count : counts)
        ++recurrences[count];
    double entropy = 0.0;
    for (const auto& [count, times] : recurrences) {
        const double share = times / static_cast<double>(counts.size());
        entropy -= share * std::log(share);
    }
    return entropy;
}

std::vector<double> measureCounts(const Corpus& corpus, const Work& /*work*/)
{
    const std::vector<double> documentsPerClass(corpus.classSizes.begin(), corpus.classSizes.end());
    const std::vector<double> wordsPerDocument = corpus.counts.rowSums();

    std::vector values{static_cast<double>(wordsPerDocument.size()), static_cast<double>(documentsPerClass.size())};
    for (const std::vector<double>& counts : {documentsPerClass, wordsPerDocument}) {
        const Summary summary = summarise(counts);
        values.insert(values.end(),
                      {summary.mean, summary.median, summary.deviation, summary.deviation / summary.mean,
                       recurrenceEntropy(counts)});
    }
    return values;
}

} // namespace

FeatureGroup countFeatures()
{
    return {{
                {u"nDocs"_s, Tr::tr("number of documents")},
                {u"nTops"_s, Tr::tr("number of classes")},
                {u"dptAvg"_s, Tr::tr("mean documents per class")},
                {u"dptMed"_s, Tr::tr("median documents per class")},
                {u"dptStd"_s, Tr::tr("deviation of the class sizes")},
                {u"dptStdAvg"_s, Tr::tr("imbalance of the classes"),
                 Tr::tr("The deviation of the class sizes over their mean.")},
                {u"dptEnt"_s, Tr::tr("variety of the class sizes"),
                 Tr::tr("The entropy of how often each size recurs: 0 if all classes are equally large.")},
                {u"wpdAvg"_s, Tr::tr("mean words per document"),
                 Tr::tr("Stop words and words under three letters don't count.")},
                {u"wpdMed"_s, Tr::tr("median words per document")},
                {u"wpdStd"_s, Tr::tr("deviation of the document lengths")},
                {u"wpdStdAvg"_s, Tr::tr("unevenness of the document lengths"),
                 Tr::tr("The deviation of the lengths over their mean.")},
                {u"wpdEnt"_s, Tr::tr("variety of the document lengths"),
                 Tr::tr("The entropy of how often each length recurs.")},
            },
            measureCounts};
}

} // namespace rulewright
