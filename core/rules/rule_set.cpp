#include "core/rules/rule_set.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace rulewright {
namespace {

const QRegularExpression& lockMark()
{
    static const QRegularExpression mark(u"^#\\s*locked\\s*(?=#|$)"_s, QRegularExpression::CaseInsensitiveOption);
    return mark;
}

} // namespace

QString symbolOf(Comparison comparison)
{
    return comparison == Comparison::Below ? u"<"_s : u">"_s;
}

bool Rule::isLocked() const
{
    return comment.contains(lockMark());
}

void Rule::setLocked(bool locked)
{
    comment.remove(lockMark());
    if (locked)
        comment = (u"# locked  "_s + comment).trimmed();
}

} // namespace rulewright
