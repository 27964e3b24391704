#include "views/fights/fights_page.h"

#include "document/fights/fight_actions.h"
#include "document/fights/fight_values.h"
#include "models/fights/fight_fields.h"
#include "models/growth/victim_fields.h"
#include "text/pets/pet_text.h"
#include "views/fields/field_form.h"
#include "views/fights/fight_answers.h"
#include "views/fights/fights_gate.h"
#include "views/growth/inspector/roster_box.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/view_controls.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace grownups {

FightsPage::FightsPage(const PageContext& context) : Page(context.document)
{
    QTabBar* tabs = viewTabs(
        document(), &ViewState::fightsTab, u"fightsTabs"_s, [] { return tr("Views of fights"); },
        [] {
            return QStringList{tr("Who turns up"), tr("One duel"), tr("Peaceful people"),
                               tr("Polymorph")};
        });
    setStage(lazyStack(
                 document(), [this] { return static_cast<int>(document().view().fightsTab); },
                 [this](int tab) { return makeTab(static_cast<FightsTab>(tab)); }),
             tabs);

    QWidget* duelPanel = makeDuelPanel();
    duelPanel->setParent(this);
    duelPanel->hide();
    follow(document(), anyState, this, [this, duelPanel, inspector = context.inspector()] {
        const Results& results = document().results();
        const bool setsUpDuel = document().view().fightsTab == FightsTab::Duel
                                && results.game().hasFights() && !results.monster().dead;
        setSidePanel(setsUpDuel ? duelPanel : inspector);
    });
}

QWidget* FightsPage::makeTab(FightsTab tab)
{

    // The sliders stand above an answer, so that a longer one never moves them.
    QWidget* content = nullptr;
    switch (tab) {
    case FightsTab::Floor:
        content = column(
            {onCard(column({makePlaceSliders(), FightAnswers::floor(document())}, 3)),
             {row({{place(ExhibitId::Foes), 11},
                   {column({{place(ExhibitId::Duel), 6}, {place(ExhibitId::DuelByLevel), 5}}), 9}}),
              1}});
        break;
    case FightsTab::Duel:
        content =
            row({{place(ExhibitId::Duel), 1},
                 {column({{place(ExhibitId::DuelByLevel), 1}, {place(ExhibitId::WatchedDuel), 1}}),
                  1}});
        break;
    case FightsTab::Peaceful:
        return column(
            {onCard(makePlaceSliders()),
             {row({{place(ExhibitId::Boldness), 1}, {place(ExhibitId::PeacefulPeople), 1}}), 1}});
    case FightsTab::Polymorph:
        content =
            column({makePolymorphAnswer(),
                    {row({{place(ExhibitId::Polymorph), 3}, {place(ExhibitId::Keepers), 2}}), 1}});
        break;
    }
    return FightsGate::around(content, document(), FightsGate::Subject::Monster);
}

QWidget* FightsPage::makePolymorphAnswer()
{
    QPushButton* play = makeButton(u"playPolymorph"_s, [] { return tr("Polymorph it"); });
    QPushButton* map = makeButton(u"formsOnMap"_s, [] { return tr("Show on the map"); });
    connect(play, &QPushButton::clicked, this, [this] { FightActions(document()).polymorph({}); });
    connect(map, &QPushButton::clicked, this,
            [this] { FightActions(document()).showFormsOnMap(); });
    auto* source = new FieldForm(document(), [] { return Fields{FightFields::polymorphSource()}; });
    QWidget* card =
        onCard(column({makePlaceSliders(), row({{source, 1}, {row({play, map, nullptr}), 1}}, 16),
                       FightAnswers::polymorph(document())},
                      3));
    follow(document(), Change::Results, card, [this, play] {
        // Nobody rolls dice for a followed pet.
        play->setVisible(document().results().pet() == nullptr);
        play->setEnabled(FightActions(document()).canPolymorphOrDrain());
    });
    return card;
}

QWidget* FightsPage::makePlaceSliders()
{
    QWidget* sliders =
        row({{new FieldForm(document(), [] { return Fields{VictimFields::depth()}; }), 1},
             {new FieldForm(document(), [] { return Fields{VictimFields::heroLevel()}; }), 1}},
            16);
    QLabel* note = makeLabel(LabelStyle::Note);
    note->setObjectName("placeNote");
    QWidget* all = column({sliders, note}, 0);
    follow(document(), Change::Results, all, [this, note] {
        setOptionalText(note, document().results().pet() != nullptr
                                  ? tr("A change here goes into your pet's history. To look ahead, "
                                       "undo it afterwards.")
                                  : QString());
    });
    return all;
}

QWidget* FightsPage::makeDuelPanel()
{
    QLabel* followed = makeLabel(LabelStyle::Note);
    auto* foe = new FieldForm(document(), [this] { return FightFields::foe(document()); });
    QWidget* panel = sidePanelOf(
        {makeLabel(LabelStyle::Section, [] { return tr("The pet"); }), new RosterBox(document()),
         followed, new FieldForm(document(), FightFields::pet), makeRule(),
         makeLabel(LabelStyle::Section, [] { return tr("The foe"); }), foe, makeRule(),
         makeLabel(LabelStyle::Section, [] { return tr("The place"); }),
         new FieldForm(document(),
                       [] {
                           return Fields{VictimFields::depth(), VictimFields::heroLevel()};
                       }),
         nullptr});
    follow(document().fights().duel, panel, [foe] { foe->refresh(); });
    follow(document(), Change::Results, panel, [this, followed] {
        const Results& results = document().results();
        setOptionalText(followed,
                        results.pet() != nullptr
                            ? text::PetText::summary(results.states(), results.monster().hp) + u'\n'
                                  + tr("The duel is worked out over all that it may be.")
                            : QString());
    });
    return panel;
}

} // namespace grownups
