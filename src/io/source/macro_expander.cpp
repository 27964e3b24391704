#include "io/source/macro_expander.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "text/fill.h"

#include <variant>

namespace grownups::io {

std::optional<Macro> Macro::of(CTokens definition)
{
    if (definition.empty() || !definition.front().isName()) {
        return std::nullopt;
    }
    Macro macro{.name = definition.front().text};
    CTokens rest = definition.subspan(1);
    macro.takesArguments = !rest.empty() && rest.front().is(u"(") && !rest.front().followsSpace;
    for (bool followsName = false; macro.takesArguments && !rest.front().is(u")");) {
        const CToken& token = rest.front();
        if (token.isName() || (token.is(u"...") && !followsName)) {
            macro.parameters.push_back(token.isName() ? token.text : u"__VA_ARGS__");
        }
        macro.isVariadic = macro.isVariadic || token.is(u"...");
        followsName = token.isName();
        rest = rest.subspan(1);
        if (rest.empty() || macro.parameters.size() > mostMacroParameters) {
            return std::nullopt;
        }
    }
    macro.body.assign(rest.begin() + (macro.takesArguments ? 1 : 0), rest.end());
    return macro;
}

bool Macro::has(QStringView word) const
{
    return std::ranges::count(body, word, &CToken::text) > 0;
}

bool Macro::isFormula() const
{
    const bool hasNumber = std::ranges::count(body, CToken::Kind::Number, &CToken::kind) > 0;
    return !takesArguments && hasNumber && (has(u"+") || has(u"<<")) && !has(u",") && !has(u"|");
}

/// The tokens that are still to be scanned: first those that macros gave back, then the source's.
/// A macro cannot be called again until the last token that it gave has been taken.
class MacroExpander::Input
{
public:
    explicit Input(const Source& source) : m_source(source) {}

    std::optional<CToken> next()
    {
        while (!m_pending.empty()) {
            const Pending item = std::move(m_pending.back());
            m_pending.pop_back();
            if (const auto* token = std::get_if<CToken>(&item)) {
                return *token;
            }
            std::get<std::shared_ptr<Entry>>(item)->isExpanding = false;
        }
        return m_source();
    }

    void rescan(const std::shared_ptr<Entry>& macro, CTokens result)
    {
        macro->isExpanding = true;
        m_pending.emplace_back(macro);
        m_pending.insert(m_pending.end(), result.rbegin(), result.rend());
    }

    /// Takes a call's brackets and what is in them. Nothing if no bracket follows.
    std::optional<Arguments> arguments(const Macro& macro, MacroExpander& expander)
    {
        std::optional<CToken> token = next();
        if (!token || !token->is(u"(")) {
            if (token) {
                m_pending.emplace_back(*token);
            }
            return std::nullopt;
        }
        Arguments found(1);
        int depth = 0;
        for (token = next(); token && (depth > 0 || !token->is(u")")); token = next()) {
            expander.spend(1);
            depth += (token->is(u"(") ? 1 : 0) - (token->is(u")") ? 1 : 0);
            const bool takesRest = macro.isVariadic && found.size() >= macro.parameters.size();
            if (token->is(u",") && depth == 0 && !takesRest) {
                found.emplace_back();
            } else {
                found.back().push_back(*token);
            }
        }
        if (!token) {
            throw InputError(
                text::fill(tr("the bracket after %1 is never closed."), macro.name.toString()));
        }
        found.resize(macro.parameters.size());
        return found;
    }

private:
    using Pending = std::variant<CToken, std::shared_ptr<Entry>>;

