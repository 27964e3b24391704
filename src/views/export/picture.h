#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// A widget as a picture file.
class Picture
{
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// Throws InputError for a name that does not end in ".png", or a file that cannot be written.
    static void save(QWidget& widget, const QString& path);
};

} // namespace grownups
