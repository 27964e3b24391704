#include "views/widgets/legend.h"

#include "text/glossary.h"
#include "text/tool_tip.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QEvent>
#include <QHelpEvent>
#include <QToolTip>
#include <QtMath>

namespace grownups {

namespace {

double markWidth(const LegendEntry& entry, double line)
{
    if (entry.mark == LegendEntry::Mark::None || entry.mark == LegendEntry::Mark::Hint) {
        return 0;
    }
    return line
           * (entry.mark == LegendEntry::Mark::Line || entry.mark == LegendEntry::Mark::Bar ? 1.5
                                                                                            : 1);
}

void paintMark(QPainter& painter, const LegendEntry& entry, const QRectF& place)
{
    const double size = place.height() * 0.68;
    const QRectF box(place.left(), place.center().y() - size / 2, size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(entry.brush);
    switch (entry.mark) {
    case LegendEntry::Mark::Box:
        painter.setPen(QPen(blend(entry.brush.color(), Theme::current().muted, 0.3), 1));
        painter.drawRoundedRect(box, 2, 2);
        break;
    case LegendEntry::Mark::Dot: painter.drawEllipse(box.adjusted(1, 1, -1, -1)); break;
    case LegendEntry::Mark::Pointer:
        paintMonsterMarker(painter, {box.center().x(), box.bottom()}, size, false);
        break;
    case LegendEntry::Mark::Line:
    case LegendEntry::Mark::Bar:
        painter.setPen(QPen(entry.brush, size / (entry.mark == LegendEntry::Mark::Bar ? 2.2 : 5),
                            entry.dashes, Qt::FlatCap));
        painter.drawLine(QLineF(box.left(), box.center().y(), box.left() + place.height() * 1.2,
                                box.center().y()));
        break;
    case LegendEntry::Mark::None:
    case LegendEntry::Mark::Hint: break;
    }
}

} // namespace

Legend::Legend(QWidget* parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::setEntries(std::vector<LegendEntry> entries)
{
    if (entries == m_entries) {
        return;
    }
    const int before = heightForWidth(width());
    const bool isOtherCount = entries.size() != m_entries.size();
    m_entries = std::move(entries);
    measureLabels();
    if (isOtherCount || heightForWidth(width()) != before) {
        updateGeometry();
    }
    update();
}

bool Legend::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    const QPointF place =
        help.pos() - QPointF(0, std::max(0, height() - heightForWidth(width())) / 2.0);
    QString words;
    for (std::size_t index = 0; const QRectF& box : places(width())) {
        words = box.contains(place) ? m_entries[index].label : words;
        ++index;
    }
    QToolTip::showText(help.globalPos(), text::toolTip(text::Glossary::explain(words)), this);
    return true;
}

void Legend::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        measureLabels();
    }
    QWidget::changeEvent(event);
}

void Legend::measureLabels()
{
    const QFontMetricsF metrics(smaller(font()));
    m_labelWidths.clear();
    for (const LegendEntry& entry : m_entries) {
        m_labelWidths.push_back(metrics.horizontalAdvance(entry.label));
    }
}

int Legend::heightForWidth(int width) const
{
    return m_entries.empty() ? 0 : qCeil(places(width).back().bottom());
}

QSize Legend::sizeHint() const
{
    return {0, heightForWidth(QWIDGETSIZE_MAX)};
}

std::vector<QRectF> Legend::places(int width) const
{
    const QFontMetricsF metrics(smaller(font()));
    const double line = metrics.height() + 2;
    std::vector<QRectF> places;
    QPointF next;
    for (const LegendEntry& entry : m_entries) {
        const double needed =
            std::min<double>(width, markWidth(entry, line) + m_labelWidths.at(places.size()));
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + line};
        }
        places.emplace_back(next, QSizeF(needed, line));
        next.rx() += needed + line * 0.7;
    }
    return places;
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintEntries(painter, true);
}

void Legend::paintForExport(QPainter& painter)
{
    painter.save();
    paintEntries(painter, false);
    painter.restore();
}

void Legend::paintEntries(QPainter& painter, bool withHints) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, std::max(0, height() - heightForWidth(width())) / 2.0);
    const std::vector<QRectF> all = places(width());
    for (std::size_t index = 0; index < all.size(); ++index) {
        const LegendEntry& entry = m_entries[index];
        if (entry.mark == LegendEntry::Mark::Hint && !withHints) {
            continue;
        }
        paintMark(painter, entry, all[index]);
        paintText(painter, all[index].adjusted(markWidth(entry, all[index].height()), 0, 0, 0),
                  entry.label, smaller(font()), Theme::current().muted);
    }
}

} // namespace grownups
