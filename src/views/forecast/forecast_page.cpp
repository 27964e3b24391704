#include "views/forecast/forecast_page.h"

#include "models/forecast/forecast_fields.h"
#include "views/fields/field_form.h"
#include "views/forecast/answer_card.h"
#include "views/forecast/plan_editor.h"
#include "views/forecast/simulation_controls.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/view_controls.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace grownups {

ForecastPage::ForecastPage(const PageContext& context) : Page(context.document)
{
    setSidePanel(context.inspector());
    // The answer holds for every tab, and so stands above them.
    auto* answer = new AnswerCard(document(), this);
    QTabBar* tabs = viewTabs(
        document(), &ViewState::forecastTab, u"forecastTabs"_s,
        [] { return tr("Views of the forecast"); },
        [] {
            return QStringList{tr("How long"), tr("Over time"), tr("Markov chain"), tr("Plans")};
        });

    setStage(lazyStack(
                 document(), [this] { return static_cast<int>(document().view().forecastTab); },
                 [this](int tab) { return makeTab(static_cast<ForecastTab>(tab)); }),
             tabs);
    qobject_cast<QBoxLayout*>(layout())->insertWidget(0, answer);
}

template <typename View>
QWidget* ForecastPage::switched(View ViewState::*member, const QString& key, const Phrases& titles,
                                QWidget* (ForecastPage::*make)(View))
{
    QTabBar* choice = asSwitch(viewTabs(
        document(), member, key, [] { return tr("What this tab shows"); }, titles));
    QWidget* views = lazyStack(
        document(), [this, member] { return static_cast<int>(document().view().*member); },
        [this, make](int view) { return (this->*make)(static_cast<View>(view)); });
    return column({row({choice, nullptr}), {views, 1}}, 6);
}

QWidget* ForecastPage::makeTab(ForecastTab tab)
{
    switch (tab) {
    case ForecastTab::OverTime:
        return switched(
            &ViewState::overTimeView, u"overTimeView"_s,
            [] {
                return QStringList{tr("Kill by kill"), tr("After a number of kills")};
            },
            &ForecastPage::makeOverTime);
    case ForecastTab::Chain: return place(ExhibitId::Chain);
    case ForecastTab::Plans:
        return column({{row({{new PlanEditor(document()), 3}, {place(ExhibitId::Plans), 2}}), 1},
                       {place(ExhibitId::PlanTable), 1}});

    case ForecastTab::HowLong: break;
    }
    return switched(
        &ViewState::howLongView, u"howLongView"_s,
        [] {
            return QStringList{tr("Exact chances"), tr("Simulate it"), tr("What speeds it up")};
        },
        &ForecastPage::makeHowLong);
}

QWidget* ForecastPage::makeHowLong(HowLongView view)
{
    switch (view) {
    case HowLongView::Simulation:
        return column({new SimulationControls(document()),
                       {sideBySide(ExhibitId::Sampled, ExhibitId::RunningMean), 1}});
    case HowLongView::Sweep: return place(ExhibitId::Sweep);
    case HowLongView::Chances: break;
    }
    return place(ExhibitId::KillsToGoal);
}

QWidget* ForecastPage::makeOverTime(OverTimeView view)
{
    if (view == OverTimeView::Curves) {
        return sideBySide(ExhibitId::LevelOverTime, ExhibitId::HpOverTime);
    }
    return column(
        {onCard(new FieldForm(document(), [] { return Fields{ForecastFields::kills()}; })),
         {sideBySide(ExhibitId::LevelsAfter, ExhibitId::FormsAfter), 1}});
}

QWidget* ForecastPage::sideBySide(ExhibitId left, ExhibitId right)
{
    return row({{place(left), 1}, {place(right), 1}});
}

} // namespace grownups
