#include "io/source/entry_slips.h"

#include "io/limits.h"
#include "io/species/game_constants.h"
#include "text/fill.h"
#include "text/species/findings.h"

#include <QRegularExpression>

namespace grownups::io {

using text::fill;

namespace {

bool isReadByName(QStringView constant)
{
    static const QRegularExpression families(QStringLiteral("^(G|M[0-9A-RT-Z]|AT|AD)_"));
    return constant.contains(u'_') && constant.contains(families);
}

/// Nothing either for an entry that is read without the tree's headers, where none is defined.
std::optional<QString> firstUndefinedIn(CTokens tokens, const MacroExpander& macros,
                                        const EnumValues& enums)
{
    if (std::ranges::none_of(tokens, isReadByName, &CToken::constant)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find_if(tokens, [&](const CToken& token) {
        return token.isName() && isReadByName(token.text) && !enums.valueOf({&token, 1})
               && !GameConstants::isKnown(token.text.toString()) && !macros.isDefined(token.text);
    });
    return found == tokens.end() ? std::nullopt
                                 : std::optional(found->text.left(longestName).toString());
}

bool choosesAmongConstants(CTokens argument)
{
    const auto chooses = [](const CToken& token) {
        return (token.is(u"?") || token.is(u"~") || token.is(u"^"))
               && !isReadByName(token.constant);
    };
    return std::ranges::any_of(argument, chooses)
           && std::ranges::any_of(argument, isReadByName, &CToken::name);
}

} // namespace

EntrySlips EntrySlips::of(const CToken& call, const std::vector<CTokens>& arguments,
                          const MacroExpander& macros, const EnumValues& enums)
{
    EntrySlips slips;
    if (const Macro* macro = macros.keptMacro(call.text);
        macro != nullptr && !macro->isVariadic && macro->parameters.size() != arguments.size()) {
        slips.errors << fill(
            tr("It has %1 arguments and %2 takes %3, so some values may be misread."),
            static_cast<int>(arguments.size()), call.text.toString(),
            static_cast<int>(macro->parameters.size()));
    }
    const CTokens all(arguments.front().data(), std::to_address(arguments.back().end()));
    if (const std::optional<QString> name = firstUndefinedIn(all, macros, enums)) {
        const std::optional<QString> near = GameConstants::nearest(*name);
        slips.errors << fill(tr("%1 is not defined in the tree."), *name)
                            + (near ? u' ' + text::Findings::question({.meant = *near})
                                    : QString());
    }
    for (const CTokens argument : arguments) {
        if (choosesAmongConstants(argument)) {
            slips.warnings << fill(
                tr("In \"%1\", ?, ~ and ^ are not applied to flags, sizes and kinds of attack."),
                spellingOf(argument));
        }
    }
    return slips;
}

} // namespace grownups::io
