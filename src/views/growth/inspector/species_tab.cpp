#include "views/growth/inspector/species_tab.h"

#include "core/growth/birth.h"
#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "models/species/species_fields.h"
#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/findings.h"
#include "views/fields/field_form.h"
#include "views/growth/inspector/newborn_section.h"
#include "views/species/form_box.h"
#include "views/species/species_menu.h"
#include "views/theme/painting.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/section.h"
#include "views/widgets/tool_button.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

/// The first thing that the user's edits have made odd between these forms.
QString pairWarning(const std::vector<SpeciesId>& forms, const GameOverview& overview)
{
    for (const SpeciesId form : forms) {
        for (const SpeciesWarning& warning : pairWarningsOf(overview.game[form], overview.game)) {
            if (overview.edits.isOwn(warning.species) || overview.edits.isOwn(warning.other)) {
                const text::Finding finding = text::Findings::of(warning, overview.game);
                return text::fill(SpeciesTab::tr("%1: %2"), text::capitalised(finding.species),
                                  finding.message);
            }
        }
    }
    return {};
}

QWidget* formOf(Document& document, SpeciesFields::Group group)
{
    return new FieldForm(document, [group] { return SpeciesFields::of(group); });
}

} // namespace

SpeciesTab::SpeciesTab(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_form(new FormBox(u"form"_s, document)),
      m_pairWarning(makeLabel(LabelStyle::Warning)),
      m_egg(makeLabel(LabelStyle::Note))
{
    m_pairWarning->setObjectName("pairWarning");
    m_egg->setObjectName("egg");
    QToolButton* more =
        makeIconButton(u"speciesMenu"_s, u"more"_s, [] { return tr("More for this species"); });
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    SpeciesMenu::attach(more->menu(), document);
    (new QVBoxLayout(this))
        ->addWidget(sidePanelOf({row({{m_form, 1}, more}, 4),
                                 formOf(document, SpeciesFields::Group::Growth), m_pairWarning,
                                 m_egg, makeSections(), nullptr}));
    layout()->setContentsMargins({});
    followValue(document.growth().outlook, this,
                [this](const GrowthOutlook& outlook) { refresh(outlook); });
}

QWidget* SpeciesTab::makeSections()
{
    using Group = SpeciesFields::Group;
    const auto fields = [this](Group group) {
        return [this, group] { return formOf(m_document, group); };
    };
    auto* special = new Section(
        u"specialFormsSection"_s, [] { return tr("Other ways to grow"); },
        [this] {
            return column({makeLabel(LabelStyle::Note,
                                     [] {
                                         return tr("A few species grow into something else if they "
                                                   "are female, or if the level comes by magic.");
                                     }),
                           formOf(m_document, Group::SpecialForms)},
                          4);
        });
    follow(m_document, Change::Results, special, [this, special] {
        const Species& species = m_document.results().game()[m_document.results().inspected];
        if (species.femaleGrowsInto || species.magicGrowsInto) {
            special->open();
        }
    });
    return column(
        {
            special,
            new Section(
                u"limitsSection"_s, [] { return tr("Limits, and why"); },
                [this] { return makeLimits(); }),
            new Section(
                u"newbornSection"_s, [] { return tr("Newborns"); },
                [this] { return new NewbornSection(m_document); }),
            new Section(
                u"statsSection"_s, [] { return tr("Stats"); }, fields(Group::Stats)),
            new Section(
                u"attacksSection"_s, [] { return tr("Attacks"); }, fields(Group::Attacks)),
            new Section(
                u"traitsSection"_s, [] { return tr("Traits and resistances"); },
                fields(Group::Traits)),
            new Section(
                u"appearanceSection"_s, [] { return tr("Symbol and names"); },
                fields(Group::Appearance)),
        },
        0);
}

QWidget* SpeciesTab::makeLimits()
{
    QLabel* label = makeLabel(LabelStyle::Note);
    label->setObjectName("limits");
    follow(m_document, Change::Results, label, [this, label] {
        const Game& game = m_document.results().game();
        const SpeciesCaps limits =
            capsFrom(typicalMonster(game[m_document.results().inspected], game.rules), game);
        QStringList lines;
        for (const Route route : allOf<Route>()) {
            lines << text::CapText::explanation(limits[route], route, game);
        }
        label->setText(lines.join(u"\n\n"));
    });
    return label;
}

void SpeciesTab::refresh(const GrowthOutlook& outlook)
{
    const Results& results = m_document.results();
    const std::span<const SpeciesId> near = formsAround(results.monster().species, outlook.family);
    const std::vector<SpeciesId> forms(near.begin(), near.end());
    m_form->offer(forms, results);
    setOptionalText(m_egg,
                    text::PolymorphText::egg(results.game()[results.inspected], results.game()));
    setOptionalText(m_pairWarning, pairWarning(forms, *results.overview));
}

} // namespace grownups
