#include "views/pets/pet_panel.h"

#include "document/pets/pet_actions.h"
#include "models/growth/monster_fields.h"
#include "text/pets/pet_text.h"
#include "views/fields/field_form.h"
#include "views/growth/events/history_panel.h"
#include "views/growth/events/victims_section.h"
#include "views/growth/inspector/rules_tab.h"
#include "views/pets/misfit_notice.h"
#include "views/pets/odds_strip.h"
#include "views/pets/other_game_notice.h"
#include "views/pets/sighting_buttons.h"
#include "views/widgets/eliding_button.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tool_button.h"

namespace grownups {

using namespace Qt::StringLiterals;

QWidget* PetPanel::makeOdds(Document& document)
{
    QLabel* summary = makeLabel(LabelStyle::Plain);
    summary->setObjectName("petSummary");
    // It has two lines even when it needs one, so that the buttons stay under the pointer.
    summary->setMinimumHeight(2 * summary->fontMetrics().lineSpacing());
    follow(document, Change::Results, summary, [&document, summary] {
        summary->setText(
            text::PetText::summary(document.results().states(), document.results().monster().hp));
    });
    return column({new OtherGameNotice(document), summary, new OddsStrip(document)}, 0);
}

QWidget* PetPanel::makePasteButton(const PetCommands& commands)
{
    auto* paste = new ElidingButton(u"pasteMessages"_s);
    keepTranslated(paste, [paste] {
        paste->setWords(tr("Paste the game's messages"),
                        tr("Paste the game's messages or a stethoscope's line. Ctrl+V and a middle "
                           "click do the same."));
    });
    QObject::connect(paste, &QPushButton::clicked, paste, commands.paste);
    return paste;
}

QWidget* PetPanel::make(Document& document, const PetCommands& commands)
{
    QToolButton* compact = makeIconButton(u"showCompact"_s, u"compact"_s, [] {
        return tr("Open a compact window that stays on top");
    });
    QObject::connect(compact, &QToolButton::clicked, compact, commands.showCompactWindow);

    auto* tryIt = new ElidingButton(u"tryFromHere"_s);
    QObject::connect(tryIt, &QPushButton::clicked, tryIt,
                     [&document] { PetActions(document).tryFromHere(); });
    follow(document, Change::Results, tryIt, [&document, tryIt] {
        tryIt->setWords(tr("Try something from here"),
                        tr("Try something from here, on a copy in its likeliest state. Its own "
                           "record stays as it is."));
        tryIt->setEnabled(!document.results().monster().dead);
    });
    auto* name = new FieldForm(
        document, [] { return Fields{MonsterFields::name()}; }, Qt::Horizontal);

    return sidePanelOf({makeOdds(document),
                        new SightingButtons(document),
                        row({{makePasteButton(commands), 1}, compact}, 4),
                        column({new MisfitNotice(document), makeRule()}, 2),
                        {new HistoryPanel(document), 1},
                        row({{name, 2}, {tryIt, 5}}, 4),
                        column({VictimsSection::make(document, VictimsSection::Level::Inside),
                                RulesTab::makeSection(document, RuleGroup::Circumstances)},
                               0)});
}

} // namespace grownups
