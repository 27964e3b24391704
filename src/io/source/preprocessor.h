#pragma once

#include "core/progress.h"
#include "io/source/macro_expander.h"
#include "io/source/source_tree.h"
#include "text/species/findings.h"

#include <QSet>

namespace grownups::io {

/// One C file as a compiler would see it after the tree's config.h: with its includes, without its
/// comments and what #if leaves out, and with its macros expanded. Headers that the tree lacks,
/// such as the system's, are passed over. The tree must outlive it.
class Preprocessor
{
    Q_DECLARE_TR_FUNCTIONS(Preprocessor)

public:
    /// Throws InputError if a limit is passed.
    Preprocessor(SourceTree& tree, const QString& file, MacroExpander::Keeps keeps,
                 const Progress& progress);

    CTokens tokens() const { return m_tokens; }
    const MacroExpander& macros() const { return m_macros; }
    text::FilePlace placeOf(const CToken& token) const { return {m_files[token.file], token.line}; }
    /// What it could not make sense of in these files and in config.h, and its errors in any.
    std::vector<text::Finding> findingsIn(const QSet<QString>& files) const;

private:
    struct Condition {
        CToken start;
        bool isTaken = false;   ///< The present branch is.
        bool isDecided = false; ///< No later branch can be.
    };

    struct OpenFile {
        CLexer lexer;
        int file = 0;
        std::vector<Condition> conditions;
    };

    void enter(const QString& file);
    void leave();
    std::optional<CToken> nextTaken();
    bool isTaking() const;
    void obey(const CToken& hash);
    bool obeyCondition(const CToken& word, CTokens rest);
    std::vector<CToken> withDefinedAnswered(CTokens condition) const;
    bool holds(const CToken& word, CTokens condition);
    void include(const CToken& word, CTokens rest);
    void report(bool isError, const CToken& at, const QString& message);

    SourceTree& m_tree;
    const Progress& m_progress;
    MacroExpander m_macros;
    QString m_config;
    QStringList m_files;
    QSet<QString> m_onceOnly;
    std::vector<OpenFile> m_open; ///< Each is included by the one before.
    CToken m_latest;
    qsizetype m_lettersRead = 0;
    int m_includes = 0;
    std::vector<CToken> m_tokens;
    std::vector<text::Finding> m_findings;
};

} // namespace grownups::io
