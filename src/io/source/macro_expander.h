#pragma once

#include "io/source/c_tokens.h"

#include <QCoreApplication>
#include <QHash>

#include <deque>
#include <functional>
#include <memory>

namespace grownups::io {

struct Macro {
    QStringView name;
    bool takesArguments = false;
    bool isVariadic = false; ///< Its last parameter takes all the remaining arguments.
    std::vector<QStringView> parameters;
    std::vector<CToken> body;

    /// Whether its body has this word or mark.
    bool has(QStringView word) const;
    /// Whether it is a constant that is worked out from others, as in "AD_LAST + 1". It then means
    /// something of its own, unlike another name for a constant, or a set of flags.
    bool isFormula() const;
    /// From what follows #define. Nothing if that is no definition.
    static std::optional<Macro> of(CTokens definition);
};

/// Holds the macros of one C file, and expands them as a compiler does.
class MacroExpander
{
    Q_DECLARE_TR_FUNCTIONS(MacroExpander)

public:
    using Source = std::function<std::optional<CToken>()>;
    /// Whether a macro's calls are to stay as they are written.
    using Keeps = std::function<bool(const Macro&)>;

    explicit MacroExpander(Keeps keeps) : m_keeps(std::move(keeps)) {}

    void define(Macro macro);
    void undefine(QStringView name) { m_macros.remove(name); }
    bool isDefined(QStringView name) const { return m_macros.contains(name); }
    /// Nothing if it is not defined.
    std::optional<std::vector<CToken>> bodyOf(QStringView name) const;
    /// The last definition of a macro that is kept, even if it has been undefined since.
    const Macro* keptMacro(QStringView name) const;

    /// These throw InputError if the result passes a limit.
    std::vector<CToken> expand(const Source& source, int depth = 0);
    std::vector<CToken> expand(CTokens tokens, int depth = 0);

private:
    struct Entry {
        Macro macro;
        bool isKept = false;
        bool isExpanding = false;
    };
    class Input;
    using Arguments = std::vector<std::vector<CToken>>;

    std::vector<CToken> substitute(const Macro& macro, const CToken& call,
                                   const Arguments& arguments, int depth);
    void paste(std::vector<CToken>& result, CTokens right);
    CToken quoted(CTokens tokens, CToken place);
    QStringView keep(QString text);
    void spend(std::size_t tokens);

    Keeps m_keeps;
    QHash<QStringView, std::shared_ptr<Entry>> m_macros;
    QHash<QStringView, std::shared_ptr<Entry>> m_kept;
    std::deque<QString> m_madeTexts;
    std::size_t m_spent = 0;
};

} // namespace grownups::io
