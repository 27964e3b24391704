#include "views/growth/inspector/newborn_section.h"

#include "core/growth/birth_odds.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/growth/birth_text.h"
#include "text/tool_tip.h"
#include "views/theme/painting.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace grownups {

using namespace text;

NewbornSection::NewbornSection(Document& document, QWidget* parent) : QWidget(parent)
{
    QLabel* odds = makeLabel(LabelStyle::Note);
    odds->setObjectName("birthOdds");
    auto* roll = makeButton(QStringLiteral("rollNewborn"), [] { return tr("Roll a newborn"); });
    connect(roll, &QPushButton::clicked, this,
            [&document] { UserActions(document).rollNewborn(document.results().inspected); });
    auto* pets = new QHBoxLayout;
    pets->setSpacing(4);
    for (const std::string_view name : startingPets) {
        auto* pet = new QPushButton(toText(name));
        pet->setObjectName(pet->text());
        keepTranslated(
            pet, [=] { pet->setToolTip(tr("A starting pet: born at depth 1 to a level 1 hero")); });
        connect(pet, &QPushButton::clicked, this,
                [&document, name] { UserActions(document).rollStartingPet(name); });
        follow(document, Change::Results, pet, [&document, name, pet] {
            pet->setEnabled(document.results().game().bestiary.named(name).has_value());
        });
        pets->addWidget(pet);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});

    column->addWidget(odds);
    column->addWidget(roll);
    column->addWidget(makeLabel(LabelStyle::Note, [] { return tr("Or a starting pet:"); }));
    column->addLayout(pets);

    follow(document, Change::Results | Change::Scenario, this, [&document, odds] {
        const Game& game = document.results().game();
        const Species& species = game[document.results().inspected];
        const Birthplace place = document.place();
        const BirthOdds birth = birthOddsOf(species, place, game.rules);
        const QString gaps = (text::NoteText::about(species, game, {NoteTopic::Birth}) + u'\n'
                              + text::NoteText::general(game, NoteTopic::Birth))
                                 .trimmed();
        odds->setText(
            fill(tr("At depth %1 and hero's level %2, as set below:"), place.depth, place.heroLevel)
            + u'\n'
            + fill(tr("Level %1. %2\nHP %3. %4"), BirthText::spread(birth.level),
                   BirthText::levelReason(species, place, birth, game.rules),
                   BirthText::spread(birth.maxHp), BirthText::hpReason(birth))
            + (gaps.isEmpty() ? gaps : u'\n' + gaps));
    });
}

void NewbornSection::attach(QMenu* menu, Document& document)
{
    const auto refill = [menu, &document] {
        const Game& game = document.results().game();
        const Species& species = game[document.results().inspected];
        const Birthplace place = document.place();
        menu->clear();
        menu->addAction(glyphIcon(Glyph::of(species)),
                        withoutMnemonics(fill(tr("%1, at depth %2 and hero level %3"), species.name,
                                              place.depth, place.heroLevel)),
                        [&document, id = species.id] { UserActions(document).rollNewborn(id); });
        menu->addSection(tr("Starting pets"));
        for (const std::string_view name : startingPets) {
            if (const auto pet = game.bestiary.named(name)) {
                menu->addAction(glyphIcon(Glyph::of(game[*pet])), toText(name),
                                [&document, name] { UserActions(document).rollStartingPet(name); });
            }
        }
    };
    connect(menu, &QMenu::aboutToShow, menu, refill);
    refill();
}

} // namespace grownups
