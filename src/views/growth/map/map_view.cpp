#include "views/growth/map/map_view.h"

#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/growth/map_text.h"
#include "views/growth/map/map_input.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/work_notice.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace grownups {

namespace {

/// How far the ripple of a change of form spreads, in lines of text.
constexpr double rippleReach = 1.3;

} // namespace

MapView::MapView(Document& document, QWidget* parent)
    : QAbstractScrollArea(parent), m_document(document)
{
    setObjectName("map");
    giveName(this, [] { return tr("Growth map"); });
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    fillLikeCard(this);
    viewport()->setMouseTracking(true);
    new MapInput(document, *this);
    connect(&m_marker, &MapMarker::moved, this, [this] {
        if (const std::optional<std::size_t> row = m_layout.options().chosenRow) {
            repaintRow(*row, qCeil(rippleReach * m_layout.lineHeight()) + ringReach);
        }
    });
    onEvents(this, {QEvent::LanguageChange, QEvent::PaletteChange},
             [this] { viewport()->update(); });
    follow(document.growth().map, this, [this] { refresh(); });
    follow(document.growth().openFamily, this, [this] { refresh(); });
    follow(document, anyState, this, [this] { refresh(); });
    coverWhileOutdated(document.growth().map, this);
}

bool MapView::isCurrent() const
{
    return m_map && m_map->request.overview == m_document.results().overview;
}

MapView::Hit MapView::hitAt(const QPointF& position) const
{
    using enum Hit::Part;
    if (!isCurrent()) {
        return {};
    }
    if (position.y() < m_layout.axisHeight()) {
        return {Axis};
    }
    const QPointF place = position - offset();
    const std::optional<std::size_t> index = m_layout.rowAt(place);
    if (markerBox().adjusted(-3, -3, 3, 0).contains(position)) {
        return {Marker, m_layout.options().chosenRow.value_or(0)};
    }
    if (!index) {
        return {};
    }
    const MapLayout::Row& row = m_layout.rows()[*index];
    // Where tiles overlap, the one whose middle is nearest is meant.
    Hit hit{Row, *index};
    double nearest = std::numeric_limits<double>::max();
    for (const FamilyLine::Form& form : m_map->rows[*index].line.forms) {
        const QRectF tile = m_layout.tileOf(row, form, m_map->game()[form.species].size);
        const double distance = QLineF(tile.center(), place).length();
        if (tile.adjusted(-2, -2, 2, 2).contains(place)
            && m_layout.isInSight(row.column, form.level) && distance < nearest) {
            nearest = distance;
            hit = {Tile, *index, form.species};
        }
    }
    if (const auto species = m_cards && row.cards.contains(place)
                                 ? m_cards->speciesAt(place - row.cards.topLeft())
                                 : std::nullopt) {
        return {Card, *index, *species};
    }
    return hit;
}

QRectF MapView::tileOf(SpeciesId species) const
{
    const std::optional<std::size_t> row = m_map ? m_map->rowOf(species) : std::nullopt;
    return row ? m_layout
                     .tileOf(m_layout.rows()[*row], *m_map->rows[*row].line.find(species),
                             m_map->game()[species].size)
                     .translated(offset())
               : QRectF();
}

QRectF MapView::markerBox() const
{
    const std::optional<std::size_t> index = m_layout.options().chosenRow;
    if (!index) {
        return {};
    }
    const MapLayout::Row& row = m_layout.rows()[*index];
    const double size = m_layout.lineHeight() * 0.72;
    const double tip = m_layout.tileOf(row, {}, Size::Medium).top() + 1;
    return QRectF(m_layout.visibleXOf(row.column, m_marker.level()) - size * 0.62, tip - size,
                  size * 1.24, size)
        .translated(offset());
}

