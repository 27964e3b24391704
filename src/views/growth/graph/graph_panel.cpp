#include "views/growth/graph/graph_panel.h"

#include "text/fill.h"
#include "text/species/labels.h"
#include "ui_graph_panel.h"
#include "views/growth/graph/card_colours.h"
#include "views/growth/graph/graph_view.h"
#include "views/theme/painting.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/follower.h"
#include "views/widgets/translation.h"

namespace grownups {

GraphPanel::GraphPanel(Document& document, QWidget* parent) : Card(parent)
{
    Ui::GraphPanel ui;
    setUpForm(ui, this);
    auto* graph = new GraphView(document);
    ui.column->addWidget(graph, 1);

    setChoices(ui.colouring, [] { return text::labels<Colouring>(CardColours::label); });
    connect(ui.colouring, &QComboBox::activated, this, [&document](int index) {
        document.updateView(
            [index](ViewState& view) { view.colouring = static_cast<Colouring>(index); });
    });

    ui.zoomOut->setIcon(lineIcon(QStringLiteral("minus")));
    ui.zoomIn->setIcon(lineIcon(QStringLiteral("plus")));
    ui.zoomFit->setIcon(lineIcon(QStringLiteral("fit")));
    ui.zoomReset->setFixedWidth(fontMetrics().height() * 7 / 2);
    connect(ui.zoomOut, &QToolButton::clicked, graph, &ZoomView::zoomOut);
    connect(ui.zoomIn, &QToolButton::clicked, graph, &ZoomView::zoomIn);
    connect(ui.zoomFit, &QToolButton::clicked, graph, &ZoomView::fitAll);
    connect(ui.zoomReset, &QToolButton::clicked, graph, [graph] { graph->setZoom(1); });

    follow(document, Change::View, this, [&document, ui] {
        const ViewState& view = document.view();
        ui.colouring->setCurrentIndex(static_cast<int>(view.colouring));
        ui.legend->setEntries(CardColours::legend(view.colouring));
        ui.zoomReset->setText(text::fill(tr("%1%"), qRound(view.graphZoom * 100)));
    });
}

} // namespace grownups
