#pragma once

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace grownups::io {

/// A word or mark of C. It refers to text that its Preprocessor keeps.
struct CToken {
    enum class Kind : std::uint8_t { Name, Number, String, Character, Mark };

    QStringView text;
    /// The constant that it stands for: MZ_SMALL, for the 1 that MZ_SMALL is defined as.
    QStringView constant;
    int file = 0; ///< Its place among the files that were read.
    int line = 0;
    /// For an opening bracket, how many tokens on it is closed. 0 if it never is.
    int closedAfter = 0;
    Kind kind = Kind::Mark;
    bool startsLine = false;
    bool followsSpace = false;
    bool isFinal = false; ///< It came out of the macro of its own name, and is not expanded again.
    bool keepsConstant = false; ///< It is part of a formula, whose name outlasts further expansion.

    bool is(QStringView word) const { return text == word; }
    bool isName() const { return kind == Kind::Name; }
    /// What the author wrote for it, if that was a name.
    QStringView name() const { return isName() && !keepsConstant ? text : constant; }
};

using CTokens = std::span<const CToken>;

/// Cuts the text of a C file into tokens, and drops its comments.
class CLexer
{
public:
    CLexer(QStringView text, int file) : m_rest(text), m_file(file) {}

    std::optional<CToken> next();
    /// The tokens up to the end of this line, but no more than `most`.
    std::vector<CToken> restOfLine(std::size_t most);
    /// The line of a comment that runs on to the end of the file.
    std::optional<int> unclosedComment() const { return m_unclosedComment; }
    /// The lines of comments that hold an LVL( and the start of another comment.
    const std::vector<int>& runOnComments() const { return m_runOnComments; }

private:
    void skipBlockComment();
    void skipSpace();
    void skip(qsizetype length);
    qsizetype lengthOfLineComment() const;
    qsizetype lengthOfQuoted() const;
    qsizetype lengthOfWord(bool isNumber) const;
    qsizetype lengthOfMark() const;

    QStringView m_rest;
    int m_file;
    int m_line = 1;
    bool m_startsLine = true;
    bool m_followsSpace = false;
    std::optional<int> m_unclosedComment;
    std::vector<int> m_runOnComments;
};

/// Sets `closedAfter`. A round bracket that is still open at a closing brace stays unclosed.
void matchBrackets(std::span<CToken> tokens);

/// The parts between the commas in the brackets that `tokens` begin with. None if those never
/// close.
std::vector<CTokens> argumentsOf(CTokens tokens);

/// The text of a string or character, without its quotes. Bytes given by number are UTF-8.
QString contentsOfQuoted(const CToken& token);

/// As the author wrote them, for a message.
QString spellingOf(CTokens tokens);

} // namespace grownups::io
