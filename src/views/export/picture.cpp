#include "views/export/picture.h"

#include "io/input_error.h"
#include "io/safe_file.h"
#include "text/fill.h"
#include "views/theme/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QScreen>
#include <QSvgGenerator>

namespace grownups {

int screenDpi()
{
    return qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch());
}

namespace {

void paintOn(QPaintDevice& device, const Picture& picture)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, picture.size), Theme::current().window);
    picture.paint(painter);
}

} // namespace

QImage Picture::toImage() const
{
    // Twice the screen's resolution stays sharp on a slide, as far as memory allows.
    constexpr double mostPixels = 60e6;
    const double scale = std::min(2.0, std::sqrt(mostPixels / size.width() / size.height()));
    QImage image((QSizeF(size) * scale).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    paintOn(image, *this);
    return image;
}

void Picture::save(const QString& path) const
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (suffix == u"png") {
        toImage().save(&bytes, "PNG");
    } else if (suffix == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(screenDpi());
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        // The generator does not escape it.
        svg.setTitle(title.toHtmlEscaped());
        svg.setDescription(QStringLiteral("Grownups"));
        paintOn(svg, *this);
    } else if (suffix == u"pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setTitle(title);
        pdf.setResolution(screenDpi());
        pdf.setPageSize(
            QPageSize(QSizeF(size) / screenDpi(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, *this);
    } else {
        throw io::InputError(
            text::fill(tr("%1: the name of a picture must end in .png, .svg or .pdf."), path));
    }
    io::SafeFile::write(path, bytes.data());
}

} // namespace grownups
