#pragma once

#include "views/pages/page.h"

#include <QCoreApplication>

namespace grownups {

/// Pictures of a page, and of exhibits.
class PagePictures
{
    Q_DECLARE_TR_FUNCTIONS(PagePictures)

public:
    struct Offer {
        QString key; ///< "page", or an exhibit's.
        QString name;
        /// Throws InputError if what it shows cannot be worked out.
        std::function<Picture()> make;
    };

    /// The whole page, then the exhibits that it offers.
    static std::vector<Offer> of(Page& page, Document& document);
    /// An exhibit as the page shows it, or else made afresh.
    static Offer of(ExhibitId id, const Page& page, Document& document);
    /// By a word of `--part`. Throws InputError for one that names nothing.
    static Offer named(const QString& part, Page& page, Document& document);
};

} // namespace grownups
