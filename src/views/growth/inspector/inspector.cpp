#include "views/growth/inspector/inspector.h"

#include "document/forecast/forecast_values.h"
#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "models/growth/monster_fields.h"
#include "models/species/species_fields.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/growth/cap_text.h"
#include "text/species/findings.h"
#include "text/species/species_text.h"
#include "text/tables/wiki_text.h"
#include "text/tool_tip.h"
#include "ui_inspector.h"
#include "views/fields/field_form.h"
#include "views/growth/events/events_panel.h"
#include "views/growth/events/history_panel.h"
#include "views/growth/inspector/newborn_section.h"
#include "views/growth/inspector/roster_box.h"
#include "views/species/species_menu.h"
#include "views/theme/painting.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/section.h"
#include "views/widgets/translation.h"

namespace grownups {

using namespace text;

namespace {

/// The first thing that the user's edits have made odd between these forms.
QString pairWarning(const std::vector<SpeciesId>& forms, const GameOverview& overview)
{

    for (const SpeciesId form : forms) {
        for (const SpeciesWarning& warning : pairWarningsOf(overview.game[form], overview.game)) {
            if (overview.edits.isOwn(warning.species) || overview.edits.isOwn(warning.other)) {
                const Finding finding = Findings::of(warning, overview.game);
                return fill(Inspector::tr("%1: %2"), capitalised(finding.species), finding.message);
            }
        }
    }
    return {};
}

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_ui(std::make_unique<Ui::Inspector>())
{
    setUpForm(*m_ui, this);
    fillLikeCard(this);
    fillLikeCard(m_ui->content);
    grownups::setStyle(m_ui->heading, LabelStyle::Heading);
    grownups::setStyle(m_ui->outlook, LabelStyle::Note);
    grownups::setStyle(m_ui->wikiHint, LabelStyle::Note);
    grownups::setStyle(m_ui->pairWarning, LabelStyle::Warning);
    grownups::setStyle(m_ui->forecast, LabelStyle::Plain);
    m_ui->forecast->setForegroundRole(QPalette::Link);
    // Two lines always, so that the sliders stay under the pointer as the sentence changes.
    m_ui->forecast->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    grownups::setStyle(m_ui->monsterTitle, LabelStyle::Section);
    grownups::setStyle(m_ui->speciesTitle, LabelStyle::Section);
    m_ui->speciesTitle->setMinimumWidth(fontMetrics().height() * 6);
    // A long name must wrap or be cut, and never widen the panel.
    m_ui->heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    RosterBox::attach(m_ui->roster, document);
    m_ui->addMonster->setIcon(lineIcon(QStringLiteral("plus")));
    m_ui->addMonster->setMenu(new QMenu(this));
    NewbornSection::attach(m_ui->addMonster->menu(), document);
    m_ui->removeMonster->setIcon(lineIcon(QStringLiteral("trash")));
    connect(m_ui->removeMonster, &QToolButton::clicked, this,
            [&document] { UserActions(document).removeMonster(); });
    m_ui->monsterSlot->addWidget(new FieldForm(document, MonsterFields::monster));

    m_ui->monsterSlot->addWidget(new EventsPanel(document));
    m_ui->monsterSlot->addWidget(new HistoryPanel(document));
    m_ui->speciesMenu->setIcon(lineIcon(QStringLiteral("more")));
    m_ui->speciesMenu->setMenu(new QMenu(this));
    SpeciesMenu::attach(m_ui->speciesMenu->menu(), document);
    connect(m_ui->form, &QComboBox::activated, this, [this](int index) {
        m_document.updateView([&](ViewState& view) {
            view.selection.form = m_ui->form->itemData(index).value<SpeciesId>();
        });
    });
    m_ui->speciesSlot->addWidget(
        new FieldForm(document, [] { return SpeciesFields::of(SpeciesFields::Group::Growth); }));
    addSections();
    followValue(document.growth().outlook, this,
                [this](const GrowthOutlook& outlook) { refresh(outlook); });
    follow(document.forecasts().killsToGoal, this, [this] { showForecast(); });
}

Inspector::~Inspector() = default;

void Inspector::addSections()
{
    using Group = SpeciesFields::Group;
    const auto add = [this](const char* key, const Phrase& title,
                            const std::function<QWidget*()>& make) {
        m_ui->sections->addWidget(new Section(QString::fromLatin1(key), title, make));
    };
    const auto formOf = [this](Group group) {
        return [this, group] {
            return new FieldForm(m_document, [group] { return SpeciesFields::of(group); });
        };
    };
    add(
        "limitsSection", [] { return tr("Limits, and why"); }, [this] { return makeLimits(); });
    add(
        "newbornSection", [] { return tr("Newborns"); },
        [this] { return new NewbornSection(m_document); });
    add(
        "statsSection", [] { return tr("Stats"); }, formOf(Group::Stats));
    add(
        "attacksSection", [] { return tr("Attacks"); }, formOf(Group::Attacks));
    add(
        "traitsSection", [] { return tr("Traits and resistances"); }, formOf(Group::Traits));
    add(
        "appearanceSection", [] { return tr("Symbol and names"); }, formOf(Group::Appearance));
}

QWidget* Inspector::makeLimits()
{
    QLabel* label = makeLabel(LabelStyle::Note);
    label->setObjectName("limits");
    follow(m_document, Change::Results, label, [this, label] {
        const Game& game = m_document.results().game();
        const SpeciesCaps limits =
            capsFrom(typicalMonster(game[m_document.results().inspected], game.rules), game);
        QStringList lines;
        for (const Route route : allOf<Route>()) {
            lines << CapText::explanation(limits[route], route, game);
        }
        label->setText(lines.join(QStringLiteral("\n\n")));
    });
    return label;
}

void Inspector::showForecast()
{
    const std::shared_ptr<const KillsToGoal> forecast =
        m_document.forecasts().killsToGoal.current();
    m_ui->forecast->setVisible(!m_document.results().monster().dead);
    if (forecast) {
        m_ui->forecast->setText(ForecastText::answer(*forecast, m_document.forecastQuery().prey,
                                                     m_document.results().game())
                                + u'.');
        m_ui->forecast->setToolTip(
            text::toolTip(ForecastText::detail(*forecast) + u'\n'
                          + tr("The Forecast page sets the target and the victims.")));
    } else if (const QString status = m_document.forecasts().killsToGoal.status();
               !status.isEmpty()) {
        m_ui->forecast->setText(status);
        m_ui->forecast->setToolTip({});
    }
}

void Inspector::refresh(const GrowthOutlook& outlook)
{
    const Results& results = m_document.results();
    const Game& game = results.game();
    const Monster& monster = results.monster();
    m_ui->glyph->setGlyph(Glyph::of(game[monster.species]));
    m_ui->heading->setText(SpeciesText::heading(results.name, monster, game));
    m_ui->outlook->setText(CapText::outlook(monster, outlook.nextForm, outlook.cap, game));

    m_ui->monsterTitle->setText(
        results.row == 0 ? tr("This monster")
                         : fill(tr("This monster, after event %1"), static_cast<int>(results.row)));
    setOptionalText(m_ui->wikiHint, WikiText::hint(results.inspected, *results.overview));
    m_ui->removeMonster->setEnabled(
        std::holds_alternative<MonsterId>(m_document.view().selection.subject));

    const std::span<const SpeciesId> near = formsAround(monster.species, outlook.family);
    std::vector<SpeciesId> forms(near.begin(), near.end());
    if (std::ranges::count(forms, results.inspected) == 0) {
        forms.push_back(results.inspected);
    }
    setOptionalText(m_ui->pairWarning, pairWarning(forms, *results.overview));
    std::vector<ComboItem> items;
    items.reserve(forms.size());
    for (const SpeciesId form : forms) {
        items.push_back(
            {toText(game[form].name), Glyph::of(game[form]), QVariant::fromValue(form)});
    }
    setItems(m_ui->form, items, QVariant::fromValue(results.inspected));
}

} // namespace grownups
