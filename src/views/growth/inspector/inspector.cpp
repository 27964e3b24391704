#include "views/growth/inspector/inspector.h"

#include "document/scenario/user_actions.h"
#include "models/growth/monster_fields.h"
#include "models/growth/victim_fields.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/tables/wiki_text.h"
#include "text/tool_tip.h"
#include "views/fields/field_form.h"
#include "views/growth/events/events_panel.h"
#include "views/growth/events/history_panel.h"
#include "views/growth/inspector/monster_header.h"
#include "views/growth/inspector/newborn_section.h"
#include "views/growth/inspector/roster_box.h"
#include "views/growth/inspector/rules_tab.h"
#include "views/growth/inspector/species_tab.h"
#include "views/pets/follow_dialog.h"
#include "views/pets/pet_panel.h"
#include "views/polymorph/polymorph_section.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/section.h"
#include "views/widgets/tool_button.h"
#include "views/widgets/view_controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace grownups {

Inspector::Inspector(Document& document, PetCommands pets, QWidget* parent)
    : QWidget(parent), m_document(document), m_pets(std::move(pets))
{
    fillLikeCard(this);
    QWidget* top = column({makeRoster(), makeHeader(), makeTabBar()}, 4);
    top->setContentsMargins(12, 8, 10, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(top);
    layout->addWidget(makeRule());
    layout->addWidget(
        lazyStack(
            document, [&document] { return static_cast<int>(document.view().inspectorTab); },
            [this](int tab) -> QWidget* {
                switch (static_cast<InspectorTab>(tab)) {
                case InspectorTab::Species: return new SpeciesTab(m_document);
                case InspectorTab::Rules: return RulesTab::make(m_document);
                case InspectorTab::Monster: break;
                }
                return lazyStack(
                    m_document, [this] { return m_document.results().pet() != nullptr ? 1 : 0; },
                    [this](int isFollowed) {
                        return isFollowed == 1 ? PetPanel::make(m_document, m_pets)
                                               : makeMonsterTab();
                    });
            }),
        1);
    layout->addWidget(makePlace());
}

QWidget* Inspector::makeRoster()
{
    QToolButton* add =
        makeIconButton(u"addMonster"_s, u"plus"_s, [] { return tr("Add a monster"); });
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    NewbornSection::attach(add->menu(), m_document);
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] {
        add->menu()->addSeparator();
        add->menu()->addAction(tr("Follow My Pet…"),
                               [this] { FollowDialog::run(m_document, this); });
    });
    QToolButton* remove =
        makeIconButton(u"removeMonster"_s, u"trash"_s, [] { return tr("Remove this monster"); });
    connect(remove, &QToolButton::clicked, this,
            [this] { UserActions(m_document).removeMonster(); });

    follow(m_document, Change::Results, remove, [this, remove] {
        remove->setEnabled(std::holds_alternative<MonsterId>(m_document.view().selection.subject));
    });
    return row({{new RosterBox(m_document), 1}, add, remove}, 4);
}

QWidget* Inspector::makeHeader()
{
    auto* header = new MonsterHeader(m_document);
    follow(m_document, Change::View | Change::Results, this, [this, header] {
        // The Forecast page has the forecast as its headline.
        header->showForecast(m_document.view().page != PageId::Forecast);
        header->keepTwoLinesForForecast(m_document.view().inspectorTab == InspectorTab::Rules
                                        || m_document.results().pet() != nullptr);
    });
    return header;
}

