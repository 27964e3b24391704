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
    const std::optional<GameId> game = askGame(status, document.scenario().game, parent);
    if (!game) {
        return;
    }
    // The species are offered from that game, which is not switched to until all is settled.
    Document inThatGame(document.catalog());
    io::Stored stored = io::Stored::fresh(document.catalog(), *game);
    stored.scenario.edits = document.scenario().edits;
    inThatGame.replace(stored);
    const World& world = inThatGame.results().world();
    std::optional<NamedSpecies> species = status.speciesIn(world, document.catalog().renames);
    if (!species) {
        species = askSpecies(status, inThatGame, parent);
    }
    if (species) {
        add(status, *species, world, document);
    }
}

void StatusPaste::add(const io::StatusLine& status, NamedSpecies species, const World& world,
                      Document& document)
{
    document.edit(tr("Paste monster"), [&](ScenarioEditor& editor) {
        editor.setGame(world.game);
        editor.scenario().forecast.petOnly = status.tame;
        editor.addNamed(status.monsterOf(species, world),
                        status.nameIn(world, document.catalog().renames).toStdString());
    });
}

std::optional<GameId> StatusPaste::askGame(const io::StatusLine& status, GameId current,
                                           QWidget* parent)
{
    if (std::ranges::count(status.games, current) > 0) {
        return current;
    }
    QMessageBox box(
        QMessageBox::Question, tr("Another Game?"),
        fill(tr("This line does not look like one from %1."), SpeciesText::title(current)),
        QMessageBox::Cancel, parent);
    std::map<QAbstractButton*, GameId> choices;
    for (const GameId game : status.games) {
        QPushButton* button = box.addButton(fill(tr("Switch to %1"), SpeciesText::title(game)),
                                            QMessageBox::AcceptRole);
        if (choices.empty()) {
            box.setDefaultButton(button);
        }
        choices[button] = game;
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
    const World& world = document.results().world();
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
    for (const SpeciesId id : status.likelySpecies(world)) {
        auto* button = new QPushButton(glyphIcon(Glyph::of(world[id])),
                                       withoutMnemonics(toText(world[id].name)));
        button->setObjectName(toText(world[id].name));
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
