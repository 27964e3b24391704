#pragma once

#include "document/document.h"

#include <QAbstractListModel>
#include <QImage>

namespace grownups {

/// The slides of a document's lesson, in an order that dragging can change.
class SlidesModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role : std::uint16_t { ThumbnailRole = Qt::UserRole };
    /// Gives a null image while the thumbnail is being drawn.
    using Thumbnails = std::function<QImage(const Slide&)>;

    SlidesModel(Document& document, Thumbnails thumbnails, QObject* parent = nullptr);

    /// Catches up with the document, and asks for the thumbnails again.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& sourceParent, int sourceRow, int count,
                  const QModelIndex& destinationParent, int destinationChild) override;

private:
    Document& m_document;
    Thumbnails m_thumbnails;
    Slides m_slides;
    /// Each row keeps its last picture while its words are typed, so that it does not blink.
    mutable QHash<int, QImage> m_lastImages;
};

} // namespace grownups
