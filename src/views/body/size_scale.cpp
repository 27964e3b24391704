#include "views/body/size_scale.h"

#include "core/body/chain.h"
#include "core/body/verdicts.h"
#include "text/fill.h"
#include "text/species/labels.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/translation.h"

namespace grownups {

using namespace text;

namespace {

/// A round beast that stands on the middle of `ground`.
void paintBeast(QPainter& painter, const QPointF& ground, double height, const QColor& colour)
{
    painter.save();
    painter.translate(ground);
    painter.scale(height / 100, height / 100);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(-40, -88, 80, 78), 36, 36);
    for (const double side : {-1.0, 1.0}) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(side * 19 - 10, -26, 20, 26), 7, 7);
        painter.drawPolygon(QPolygonF({{side * 36, -64}, {side * 34, -100}, {side * 10, -84}}));
        painter.setBrush(Theme::current().card);
        painter.drawEllipse(QPointF(side * 14, -58), 6, 7);
    }
    painter.restore();
}

} // namespace

SizeScale::SizeScale(QWidget* parent) : QWidget(parent)
{
    setObjectName("sizeScale");
    giveName(this, [] { return tr("The six sizes"); });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void SizeScale::display(std::shared_ptr<const Results> results)
{
    m_results = std::move(results);
    m_chain = chainOf(*m_results);
    m_counts = {};
    for (const Species& species : m_results->game().bestiary.all()) {
        ++m_counts.at(indexOf(species.size));
    }
    QStringList lines;
    for (const Size size : allOf<Size>()) {
        lines << fill(tr("%1, size %2: %n species", nullptr, m_counts.at(indexOf(size))),
                      label(size), numberOf(size));
    }
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

QSize SizeScale::sizeHint() const
{
    return {0, fontMetrics().height() * 9};
}

void SizeScale::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_results) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    for (const Size size : allOf<Size>()) {
        std::vector<SpeciesId> forms;
        std::ranges::copy_if(m_chain, std::back_inserter(forms),
                             [&](SpeciesId form) { return m_results->game()[form].size == size; });
        paintSize(painter, size, forms);
    }
}

void SizeScale::paintSize(QPainter& painter, Size size, const std::vector<SpeciesId>& forms) const
{
    const Theme theme = Theme::current();
    const double line = fontMetrics().height();
    const double step = width() / 8.2;
    const double centre = step * (numberOf(size) + 0.55);
    // In the middle, where there is more height than the beasts can use.
    const double ground =
        std::min<double>(height(), (height() + step * 1.2 + 4.2 * line) / 2) - 2.3 * line;
    const double tall = std::min(ground - 1.9 * line, step * 1.2) * (1.3 + numberOf(size)) / 8.3;
    if (size == Size::Tiny) {
        painter.fillRect(QRectF(0, ground, width(), 1), theme.border);
        for (int number = 0; number <= numberOf(Size::Gigantic); ++number) {
            painter.fillRect(QRectF(step * (number + 0.55), ground, 1, 3), theme.muted);
        }
    }
    paintBeast(painter, {centre, ground}, tall,
               forms.empty() ? blend(theme.border, theme.muted, 0.2) : theme.accent);
    const QRectF caption(centre - step / 2, ground + 3, step, line);
    paintText(painter, caption.adjusted(-4, 0, 4, 0),
              fill(tr("%1 %2", "2 medium"), numberOf(size), label(size)),
              smaller(font(), QFont::Bold), theme.text, Qt::AlignHCenter);
    paintText(painter, caption.translated(0, line),
              tr("%n species", nullptr, m_counts.at(indexOf(size))), scaled(font(), 0.85),
              theme.muted, Qt::AlignHCenter);

    // Stacked over its beast, the earliest form lowest; side by side where that would not fit.
    const double pitch = 1.35 * line;
    const bool stacks = pitch * static_cast<double>(forms.size()) <= ground - tall;
    QRectF tile(centre - (stacks ? step / 2 : pitch * static_cast<double>(forms.size()) / 2),
                ground - tall - pitch - 1, pitch - 2, pitch - 2);
    const auto isNeighbour = [&](SpeciesId form) {
        return numberOf(m_results->game()[form].size) == numberOf(size) + 1;
    };
    const double room =
        step * (std::ranges::any_of(m_chain, isNeighbour) || size == Size::Gigantic ? 1 : 2);
    for (const SpeciesId form : forms) {
        const Species& species = m_results->game()[form];
        paintGlyph(painter, tile, Glyph::of(species));
        const bool current = form == m_results->monster().species;
        if (stacks) {
            paintText(painter, QRectF(tile.right() + 3, tile.top(), room - pitch, tile.height()),
                      toText(species.name), scaled(font(), 0.85),
                      current ? theme.marker : theme.text);
        }
        tile.translate(stacks ? QPointF(0, -pitch) : QPointF(pitch, 0));
    }
}

} // namespace grownups
