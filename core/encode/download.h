#pragma once

#include "core/base/work.h"

namespace rulewright {

/// Installs a model from huggingface.co, or from the mirror that HF_ENDPOINT names. This is Rulewright's only use of
/// the network, and it sends nothing but the name, and HF_TOKEN if that is set.
///
/// A download that stopped goes on where it was. Each file must have the hub's checksum, and the encoder appears
/// whole or not at all. Returns its full name.
QString downloadEncoder(const QString& name, const Work& work = {});

} // namespace rulewright
