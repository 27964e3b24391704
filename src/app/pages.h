#pragma once

#include "views/pages/page.h"

#include <QCoreApplication>

namespace grownups {

/// The window's pages, in the order of their tabs.
class Pages
{
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    struct Entry {
        PageId id{};
        QString introduction;         ///< What the page shows, for someone who has never played.
        QLatin1StringView manualPage; ///< In the manual's folder.
        Page* (*make)(const PageContext&) = nullptr;
    };

    using Entries = std::array<Entry, enumCount<PageId>>;

    static Entries all();
    static Entry of(PageId id) { return all().at(static_cast<std::size_t>(placeOf(id))); }
    /// The place of a page among them.
    static int placeOf(PageId id);
};

} // namespace grownups
