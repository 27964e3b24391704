#include "views/growth/status_paste.h"

#include "text/fill.h"
#include "text/species/species_text.h"
#include "text/tool_tip.h"
#include "views/species/species_browser.h"
#include "views/theme/painting.h"
#include "views/widgets/label_styles.h"

#include <QDialog>
#include <QGridLayout>
#include <QMessageBox>
#include <QPushButton>

namespace grownups {

using namespace text;

void StatusPaste::run(const QString& text, Document& document, QWidget* parent)
{
    const io::StatusLine status = io::StatusLine::read(text);
    const std::optional<GameId> gameId = askGame(status, document, parent);
    if (!gameId) {
        return;
    }
    // The species are offered from that game, which is not switched to until all is settled.
    Document inThatGame(document.catalog());
    io::SavedWork work = io::SavedWork::fresh(document.catalog(), *gameId);
    work.scenario.edits = document.scenario().edits;
    inThatGame.replace(work);
    const Game& game = inThatGame.results().game();
    std::optional<NamedSpecies> species = status.speciesIn(game, document.catalog().renames);
    if (!species) {
        species = askSpecies(status, inThatGame, parent);
    }
    if (species) {
        add(status, *species, game, document);
    }
}

void StatusPaste::add(const io::StatusLine& status, NamedSpecies species, const Game& game,
                      Document& document)
{
    document.edit(tr("Paste monster"), [&](ScenarioEditor& editor) {
        editor.setGame(game.id);
        editor.scenario().victims.petOnly = status.tame;
        editor.addNamed(status.monsterOf(species, game),
                        status.nameIn(game, document.catalog().renames).toStdString());
    });
}

std::optional<GameId> StatusPaste::askGame(const io::StatusLine& status, const Document& document,
                                           QWidget* parent)
{
    const GameCatalog& catalog = document.catalog();
    const GameId current = document.scenario().game;
    const std::vector<GameId> games = status.gamesIn(catalog);
    if (std::ranges::count(games, current) > 0) {
        return current;
    }
    QMessageBox box(
        QMessageBox::Question, tr("Another Game?"),
        fill(tr("This line does not look like one from %1."), catalog.info(current).title),
        QMessageBox::Cancel, parent);
    std::map<QAbstractButton*, GameId> choices;
    for (const GameId gameId : games) {
        QPushButton* button = box.addButton(fill(tr("Switch to %1"), catalog.info(gameId).title),
                                            QMessageBox::AcceptRole);
        if (choices.empty()) {
            box.setDefaultButton(button);
        }
        choices[button] = gameId;
    }
    choices[box.addButton(tr("Stay"), QMessageBox::AcceptRole)] = current;
    box.exec();
    const auto chosen = choices.find(box.clickedButton());
    return chosen == choices.end() ? std::nullopt : std::optional(chosen->second);
}

std::optional<NamedSpecies> StatusPaste::askSpecies(const io::StatusLine& status,
                                                    const Document& document, QWidget* parent)
{
    constexpr int columns = 2;
    const Game& game = document.results().game();
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Which Species?"));
    fillLikeCard(&dialog);
    std::optional<NamedSpecies> answer;
    const auto choose = [&](NamedSpecies species) {
        answer = species;
        dialog.accept();
    };
    auto* grid = new QGridLayout(&dialog);
    grid->addWidget(makeLabel(LabelStyle::Title,
                              fill(tr("What is “%1”? These fit its figures best:"), status.who)),
                    0, 0, 1, columns);
    int place = columns;
    for (const SpeciesId id : status.likelySpecies(game)) {
        auto* button = new QPushButton(glyphIcon(Glyph::of(game[id])),
                                       withoutMnemonics(toText(game[id].name)));
        button->setObjectName(toText(game[id].name));
        QObject::connect(button, &QPushButton::clicked, &dialog, [choose, id] { choose({id}); });
        grid->addWidget(button, place / columns, place % columns);
        ++place;
    }
    auto* browser = new SpeciesBrowser(document);
    QObject::connect(browser, &SpeciesBrowser::chosen, &dialog, choose);
    grid->addWidget(browser, place / columns + 1, 0, 1, columns);
    dialog.resize(QSize(28, 32) * dialog.fontMetrics().height());
    dialog.exec();
    return answer;
}

} // namespace grownups
