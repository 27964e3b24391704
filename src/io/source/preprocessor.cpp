#include "io/source/preprocessor.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "io/source/c_expression.h"
#include "text/fill.h"

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

/// Those of a compiler on Linux that the games' headers ask about.
constexpr std::array<QStringView, 4> predefinedMacros{u"__STDC__ 1", u"__STDC_VERSION__ 199901L",
                                                      u"__linux__ 1", u"__unix__ 1"};

} // namespace

Preprocessor::Preprocessor(SourceTree& tree, const QString& file, MacroExpander::Keeps keeps,
                           const Progress& progress)
    : m_tree(tree),
      m_progress(progress),
      m_macros(std::move(keeps)),
      m_config(tree.find(u"config.h"_s, file).value_or(QString()))
{
    for (const QStringView definition : predefinedMacros) {
        CLexer lexer(definition, 0);
        m_macros.define(Macro::of(std::array{lexer.next().value(), lexer.next().value()}).value());
    }
    enter(file);
    if (!m_config.isEmpty()) {
        enter(m_config);
    }
    try {
        m_tokens = m_macros.expand([this] { return nextTaken(); });
    } catch (const InputError& error) {
        throw InputError(text::Findings::place(placeOf(m_latest)) + u": "_s + error.message());
    }
    matchBrackets(m_tokens);
}

void Preprocessor::enter(const QString& file)
{
    checkIn(m_progress, 0);
    if (m_open.size() > deepestInclude) {
        throw InputError(fill(tr("includes are nested more than %1 deep, which is the limit."),
                              static_cast<int>(deepestInclude)));
    }
    const QString& contents = m_tree.read(file).text;
    m_lettersRead += contents.size();
    if (m_lettersRead > largestInput) {
        throw InputError(tr("it includes more than 16 MB, which is the limit."));
    }
    if (!m_files.contains(file)) {
        m_files << file;
    }
    const auto number = static_cast<int>(m_files.indexOf(file));
    m_open.push_back({CLexer(contents, number), number});
}

void Preprocessor::leave()
{
    const OpenFile& file = m_open.back();
    for (const int line : file.lexer.runOnComments()) {
        report(
            false, {.file = file.file, .line = line},
            tr("This comment hides an entry and runs on into another comment. Is its */ missing?"));
    }
    if (const std::optional<int> line = file.lexer.unclosedComment()) {
        report(true, {.file = file.file, .line = *line}, tr("This comment is never closed."));
    } else if (!file.conditions.empty()) {
        report(true, file.conditions.back().start, tr("This #if has no #endif."));
    }
    m_open.pop_back();
}

bool Preprocessor::isTaking() const
{
    return m_open.back().conditions.empty() || m_open.back().conditions.back().isTaken;
}

std::optional<CToken> Preprocessor::nextTaken()
{
    while (!m_open.empty()) {
        const std::optional<CToken> token = m_open.back().lexer.next();
        if (!token) {
            leave();
            continue;
        }
        m_latest = *token;
        if (token->startsLine && token->is(u"#")) {
            obey(*token);
        } else if (isTaking()) {
            return token;
        }
    }
    return std::nullopt;
}

void Preprocessor::obey(const CToken& hash)
{
    const std::vector<CToken> line = m_open.back().lexer.restOfLine(longestDirective + 1);
    if (line.size() > longestDirective) {
        throw InputError(fill(tr("this line has more than %1 words and marks, which is the limit."),
                              static_cast<int>(longestDirective)));
    }
    if (line.empty()) {
        return;
    }
    const CToken& word = line.front();
    const CTokens rest = CTokens(line).subspan(1);
    if (obeyCondition(word, rest) || !isTaking()) {
        return;
    }
    if (std::optional<Macro> macro = word.is(u"define") ? Macro::of(rest) : std::nullopt) {
        m_macros.define(std::move(*macro));
    } else if (word.is(u"undef") && !rest.empty()) {
        m_macros.undefine(rest.front().text);
    } else if (word.is(u"include") && !rest.empty()) {
        include(word, rest);
    } else if (word.is(u"pragma") && !rest.empty() && rest.front().is(u"once")) {
        m_onceOnly << m_files[hash.file];
    } else if (!word.is(u"pragma") && !word.is(u"line")) {
        report(false, hash, fill(tr("#%1 is passed over."), spellingOf(line)));
    }
}

