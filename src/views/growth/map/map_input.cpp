#include "views/growth/map/map_input.h"

#include "document/scenario/user_actions.h"
#include "text/glossary.h"
#include "text/growth/map_text.h"
#include "text/species/species_card.h"
#include "text/species/species_text.h"
#include "text/tool_tip.h"
#include "views/species/species_menu.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace grownups {

using HitPart = MapView::Hit::Part;

namespace {

/// A tile need not lie at its base level. One that waits for the form before follows the pointer to
/// the right. Otherwise the base moves as far as the pointer does.
int baseAfterDrag(int baseLevel, int from, int to)
{
    return baseLevel < from && to > from ? to : levelRange.clamp(baseLevel + to - from);
}

} // namespace

MapInput::MapInput(Document& document, MapView& view)
    : QObject(&view), m_document(document), m_view(view)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

bool MapInput::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress: return takeKey(dynamic_cast<QKeyEvent&>(*event));
    case QEvent::ContextMenu: return showMenu(dynamic_cast<QContextMenuEvent&>(*event), watched);
    case QEvent::ShortcutOverride:
        // An undo or a new game in the middle of a drag would leave it with nothing to go on from.
        event->setAccepted(m_press.has_value());
        return m_press.has_value();
    case QEvent::FocusOut:
    case QEvent::Hide:
        if (m_press && m_press->isDrag) {
            release();
        }
        m_press.reset();
        return false;
    case QEvent::ToolTip:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
    case QEvent::Wheel: return watched != &m_view && takePointer(*event);
    default: return false;
    }
}

bool MapInput::takePointer(QEvent& event)
{
    if (const auto* help = dynamic_cast<QHelpEvent*>(&event)) {
        showTip(*help);
        return true;
    }
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(&event)) {
        const bool zooms =
            wheel->modifiers().testFlag(Qt::ControlModifier) && wheel->angleDelta().y() != 0;
        if (zooms) {
            m_view.zoom(wheel->angleDelta().y() > 0 ? Zoom::In : Zoom::Out);
        }
        return zooms;
    }
    const auto& mouse = dynamic_cast<QMouseEvent&>(event);
    if (event.type() == QEvent::MouseMove) {
        move(mouse);
    } else if (mouse.button() != Qt::LeftButton) {
        return false;
    } else if (event.type() == QEvent::MouseButtonRelease) {
        release();
    } else {
        press(mouse);
    }
    return true;
}

void MapInput::press(const QMouseEvent& event)
{
    const MapView::Hit hit = m_view.hitAt(event.position());
    const bool isTile = hit.part == HitPart::Tile;
    const int level = isTile ? m_view.map()->rows[hit.row].line.find(hit.species)->level
                             : m_document.results().monster().level;
    m_press = Press{.hit = hit,
                    .position = event.position(),
                    .level = level,
                    .lastLevel = level,
                    .baseLevel = isTile ? m_view.map()->game()[hit.species].baseLevel : 0};
}

void MapInput::move(const QMouseEvent& event)
{
    const auto slides = [](HitPart part) {
        return part == HitPart::Tile || part == HitPart::Marker;
    };
    if (!m_press || !event.buttons().testFlag(Qt::LeftButton)) {
        const HitPart part = m_view.hitAt(event.position()).part;
        const Qt::CursorShape other = part == HitPart::Row || part == HitPart::Card
                                          ? Qt::PointingHandCursor
                                          : Qt::ArrowCursor;
        m_view.viewport()->setCursor(slides(part) ? Qt::SizeHorCursor : other);
        return;
    }
    if (!slides(m_press->hit.part)) {
        return;
    }
    const MapLayout& layout = m_view.mapLayout();
    const double distance = event.position().x() - m_press->position.x();
    constexpr double leastDrag = 4;
    if (!m_press->isDrag && std::abs(distance) < leastDrag) {
        return;
    }
    if (!m_press->isDrag) {
        beginDrag(*m_press);
    }
    dragTo(*m_press, std::clamp(m_press->level + qRound(distance / layout.levelWidth()), 0,
                                layout.options().topLevel));
}

void MapInput::beginDrag(Press& pressed)
{
    QToolTip::hideText();
    pressed.isDrag = true;
    m_view.holdAxis(true);
    if (pressed.hit.part == HitPart::Tile) {
        // The first form shows most of what the drag does. A monster of this family stays on show.
        if (const std::optional<std::size_t> row = m_view.map()->rowOf(pressed.hit.species);
            row && row != m_view.mapLayout().options().chosenRow) {
            m_document.preview(m_view.map()->rows[*row].line.start.species);
        }
        UserActions(m_document).inspect(pressed.hit.species);
    }
    m_document.beginDrag();
}

void MapInput::dragTo(Press& pressed, int level)
{
    if (std::exchange(pressed.lastLevel, level) == level) {
        return;
    }
    if (level == pressed.level) {
        // Back where it began, the drag has changed nothing.
        m_document.edit({}, [](ScenarioEditor&) {});
    } else if (pressed.hit.part == HitPart::Tile) {
        UserActions(m_document)
            .setBaseLevel(pressed.hit.species,
                          baseAfterDrag(pressed.baseLevel, pressed.level, level));
    } else {
        UserActions(m_document).moveMonsterTo(level);
    }
}

void MapInput::release()
{
    const std::optional<Press> pressed = std::exchange(m_press, std::nullopt);
    if (pressed && pressed->isDrag) {
        m_document.endDrag();
        m_view.holdAxis(false);
    } else if (pressed) {
        choose(m_view.hitAt(pressed->position));
    }
}

