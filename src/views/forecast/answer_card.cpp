#include "views/forecast/answer_card.h"

#include "document/forecast/forecast_values.h"
#include "models/forecast/forecast_fields.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/pets/pet_text.h"
#include "text/tool_tip.h"
#include "views/fields/field_form.h"
#include "views/forecast/mix_strip.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>

namespace grownups {

using text::ForecastText;

AnswerCard::AnswerCard(Document& document, QWidget* parent)
    : Card(parent),
      m_document(document),
      m_answer(makeLabel(LabelStyle::Heading)),
      m_unedited(makeLabel(LabelStyle::Plain)),
      m_detail(makeLabel(LabelStyle::Plain)),
      m_victims(makeLabel(LabelStyle::Note)),
      m_mix(new MixStrip)
{
    m_answer->setObjectName("answer");
    m_answer->setForegroundRole(QPalette::Link);
    m_unedited->setObjectName("uneditedAnswer");
    m_unedited->setForegroundRole(whatIfRole);
    m_detail->setObjectName("detail");
    m_victims->setObjectName("victimsNote");
    QLabel* caption = makeLabel(LabelStyle::Plain, [] { return tr("Target"); });
    caption->setWordWrap(false);
    caption->setMinimumWidth(0);

    auto* target = new FieldForm(document, ForecastFields::target, Qt::Horizontal);
    follow(document, Change::Scenario, this, [&document, target] {
        // Its boxes ask for no width of their own. A level or a form needs a second one.
        const TargetKind kind = document.scenario().forecast.target.kind;
        const bool hasValue = kind == TargetKind::Level || kind == TargetKind::Form;
        target->setMinimumWidth(target->fontMetrics().height() * (hasValue ? 19 : 11));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 10, 8);
    layout->setSpacing(2);
    layout->addWidget(row({{m_answer, 1}, caption, target}));
    QWidget* lines = column({m_unedited, m_detail, m_victims, nullptr}, 2);
    // Room for a what-if and a remark, so that the tabs below stay where they are.
    lines->setMinimumHeight(4 * fontMetrics().lineSpacing() + 4);
    layout->addWidget(row({{lines, 1}, m_mix}, 16));

    follow(document.forecasts().killsToGoal, this, [this] {
        showAnswer();
        showUnedited();
    });
    follow(document.forecasts().uneditedKillsToGoal, this, [this] { showUnedited(); });
    follow(document, anyState, this, [this] { showVictims(); });
}

void AnswerCard::showAnswer()
{
    auto& value = m_document.forecasts().killsToGoal;
    if (const auto forecast = value.current()) {
        const Prey prey = m_document.forecastQuery().prey;
        const Game& game = m_document.results().game();
        m_answer->setText(ForecastText::answer(*forecast, prey, game));
        setOptionalText(m_detail, (ForecastText::detail(*forecast) + u' '
                                   + ForecastText::remark(*forecast, prey, game))
                                      .trimmed());
    } else if (!value.status().isEmpty()) {
        m_answer->setText(value.status());
        m_detail->clear();
    }
}

void AnswerCard::showUnedited()
{
    ForecastValues& values = m_document.forecasts();
    const auto forecast = values.killsToGoal.current();
    const auto unedited = values.uneditedKillsToGoal.current();
    if (!forecast || !unedited) {
        // Quick work leaves the line in place, so that the charts do not jump.
        if (!values.killsToGoal.status().isEmpty()
            || !values.uneditedKillsToGoal.status().isEmpty()) {
            m_unedited->clear();
        }
        return;
    }
    QString words;
    if (const auto query = m_document.uneditedForecastQuery(); query && *unedited) {
        words =
            ForecastText::unedited(**unedited, query->prey, m_document.uneditedResults()->game());
    }
    const bool differs = words
                         != ForecastText::unedited(*forecast, m_document.forecastQuery().prey,
                                                   m_document.results().game());
    setOptionalText(m_unedited, differs ? words : QString());
}

QString AnswerCard::noteOnStart() const
{
    const PossibleStates states = m_document.results().states();
    if (states.isCertain()) {
        return {};
    }

    return m_document.view().forecastTab == ForecastTab::Chain
               ? text::fill(tr("This tab takes its likeliest state: level %1, with %2 HP."),
                            states.likeliest().level, states.likeliest().maxHp)
               : text::fill(tr("It starts from all that it may be now: %1."),
                            text::PetText::hpRange(states));
}

void AnswerCard::showVictims()
{
    const Scenario& scenario = m_document.scenario();
    const Game& game = m_document.results().game();
    const Prey prey = m_document.forecastQuery().prey;
    m_mix->setMix(prey.mix, prey.highestFor(m_document.results().monster(), game));
    m_mix->setVisible(!prey.mix.isEmpty() && !prey.mix.upTo(prey.mix.highest() - 1).isEmpty());
    m_victims->setText((ForecastText::victims(scenario.victims, m_document.place(), prey, game)
                        + u' ' + noteOnStart())
                           .trimmed());

    QStringList species;
    if (scenario.victims.source == VictimSource::Floor) {
        for (const SpeciesId id : speciesOnFloor(m_document.place(), game)) {
            species << text::toText(game[id].name);
        }
    }
    m_mix->setSpecies(species);
}

} // namespace grownups
