#pragma once

#include "document/document.h"
#include "views/export/picture.h"

#include <QMenu>

namespace grownups {

/// The pictures that a page has to offer.
class PagePictures
{
    Q_DECLARE_TR_FUNCTIONS(PagePictures)

public:
    struct Offer {
        QString key; ///< "page", "family", "graph", "tree", "chart1"…
        QString name;
        std::function<Picture()> make;
    };

    static std::vector<Offer> of(QWidget& page, const Document& document);
    /// Items that copy or save each of them, if all that the page shows is current.
    static void fill(QMenu& menu, QWidget& page, const Document& document);
    /// Paints a widget as it stands, less its buttons and scroll bars.
    static void paintWidget(QPainter& painter, QWidget& widget);
};

} // namespace grownups
