#include "views/export/page_pictures.h"

#include "document/growth/growth_values.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "text/tool_tip.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_view.h"
#include "views/gremlins/colony_view.h"
#include "views/growth/graph/card_colours.h"
#include "views/growth/graph/graph_view.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/messages.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

constexpr int margin = 14;

Picture titled(const QString& title, QSize size, const std::function<void(QPainter&)>& paint)
{
    const QFont font = scaled(QApplication::font(), 1.25, QFont::Bold);
    const QFontMetrics metrics(font);
    const int top = margin + metrics.height() * 3 / 2;
    size.setWidth(std::max(size.width(), metrics.horizontalAdvance(title)));
    return {title, size + QSize(2 * margin, top + margin), [=](QPainter& painter) {
                paintText(painter, QRectF(margin, margin, size.width(), metrics.height()), title,
                          font, Theme::current().text);
                painter.translate(margin, top);
                paint(painter);
            }};
}

/// Whole families only, since SVG does not clip.
void paintFamilies(QPainter& painter, const GraphScene& scene, const QRectF& source)
{
    QGraphicsScene& shown = *scene.marker().scene();
    QList<QGraphicsItem*> hidden;
    for (QGraphicsItem* item : shown.items()) {
        if (item->parentItem() == nullptr && item->isVisible()
            && !source.contains(item->sceneBoundingRect())) {
            item->hide();
            hidden << item;
        }
    }
    shown.render(&painter, QRectF({}, source.size()), source);
    for (QGraphicsItem* item : hidden) {
        item->show();
    }
}

enum class Extent : std::uint8_t { Family, Game };

Picture graphPicture(const QString& title, const Document& document, Extent extent)
{
    const Colouring colouring = document.view().colouring;
    const auto scene = std::make_shared<GraphScene>();
    scene->display(document.results(), *document.growth().outlook.current(), colouring);
    scene->unmark();
    const QRectF source = extent == Extent::Family ? scene->currentFamily() : scene->contents();

    std::vector<LegendEntry> entries = CardColours::legend(colouring);
    std::erase_if(entries,
                  [](const LegendEntry& entry) { return entry.mark == LegendEntry::Mark::Dot; });
    if (document.scenario().gameEdits().hasOwnSpecies()) {
        entries.push_back({PagePictures::tr("* added or edited"), {}, LegendEntry::Mark::None});
    }
    const auto legend = std::make_shared<Legend>();
    legend->setEntries(entries);
    const int width = std::max(qCeil(source.width()), legend->fontMetrics().height() * 30);
    legend->resize(width, legend->heightForWidth(width));
    return titled(title, {width, qCeil(source.height()) + legend->height() + margin},
                  [scene, source, legend](QPainter& painter) {
                      paintFamilies(painter, *scene, source);
                      legend->render(&painter, {0, qCeil(source.height()) + margin}, {}, {});
                  });
}

/// As much of the graph as its view shows, with the current family whole.
void paintGraphView(QPainter& painter, const GraphView& view)
{
    const QRectF family = view.graph().currentFamily();
    const double scale =
        std::min({view.zoom(), view.width() / family.width(), view.height() / family.height()});
    QRectF source(view.mapToScene(0, 0), QSizeF(view.size()) / scale);
    if (!source.contains(family)) {
        source.moveTopLeft(family.topLeft());
    }
    painter.save();
    painter.scale(scale, scale);
    paintFamilies(painter, view.graph(), source);
    painter.restore();
}

/// Unlike its visible region, this includes what its own children cover.
QRect unclippedPartOf(const QWidget& widget)
{
    QRect part = widget.rect();
    for (const QWidget* above = widget.parentWidget(); above != nullptr;
         above = above->parentWidget()) {
        part &= QRect(widget.mapFrom(above, QPoint()), above->size());
    }
    return part;
}

bool isControl(const QWidget* widget)
{
    return widget->inherits("QPushButton") || widget->inherits("QToolButton")
           || widget->inherits("QScrollBar") || widget->objectName() == u"turn"
           || widget->objectName() == u"colouring" || widget->objectName() == u"tableSearch";
}

} // namespace

