#include "views/gremlins/gremlin_panel.h"

#include "models/gremlins/farm_fields.h"
#include "models/gremlins/gremlin_fields.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/section.h"

#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

/// A field with its hint written out under it.
QWidget* explainedField(Document& document, Field (*field)())
{
    return column({new FieldForm(document, [field] { return Fields{field()}; }),
                   makeLabel(LabelStyle::Note, [field] { return field().hint; })},
                  0);
}

/// A choice whose words need the panel's whole width.
QWidget* wideChoice(Document& document, Field (*field)())
{
    return new FieldForm(
        document, [field] { return Fields{field()}; }, Qt::Horizontal);
}

/// Starts the same gremlins again, with fresh luck.
QPushButton* makeAgainButton(Document& document, const QString& key, const Phrase& words)
{
    QPushButton* again = makeButton(key, words);
    QObject::connect(again, &QPushButton::clicked, again, [&document, words] {
        document.edit(words(), [](ScenarioEditor& editor) {
            int& number = editor.scenario().gremlins.colony.number;
            number = number % colonyNumberRange.max + 1;
        });
    });
    return again;
}

} // namespace

QWidget* GremlinPanel::make(Document& document)
{
    // In the order of their tabs.
    const std::array inputs{colony(document), farm(document), encounter(document), theft(document)};
    auto* subject = new Section(
        u"gremlinSubject"_s, [] { return tr("Another species"); },
        [&document] { return new FieldForm(document, GremlinFields::subject); });
    if (document.scenario().gremlins.ownGame) {
        subject->open();
    }
    QWidget* panel =
        sidePanelOf({column({inputs[0], inputs[1], inputs[2], inputs[3], subject}, 0), nullptr});
    follow(document, Change::View, panel, [&document, inputs] {
        for (std::size_t tab = 0; tab < inputs.size(); ++tab) {
            inputs.at(tab)->setVisible(tab == indexOf(document.view().gremlinsTab));
        }
    });
    return panel;
}

QWidget* GremlinPanel::colony(Document& document)
{
    QPushButton* again = makeAgainButton(document, u"newColony"_s, [] { return tr("New colony"); });
    return column(
        {
            makeLabel(LabelStyle::Title, [] { return tr("The colony"); }),
            explainedField(document, GremlinFields::colonyHp),
            explainedField(document, GremlinFields::pool),
            explainedField(document, GremlinFields::turns),
            row({again,
                 {makeLabel(LabelStyle::Note,
                            [] { return tr("The same start, with fresh luck."); }),
                  1}}),
            colonyFolds(document),
        },
        10);
}

QWidget* GremlinPanel::colonyFolds(Document& document)
{
    const auto founders = [&document] { return new FieldForm(document, GremlinFields::founders); };
    const auto living = [&document] {
        return column({explainedField(document, GremlinFields::fountains),
                       explainedField(document, GremlinFields::healing),
                       explainedField(document, GremlinFields::prey),
                       new FieldForm(document, [] { return Fields{GremlinFields::preyLevel()}; })});
    };
    const auto assumptions = [] {
        return makeLabel(LabelStyle::Note, [] {
            return tr("There is no map. In a turn each gremlin heals, may kill, then may divide; a "
                      "clone first moves on the next turn. Prey never runs out or fights back, and "
                      "clones inherit their parent's attitude.");
        });
    };
    return column(
        {
            new Section(
                u"colonyFounders"_s, [] { return tr("The first gremlins"); }, founders),
            new Section(
                u"colonyLiving"_s, [] { return tr("Fountains, healing and prey"); }, living),
            new Section(
                u"colonyAssumptions"_s, [] { return tr("What is assumed"); }, assumptions),
        },
        0);
}

QWidget* GremlinPanel::farm(Document& document)
{
    const auto heading = [](const Phrase& words) { return makeLabel(LabelStyle::Section, words); };
    const auto assumptions = [] {
        return makeLabel(LabelStyle::Note, [] {
            return tr("There is no map: under conflict a gremlin attacks any other, and grows by "
                      "each kill. The harvest takes no time and never fails, and the hero is never "
                      "hurt. An altar is at hand, and after each harvest the hero offers every "
                      "corpse that is at most 50 turns old.");
        });
    };
    QWidget* inputs = column(
        {row({{makeLabel(LabelStyle::Title, [] { return tr("The farm"); }), 1},
              makeAgainButton(document, u"newFarm"_s, [] { return tr("New farm"); })}),
         makeLabel(LabelStyle::Note,
                   [] {
                       return tr(
                           "Gremlins that kill each other under conflict gain HP, and so can "
                           "divide again. Each round ends with some conflict, and then a harvest.");
                   }),
         new FieldForm(document,
                       [] {
                           return Fields{GremlinFields::colonyHp(), GremlinFields::pool(),
                                         FarmFields::healing(), FarmFields::round()};
                       }),
         makeRule(), heading([] { return tr("Conflict"); }),
         new FieldForm(document, FarmFields::conflict), makeRule(),
         heading([] { return tr("Harvest"); }), new FieldForm(document, FarmFields::harvest),
         column({new Section(
                     u"farmFounders"_s, [] { return tr("The first gremlins"); },
                     [&document] { return new FieldForm(document, GremlinFields::founders); }),
                 new Section(
                     u"farmAssumptions"_s, [] { return tr("What is assumed"); }, assumptions)},
                0)},
        6);
    QWidget* holder = column({inputs});
    follow(document.gremlins().setup, holder, [&document, inputs] {
        inputs->setVisible(document.gremlins().setup.current()->game->hasFights());
    });
    return holder;
}

QWidget* GremlinPanel::encounter(Document& document)
{
    QWidget* inputs = column({makeLabel(LabelStyle::Title, [] { return tr("What happens to it"); }),
                              wideChoice(document, GremlinFields::event),
                              new FieldForm(document, GremlinFields::encounter)});
    inputs->setContentsMargins(0, 0, 0, 10);
    return inputs;
}

QWidget* GremlinPanel::theft(Document& document)
{
    QWidget* inputs = column(
        {makeLabel(LabelStyle::Title, [] { return tr("Whom the gremlin hits"); }),
         wideChoice(document, GremlinFields::target), new FieldForm(document, GremlinFields::theft),
         makeRule(), makeLabel(LabelStyle::Section, [] { return tr("The victim's powers"); }),
         new FieldForm(document, GremlinFields::intrinsics)});
    inputs->setContentsMargins(0, 0, 0, 10);
    return inputs;
}

} // namespace grownups