bool Preprocessor::obeyCondition(const CToken& word, CTokens rest)
{
    std::vector<Condition>& conditions = m_open.back().conditions;
    if (word.is(u"if") || word.is(u"ifdef") || word.is(u"ifndef")) {
        if (conditions.size() > deepestNesting) {
            throw InputError(
                fill(tr("#if is nested more than %1 deep, which is the limit."), deepestNesting));
        }
        conditions.push_back({.start = word, .isDecided = !isTaking()});
    } else if (!word.is(u"elif") && !word.is(u"else") && !word.is(u"endif")) {
        return false;
    }
    if (conditions.empty()) {
        report(true, word, fill(tr("This #%1 has no #if."), word.text.toString()));
    } else if (word.is(u"endif")) {
        conditions.pop_back();
    } else {
        Condition& condition = conditions.back();
        condition.isTaken = !condition.isDecided && (word.is(u"else") || holds(word, rest));
        condition.isDecided = condition.isDecided || condition.isTaken;
    }
    return true;
}

/// A macro that has been expanded to a number was defined, so a number after "defined" counts as
/// true.
std::vector<CToken> Preprocessor::withDefinedAnswered(CTokens condition) const
{
    std::vector<CToken> tokens;
    for (bool asks = false; const CToken& token : condition) {
        if (token.is(u"defined")) {
            asks = true;
        } else if (token.kind != CToken::Kind::Mark && std::exchange(asks, false)) {
            tokens.push_back(
                {.text = !token.isName() || m_macros.isDefined(token.text) ? u"1" : u"0",
                 .kind = CToken::Kind::Number});
        } else {
            tokens.push_back(token);
        }
    }
    return tokens;
}

bool Preprocessor::holds(const CToken& word, CTokens condition)
{
    if (word.text.endsWith(u"def") && !condition.empty()) {
        return m_macros.isDefined(condition.front().text) == word.is(u"ifdef");
    }
    // A macro can itself ask whether another is defined.
    const std::vector<CToken> tokens =
        withDefinedAnswered(m_macros.expand(withDefinedAnswered(condition)));
    const std::optional<qint64> value = valueOfExpression(tokens, [](QStringView) { return 0; });
    if (!value) {
        report(false, word,
               fill(tr("The condition \"%1\" is not understood, and counts as false."),
                    spellingOf(condition)));
    }
    return value.value_or(0) != 0;
}

void Preprocessor::include(const CToken& word, CTokens rest)
{
    if (++m_includes > mostIncludes) {
        throw InputError(
            fill(tr("it includes more than %1 files, which is the limit."), mostIncludes));
    }
    const bool isQuoted = rest.front().kind == CToken::Kind::String;
    const QString name =
        isQuoted ? contentsOfQuoted(rest.front()) : spellingOf(rest).remove(u'<').remove(u'>');
    const std::optional<QString> file = m_tree.find(name, m_files[word.file]);
    // Some ports keep their own copies of the system's headers, away from the game's.
    if (file && (isQuoted || file->split(u'/').contains(u"include"))) {
        if (!m_onceOnly.contains(*file)) {
            enter(*file);
        }
    } else if (!rest.front().is(u"<")) {
        report(false, word,
               fill(tr("%1 is not in this tree, so what it defines is unknown."),
                    name.left(longestName)));
    }
}

void Preprocessor::report(bool isError, const CToken& at, const QString& message)
{
    if (m_findings.size() < mostSourceFindings) {
        m_findings.push_back({.isError = isError,
                              .code = u"not-understood"_s,
                              .place = placeOf(at),
                              .message = message});
    }
}

std::vector<text::Finding> Preprocessor::findingsIn(const QSet<QString>& files) const
{
    std::vector<text::Finding> found;
    std::set<text::FilePlace> places;
    std::ranges::copy_if(m_findings, std::back_inserter(found), [&](const text::Finding& finding) {
        // A file can be included twice. An error in any file can hide part of the table.
        return (finding.isError || files.contains(finding.place.file)
                || finding.place.file == m_config)
               && places.insert(finding.place).second;
    });
    return found;
}

} // namespace grownups::io
