#include "app/cli/invocation.h"
#include "core/base/output.h"
#include "core/rules/rule_code.h"
#include "core/rules/rule_text.h"

namespace rulewright::cli {
namespace {

void exportRules(Invocation& call)
{
    const auto language = call.chosen<CodeLanguage>(u"as"_s, codeLanguageIds());
    const QString output = call.isSet(u"output"_s) ? call.outputPath() : QString();
    const QString code = toCode(readRules(call.argument(0)), language);
    if (!output.isEmpty())
        writeFile(output, code.toUtf8());
    if (call.wantsJson())
        printJson({{u"code"_s, code}});
    else if (output.isEmpty())
        printBytes(code.toUtf8());
    else
        print(Tr::tr("Saved as %1.").arg(output));
}

} // namespace

Command exportCommand()
{
    return {u"export"_s,
            Tr::tr("Write rules as code that makes the same choices."),
            u"RULES"_s,
            {{u"as"_s, Tr::tr("The language. The default is Python."), codeLanguageIds().join(u'|')},
             outputOption(Tr::tr("The file to write. The default is standard output."), u"CODE"_s)},
            exportRules};
}

} // namespace rulewright::cli
