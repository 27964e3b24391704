#pragma once

#include "views/widgets/legend.h"

#include <QCoreApplication>
#include <QImage>

#include <functional>

namespace grownups {

/// Fonts were measured for the screen, so a device must agree with it on the size of a point.
int screenDpi();

/// Something that can be drawn on any device, and so stays vector where the format is.
struct Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// Throws InputError for one that is too large.
    QImage toImage() const;
    /// As PNG, SVG or PDF, by the name's suffix. Throws InputError.
    void save(const QString& path) const;

    Picture overLegend(const std::vector<LegendEntry>& entries) const;
    /// The same, with a margin and with this title above it.
    Picture underTitle(const QString& heading) const;

    QString title;
    QSize size;
    std::function<void(QPainter&)> paint;
};

} // namespace grownups
