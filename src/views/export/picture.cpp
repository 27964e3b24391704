#include "views/export/picture.h"

#include "io/input_error.h"
#include "io/safe_file.h"
#include "text/fill.h"

#include <QBuffer>

namespace grownups {

void Picture::save(QWidget& widget, const QString& path)
{
    if (!path.endsWith(u".png", Qt::CaseInsensitive)) {
        throw io::InputError(text::fill(tr("%1: the name of a picture must end in .png."), path));
    }
    // Twice the screen's resolution stays sharp on a slide or a wiki page.
    constexpr int sharpness = 2;
    QImage image(widget.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(widget.palette().color(QPalette::Window));
    widget.render(&image);
    QBuffer bytes;
    image.save(&bytes, "PNG");
    io::SafeFile::write(path, bytes.data());
}

} // namespace grownups
