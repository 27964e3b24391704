#include "views/growth/inspector/inspector.h"

#include "document/forecast/forecast_values.h"
#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "models/growth/monster_fields.h"
#include "models/growth/roster_model.h"
#include "models/growth/victim_fields.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/games/note_text.h"
#include "text/growth/cap_text.h"
#include "text/species/species_text.h"
#include "text/tables/wiki_text.h"
#include "text/tool_tip.h"
#include "views/fields/field_form.h"
#include "views/growth/events/events_panel.h"
#include "views/growth/events/history_panel.h"
#include "views/growth/inspector/newborn_section.h"
#include "views/growth/inspector/rules_tab.h"
#include "views/growth/inspector/species_tab.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/glyph_tile.h"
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

namespace {

void showForecast(const Document& document, QLabel& label)
{
    auto& value = document.forecasts().killsToGoal;
    if (document.results().monster().dead) {
        label.clear();
    } else if (const std::shared_ptr<const KillsToGoal> forecast = value.current()) {
        label.setText(text::ForecastText::answer(*forecast, document.forecastQuery().prey,
                                                 document.results().game()));
        label.setToolTip(text::toolTip(text::ForecastText::detail(*forecast)));
    } else if (const QString status = value.status(); !status.isEmpty()) {
        label.setText(status);
        label.setToolTip({});
    }
}

} // namespace

Inspector::Inspector(Document& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    fillLikeCard(this);
    QWidget* top = column({makeRoster(), makeHeader(), makeTabBar()}, 4);
    top->setContentsMargins(12, 8, 10, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(top);
    layout->addWidget(makeRule());
    layout->addWidget(lazyStack(
                          document,
                          [&document] { return static_cast<int>(document.view().inspectorTab); },
                          [this](int tab) -> QWidget* {
                              switch (static_cast<InspectorTab>(tab)) {
                              case InspectorTab::Species: return new SpeciesTab(m_document);
                              case InspectorTab::Rules: return RulesTab::make(m_document);
                              case InspectorTab::Monster: break;
                              }
                              return makeMonsterTab();
                          }),
                      1);
    layout->addWidget(makePlace());
}

QWidget* Inspector::makeRoster()
{
    auto* box = new QComboBox;
    auto* model = new RosterModel(m_document, box);
    box->setObjectName("roster");
    box->setModel(model);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    keepTranslated(box, [box] {
        box->setAccessibleName(tr("Your monsters"));
        box->setToolTip(
            tr("Your monsters. An example becomes one of them with its first event or edit."));
    });
    connect(box, &QComboBox::activated, this, [this, model](int row) {
        if (const auto id = model->monsterAt(row)) {
            UserActions(m_document).selectMonster(*id);
        }
    });

    QToolButton* add =
        makeIconButton(u"addMonster"_s, u"plus"_s, [] { return tr("Roll a newborn"); });
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    NewbornSection::attach(add->menu(), m_document);
    QToolButton* remove =
        makeIconButton(u"removeMonster"_s, u"trash"_s, [] { return tr("Remove this monster"); });
    connect(remove, &QToolButton::clicked, this,
            [this] { UserActions(m_document).removeMonster(); });

    follow(m_document, Change::Results, box, [this, box, model, remove] {
        box->setCurrentIndex(model->selectedRow());
        remove->setEnabled(std::holds_alternative<MonsterId>(m_document.view().selection.subject));
    });
    return row({{box, 1}, add, remove}, 4);
}

QWidget* Inspector::makeHeader()
{
    auto* glyph = new GlyphTile;
    QLabel* heading = makeLabel(LabelStyle::Heading);
    QLabel* outlook = makeLabel(LabelStyle::Note);
    QLabel* forecast = makeLabel(LabelStyle::Plain);
    heading->setObjectName("heading");
    outlook->setObjectName("outlook");
    forecast->setObjectName("forecast");
    forecast->setForegroundRole(QPalette::Link);
    // A long name must wrap or be cut, and never widen the panel.
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Hidden, it keeps its line, so that the controls under it are where they were on the last
    // page.
    QSizePolicy policy = forecast->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    forecast->setSizePolicy(policy);

    followValue(m_document.growth().outlook, this, [=, this](const GrowthOutlook& ahead) {
        const Results& results = m_document.results();
        const Monster& monster = results.monster();
        glyph->setGlyph(Glyph::of(results.game()[monster.species]));
        heading->setText(text::SpeciesText::heading(results.name, monster, results.game()));
        outlook->setText(
            text::CapText::outlook(monster, ahead.nextForm, ahead.cap, results.game()));
    });
    follow(m_document.forecasts().killsToGoal, forecast,
           [this, forecast] { showForecast(m_document, *forecast); });
    // The Forecast page has this as its headline.
    follow(m_document, Change::View, this, [this, forecast] {
        forecast->setVisible(m_document.view().page != PageId::Forecast);
        // A rule can make it wrap, which must not move the slider that is being dragged.
        const int lines = m_document.view().inspectorTab == InspectorTab::Rules ? 2 : 0;
        forecast->setMinimumHeight(lines * forecast->fontMetrics().lineSpacing());
    });
    return column({row({glyph, {column({heading, outlook}, 0), 1}}), forecast}, 2);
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

QWidget* Inspector::makeMonsterTab()
{
    auto* history = new HistoryPanel(m_document);

    QLabel* wikiHint = makeLabel(LabelStyle::Note);
    wikiHint->setObjectName("wikiHint");
    follow(m_document, Change::Results, history, [this, wikiHint] {
        const Results& results = m_document.results();
        const SpeciesId first = results.timeline.front().monster.species;
        const QString gaps = text::NoteText::about(results.game()[results.monster().species],
                                                   results.game(), {NoteTopic::Growth});
        setOptionalText(wikiHint,
                        (text::WikiText::hint(first, *results.overview) + u'\n' + gaps).trimmed());
    });
    return sidePanelOf({wikiHint,
                        new FieldForm(m_document, MonsterFields::identity, Qt::Horizontal),
                        new FieldForm(m_document, MonsterFields::monster),
                        makeRule(),
                        column({new EventsPanel(m_document),
                                RulesTab::makeSection(m_document, RuleGroup::Circumstances)},
                               0),
                        makeRule(),
                        {history, 1}});
}

QWidget* Inspector::makePlace()
{
    const Phrase title = [this] {
        const Birthplace& place = m_document.scenario().place;
        return text::fill(tr("At depth %1, hero's level %2"), place.depth, place.heroLevel);
    };
    auto* section = new Section(u"placeSection"_s, title,
                                [this] { return new FieldForm(m_document, VictimFields::place); });
    section->setContentsMargins(12, 0, 10, 0);
    keepTranslated(section, [section] {
        section->setToolTip(text::toolTip(tr("The place in the dungeon. It decides who turns up as "
                                             "a victim, and how strong a newborn is.")));
    });
    follow(m_document, Change::Scenario, section,
           [this, section, title, wasOnFloor = false]() mutable {
               section->setTitle(title());
               const bool isOnFloor = m_document.scenario().victims.source == VictimSource::Floor;
               if (!std::exchange(wasOnFloor, isOnFloor) && isOnFloor) {
                   section->open();
               }
           });
    return section;
}

} // namespace grownups