void PagePictures::paintWidget(QPainter& painter, QWidget& widget)
{
    if (const auto* graph = qobject_cast<GraphView*>(&widget)) {
        paintGraphView(painter, *graph);
        return;
    }
    if (auto* chart = qobject_cast<QChartView*>(&widget)) {
        chart->QGraphicsView::render(&painter, QRectF({}, chart->size()),
                                     chart->viewport()->rect());
        return;
    }
    const QRect seen = unclippedPartOf(widget);
    widget.render(&painter, seen.topLeft(), seen, {});
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow() && !isControl(child)
            && !unclippedPartOf(*child).isEmpty()) {
            painter.save();
            painter.translate(child->pos());
            paintWidget(painter, *child);
            painter.restore();
        }
    }
}

std::vector<PagePictures::Offer> PagePictures::of(QWidget& page, const Document& document)
{
    const Results& results = document.results();
    const QString gameTitle = SpeciesText::title(results.game());
    const QString subject = text::fill(
        tr("%1 (%2)"), SpeciesText::heading(results.name, results.monster(), results.game()),
        gameTitle);
    const QString title = document.view().page < Page::Gremlins ? subject : gameTitle;
    const auto ofWidget = [title](QWidget* widget) {
        return [=] {
            return titled(title, widget->size(),
                          [widget](QPainter& painter) { paintWidget(painter, *widget); });
        };
    };

    std::vector<Offer> offers{{u"page"_s, tr("The Page"), ofWidget(&page)}};
    int charts = 0;
    QWidgetList widgets = page.findChildren<QWidget*>();
    // Charts come last, and are numbered from the left.
    std::ranges::stable_sort(
        widgets, {}, [&](const QWidget* widget) { return widget->mapTo(&page, QPoint()).x(); });
    std::ranges::stable_partition(
        widgets, [](const QWidget* widget) { return !widget->inherits("QChartView"); });
    for (QWidget* widget : widgets) {
        if (!widget->isVisible()) {
            continue;
        }
        if (qobject_cast<GraphView*>(widget) != nullptr) {
            offers.push_back(
                {u"family"_s, tr("This Family"), [&document, gameTitle] {
                     const Results& now = document.results();
                     return graphPicture(
                         text::fill(tr("%1 (%2)"),
                                    SpeciesText::heading({}, now.monster(), now.game()), gameTitle),
                         document, Extent::Family);
                 }});
            offers.push_back({u"graph"_s, tr("All Families"), [&document, gameTitle] {
                                  return graphPicture(text::fill(tr("Growth in %1"), gameTitle),
                                                      document, Extent::Game);
                              }});
        } else if (const auto* chart = dynamic_cast<PlotView*>(widget)) {
            offers.push_back({u"chart%1"_s.arg(++charts), chart->plot().title,
                              ofWidget(widget->parentWidget())});
        } else if (qobject_cast<ColonyStage*>(widget) != nullptr) {
            offers.push_back(
                {u"tree"_s, tr("The Family Tree"), [=] {
                     QWidget* card = widget->parentWidget();
                     return titled(
                         text::fill(tr("%1 (%2)"),
                                    tr("Divisions of a colony, with the HP of each gremlin"),
                                    gameTitle),
                         card->size(), [card](QPainter& painter) { paintWidget(painter, *card); });
                 }});
        }
    }
    return offers;
}

void PagePictures::fill(QMenu& menu, QWidget& page, const Document& document)
{
    if (document.awaitedValue() != nullptr) {
        menu.addAction(tr("The page is not worked out yet"))->setEnabled(false);
        return;
    }
    const std::vector<Offer> offers = of(page, document);
    QWidget* parent = menu.parentWidget();
    for (const Offer& offer : offers) {
        menu.addAction(withoutMnemonics(text::fill(tr("Save “%1”…"), offer.name)), [parent, offer] {
            const QString path =
                askWhereToSave(parent, tr("Save a Picture"), offer.key,
                               {{u"PNG"_s, u"png"_s}, {u"SVG"_s, u"svg"_s}, {u"PDF"_s, u"pdf"_s}});
            if (!path.isEmpty()) {
                attempt(parent, tr("Not Saved"), [&] { offer.make().save(path); });
            }
        });
    }
    menu.addSeparator();
    for (const Offer& offer : offers) {
        menu.addAction(withoutMnemonics(text::fill(tr("Copy “%1”"), offer.name)), [parent, offer] {
            attempt(parent, tr("Not Copied"),
                    [&] { QGuiApplication::clipboard()->setImage(offer.make().toImage()); });
        });
    }
}

} // namespace grownups
