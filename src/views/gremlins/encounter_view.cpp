#include "views/gremlins/encounter_view.h"

#include "document/gremlins/gremlin_values.h"
#include "models/gremlins/gremlin_fields.h"
#include "text/fill.h"
#include "text/gremlins/encounter_text.h"
#include "text/gremlins/gremlin_text.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/glyph_tile.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/translation.h"

#include <QPushButton>
#include <QScrollArea>

namespace grownups {

using namespace text;

EncounterView::EncounterView(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_glyph(new GlyphTile),
      m_name(makeLabel(LabelStyle::Heading)),
      m_card(makeLabel(LabelStyle::Plain)),
      m_rule(makeLabel(LabelStyle::Note)),
      m_result(makeLabel(LabelStyle::Title)),
      m_keep(makeButton(QStringLiteral("keepOutcome"), [] { return tr("Go on from here"); })),
      m_outcomes(new TableView(
          QStringLiteral("outcomes"), [] { return tr("Possible outcomes"); }, 1))
{
    m_card->setObjectName("gremlinCard");
    m_rule->setObjectName("encounterRule");
    m_result->setObjectName("encounterResult");
    m_result->setForegroundRole(QPalette::LinkVisited);
    auto* play = makeButton(QStringLiteral("playEncounter"), [] { return tr("Roll the dice"); });
    play->setDefault(true);
    connect(play, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Gremlin event"), [](ScenarioEditor& editor) {
            int& tries = editor.scenario().gremlins.one.tries;
            tries = tries % triesRange.max + 1;
        });
    });
    connect(m_keep, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Keep outcome"), [this](ScenarioEditor& editor) {
            EncounterInputs& inputs = editor.scenario().gremlins.one;
            inputs.hp = m_after.hp;
            inputs.maxHp = m_after.maxHp;
            inputs.tries = 0;
        });
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardGap);
    layout->addWidget(onCard(scrolling(column({row({m_glyph, {m_name, 1}}), m_card, nullptr}))), 4);
    layout->addWidget(onCard(column({new FieldForm(document, GremlinFields::encounter),
                                     m_rule,
                                     row({play, m_keep, nullptr}),
                                     m_result,
                                     {m_outcomes, 1}})),
                      5);
    follow(document, Change::Results | Change::Scenario, this, [this] { refresh(); });
}

void EncounterView::refresh()
{
    const Scenario& scenario = m_document.scenario();
    const EncounterInputs& inputs = scenario.gremlins.one;
    const GremlinSetup setup = *m_document.gremlins().setup.current();
    m_glyph->setGlyph(Glyph::of(setup.species()));
    m_name->setText(capitalised(toText(setup.species().name)));
    m_card->setText(GremlinText::card(setup).join(QStringLiteral("\n\n")));
    m_rule->setText(EncounterText::rule(inputs, scenario.gremlins.charges, setup));

    const std::vector<EncounterOutcome> outcomes =
        outcomesOf(inputs, scenario.gremlins.charges, setup);
    const Table table = EncounterText::table(outcomes, inputs, setup);
    m_outcomes->setTable(table);

    // With the HP in the key, going on from an outcome does not meet the same luck again.
    const std::size_t rolled = pick(outcomes, scenario.luckOf(Luck::Encounter)
                                                  .fork(static_cast<std::uint64_t>(inputs.tries))
                                                  .fork(static_cast<std::uint64_t>(inputs.hp)));
    m_after = outcomes[rolled].health;
    m_keep->setEnabled(inputs.tries > 0 && m_after.hp > 0
                       && m_after != Health{inputs.hp, inputs.maxHp});
    setOptionalText(m_result, inputs.tries > 0 ? fill(tr("Try %1: %2"), inputs.tries,
                                                      table.rows[rolled].back().toString())
                                               : QString());
    if (inputs.tries > 0) {
        m_outcomes->selectRow(static_cast<int>(rolled));
    } else {
        m_outcomes->clearSelection();
    }
}

} // namespace grownups
