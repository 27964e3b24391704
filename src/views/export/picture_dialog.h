#pragma once

#include "views/export/page_pictures.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QMenu;

namespace grownups {

/// Lists a page's pictures, shows the chosen one, and copies or saves it.
class PictureDialog : public QDialog
{
    Q_OBJECT

public:
    /// Says so instead if the page is not worked out yet.
    static void showFor(Page& page, Document& document);
    /// Items that copy or save the exhibit that holds this widget, or else the page.
    static void fillContextMenu(QMenu& menu, const QWidget* clicked, Page& page,
                                Document& document);

private:
    PictureDialog(std::vector<PagePictures::Offer> offers, QWidget* parent);
    static bool save(const PagePictures::Offer& offer, QWidget* parent);
    static bool copy(const PagePictures::Offer& offer, QWidget* parent);
    const PagePictures::Offer& chosen() const;
    void showPreview();

    std::vector<PagePictures::Offer> m_offers;
    QListWidget* m_list;
    QLabel* m_preview;
};

} // namespace grownups
