#include "models/lessons/slides_model.h"

#include "document/lessons/lesson_edits.h"
#include "text/fill.h"

namespace grownups {

SlidesModel::SlidesModel(Document& document, Thumbnails thumbnails, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_thumbnails(std::move(thumbnails))
{
}

void SlidesModel::refresh()
{
    const Slides& slides = m_document.lesson().slides;
    if (slides.size() != m_slides.size()) {
        beginResetModel();
        m_slides = slides;
        m_lastImages.clear();
        endResetModel();
    } else if (!slides.empty()) {
        m_slides = slides;
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

int SlidesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_slides.size());
}

QVariant SlidesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Slide& slide = m_slides[static_cast<std::size_t>(index.row())];
    if (role == ThumbnailRole) {
        if (const QImage image = m_thumbnails(slide); !image.isNull()) {
            m_lastImages.insert(index.row(), image);
        }
        return m_lastImages.value(index.row());
    }
    return role == Qt::DisplayRole
               ? text::fill(tr("%1. %2"), index.row() + 1, slide.title).simplified()
               : QVariant();
}

Qt::ItemFlags SlidesModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index)
           | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool SlidesModel::moveRows(const QModelIndex& /*sourceParent*/, int sourceRow, int count,
                           const QModelIndex& /*destinationParent*/, int destinationChild)
{
    // Qt names the row that it goes before, counted while it is still in its old place.
    const int to = destinationChild > sourceRow ? destinationChild - 1 : destinationChild;
    if (count != 1 || to == sourceRow) {
        return false;
    }
    LessonEdits(m_document).move(sourceRow, to);
    return true;
}

} // namespace grownups
