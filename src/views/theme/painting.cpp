#include "views/theme/painting.h"

#include "views/theme/theme.h"

#include <QApplication>
#include <QCache>
#include <QFile>
#include <QIconEngine>
#include <QPainterPath>
#include <QStaticText>
#include <QSvgRenderer>

namespace grownups {

namespace {

/// A line of text, laid out once. Most words are the same from one frame of a drag to the next, and
/// laying them out costs more than drawing them.
const QStaticText& laidOut(const QString& words, const QFont& font)
{
    constexpr int mostLines = 1500;
    static QCache<std::pair<QFont, QString>, QStaticText> lines(mostLines);
    if (const QStaticText* known = lines.object({font, words})) {
        return *known;
    }
    if (lines.isEmpty()) {
        // Fonts must not outlive the application.
        qAddPostRoutine([] { lines.clear(); });
    }
    auto* line = new QStaticText(QString(words).replace(u'\n', u' '));
    line->setTextFormat(Qt::PlainText);
    line->prepare({}, font);
    lines.insert({font, words}, line);
    return *line;
}

/// Draws afresh at each size, so that an icon is sharp at any scale and follows the palette.
class DrawnIcon final : public QIconEngine
{
public:
    using Draw = std::function<void(QPainter&, const QRectF&, QIcon::Mode)>;

    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        m_draw(*painter, rect, mode);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        if (size.isEmpty()) {
            return {};
        }
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        m_draw(painter, pixmap.rect(), mode);
        return pixmap;
    }

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

private:
    Draw m_draw;
};

} // namespace

void paintBox(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
              const QColor& outline, double width)
{
    const double inset = outline.isValid() ? width / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline, width) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintGlyph(QPainter& painter, const QRectF& rect, Glyph glyph)
{
    paintBox(painter, rect, rect.height() / 5, Theme::current().tile);
    QFont font(QStringList{QStringLiteral("DejaVu Sans Mono"), QStringLiteral("Menlo"),
                           QStringLiteral("Consolas")});
    font.setStyleHint(QFont::Monospace);
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(rect.height() * 0.66)));
    painter.save();
    paintText(painter, rect, QString(QLatin1Char(glyph.symbol)), font, glyphColor(glyph.color),
              Qt::AlignCenter);
    painter.restore();
}

double textWidth(const QString& words, const QFont& font)
{
    return laidOut(words, font).size().width();
}

void paintText(QPainter& painter, const QRectF& rect, const QString& words, const QFont& font,
               const QColor& colour, Qt::Alignment alignment)
{
    const QStaticText* line = &laidOut(words, font);
    if (line->size().width() > rect.width() + 1) {
        line =
            &laidOut(QFontMetricsF(font).elidedText(words, Qt::ElideRight, rect.width() + 1), font);
    }
    const auto share = [alignment](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return alignment.testFlag(start) ? 0 : (alignment.testFlag(end) ? 1 : 0.5);
    };
    const QSizeF spare = rect.size() - line->size();
    const double across =
        alignment.testAnyFlags(Qt::AlignHorizontal_Mask) ? share(Qt::AlignLeft, Qt::AlignRight) : 0;
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawStaticText(rect.topLeft()
                               + QPointF(spare.width() * across,
                                         spare.height() * share(Qt::AlignTop, Qt::AlignBottom)),
                           *line);
}

void paintChevron(QPainter& painter, const QPointF& centre, double size, Qt::ArrowType direction,
                  const QColor& colour)
{
    constexpr std::array<double, 5> angles{0, 180, 0, 90, 270};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.rotate(angles.at(direction));
    painter.setPen(QPen(colour, size / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-size / 2, -size / 4}, {0, size / 4}, {size / 2, -size / 4}}));
    painter.restore();
}

void paintArrowHead(QPainter& painter, const QLineF& direction, double size, const QColor& colour)
{
    painter.save();
    painter.translate(direction.p2());
    painter.rotate(-direction.angle());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{0, 0}, {-size, -size / 2}, {-size, size / 2}}));
    painter.restore();
}

void paintCrossedOut(QPainter& painter, const QRectF& tile)
{
    const Theme theme = Theme::current();
    QColor veil = theme.card;
    veil.setAlphaF(0.6F);
    paintBox(painter, tile, tile.height() / 5, veil);
    const QRectF cross = tile.adjusted(1, 1, -1, -1);
    painter.setPen(QPen(theme.danger, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.bottomLeft(), cross.topRight());
}

void paintMonsterMarker(QPainter& painter, const QPointF& tip, double size, bool dead)
{
    const Theme theme = Theme::current();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(dead ? theme.danger : theme.card, dead ? 1.6 : 1));
    painter.setBrush(dead ? theme.card : theme.marker);
    painter.drawPolygon(
        QPolygonF({tip, tip + QPointF(-0.62, -1) * size, tip + QPointF(0.62, -1) * size}));
    painter.restore();
}

void paintFirstThatFits(QPainter& painter, const QRectF& rect, const QStringList& choices,
                        const QFont& font, const QColor& colour)
{
    const auto fitting = std::ranges::find_if(
        choices, [&](const QString& words) { return textWidth(words, font) <= rect.width(); });
    paintText(painter, rect, fitting == choices.end() ? choices.back() : *fitting, font, colour);
}

void paintEditedMark(QPainter& painter, const QPointF& centre)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(QPen(Theme::current().whatIf, 1.4, Qt::SolidLine, Qt::RoundCap));
    for (int spoke = 0; spoke < 3; ++spoke) {
        painter.drawLine(QLineF(0, -3.5, 0, 3.5));
        painter.rotate(60);
    }
    painter.restore();
}

QIcon editedIcon()
{
    return QIcon(new DrawnIcon([](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        paintEditedMark(painter, rect.center());
    }));
}

QIcon glyphIcon(Glyph glyph)
{
    return QIcon(new DrawnIcon([glyph](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        paintGlyph(painter, rect, glyph);
    }));
}

QIcon lineIcon(const QString& name)
{
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    const QByteArray drawing = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return QIcon(new DrawnIcon([drawing](QPainter& painter, const QRectF& rect, QIcon::Mode mode) {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        QSvgRenderer(QByteArray(drawing).replace("currentColor", colour.name().toLatin1()))
            .render(&painter, rect);
    }));
}

} // namespace grownups