    const Source& m_source;
    std::vector<Pending> m_pending; ///< The next is last.
};

void MacroExpander::define(Macro macro)
{
    spend(macro.body.size() + 1);
    const bool isKept = m_keeps(macro);
    const auto entry = std::make_shared<Entry>(Entry{std::move(macro), isKept});
    m_macros.insert(entry->macro.name, entry);
    if (isKept) {
        m_kept.insert(entry->macro.name, entry);
    }
}

std::optional<std::vector<CToken>> MacroExpander::bodyOf(QStringView name) const
{
    const std::shared_ptr<Entry> entry = m_macros.value(name);
    return entry ? std::optional(entry->macro.body) : std::nullopt;
}

const Macro* MacroExpander::keptMacro(QStringView name) const
{
    const std::shared_ptr<Entry> entry = m_kept.value(name);
    return entry ? &entry->macro : nullptr;
}

void MacroExpander::spend(std::size_t tokens)
{
    m_spent += tokens;
    if (m_spent > mostSourceTokens) {
        throw InputError(tr("with its macros, it grows to more than 4 million words and marks, "
                            "which is the limit."));
    }
}

std::vector<CToken> MacroExpander::expand(CTokens tokens, int depth)
{
    return expand(
        [&tokens]() -> std::optional<CToken> {
            return tokens.empty() ? std::nullopt
                                  : std::optional(std::exchange(tokens, tokens.subspan(1)).front());
        },
        depth);
}

std::vector<CToken> MacroExpander::expand(const Source& source, int depth)
{
    if (depth > deepestNesting) {
        throw InputError(text::fill(tr("macros are nested more than %1 deep, which is the limit."),
                                    deepestNesting));
    }
    std::vector<CToken> result;
    Input input(source);
    while (std::optional<CToken> token = input.next()) {
        spend(1 + static_cast<std::size_t>(token->text.size()) / lettersInAToken);
        const std::shared_ptr<Entry> entry =
            token->isName() ? m_macros.value(token->text) : nullptr;
        token->isFinal = token->isFinal || (entry && entry->isExpanding);
        std::optional<Arguments> arguments;
        if (entry && !entry->isKept && !token->isFinal) {
            arguments =
                entry->macro.takesArguments ? input.arguments(entry->macro, *this) : Arguments();
        }
        if (arguments) {
            input.rescan(entry, substitute(entry->macro, *token, *arguments, depth));
        } else {
            result.push_back(*token);
        }
    }
    return result;
}

/// The macro's own tokens get the place of the call, and those of its arguments keep theirs.
std::vector<CToken> MacroExpander::substitute(const Macro& macro, const CToken& call,
                                              const Arguments& arguments, int depth)
{
    const CTokens body = macro.body;
    const auto isMark = [&body](std::size_t at, QStringView mark) {
        return at < body.size() && body[at].is(mark);
    };
    std::vector<CToken> result;
    const bool keepsConstant = call.keepsConstant || macro.isFormula();
    bool leftIsEmpty = false;
    spend(body.size());
    for (std::size_t at = 0; at < body.size(); ++at) {
        const bool isPasted = isMark(at - 1, u"##");
        const bool isQuoted = macro.takesArguments && isMark(at - 1, u"#");
        if (isMark(at, u"##") || (macro.takesArguments && isMark(at, u"#"))) {
            continue;
        }
        CToken own = body[at];
        own.file = call.file;
        own.line = call.line;
        own.constant = macro.takesArguments || call.keepsConstant ? call.constant : macro.name;
        own.keepsConstant = keepsConstant;
        own.followsSpace = at == 0 ? call.followsSpace : own.followsSpace;
        const auto parameter = static_cast<std::size_t>(
            std::ranges::find(macro.parameters, own.text) - macro.parameters.begin());
        std::vector<CToken> piece{own};
        if (parameter < arguments.size() && isQuoted) {
            piece = {quoted(arguments[parameter], own)};
        } else if (parameter < arguments.size()) {
            piece = isPasted || isMark(at + 1, u"##") ? arguments[parameter]
                                                      : expand(arguments[parameter], depth + 1);
        }
        spend(piece.size());
        if (isPasted && !leftIsEmpty && !result.empty()) {
            paste(result, piece);
        } else {
            result.insert(result.end(), piece.begin(), piece.end());
            leftIsEmpty = piece.empty();
        }
    }
    return result;
}

void MacroExpander::paste(std::vector<CToken>& result, CTokens right)
{
    // As in GNU C, a comma that is pasted to the remaining arguments goes if there are none.
    if (CToken& left = result.back(); left.is(u",") && right.empty()) {
        result.pop_back();
    } else if (!left.is(u",") && !right.empty()) {
        left.text = keep(left.text.toString().append(right.front().text));
        left.isFinal = false;
        right = right.subspan(1);
    }
    result.insert(result.end(), right.begin(), right.end());
}

CToken MacroExpander::quoted(CTokens tokens, CToken place)
{
    QString words;
    for (const CToken& token : tokens) {
        spend(static_cast<std::size_t>(token.text.size()));
        words.append(token.followsSpace && !words.isEmpty() ? QStringView(u" ") : QStringView())
            .append(token.text);
    }
    place.kind = CToken::Kind::String;
    place.text = keep(u'"' + words + u'"');
    return place;
}

QStringView MacroExpander::keep(QString text)
{
    spend(static_cast<std::size_t>(text.size()));
    return m_madeTexts.emplace_back(std::move(text));
}

} // namespace grownups::io
