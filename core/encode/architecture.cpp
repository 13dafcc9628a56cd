#include "core/encode/architecture.h"
#include "core/base/spelling.h"
#include "core/encode/tokenise/tokeniser_file.h"

namespace rulewright {
namespace {

constexpr Architecture::Keys bertKeys{"hidden_size",         "intermediate_size", "num_hidden_layers",
                                      "num_attention_heads", "hidden_act",        "type_vocab_size"};
constexpr Architecture::Keys distilledKeys{"dim", "hidden_dim", "n_layers", "n_heads", "activation", nullptr};
constexpr Architecture::Keys mpnetKeys{"hidden_size",         "intermediate_size", "num_hidden_layers",
                                       "num_attention_heads", "hidden_act",        nullptr};

constexpr Architecture::Weights bertWeights{"encoder",
                                            {"attention.self.query", "attention.self.key", "attention.self.value"},
                                            "attention.output.dense",
                                            "attention.output.LayerNorm",
                                            "intermediate.dense",
                                            "output.dense",
                                            "output.LayerNorm"};
constexpr Architecture::Weights distilledWeights{
    "transformer",       {"attention.q_lin", "attention.k_lin", "attention.v_lin"},
    "attention.out_lin", "sa_layer_norm",
    "ffn.lin1",          "ffn.lin2",
    "output_layer_norm"};
constexpr Architecture::Weights mpnetWeights{"encoder",
                                             {"attention.attn.q", "attention.attn.k", "attention.attn.v"},
                                             "attention.attn.o",
                                             "attention.LayerNorm",
                                             "intermediate.dense",
                                             "output.dense",
                                             "output.LayerNorm"};

constexpr std::array architectures{
    Architecture{"bert", "BertTokenizer", bertKeys, bertWeights},
    Architecture{"distilbert", "DistilBertTokenizer", distilledKeys, distilledWeights},
    Architecture{"mpnet", "MPNetTokenizer", mpnetKeys, mpnetWeights, Architecture::Positions::AfterPaddingAndRelative},
    Architecture{"roberta", "RobertaTokenizer", bertKeys, bertWeights, Architecture::Positions::AfterPadding},
    Architecture{"xlm-roberta", "XLMRobertaTokenizer", bertKeys, bertWeights, Architecture::Positions::AfterPadding},
};

} // namespace

const Architecture& Architecture::of(const QJsonObject& config, const QString& path)
{
    const QString type = config[u"model_type"].toString(u"bert"_s);
    const auto* found = std::ranges::find_if(
        architectures, [&](const Architecture& each) { return type == QLatin1StringView(each.type); });
    if (found == architectures.end()) {
        throw Error(path,
                    Tr::tr("Rulewright runs BERT, DistilBERT, MPNet, RoBERTa and XLM-RoBERTa models, and this is “%1”.")
                        .arg(excerpt(type)));
    }
    if (config[QLatin1StringView(found->keys.activation)] != "gelu"_L1
        || config[u"position_embedding_type"].toString(u"absolute"_s) != "absolute"_L1)
        throw Error(path, Tr::tr("Rulewright runs models with GELU and absolute positions, and this has others."));
    requireSettings(config, {{u"is_decoder"_s, false}, {u"relative_attention_num_buckets"_s, 32}}, path);
    return *found;
}

} // namespace rulewright