void MapView::zoom(Zoom how)
{
    if (how == Zoom::FitAll || how == Zoom::ActualSize) {
        UserActions(m_document).showAllFamilies(how == Zoom::FitAll);
        return;
    }
    constexpr double step = 1.5;
    m_document.updateView([factor = how == Zoom::In ? step : 1 / step](ViewState& view) {
        view.mapZoom = std::clamp(view.mapZoom * factor, 1.0, closestMapZoom);
    });
}

void MapView::holdAxis(bool held)
{
    m_heldTopLevel = held ? std::optional(m_layout.options().topLevel) : std::nullopt;
    refresh();
}

void MapView::refresh()
{
    // Asking for a value can deliver it and call this again, which must happen before the map
    // moves.
    m_document.growth().openFamily.current();
    const std::shared_ptr<const GrowthMap> next = m_document.growth().map.current();
    if (!next) {
        return;
    }
    const std::shared_ptr<const GrowthMap> before = m_map;
    const MapLayout layoutBefore = m_layout;
    moveTo(next);
    repaintChangesSince(before.get(), layoutBefore,
                        std::exchange(m_colouring, m_document.view().colouring));
}

/// Most steps of a drag change one row, and painting them all would take half of the frame.
void MapView::repaintChangesSince(const GrowthMap* map, const MapLayout& layout,
                                  Colouring colouring)
{
    if (map == nullptr || colouring != m_colouring || map->comparedGame != m_map->comparedGame
        || map->request.search != m_map->request.search || map->game().id != m_map->game().id
        || map->request.overview->edits.rules != m_map->request.overview->edits.rules
        || layout.options() != m_layout.options()
        || !std::ranges::equal(layout.rows(), m_layout.rows(), {}, &MapLayout::Row::box,
                               &MapLayout::Row::box)) {
        viewport()->update();
        return;
    }
    const auto looksAlike = [&](const FamilyLine::Form& form) {
        const GameOverview& then = *map->request.overview;
        const GameOverview& now = *m_map->request.overview;
        return then.game.bestiary.hasExactly(now.game[form.species])
               && then.capOf(form.species) == now.capOf(form.species)
               && then.game.genocided.contains(form.species)
                      == now.game.genocided.contains(form.species);
    };
    for (std::size_t row = 0; row < m_map->rows.size(); ++row) {
        const bool isInSight =
            m_layout.rows()[row].box.translated(offset()).intersects(viewport()->rect());
        if (isInSight
            && (m_layout.options().chosenRow == row || map->rows[row] != m_map->rows[row]
                || !std::ranges::all_of(m_map->rows[row].line.forms, looksAlike))) {
            repaintRow(row, ringReach);
        }
    }
}

void MapView::repaintRow(std::size_t row, int reach)
{
    const MapLayout::Row& place = m_layout.rows()[row];
    viewport()->update((place.box | place.heading)
                           .translated(offset())
                           .toAlignedRect()
                           .adjusted(0, -reach, 0, reach));
}

void MapView::moveTo(const std::shared_ptr<const GrowthMap>& next)
{
    const Results& results = m_document.results();
    const SpeciesId form = results.monster().species;

    // The monster's family stays where it is on the screen, whatever happens around it.
    const bool isSameList =
        m_map && m_map->game().id == next->game().id
        && m_map->request.search == next->request.search
        && m_map->request.scope == next->request.scope
        && m_map->request.order == next->request.order
        && m_layout.options().heightToFit.has_value() == m_document.view().showsWholeMap;
    const std::optional<std::size_t> oldRow = isSameList ? m_map->rowOf(form) : std::nullopt;
    const double oldY = oldRow ? m_layout.rows()[*oldRow].lineY + offset().y() : 0;
    const bool isZoomed = m_layout.options().zoom != m_document.view().mapZoom;
    // Whoever asks for a ranking wants to see who leads it.
    const bool isNewRanking = m_map && m_map->request.order != next->request.order
                              && next->request.order != MapOrder::Class;
    m_map = next;
    m_marker.show(results);
    layOut();

    const std::optional<std::size_t> row = m_layout.options().chosenRow;
    if (!row) {
        verticalScrollBar()->setValue(isSameList ? verticalScrollBar()->value() : 0);
        setAccessibleDescription({});
        return;
    }
    if (oldRow) {
        verticalScrollBar()->setValue(
            qRound(m_layout.rows()[*row].lineY + m_layout.axisHeight() - oldY));
    }
    const SpeciesRef inspected{results.game().id, results.inspected};
    const bool isNewForm = std::exchange(m_revealed, inspected) != inspected;
    if (isNewRanking && !isNewForm) {
        verticalScrollBar()->setValue(0);
    } else if (!m_heldTopLevel && (isNewForm || !isSameList || isZoomed)) {
        reveal(*row, !oldRow);
        const FamilyLine::Form* tile = m_map->rows[*row].line.find(results.inspected);
        revealLevel(tile != nullptr ? tile->level : results.monster().level);
    }
    const QString description =
        text::fill(tr("Selected: %1. %2"), results.game()[results.inspected].name,
                   text::MapText::description(*m_map, m_map->rows[*row]));
    // Setting it makes a screen reader speak, even if it is the same.
    if (description != accessibleDescription()) {
        setAccessibleDescription(description);
    }
}

