#include "views/growth/graph/graph_view.h"

#include "document/growth/growth_values.h"
#include "document/tables/table_values.h"
#include "text/fill.h"
#include "text/species/species_card.h"
#include "views/growth/graph/graph_navigation.h"
#include "views/species/species_menu.h"
#include "views/theme/flat_controls.h"
#include "views/widgets/follower.h"
#include "views/widgets/translation.h"

#include <QKeyEvent>
#include <QToolTip>

namespace grownups {

GraphView::GraphView(Document& document, QWidget* parent)
    : ZoomView(parent), m_document(document), m_scene(new GraphScene(this))
{
    setObjectName("graph");
    giveName(this, [] { return tr("Growth cards"); });
    setScene(m_scene);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    follow(document.growth().outlook, this, [this] { refresh(); });
    follow(document, Change::View, this, [this] { refresh(); });
    connect(this, &ZoomView::zoomChanged, this, [this](double zoom) {
        m_document.updateView([zoom](ViewState& view) { view.graphZoom = zoom; });
    });
    connect(this, &ZoomView::clicked, this, [this](const QPointF& place) {
        if (const CardItem* card = m_scene->cardAt(place, zoom());
            card != nullptr && (card != currentCard() || m_document.results().missingSpecies)) {
            m_document.preview(card->species());
        }
    });
}

void GraphView::refresh()
{
    const Results& results = m_document.results();
    const SpeciesRef current{results.game().id, results.monster().species};
    const CardItem* before = currentCard();
    const QRectF oldPlace = before != nullptr ? before->sceneBoundingRect() : QRectF();
    const QPointF oldPosition = viewportTransform().map(oldPlace.topLeft());
    const std::optional<SpeciesRef> old = std::exchange(m_shown, current);

    m_scene->display(results, *m_document.growth().outlook.current(), m_document.view().colouring);
    setContents(m_scene->contents());
    setAccessibleDescription(text::toText(results.game()[current.id].name));
    const CardItem& card = *currentCard();
    const bool moved = card.sceneBoundingRect() != oldPlace;
    // When the layout changes, the card that the user is working on stays under their eyes.
    if (old == current && moved) {
        bring(card.sceneBoundingRect().topLeft(), oldPosition);
    }
    setZoom(m_document.view().graphZoom);
    if (moved) {
        reveal(card);
    }
    showMatches();
    if (const bool isWhole = m_document.view().showsWholeMap;
        std::exchange(m_isWhole, isWhole) != isWhole) {
        isWhole ? fitAll() : setZoom(1);
    }
}

void GraphView::showMatches()
{
    const std::string& search = m_document.view().search;
    if (std::exchange(m_search, search).empty() && search.empty()) {
        return;
    }
    std::optional<std::set<SpeciesId>> matches;
    if (!search.empty()) {
        matches.emplace();
        for (const NamedSpecies& match : m_document.tables().names.current()->search(search)) {
            matches->insert(match.id);
        }
    }
    m_scene->fadeAllBut(matches);
}

void GraphView::zoomBy(Zoom how)
{
    switch (how) {
    case Zoom::In: zoomIn(); break;
    case Zoom::Out: zoomOut(); break;
    case Zoom::ActualSize: setZoom(1); break;
    case Zoom::FitAll: fitAll(); break;
    }
}

void GraphView::paintForExport(QPainter& painter)
{
    const QRectF family = m_scene->currentFamily();
    const double scale = std::min({zoom(), width() / family.width(), height() / family.height()});
    QRectF source(mapToScene(0, 0), QSizeF(size()) / scale);
    if (!source.contains(family)) {
        source.moveTopLeft(family.topLeft());
    }
    painter.save();
    painter.scale(scale, scale);
    m_scene->paintWholeFamilies(painter, source);
    painter.restore();
}

const CardItem* GraphView::currentCard() const
{
    return m_shown ? m_scene->card(m_shown->id) : nullptr;
}

void GraphView::reveal(const CardItem& card)
{
    const QRectF seen = mapToScene(viewport()->rect()).boundingRect();
    const QRectF family = card.parentItem()->sceneBoundingRect();
    constexpr int margin = 6;
    if (!seen.intersects(family) || !std::exchange(m_placed, true)) {
        bring(family.topLeft(), {margin, margin});
    }
    if (family.width() <= seen.width() && family.height() <= seen.height()) {
        ensureVisible(family, margin, margin);
    } else {
        ensureVisible(&card, 8 * margin, 3 * margin);
    }
}

QPointF GraphView::focusPosition() const
{
    const CardItem* card = currentCard();
    const QPointF position = card != nullptr
                                 ? viewportTransform().map(card->sceneBoundingRect().center())
                                 : QPointF(-1, -1);
    return QRectF(viewport()->rect()).contains(position) ? position : ZoomView::focusPosition();
}

bool GraphView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return ZoomView::viewportEvent(event);
    }
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    if (const CardItem* card = m_scene->cardAt(mapToScene(help.pos()), zoom())) {
        QToolTip::showText(
            help.globalPos(),
            text::SpeciesCard::toolTip(card->species(), *m_document.results().overview), viewport(),
            mapFromScene(card->sceneBoundingRect()).boundingRect());
    } else {
        QToolTip::hideText();
    }
    return true;
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down
        || event->modifiers().testFlag(Qt::ShiftModifier)) {
        ZoomView::keyPressEvent(event);
    } else if (const auto next =
                   neighbourOf(*m_scene, m_document.results(), static_cast<Qt::Key>(key))) {
        m_document.preview(next->id, next->sex);
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton) {
        viewport()->setCursor(m_scene->cardAt(mapToScene(event->pos()), zoom()) != nullptr
                                  ? Qt::PointingHandCursor
                                  : Qt::OpenHandCursor);
    }
    ZoomView::mouseMoveEvent(event);
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    const CardItem* card = event->reason() == QContextMenuEvent::Mouse
                               ? m_scene->cardAt(mapToScene(event->pos()), zoom())
                               : currentCard();
    event->setAccepted(card != nullptr);
    if (card != nullptr) {
        SpeciesMenu::popUp(m_document, card->species(), event->globalPos(), this);
    }
}

void GraphView::resizeEvent(QResizeEvent* event)
{
    ZoomView::resizeEvent(event);
    if (const CardItem* card = currentCard();
        card != nullptr && std::exchange(m_size, size()) != size()) {
        m_isWhole ? fitAll() : reveal(*card);
    }
}

void GraphView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (const CardItem* card = currentCard(); card != nullptr && hasFocus()) {
        QStyleOption option;
        option.initFrom(this);
        option.rect = card->parentItem()->sceneBoundingRect().toRect();
        flat::paintFocus(*painter, option);
    }
}

} // namespace grownups
