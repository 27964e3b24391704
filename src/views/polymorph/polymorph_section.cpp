#include "views/polymorph/polymorph_section.h"

#include "document/fights/fight_actions.h"
#include "models/fights/fight_fields.h"
#include "text/growth/event_text.h"
#include "views/fields/field_form.h"
#include "views/fights/fights_gate.h"
#include "views/species/species_picker.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/section.h"

#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace grownups {

QWidget* PolymorphSection::make(Document& document)
{
    return new Section(
        u"polymorphSection"_s, [] { return tr("Polymorph, or a lost level"); },
        [&document] { return makeControls(document); });
}

QWidget* PolymorphSection::makeControls(Document& document)
{
    const auto buttonFor = [&document](const QString& key, const Phrase& words,
                                       const std::function<void(FightActions)>& act) {
        QPushButton* button = makeButton(key, words);
        QObject::connect(button, &QPushButton::clicked, button,
                         [&document, act] { act(FightActions(document)); });
        return button;
    };
    QPushButton* byLuck = buttonFor(
        u"polymorphByLuck"_s, [] { return tr("Polymorph it"); },
        [](FightActions actions) { actions.polymorph({}); });
    QPushButton* odds = buttonFor(
        u"polymorphOdds"_s, [] { return tr("See the odds"); }, &FightActions::showPolymorphOdds);
    QPushButton* drain = buttonFor(
        u"loseLevel"_s, [] { return tr("Lose a level"); }, &FightActions::loseLevel);
    QPushButton* chosen = makeButton(u"polymorphInto"_s, [] { return tr("Choose a form…"); });
    QObject::connect(chosen, &QPushButton::clicked, chosen, [&document, chosen] {
        pickSpecies(document, chosen, {.answer = [&document](std::optional<SpeciesId> form) {
                        FightActions(document).polymorph(form);
                    }});
    });

    // The open section can push the history out of sight.
    QLabel* result = makeLabel(LabelStyle::Note);
    result->setObjectName("polymorphResult");
    QWidget* controls =
        column({new FieldForm(document, [] { return Fields{FightFields::polymorphSource()}; }),
                row({{byLuck, 1}, {chosen, 1}}, 4), row({{odds, 1}, {drain, 1}}, 4), result},
               4);
    QWidget* all =
        column({FightsGate::makeOffer(document, FightsGate::Subject::Monster), controls}, 0);
    follow(document, Change::Results, all, [&document, controls, result] {
        const Results& results = document.results();
        const HistoryRow& now = results.timeline[results.row];
        const bool isOwn = now.entry
                           && (std::holds_alternative<Polymorph>(now.entry->action)
                               || std::holds_alternative<LevelLoss>(now.entry->action));
        setOptionalText(result, isOwn ? text::EventText::headline(results, results.row) + u'\n'
                                            + text::EventText::result(now)
                                      : QString());
        controls->setVisible(document.results().game().hasFights());
        controls->setEnabled(FightActions(document).canPolymorphOrDrain());
    });
    return all;
}

} // namespace grownups