void MapView::layOut()
{
    const ViewState& view = m_document.view();
    const double line = QFontMetricsF(font()).height();
    MapLayout::Options options{.font = font(),
                               .width = static_cast<double>(viewport()->width()),
                               .topLevel = m_heldTopLevel.value_or(m_map->topLevel),
                               .zoom = view.mapZoom,
                               .pan = static_cast<double>(horizontalScrollBar()->value())};
    if (isCurrent()) {
        options.chosenRow = m_map->rowOf(m_document.results().monster().species);
        // A monster can be far past its cap.
        if (options.chosenRow && !m_heldTopLevel) {
            options.topLevel =
                std::max(options.topLevel, (m_document.results().monster().level + 4) / 5 * 5);
        }
    }
    m_cards.reset();
    if (view.showsWholeMap) {
        options.heightToFit = viewport()->height() - line * 1.5;
    } else if (options.chosenRow) {
        std::shared_ptr<const OpenFamily> family = m_document.growth().openFamily.current();
        if (!family) {
            // The cards stand at once, and their kills follow.
            const FamilyLine& chosen = m_map->rows[*options.chosenRow].line;
            family = std::make_shared<const OpenFamily>(OpenFamily{
                m_map->request.overview, m_map->request.unedited, m_document.forecastQuery().prey,
                chosen, std::vector<std::optional<double>>(chosen.trunkLength)});
        }
        options.cardsHeight = m_cards.emplace(family, font(), options.width - line * 1.4).height();
    }
    m_layout = MapLayout(*m_map, options);

    const int room = qRound(viewport()->height() - m_layout.axisHeight());
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(qRound(line * 1.8));
    verticalScrollBar()->setRange(0, std::max(0, qCeil(m_layout.height()) - room));
    horizontalScrollBar()->setPageStep(
        qRound(m_layout.levelWidth() * options.topLevel / options.zoom));
    horizontalScrollBar()->setSingleStep(qRound(m_layout.levelWidth()));
    horizontalScrollBar()->setRange(0, qRound(m_layout.panRange()));
}

void MapView::reveal(std::size_t row, bool isNewPlace)
{
    const QRectF box = m_layout.rows()[row].box | m_layout.rows()[row].heading;
    QScrollBar& bar = *verticalScrollBar();
    const int latest = qFloor(box.top());
    const int earliest = std::min(latest, qCeil(box.bottom()) - bar.pageStep());
    if (isNewPlace) {
        bar.setValue(earliest <= 0 ? 0 : latest);
    } else {
        bar.setValue(bar.value() > latest || bar.value() < earliest - bar.pageStep()
                         ? latest
                         : std::max(bar.value(), earliest));
    }
}

