#include "support/painted_words.h"

#include "views/lessons/slide/scaled_exhibit.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractScrollArea>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPainter>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

namespace grownups::test {

namespace {

/// A paint device that keeps only the text that is drawn on it.
class WordRecorder final : public QPaintDevice, public QPaintEngine
{
public:
    explicit WordRecorder(const QWidget& like) : QPaintEngine(AllFeatures), m_like(like) {}

    std::vector<PaintedWords> found;

    QPaintEngine* paintEngine() const override { return const_cast<WordRecorder*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override
    {
    }
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& place, const QTextItem& item) override
    {
        const QString words = item.text().trimmed();
        if (words.isEmpty()) {
            return;
        }
        // From the height of capitals to the baseline: descenders may touch the next line.
        const double height = QFontMetricsF(item.font()).capHeight();
        const QTransform toDevice = painter()->combinedTransform();
        found.push_back(
            {words, toDevice.mapRect(QRectF(place.x(), place.y() - height, item.width(), height)),
             painter()->hasClipping() ? toDevice.mapRect(painter()->clipBoundingRect())
                                      : QRectF()});
    }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth: return m_like.width();
        case PdmHeight: return m_like.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return m_like.logicalDpiY();
        case PdmDepth: return 32;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 1;
        }
    }

private:
    const QWidget& m_like;
};

/// The directions in which the user can scroll to what is out of sight.
Qt::Orientations scrollsIn(const QWidget& widget)
{
    Qt::Orientations directions;
    for (const QWidget* above = widget.parentWidget(); above != nullptr;
         above = above->parentWidget()) {
        if (const auto* area = qobject_cast<const QAbstractScrollArea*>(above)) {
            const QScrollBar* across = area->horizontalScrollBar();
            const QScrollBar* down = area->verticalScrollBar();
            const bool isHeader = qobject_cast<const QHeaderView*>(area) != nullptr;
            directions |= across->maximum() > across->minimum() && across->isVisible() && !isHeader
                              ? Qt::Horizontal
                              : Qt::Orientations();
            directions |= down->maximum() > down->minimum() && down->isVisible() && !isHeader
                              ? Qt::Vertical
                              : Qt::Orientations();
        }
    }
    return directions;
}

QRectF roomOf(const QWidget& widget)
{
    QRect room = widget.rect();
    for (const QWidget* above = widget.parentWidget(); above != nullptr;
         above = above->parentWidget()) {
        room &= QRect(widget.mapFrom(above, QPoint()), above->size());
    }
    return room;
}

/// Some words end in an ellipsis on purpose: a command that asks for more, and a line of forms.
bool isElided(const QString& words, const QWidget& widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    const QString whole =
        box != nullptr ? box->currentText() : (button != nullptr ? button->text() : QString());
    return words.endsWith(u'…') && !whole.endsWith(words) && !words.endsWith(u"› …");
}

QRectF roomFor(const PaintedWords& words, const QWidget& widget)
{
    return words.clip.isEmpty() ? roomOf(widget) : roomOf(widget) & words.clip;
}

/// Words may run out of a view in the directions in which it scrolls.
bool isCutOff(const QRectF& ink, const QRectF& room, Qt::Orientations scrolls)
{
    const bool across = !room.isEmpty() && (ink.left() < room.left() || ink.right() > room.right());
    const bool down = ink.top() < room.top() || ink.bottom() > room.bottom();
    return (across && !scrolls.testFlag(Qt::Horizontal)) || (down && !scrolls);
}

bool isCell(const QWidget& widget)
{
    return qobject_cast<const QAbstractItemView*>(widget.parentWidget()) != nullptr
           && qobject_cast<const QHeaderView*>(widget.parentWidget()) == nullptr;
}

QStringList overlapsOf(const PaintedWords& words, const std::vector<PaintedWords>& others,
                       bool isInTable)
{
    QStringList faults;
    for (const PaintedWords& other : others) {
        // A frozen column lies exactly over its twin.
        const bool isTwin = other.ink == words.ink || (isInTable && other.words == words.words);
        if (other.ink.intersects(words.ink) && !isTwin) {
            faults << "overlap: " + other.words + " / " + words.words;
        }
    }
    return faults;
}

} // namespace

std::vector<PaintedWords> paintedBy(QWidget& widget)
{
    WordRecorder recorder(widget);
    QPainter painter(&recorder);
    widget.render(&painter, {}, {}, {});
    painter.end();
    return recorder.found;
}

QStringList wordsPaintedBy(QWidget& widget)
{
    QStringList all;
    for (const PaintedWords& each : paintedBy(widget)) {
        all << each.words;
    }
    return all;
}

QStringList faultyLabelsIn(QWidget& window)
{
    constexpr double tolerance = 1.5;
    QStringList faults;
    std::vector<PaintedWords> seen;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) {
            continue;
        }
        if (qobject_cast<QTabBar*>(widget->parentWidget()) != nullptr
            && qobject_cast<QToolButton*>(widget) != nullptr) {
            faults << "tabs do not fit: " + widget->parentWidget()->objectName();
        }
        // A slide's picture is a window of its own, whose words the recorder would misplace.
        if (const auto* picture = dynamic_cast<ScaledExhibit*>(widget->parentWidget())) {
            faults += faultyLabelsIn(*picture->view().widget);
            continue;
        }
        const Qt::Orientations scrolls = scrollsIn(*widget);
        for (const PaintedWords& each : paintedBy(*widget)) {
            const QRectF room = roomFor(each, *widget);
            const QRectF ink = each.ink.adjusted(tolerance, tolerance, -tolerance, -tolerance);
            if (isCutOff(ink, room, scrolls)) {
                faults << "cut off: " + each.words;
            }
            // A table's cell may be long, and has the rest in its tool tip.
            if (isElided(each.words, *widget) && !isCell(*widget)) {
                faults << "elided: " + each.words;
            }
            const QRectF inWindow = (ink & room).translated(widget->mapTo(&window, QPoint()));
            faults += overlapsOf({each.words, inWindow, {}}, seen, isCell(*widget));
            seen.push_back({each.words, inWindow, {}});
        }
    }
    return faults;
}

QStringList unnamedIn(const QWidget& window)
{
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0
                               && widget->focusProxy() == nullptr;
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (isControl && widget->accessibleName().isEmpty()
            && (button == nullptr || button->text().isEmpty())) {
            unnamed << widget->metaObject()->className() + (' ' + widget->objectName());
        }
    }
    return unnamed;
}

} // namespace grownups::test
