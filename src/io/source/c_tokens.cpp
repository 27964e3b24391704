#include "io/source/c_tokens.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace grownups::io {

namespace {

bool isInName(QChar letter)
{
    return letter.isLetterOrNumber() || letter == u'_' || letter == u'$';
}

} // namespace

void CLexer::skip(qsizetype length)
{
    m_line += static_cast<int>(std::ranges::count(m_rest.first(length), QChar(u'\n')));
    m_rest = m_rest.sliced(length);
}

/// A backslash at the end of a line joins the next one to it.
qsizetype CLexer::lengthOfLineComment() const
{
    qsizetype end = m_rest.indexOf(u'\n');
    while (end > 0 && m_rest[end - 1] == u'\\') {
        end = m_rest.indexOf(u'\n', end + 1);
    }
    return end < 0 ? m_rest.size() : end;
}

void CLexer::skipBlockComment()
{
    const qsizetype end = m_rest.indexOf(u"*/", 2);
    if (end < 0) {
        m_unclosedComment = m_line;
    } else if (const QStringView words = m_rest.sliced(2, end - 2);
               words.contains(u"/*") && words.contains(u"LVL(")) {
        m_runOnComments.push_back(m_line);
    }
    skip(end < 0 ? m_rest.size() : end + 2);
}

void CLexer::skipSpace()
{
    for (; !m_rest.isEmpty(); m_followsSpace = true) {
        const QChar first = m_rest.front();
        if (first.isSpace()) {
            m_startsLine = m_startsLine || first == u'\n';
            skip(1);
        } else if (first == u'\\') {
            const auto* end = std::find_if(m_rest.begin() + 1, m_rest.end(), [](QChar letter) {
                return letter != u' ' && letter != u'\t';
            });
            skip(end - m_rest.begin() + (end != m_rest.end() && *end == u'\n' ? 1 : 0));
        } else if (first == u'/' && m_rest.startsWith(u"//")) {
            skip(lengthOfLineComment());
        } else if (first == u'/' && m_rest.startsWith(u"/*")) {
            skipBlockComment();
        } else {
            return;
        }
    }
}

/// A quote that is not closed ends with its line, since skipped text may have a lone apostrophe.
qsizetype CLexer::lengthOfQuoted() const
{
    qsizetype end = 1;
    while (end < m_rest.size() && m_rest[end] != u'\n') {
        if (m_rest[end] == m_rest.front()) {
            return end + 1;
        }
        end += m_rest[end] == u'\\' ? 2 : 1;
    }
    return std::min(end, m_rest.size());
}

qsizetype CLexer::lengthOfWord(bool isNumber) const
{
    return std::ranges::find_if_not(m_rest,
                                    [isNumber](QChar letter) {
                                        return isInName(letter) || (isNumber && letter == u'.');
                                    })
           - m_rest.begin();
}

qsizetype CLexer::lengthOfMark() const
{
    constexpr std::array<QStringView, 10> longMarks{u"...", u"##", u"<<", u">>", u"<=",
                                                    u">=",  u"==", u"!=", u"&&", u"||"};
    const auto* mark = std::ranges::find_if(longMarks, [this](QStringView each) {
        return each.front() == m_rest.front() && m_rest.startsWith(each);
    });
    return mark == longMarks.end() ? 1 : mark->size();
}

std::optional<CToken> CLexer::next()
{
    skipSpace();
    if (m_rest.isEmpty()) {
        return std::nullopt;
    }
    CToken token{.file = m_file,
                 .line = m_line,
                 .startsLine = std::exchange(m_startsLine, false),
                 .followsSpace = std::exchange(m_followsSpace, false)};
    const QChar first = m_rest.front();
    qsizetype length = 0;
    if (first == u'"' || first == u'\'') {
        token.kind = first == u'"' ? CToken::Kind::String : CToken::Kind::Character;
        length = lengthOfQuoted();
    } else if (first.isDigit() || (first == u'.' && m_rest.size() > 1 && m_rest[1].isDigit())) {
        token.kind = CToken::Kind::Number;
        length = lengthOfWord(true);
    } else if (isInName(first)) {
        token.kind = CToken::Kind::Name;
        length = lengthOfWord(false);
    } else {
        length = lengthOfMark();
    }
    token.text = m_rest.first(length);
    skip(length);
    return token;
}

std::vector<CToken> CLexer::restOfLine(std::size_t most)
{
    std::vector<CToken> tokens;
    for (skipSpace(); !m_startsLine && !m_rest.isEmpty() && tokens.size() < most; skipSpace()) {
        tokens.push_back(next().value());
    }
    return tokens;
}

void matchBrackets(std::span<CToken> tokens)
{
    std::vector<CToken*> open;
    for (CToken& token : tokens) {
        if (token.is(u"(") || token.is(u"{")) {
            open.push_back(&token);
        }
        while (token.is(u"}") && !open.empty() && open.back()->is(u"(")) {
            open.pop_back();
        }
        if (!open.empty() && (token.is(u"}") || (token.is(u")") && open.back()->is(u"(")))) {
            open.back()->closedAfter = static_cast<int>(&token - open.back());
            open.pop_back();
        }
    }
}

std::vector<CTokens> argumentsOf(CTokens tokens)
{
    std::vector<CTokens> arguments;
    const auto end = static_cast<std::size_t>(tokens.empty() ? 0 : tokens.front().closedAfter);
    for (std::size_t start = 1, at = 1; at <= end && end < tokens.size(); ++at) {
        if (at == end || tokens[at].is(u",")) {
            arguments.push_back(tokens.subspan(start, at - start));
            start = at + 1;
        } else {
            at += static_cast<std::size_t>(tokens[at].closedAfter);
        }
    }
    return arguments;
}

QString contentsOfQuoted(const CToken& token)
{
    static const QRegularExpression escape(
        QStringLiteral(R"(\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.)))"));
    const QString inside =
        token.text.mid(1, std::max<qsizetype>(0, token.text.size() - 2)).toString();
    QByteArray bytes;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(inside)) {
        bytes += (inside.mid(done, match.capturedStart() - done) + match.captured(3)).toUtf8();
        if (match.captured(3).isEmpty()) {
            bytes += static_cast<char>(match.captured(1).toInt(nullptr, 8)
                                       + match.captured(2).toInt(nullptr, 16));
        }
        done = match.capturedEnd();
    }
    return QString::fromUtf8(bytes) + inside.mid(done);
}

QString spellingOf(CTokens tokens)
{
    constexpr qsizetype longest = 80;
    QString words;
    QStringView lastConstant;
    for (const CToken& token : tokens) {
        const bool isNamed = !token.constant.isEmpty();
        if (words.size() < longest && (!isNamed || token.constant != lastConstant)) {
            words += token.followsSpace ? QStringView(u" ") : QStringView();
            words += isNamed ? token.constant : token.text;
        }
        lastConstant = token.constant;
    }
    return words.left(longest).trimmed();
}

} // namespace grownups::io
