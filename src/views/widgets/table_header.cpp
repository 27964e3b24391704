#include "views/widgets/table_header.h"

#include "views/theme/painting.h"
#include "views/theme/theme.h"

namespace grownups {

namespace {

constexpr int roomForSortArrow = 8;
constexpr int roomUnderHeading = 4;

} // namespace

TableHeader::TableHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

int TableHeader::widthFor(const QString& title, int lines) const
{
    const QFontMetrics metrics(font());
    const int whole = metrics.horizontalAdvance(title) + 1;
    for (int width = std::max(whole / lines, 3 * metrics.height()); width < whole;
         width += padding) {
        // A word that is too long sticks out, so the size can be wider than was asked.
        if (const QSize size = sizeAt(title, width);
            size.height() < metrics.lineSpacing() * (2 * lines + 1) / 2) {
            return size.width() + 1 + 2 * padding;
        }
    }
    return whole + 2 * padding;
}

void TableHeader::fitHeight()
{
    int tallest = 0;
    for (int section = 0; section < count(); ++section) {
        if (!isSectionHidden(section)) {
            tallest = std::max(
                tallest, sizeAt(titleOf(section), sectionSize(section) - 2 * padding).height());
        }
    }
    if (const int wanted = tallest + roomForSortArrow + roomUnderHeading;
        wanted != maximumHeight()) {
        setFixedHeight(wanted);
        Q_EMIT geometriesChanged();
    }
}

void TableHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    const Theme theme = Theme::current();
    painter->fillRect(rect, theme.card);
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.border);

    const bool isSorted = isSortIndicatorShown() && sortIndicatorSection() == section;
    const int flags = model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
    QRect words;
    painter->setFont(font());
    painter->setPen(isSorted ? theme.accent : theme.muted);
    painter->drawText(rect.adjusted(padding, 0, -padding, -roomUnderHeading),
                      flags | Qt::TextDontClip, titleOf(section), &words);
    if (isSorted) {
        paintChevron(*painter, QPointF(words.center().x(), words.top() - 3), 6,
                     sortIndicatorOrder() == Qt::AscendingOrder ? Qt::UpArrow : Qt::DownArrow,
                     theme.accent);
    }
}

QSize TableHeader::sectionSizeFromContents(int section) const
{
    return sizeAt(titleOf(section), std::max(1, sectionSize(section) - 2 * padding))
           + QSize(2 * padding, roomForSortArrow + roomUnderHeading);
}

QString TableHeader::titleOf(int section) const
{
    return model()->headerData(section, Qt::Horizontal).toString();
}

QSize TableHeader::sizeAt(const QString& title, int width) const
{
    return QFontMetrics(font()).boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, title).size();
}

} // namespace grownups
