#include "views/gremlins/encounter_view.h"

#include "document/gremlins/gremlin_values.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/gremlins/encounter_text.h"
#include "text/gremlins/gremlin_text.h"
#include "views/gremlins/outcome_picture.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/translation.h"

#include <QPushButton>

namespace grownups {

using namespace text;

EncounterView::EncounterView(Document& document, Qt::Orientation orientation, QWidget* parent)
    : Card(parent),
      m_document(document),
      m_title(makeLabel(LabelStyle::Title)),
      m_rule(makeLabel(LabelStyle::Plain)),
      m_picture(new OutcomePicture),
      m_result(makeLabel(LabelStyle::Plain)),
      m_keep(makeButton(QStringLiteral("keepOutcome"), [] { return tr("Go on from here"); })),
      m_outcomes(new TableView(
          QStringLiteral("outcomes"), [] { return tr("Possible outcomes"); }, 1))
{

    m_rule->setObjectName("encounterRule");
    m_result->setObjectName("encounterResult");
    m_result->setForegroundRole(QPalette::LinkVisited);
    auto* play = makeButton(QStringLiteral("playEncounter"), [] { return tr("Roll the dice"); });
    play->setDefault(true);
    connect(play, &QPushButton::clicked, this,
            [this] { UserActions(m_document).rollEncounter(1); });
    connect(m_keep, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Keep outcome"), [this](ScenarioEditor& editor) {
            EncounterInputs& inputs = editor.scenario().gremlins.one;
            inputs.hp = m_after.hp;
            inputs.maxHp = m_after.maxHp;
            inputs.tries = 0;
        });
    });

    const bool isWide = orientation == Qt::Horizontal;
    auto* layout = new QBoxLayout(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins(12, 10, 10, 8);
    layout->addWidget(column({m_title, m_rule, m_picture, row({nullptr, play, m_keep, nullptr}),
                              m_result, nullptr},
                             6),
                      isWide ? 1 : 0);
    layout->addWidget(m_outcomes, 1);
    m_result->setAlignment(Qt::AlignCenter);
    follow(document, Change::Results | Change::Scenario, this, [this] { refresh(); });
}

const Table& EncounterView::outcomes() const
{
    return m_outcomes->table();
}

void EncounterView::refresh()
{
    const Scenario& scenario = m_document.scenario();
    const EncounterInputs& inputs = scenario.gremlins.one;
    const GremlinSetup setup = *m_document.gremlins().setup.current();
    m_title->setText(GremlinText::label(encounterOf(inputs, setup), inputs.isHero));
    m_rule->setText(EncounterText::rule(inputs, scenario.gremlins.charges, setup).join(u'\n'));
    const std::vector<EncounterOutcome> outcomes =
        outcomesOf(inputs, scenario.gremlins.charges, setup);
    const Table table = EncounterText::table(outcomes, inputs, setup);
    m_outcomes->setTable(table);

    // With the HP in the key, going on from an outcome does not meet the same luck again.
    const std::size_t rolled =
        pick(outcomes, luckOfExperiment(scenario.seed, Luck::Encounter, scenario.experiment)
                           .fork(static_cast<std::uint64_t>(inputs.tries))
                           .fork(static_cast<std::uint64_t>(inputs.hp)));
    m_after = outcomes[rolled].health;
    m_picture->display(Glyph::of(setup.species()),
                       {std::min(inputs.hp, inputs.maxHp), inputs.maxHp},
                       inputs.tries > 0 ? std::optional(outcomes[rolled]) : std::nullopt);
    m_keep->setEnabled(inputs.tries > 0 && m_after.hp > 0
                       && m_after != Health{inputs.hp, inputs.maxHp});
    m_result->setText(inputs.tries > 0 ? fill(tr("Roll %1: %2"), inputs.tries,
                                              table.rows[rolled].back().toString())
                                       : QString());
    if (inputs.tries > 0) {
        m_outcomes->selectRow(static_cast<int>(rolled));
    } else {
        m_outcomes->clearSelection();
    }
}

} // namespace grownups