QWidget* Inspector::makeTabBar()
{
    QTabBar* tabs = viewTabs(
        m_document, &ViewState::inspectorTab, u"inspectorTabs"_s, [] { return tr("What to edit"); },
        [] {
            return QStringList{tr("Monster"), tr("Species"), tr("Rules")};
        });
    follow(m_document, Change::Results, tabs, [this, tabs] {
        const auto mark = [tabs](InspectorTab tab, bool isEdited) {
            if (isEdited == tabs->tabIcon(static_cast<int>(tab)).isNull()) {
                tabs->setTabIcon(static_cast<int>(tab), isEdited ? editedIcon() : QIcon());
            }
        };
        const GameEdits& edits = m_document.results().overview->edits;
        const auto circumstances = std::ranges::count_if(
            edits.rules, [](const auto& edit) { return isCircumstance(edit.first); });
        mark(InspectorTab::Monster, circumstances > 0);
        mark(InspectorTab::Species, !edits.changed.empty() || !edits.genocided->empty());
        mark(InspectorTab::Rules, std::ssize(edits.rules) > circumstances);
    });
    return tabs;
}

/// It is an invitation, which goes once it has been taken up. The menus still have the command.
QWidget* Inspector::makeFollowButton()
{
    auto* follows = makeButton(u"followPet"_s, [] { return tr("Follow my pet"); });
    keepTranslated(follows, [follows] {
        follows->setToolTip(text::toolTip(tr("For a pet in a real game: tell it what you see, and "
                                             "it works out the odds. You need no stethoscope.")));
    });
    connect(follows, &QPushButton::clicked, this, [this] { FollowDialog::run(m_document, this); });

    QWidget* holder = column({follows});
    follow(m_document, Change::Scenario, holder, [this, follows] {
        follows->setVisible(
            std::ranges::none_of(m_document.scenario().roster, [](const RosterMonster& each) {
                return each.following.has_value();
            }));
    });
    return holder;
}

QWidget* Inspector::makeMonsterTab()
{
    auto* history = new HistoryPanel(m_document);

    QLabel* wikiHint = makeLabel(LabelStyle::Note);
    wikiHint->setObjectName("wikiHint");
    follow(m_document, Change::Results, history, [this, wikiHint] {
        const Results& results = m_document.results();
        const SpeciesId first = firstInFamily(results.timeline, results.row).species;
        const QString gaps = text::NoteText::about(results.game()[results.monster().species],
                                                   results.game(), {NoteTopic::Growth});
        setOptionalText(wikiHint,
                        (text::WikiText::hint(first, *results.overview) + u'\n' + gaps).trimmed());
    });
    return sidePanelOf({makeFollowButton(),
                        wikiHint,
                        new FieldForm(m_document, MonsterFields::identity, Qt::Horizontal),
                        new FieldForm(m_document, MonsterFields::monster),
                        makeRule(),
                        column({new EventsPanel(m_document), PolymorphSection::make(m_document),
                                RulesTab::makeSection(m_document, RuleGroup::Circumstances)},
                               0),
                        makeRule(),
                        {history, 1}});
}

QWidget* Inspector::makePlace()
{
    const Phrase title = [this] {
        const Birthplace place = m_document.place();
        return text::fill(tr("At depth %1, hero's level %2"), place.depth, place.heroLevel);
    };
    auto* section = new Section(u"placeSection"_s, title,
                                [this] { return new FieldForm(m_document, VictimFields::place); });
    section->setContentsMargins(12, 0, 10, 0);
    keepTranslated(section, [section] {
        section->setToolTip(text::toolTip(tr("The place in the dungeon. It decides who turns up as "
                                             "a victim, and how strong a newborn is.")));
    });
    follow(m_document, Change::Scenario | Change::Results, section,
           [this, section, title, wasOnFloor = false]() mutable {
               section->setTitle(title());
               const bool isOnFloor = m_document.scenario().victims.source == VictimSource::Floor;
               if (!std::exchange(wasOnFloor, isOnFloor) && isOnFloor
                   && m_document.results().pet() == nullptr) {
                   section->open();
               }
           });
    // The Fights page has the place on its stage.
    QWidget* holder = column({section});
    follow(m_document, Change::View, holder,
           [this, section] { section->setVisible(m_document.view().page != PageId::Fights); });
    return holder;
}

} // namespace grownups
