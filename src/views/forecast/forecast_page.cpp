#include "views/forecast/forecast_page.h"

#include "document/forecast/forecast_values.h"
#include "models/forecast/forecast_fields.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/tool_tip.h"
#include "ui_forecast_page.h"
#include "views/fields/field_form.h"
#include "views/fields/field_list_form.h"
#include "views/forecast/forecast_tabs.h"
#include "views/forecast/mix_strip.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/translation.h"
#include "views/widgets/view_controls.h"

#include <QScrollArea>

namespace grownups {

using namespace text;

ForecastPage::ForecastPage(const PageContext& context)
    : Page(context.document),
      m_document(context.document),
      m_ui(std::make_unique<Ui::ForecastPage>()),
      m_mix(new MixStrip),
      m_list(scrolling(new FieldListForm(context.document, ForecastFields::listedVictims)))
{
    Document& document = context.document;
    setSidePanel(context.inspector());

    setUpForm(*m_ui, this);
    grownups::setStyle(m_ui->answer, LabelStyle::Heading);
    grownups::setStyle(m_ui->detail, LabelStyle::Note);
    grownups::setStyle(m_ui->mixCaption, LabelStyle::Note);
    m_ui->answer->setForegroundRole(QPalette::Link);
    const int line = fontMetrics().height();
    m_ui->targetSlot->insertWidget(0, new FieldForm(document, ForecastFields::target));
    m_ui->targetSlot->addWidget(m_mix, 1);
    m_ui->victimsSlot->insertWidget(0, new FieldForm(document, ForecastFields::victims));
    m_ui->victimsSlot->insertWidget(1, m_list, 1);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(line * 17 / 2);

    m_ui->column->addWidget(viewTabs(
        document, &ViewState::forecastTab, QStringLiteral("forecastTabs"),
        [] { return tr("Views of the forecast"); }, ForecastTabs::titles));
    m_ui->column->addWidget(
        lazyStack(
            document, [&document] { return static_cast<int>(document.view().forecastTab); },
            [&document](int tab) {
                return ForecastTabs::make(static_cast<ForecastTab>(tab), document);
            }),
        1);
    follow(document.forecasts().killsToGoal, this, [this] { showAnswer(); });
    follow(document, Change::Scenario | Change::Results, this, [this] { showVictims(); });
}

ForecastPage::~ForecastPage() = default;

void ForecastPage::showAnswer()
{
    auto& value = m_document.forecasts().killsToGoal;
    if (const auto forecast = value.current()) {
        m_ui->answer->setText(ForecastText::answer(*forecast, m_document.forecastQuery().prey,
                                                   m_document.results().game()));
        m_ui->detail->setText(ForecastText::detail(*forecast));
    } else if (!value.status().isEmpty()) {
        m_ui->answer->setText(value.status());
        m_ui->detail->clear();
    }
}

void ForecastPage::showVictims()
{
    const Results& results = m_document.results();
    const Prey prey = m_document.forecastQuery().prey;
    m_list->setVisible(m_document.scenario().victims.source == VictimSource::List);
    m_mix->setMix(prey.mix, prey.at(results.monster().level, results.game().rules).highest());

    QStringList species;
    if (m_document.scenario().victims.source == VictimSource::Floor) {
        for (const SpeciesId id : speciesOnFloor(m_document.scenario().place, results.game())) {
            species << toText(results.game()[id].name);
        }
    }
    m_ui->mixCaption->setToolTip(text::toolTip(species.join(tr(", "))));
    QString caption = mixCaption();
    if (!species.isEmpty()) {
        caption.prepend(
            tr("%n species (point here to list them).", nullptr, static_cast<int>(species.size()))
            + u' ');
    }
    m_ui->mixCaption->setText(caption);
}

QString ForecastPage::mixCaption() const
{
    const Results& results = m_document.results();
    const Prey prey = m_document.forecastQuery().prey;
    const VictimSource source = m_document.scenario().victims.source;
    if (prey.mix.isEmpty()) {
        return source == VictimSource::List ? tr("The list needs a victim with a weight above 0.")
                                            : tr("Nothing turns up on this floor.");
    }
    QStringList parts{fill(tr("Mean level %1."), Figures::decimal(prey.mix.meanLevel()))};
    if (prey.at(results.monster().level, results.game().rules)
        != prey.at(levelRange.max, results.game().rules)) {
        parts << tr("Hollow: too strong for now.");
    }
    if (source == VictimSource::Floor) {
        parts << ForecastText::floorCaveat(results.game());
    }
    return parts.join(u' ');
}

} // namespace grownups
