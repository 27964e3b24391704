#include "views/growth/inspector/monster_header.h"

#include "document/forecast/forecast_values.h"
#include "document/growth/growth_values.h"
#include "text/forecast/forecast_text.h"
#include "text/growth/cap_text.h"
#include "text/pets/pet_text.h"
#include "text/tool_tip.h"
#include "views/widgets/follower.h"
#include "views/widgets/glyph_tile.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

namespace grownups {

MonsterHeader::MonsterHeader(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_forecast(makeLabel(LabelStyle::Plain))
{
    auto* glyph = new GlyphTile;
    QLabel* heading = makeLabel(LabelStyle::Heading);
    QLabel* outlook = makeLabel(LabelStyle::Note);
    heading->setObjectName("heading");
    outlook->setObjectName("outlook");
    m_forecast->setObjectName("forecast");
    m_forecast->setForegroundRole(QPalette::Link);
    // A long name must wrap or be cut, and never widen the panel.
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QSizePolicy policy = m_forecast->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_forecast->setSizePolicy(policy);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(row({glyph, {column({heading, outlook}, 0), 1}}));
    layout->addWidget(m_forecast);

    followValue(document.growth().outlook, this, [=, this](const GrowthOutlook& ahead) {
        const Results& results = m_document.results();
        const Monster& monster = results.monster();
        glyph->setGlyph(Glyph::of(results.game()[monster.species]));
        heading->setText(text::PetText::heading(results.name, results.states(), results.game()));
        outlook->setText(
            text::CapText::outlook(monster, ahead.nextForm, ahead.cap, results.game()));
    });
    follow(document.forecasts().killsToGoal, m_forecast, [this] { refreshForecast(); });
}

void MonsterHeader::showForecast(bool shown)
{
    m_forecast->setVisible(shown);
}

void MonsterHeader::keepTwoLinesForForecast(bool keeps)
{
    m_forecast->setMinimumHeight(keeps ? 2 * m_forecast->fontMetrics().lineSpacing() : 0);
}

void MonsterHeader::refreshForecast()
{
    auto& value = m_document.forecasts().killsToGoal;
    if (m_document.results().monster().dead) {
        m_forecast->clear();
    } else if (const std::shared_ptr<const KillsToGoal> forecast = value.current()) {
        m_forecast->setText(text::ForecastText::answer(*forecast, m_document.forecastQuery().prey,
                                                       m_document.results().game()));
        m_forecast->setToolTip(text::toolTip(text::ForecastText::detail(*forecast)));
    } else if (const QString status = value.status(); !status.isEmpty()) {
        m_forecast->setText(status);
        m_forecast->setToolTip({});
    }
}

} // namespace grownups
