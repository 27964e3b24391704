#include "io/games/rule_values.h"

#include "io/arguments.h"
#include "text/fill.h"

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

std::optional<int> RuleValues::read(Rule rule, const QString& typed)
{
    const RuleShape shape = shapeOf(rule);
    const QString word = typed.trimmed().toLower();
    if (shape.kind == RuleKind::Skill) {
        const std::optional<Skill> skill = fromWord<Skill>(word.toStdString());
        return skill ? std::optional(static_cast<int>(*skill)) : std::nullopt;
    }
    if (shape.kind == RuleKind::Switch && (word == u"true" || word == u"false")) {
        return word == u"true" ? 1 : 0;
    }
    if (shape.kind == RuleKind::NumberOrNone && word == u"none") {
        return shape.range.max;
    }
    bool isNumber = false;
    const int number = word.toInt(&isNumber);
    return isNumber && shape.range.contains(number) ? std::optional(number) : std::nullopt;
}

QString RuleValues::wrongValue(Rule rule)
{
    const auto [group, kind, range, usualRange] = shapeOf(rule);
    switch (kind) {
    case RuleKind::Switch: return tr("it must be true or false");
    case RuleKind::Skill:
        return fill(tr("it must be one of %1"), Arguments::choices<Skill>().join(u", "));
    case RuleKind::NumberOrNone:
        return fill(tr("it must be a whole number from %1 to %2, or \"none\""), range.min,
                    range.max);
    case RuleKind::Number: break;
    }
    return fill(tr("it must be a whole number from %1 to %2"), range.min, range.max);
}

QString RuleValues::wrongKey(const QString& key, const std::function<bool(Rule)>& isAllowed)
{
    QStringList keys;
    for (const Rule rule : allOf<Rule>()) {
        if (isAllowed(rule)) {
            keys << text::keyOf(rule);
        }
    }
    return fill(tr("\"%1\" is no rule of this game. Its rules are %2"), key.left(60),
                keys.join(u", "));
}

} // namespace grownups::io
