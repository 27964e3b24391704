#include "views/tables/species_tables.h"

#include "core/tables/filter.h"
#include "document/tables/table_values.h"
#include "models/tables/table_fields.h"
#include "text/fill.h"
#include "views/charts/chart_card.h"
#include "views/fields/field_form.h"
#include "views/fields/field_list_form.h"
#include "views/tables/base_cap_plot.h"
#include "views/tables/report_view.h"
#include "views/widgets/follower.h"
#include "views/widgets/layouts.h"
#include "views/widgets/translation.h"

#include <QPushButton>

namespace grownups {

SpeciesTables::SpeciesTables(Document& document, QWidget* parent)
    : QSplitter(Qt::Vertical, parent),
      m_document(document),
      m_report(new ReportView(document, document.tables().species)),
      m_chart(new ChartCard(QStringLiteral("baseCapChart"))),
      m_filterButton(new QPushButton)
{
    QWidget* panel = makeFilterPanel();
    m_report->addPanel(panel);
    panel->hide();
    m_filterButton->setObjectName("filter");
    m_filterButton->setCheckable(true);
    connect(m_filterButton, &QPushButton::toggled, panel, &QWidget::setVisible);
    m_report->addControl(new FieldForm(
        document, [] { return Fields{TableFields::victimLevel()}; }, Qt::Horizontal));
    m_report->addControl(m_filterButton);

    addWidget(m_report);
    addWidget(m_chart);
    setHandleWidth(cardGap);
    setCollapsible(0, false);
    setStretchFactor(0, 2);
    setStretchFactor(1, 1);
    setSizes({6700, 3300});
    follow(document.tables().species, this, [this] { refresh(); });
    follow(document, anyState, this, [this] { refresh(); });
    coverWhileOutdated(document.tables().species, m_chart->plotArea());
}

QWidget* SpeciesTables::makeFilterPanel()
{
    auto* bounds = new FieldListForm(m_document, TableFields::bounds);
    auto* clear = makeButton(QStringLiteral("clearFilter"), [] { return tr("Clear the filter"); });
    connect(clear, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Clear filter"),
                        [](ScenarioEditor& editor) { editor.scenario().tables.filter = {}; });
    });
    bounds->addButton(clear);
    QWidget* panel = column({row({{new FieldForm(m_document, TableFields::kinds), 1},
                                  {new FieldForm(m_document, TableFields::verdicts), 1}},
                                 20),
                             bounds},
                            4);
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return panel;
}

void SpeciesTables::refresh()
{
    const TablesTab tab = m_document.view().tablesTab;
    if (!tableKindOf(tab)) {
        return;
    }
    const Scenario& scenario = m_document.scenario();
    const int conditions = conditionsIn(scenario.tables.filter);
    m_filterButton->setText(conditions == 0 ? tr("Filter")
                                            : text::fill(tr("Filter (%1)"), conditions));

    const std::shared_ptr<const text::Table> table = m_document.tables().species.current();
    if (!table) {
        return;
    }
    if (std::exchange(m_shown, table) != table) {
        if (std::exchange(m_shownOverview, m_document.results().overview)
            != m_document.results().overview) {
            m_names.reset();
        }
        m_report->setTable(tab, *table, m_shownOverview);
    }
    filter();
}

void SpeciesTables::filter()
{
    const GameOverview& overview = *m_shownOverview;
    const std::string query = text::toText(m_document.view().search).trimmed().toStdString();
    std::set<SpeciesId> found;
    if (!query.empty()) {
        if (!m_names) {
            m_names.emplace(overview.game, m_document.catalog().renames);
        }
        for (const NamedSpecies& match : m_names->search(query)) {
            found.insert(match.id);
        }
    }
    const BodySetting setting = bodySettingOf(m_document.scenario().body, m_document.finder());
    std::vector<bool> shown;
    std::vector<SpeciesId> species;
    for (const SpeciesId id : m_report->model().table().subjects) {
        shown.push_back(
            (query.empty() || found.contains(id))
            && passes(overview.game[id], m_document.scenario().tables.filter, overview, setting));
        if (shown.back()) {
            species.push_back(id);
        }
    }
    m_report->showRows(std::move(shown));
    m_chart->setPlot(BaseCapPlot::of(species, m_document));
}

} // namespace grownups
