#include "views/export/picture.h"

#include "io/input_error.h"
#include "io/safe_file.h"
#include "text/fill.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFontInfo>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QScreen>
#include <QSvgGenerator>

namespace grownups {

using namespace Qt::StringLiterals;

int screenDpi()
{
    return qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch());
}

namespace {

void paintOn(QPaintDevice& device, const Picture& picture)
{
    QPainter painter(&device);
    if (painter.isActive()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect({}, picture.size), Theme::current().window);
        picture.paint(painter);
    }
    if (!painter.isActive() || !painter.end()) {
        throw io::InputError(Picture::tr("The picture could not be drawn."));
    }
}

QByteArray pngOf(const Picture& picture)
{
    QBuffer bytes;
    if (!picture.toImage().save(&bytes, "PNG")) {
        throw io::InputError(Picture::tr("The picture could not be drawn."));
    }
    return bytes.data();
}

QByteArray svgOf(const Picture& picture)
{
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setResolution(screenDpi());
    generator.setSize(picture.size);
    generator.setViewBox(QRect({}, picture.size));
    // Only from Qt 6.5 does the generator escape the title itself.
    generator.setTitle(QLibraryInfo::version() < QVersionNumber(6, 5)
                           ? picture.title.toHtmlEscaped()
                           : picture.title);
    generator.setDescription(u"Grownups"_s);
    paintOn(generator, picture);

    // XML has no way to write these characters, and the generator passes them through.
    static const QRegularExpression forbidden(uR"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"_s);
    // It also writes Qt's own name for the usual font, which no browser knows.
    const QFont usual = QGuiApplication::font();
    const QString attribute = u"font-family=\"%1\""_s;
    return QString::fromUtf8(bytes.data())
        .replace(forbidden, u"\ufffd"_s)
        .replace(attribute.arg(usual.family()), attribute.arg(u"'%1', sans-serif"_s.arg(
                                                    QFontInfo(usual).family().toHtmlEscaped())))
        .toUtf8();
}

QByteArray pdfOf(const Picture& picture)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(picture.title);
    pdf.setResolution(screenDpi());
    pdf.setPageSize(
        QPageSize(QSizeF(picture.size) / screenDpi(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, picture);
    return bytes.data();
}

} // namespace

Picture Picture::overLegend(const std::vector<LegendEntry>& entries) const
{
    const auto legend = std::make_shared<Legend>();
    legend->setEntries(entries);
    const int line = legend->fontMetrics().height();
    const int width = std::max(size.width(), line * 30);
    legend->resize(width, legend->heightForWidth(width));
    const int top = size.height() + line;
    return {title,
            {width, top + legend->height()},
            [legend, top, paintRest = paint](QPainter& painter) {
                painter.save();
                paintRest(painter);
                painter.restore();
                legend->render(&painter, {0, top}, {}, {});
            }};
}

Picture Picture::underTitle(const QString& heading) const
{
    constexpr int margin = 14;
    const QFont font = scaled(QGuiApplication::font(), 1.25, QFont::Bold);
    const QFontMetrics metrics(font);
    const int top = margin + metrics.height() * 3 / 2;
    const int width = std::max(size.width(), metrics.horizontalAdvance(heading));
    return {heading,
            {width + 2 * margin, top + size.height() + margin},
            [=, paintRest = paint](QPainter& painter) {
                paintText(painter, QRectF(margin, margin, width, metrics.height()), heading, font,
                          Theme::current().text);
                painter.translate(margin, top);
                paintRest(painter);
            }};
}

QImage Picture::toImage() const
{
    // Twice the screen's resolution stays sharp on a slide, as far as memory allows.
    constexpr double mostPixels = 60e6;
    const double scale = std::min(2.0, std::sqrt(mostPixels / size.width() / size.height()));
    const QSize pixels = (QSizeF(size) * scale).toSize();
    // Qt paints no further than this.
    constexpr int longestSide = 32'767;
    if (std::max(pixels.width(), pixels.height()) > longestSide) {
        throw io::InputError(text::fill(tr("The picture would be %1 × %2 pixels, and the most is "
                                           "%3 a side. Save it as SVG, which has no such limit."),
                                        pixels.width(), pixels.height(), longestSide));
    }
    QImage image(pixels, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    paintOn(image, *this);
    return image;
}

void Picture::save(const QString& path) const
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"png") {
        io::SafeFile::write(path, pngOf(*this));
    } else if (suffix == u"svg") {
        io::SafeFile::write(path, svgOf(*this));
    } else if (suffix == u"pdf") {
        io::SafeFile::write(path, pdfOf(*this));
    } else {
        throw io::InputError(
            text::fill(tr("%1: the name of a picture must end in .png, .svg or .pdf."), path));
    }
}

} // namespace grownups
