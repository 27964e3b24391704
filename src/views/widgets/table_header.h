#pragma once

#include <QHeaderView>

namespace grownups {

/// Column headings that wrap. The sort arrow stands above its heading, and so takes no width.
class TableHeader : public QHeaderView
{
public:
    /// The room at each side of a heading or a cell.
    static constexpr int padding = 6;

    explicit TableHeader(QWidget* parent = nullptr);

    /// The least width at which a heading takes at most so many lines.
    int widthFor(const QString& title, int lines) const;
    /// Makes it as high as its headings need at their present widths.
    void fitHeight();

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    QSize sectionSizeFromContents(int section) const override;

private:
    QString titleOf(int section) const;
    QSize sizeAt(const QString& title, int width) const;
};

} // namespace grownups
