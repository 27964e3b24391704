#include "views/growth/inspector/rules_tab.h"

#include "models/games/rule_fields.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/games/rule_words.h"
#include "text/tool_tip.h"
#include "views/fields/field_form.h"
#include "views/games/variant_actions.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/section.h"
#include "views/widgets/tool_button.h"
#include "views/widgets/translation.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace grownups {

using namespace Qt::StringLiterals;

QWidget* RulesTab::make(Document& document)
{
    using enum RuleGroup;
    return sidePanelOf({makeButtons(document),
                        column({makeSection(document, Threshold), makeSection(document, Limits),
                                makeSection(document, Magic), makeSection(document, HitDice),
                                makeSection(document, Birth), makeNotModelled(document)},
                               0),
                        nullptr});
}

QWidget* RulesTab::makeSection(Document& document, RuleGroup group)
{
    auto* section = new Section(
        u"rulesSection%1"_s.arg(static_cast<int>(group)),
        [group] { return text::RuleWords::heading(group); },
        [&document, group] {
            return new FieldForm(document, [group] { return RuleFields::of(group); });
        });
    if (group == RuleGroup::Threshold || group == RuleGroup::Limits) {
        section->open();
    }
    // A hidden widget follows nothing, so its holder does that for it.
    QWidget* holder = column({section}, 0);
    follow(document, Change::Results, holder, [&document, group, section] {
        section->setVisible(RuleFields::isOffered(group, document));
    });
    return holder;
}

QWidget* RulesTab::makeButtons(Document& document)
{
    QPushButton* save = makeButton(u"saveVariant"_s, [] { return tr("Save as a variant…"); });
    keepTranslated(save, [save] {
        save->setToolTip(text::toolTip(tr("Give your changes to rules and species a name and a "
                                          "file. They then stand among the games.")));
    });
    QToolButton* remove = makeIconButton(u"removeVariant"_s, u"trash"_s, [] {
        return tr("Take this variant off the list of games");
    });
    QObject::connect(save, &QPushButton::clicked, save,
                     [&document, save] { VariantActions(document, save->window()).askToSave(); });
    QObject::connect(remove, &QToolButton::clicked, remove,
                     [&document, remove] { VariantActions(document, remove->window()).remove(); });
    QWidget* buttons = row({{save, 1}, remove}, 4);
    follow(document, Change::Scenario, buttons, [&document, save, remove] {
        save->setEnabled(VariantActions(document, save).canSave());
        remove->setVisible(document.scenario().game.isVariant());
    });
    return buttons;
}

QWidget* RulesTab::makeNotModelled(Document& document)
{
    return new Section(
        u"notModelledSection"_s, [] { return tr("Not modelled in this game"); },
        [&document] {
            QLabel* label = makeLabel(LabelStyle::Note);
            label->setObjectName("notModelled");
            follow(document, Change::Results, label, [&document, label] {
                label->setText(text::NoteText::all(document.results().game()).join(u"\n\n"));
            });
            return label;
        });
}

} // namespace grownups