void MapInput::choose(const MapView::Hit& hit)
{
    const Results& results = m_document.results();
    if (hit.part == HitPart::Card) {
        UserActions(m_document).inspect(hit.species);
        m_document.updateView([](ViewState& view) { view.inspectorTab = InspectorTab::Species; });
    } else if (hit.part == HitPart::Tile
               && (hit.species != results.monster().species || results.missingSpecies)) {
        m_document.preview(hit.species);
    } else if (hit.part == HitPart::Tile) {
        UserActions(m_document).inspect(hit.species);
    } else if (hit.part == HitPart::Row && m_view.mapLayout().options().chosenRow != hit.row) {
        m_document.preview(m_view.map()->rows[hit.row].line.start.species);
    }
}

bool MapInput::takeKey(const QKeyEvent& event)
{
    if (m_press) {
        if (event.key() == Qt::Key_Escape && m_press->isDrag) {
            dragTo(*m_press, m_press->level);
            release();
        }
        return true;
    }
    if (!m_view.isCurrent() || m_view.map()->rows.empty()) {
        return false;
    }
    const Results& results = m_document.results();
    const std::ptrdiff_t all = std::ssize(m_view.map()->rows);
    const std::ptrdiff_t page = std::max(1, m_view.verticalScrollBar()->pageStep()
                                                / m_view.verticalScrollBar()->singleStep() / 2);
    const int step = event.key() == Qt::Key_Left ? -1 : 1;
    // It shows the keyboard's place even if the mouse gave it the focus.
    m_view.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            UserActions(m_document)
                .setBaseLevel(results.inspected,
                              results.game()[results.inspected].baseLevel + step);
        } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
            UserActions(m_document).moveMonsterTo(results.monster().level + step);
        } else {
            stepForm(step);
        }
        break;
    case Qt::Key_Up: stepRow(-1); break;
    case Qt::Key_Down: stepRow(1); break;
    case Qt::Key_PageUp: stepRow(-page); break;
    case Qt::Key_PageDown: stepRow(page); break;
    case Qt::Key_Home: stepRow(-all); break;
    case Qt::Key_End: stepRow(all); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose({HitPart::Tile, 0, results.inspected}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: m_view.zoom(Zoom::In); break;
    case Qt::Key_Minus: m_view.zoom(Zoom::Out); break;
    case Qt::Key_0:
    case Qt::Key_Escape: m_view.zoom(Zoom::ActualSize); break;
    case Qt::Key_F: m_view.zoom(Zoom::FitAll); break;
    default: return false;
    }
    return true;
}

void MapInput::stepRow(std::ptrdiff_t rows)
{
    const GrowthMap& map = *m_view.map();
    const std::optional<std::size_t> from = m_view.mapLayout().options().chosenRow;
    const auto to = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
        from ? static_cast<std::ptrdiff_t>(*from) + rows : 0, 0, std::ssize(map.rows) - 1));
    if (to != from) {
        m_document.preview(map.rows[to].line.start.species);
    }
}

void MapInput::stepForm(int step)
{
    const std::optional<std::size_t> row = m_view.mapLayout().options().chosenRow;
    if (!row) {
        return;
    }
    const std::vector<FamilyLine::Form>& forms = m_view.map()->rows[*row].line.forms;
    const auto place =
        std::ranges::find(forms, m_document.results().inspected, &FamilyLine::Form::species)
        - forms.begin();
    UserActions(m_document)
        .inspect(forms
                     .at(static_cast<std::size_t>(
                         std::clamp<std::ptrdiff_t>(place + step, 0, std::ssize(forms) - 1)))
                     .species);
}

void MapInput::showTip(const QHelpEvent& event) const
{
    const MapView::Hit hit = m_view.hitAt(event.pos());
    const Results& results = m_document.results();
    QString tip;
    switch (hit.part) {
    case HitPart::Tile:
    case HitPart::Card: tip = text::SpeciesCard::toolTip(hit.species, *results.overview); break;
    case HitPart::Row:
        tip = text::toolTip(text::MapText::description(*m_view.map(), m_view.map()->rows[hit.row]));
        break;
    case HitPart::Marker:
        tip = text::toolTip(
            tr("Drag it along its line, or press Ctrl+Left and Ctrl+Right."),
            text::SpeciesText::heading(results.name, results.monster(), results.game()));
        break;
    case HitPart::Axis: tip = text::toolTip(text::Glossary::explain(tr("base level, cap"))); break;
    case HitPart::Nothing: break;
    }
    QToolTip::showText(event.globalPos(), tip, m_view.viewport(),
                       QRect(event.pos() - QPoint(8, 8), QSize(16, 16)));
}

bool MapInput::showMenu(const QContextMenuEvent& event, const QObject* watched) const
{
    if (event.reason() != QContextMenuEvent::Mouse) {
        const SpeciesId species = m_document.results().inspected;
        SpeciesMenu::popUp(
            m_document, species,
            m_view.viewport()->mapToGlobal(m_view.tileOf(species).bottomLeft().toPoint()), &m_view);
        return true;
    }
    const MapView::Hit hit = watched == &m_view ? MapView::Hit() : m_view.hitAt(event.pos());
    const bool isSpecies = hit.part == HitPart::Tile || hit.part == HitPart::Card;
    if (isSpecies) {
        SpeciesMenu::popUp(m_document, hit.species, event.globalPos(), &m_view);
    }
    return isSpecies;
}

} // namespace grownups
