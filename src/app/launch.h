#pragma once

#include "app/main_window.h"
#include "text/translations.h"
#include "views/lessons/papers/papers.h"
#include "views/theme/theme.h"

#include <QCommandLineParser>

namespace grownups {

/// What the program's command line asks for. Bad input throws InputError.
class Launch
{
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    explicit Launch(const QStringList& arguments);

    /// Whether these arguments are answered without a window. It can be asked before Qt starts.
    static bool isHeadless(const QStringList& arguments);

    /// The help, the version or the list of lessons, if that is all that is wanted.
    std::optional<QString> reply() const;
    bool exports() const;
    ThemeChoice theme() const;
    Language language() const;
    bool presents() const;
    /// Opens what is asked for. `usualGame` is for when nothing else names one.
    void setUp(MainWindow& window, Document& document, GameId usualGame) const;
    /// The status line, if the user has to be asked for its species or its game.
    std::optional<QString> openQuestion(const Document& document) const;
    /// A picture, or one of a lesson's papers.
    void exportFile(MainWindow& window, Document& document) const;

private:
    std::optional<QString> option(const char* name) const;
    void openWork(MainWindow& window, Document& document, GameId usualGame) const;
    void importBestiary(MainWindow& window, Document& document) const;
    void showMonster(Document& document) const;
    /// Nothing if a picture is asked for.
    std::optional<PaperOrder> paperOrder() const;
    void exportPicture(MainWindow& window, Document& document) const;

    QCommandLineParser m_parser;
};

} // namespace grownups