void MapView::revealLevel(int level)
{
    if (!m_layout.isInSight(0, level)) {
        horizontalScrollBar()->setValue(qRound(level * m_layout.levelWidth())
                                        - horizontalScrollBar()->pageStep() / 3);
    }
}

QPointF MapView::offset() const
{
    return {0, std::round(m_layout.axisHeight()) - verticalScrollBar()->value()};
}

void MapView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    paintMap(painter, event->rect(), MapPainter::Rows::Touched);
}

void MapView::paintForExport(QPainter& painter)
{
    paintMap(painter, viewport()->rect(), MapPainter::Rows::Whole);
}

void MapView::paintMap(QPainter& painter, const QRect& area, MapPainter::Rows which) const
{
    if (!m_map) {
        return;
    }
    const MapPainter mapPainter{
        *m_map,
        m_layout,
        m_document.view().colouring,
        m_cards ? &*m_cards : nullptr,
        {m_document.results().monster().species, m_document.results().inspected}};
    painter.save();
    if (which == MapPainter::Rows::Touched) {
        painter.setClipRect(viewport()->rect().adjusted(0, qRound(m_layout.axisHeight()), 0, 0));
    }
    painter.translate(offset());
    mapPainter.paintRows(painter,
                         std::max<double>(verticalScrollBar()->value(), area.top() - offset().y()),
                         area.bottom() + 1 - offset().y(), which);
    painter.restore();
    if (isCurrent() && viewport()->rect().contains(markerBox().toRect())) {
        paintMonster(painter);
    }
    if (area.top() < m_layout.axisHeight()) {
        mapPainter.paintAxis(painter);
    }
}

void MapView::paintMonster(QPainter& painter) const
{
    const Theme theme = Theme::current();
    const Results& results = m_document.results();
    if (const std::optional<double> ripple = m_marker.ripple()) {
        const double spread = 2 + *ripple * m_layout.lineHeight() * rippleReach;
        QColor colour = theme.marker;
        colour.setAlphaF(static_cast<float>(1 - *ripple));
        paintBox(painter,
                 tileOf(results.monster().species).adjusted(-spread, -spread, spread, spread),
                 spread + 3, {}, colour, 3);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        paintBox(painter, tileOf(results.inspected).adjusted(-5, -5, 5, 5), 7, {}, theme.text, 1.5);
    }
    const QRectF box = markerBox();
    if (const std::optional<MapMarker::Spread> spread = m_marker.spread()) {
        const auto column = m_layout.rows()[m_layout.options().chosenRow.value_or(0)].column;
        const auto xOf = [&](double level) {
            return m_layout.visibleXOf(column, level) + offset().x();
        };
        const double thickness = box.height() * 0.55;
        paintBox(painter,
                 QRectF(QPointF(xOf(spread->from) - thickness / 2, box.top()),
                        QPointF(xOf(spread->to) + thickness / 2, box.top() + thickness)),
                 thickness / 2, blend(theme.card, theme.marker, 0.5));
    }
    paintMonsterMarker(painter, {box.center().x(), box.bottom()}, box.height(),
                       results.monster().dead);
}

/// The monster's family stays in sight, unless the user has scrolled away from it.
void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_map) {
        return;
    }
    const QScrollBar& bar = *verticalScrollBar();
    const std::optional<std::size_t> row = m_layout.options().chosenRow;
    const bool wasInSight = row && m_layout.rows()[*row].box.bottom() >= bar.value()
                            && m_layout.rows()[*row].box.top() <= bar.value() + bar.pageStep();
    layOut();
    if (row && (wasInSight || !isVisible())) {
        reveal(*row, bar.value() > 0);
    }
}

void MapView::focusInEvent(QFocusEvent* /*event*/)
{
    viewport()->update();
}

void MapView::focusOutEvent(QFocusEvent* /*event*/)
{
    viewport()->update();
}

void MapView::scrollContentsBy(int dx, int /*dy*/)
{
    if (dx != 0 && m_map) {
        layOut();
    }
    viewport()->update();
}

} // namespace grownups
