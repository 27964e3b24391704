#include "views/lessons/editor/slide_list.h"

#include "document/lessons/lesson_edits.h"
#include "models/lessons/slides_model.h"
#include "views/lessons/slide/thumbnails.h"
#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/translation.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace grownups {

namespace {

constexpr int thumbnailMargin = 5;

QSize thumbnailSizeFor(const QFontMetrics& metrics)
{
    const int unit = metrics.height() * 2 / 3;
    return {16 * unit, 9 * unit};
}

class ThumbnailDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return thumbnailSizeFor(option.fontMetrics)
               + QSize(2 * thumbnailMargin, 2 * thumbnailMargin + option.fontMetrics.height());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme theme = Theme::current();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect picture(option.rect.topLeft() + QPoint(thumbnailMargin, thumbnailMargin),
                            thumbnailSizeFor(option.fontMetrics));
        painter->save();
        if (isChosen) {
            paintBox(*painter, option.rect, flat::radius, theme.accentSoft);
        }
        painter->fillRect(picture, theme.card);
        painter->drawImage(picture, index.data(SlidesModel::ThumbnailRole).value<QImage>());
        paintBox(*painter, picture, 0, {}, isChosen ? theme.accent : theme.border,
                 isChosen ? 2 : 1);
        paintText(*painter,
                  QRect(picture.left(), picture.bottom() + 3, picture.width(),
                        option.fontMetrics.height()),
                  index.data().toString(), smaller(option.font), theme.text);
        painter->restore();
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            flat::paintFocus(*painter, option);
        }
    }
};

} // namespace

SlideList::SlideList(Document& document, QWidget* parent)
    : QListView(parent),
      m_document(document),
      m_thumbnails(new Thumbnails(document.catalog(), Thumbnails::Look::WholeSlide,
                                  thumbnailSizeFor(fontMetrics()) * devicePixelRatio(), this)),
      m_model(new SlidesModel(
          document, [this](const Slide& slide) { return m_thumbnails->imageOf(slide); }, this))
{
    setObjectName("slides");
    giveName(this, [] { return tr("Slides"); });
    setModel(m_model);
    setItemDelegate(new ThumbnailDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setDragDropMode(InternalMove);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(thumbnailSizeFor(fontMetrics()).width() + 2 * thumbnailMargin
                  + style()->pixelMetric(QStyle::PM_ScrollBarExtent));

    connect(m_thumbnails, &Thumbnails::drawn, viewport(), qOverload<>(&QWidget::update));
    onUserChoice(document, this, [&document](const QModelIndex& index) {
        LessonEdits(document).select(index.row());
    });
    follow(document, Change::Lesson | Change::View, this, [this] {
        m_model->refresh();
        setCurrentIndex(m_model->index(LessonEdits(m_document).place()));
    });
}

void SlideList::finishPictures()
{
    // Painting is what asks for them.
    grab();
    m_thumbnails->finish();
}

void SlideList::keyPressEvent(QKeyEvent* event)
{
    LessonEdits edits(m_document);
    const QKeyCombination keys = event->keyCombination();
    // Not QKeySequence::Delete, which on X11 is Ctrl+D as well.
    if (keys.key() == Qt::Key_Delete) {
        edits.remove();
    } else if (keys == (Qt::CTRL | Qt::Key_D)) {
        edits.duplicate();
    } else if (keys == (Qt::CTRL | Qt::Key_Up) || keys == (Qt::CTRL | Qt::Key_Down)) {
        edits.move(edits.place(), edits.place() + (keys.key() == Qt::Key_Up ? -1 : 1));
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace grownups
