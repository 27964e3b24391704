#pragma once

#include "text/tables/table.h"

#include <QPicture>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextObjectInterface>

namespace grownups {

/// Words, tables and pictures that flow over as many pages as they need. Qt's text layout breaks
/// the pages, so nothing can fall off the end of one.
class PaperText : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    enum class Style : std::uint8_t { Title, Heading, Plain, Answer, Note, Small };

    /// `page` is in the screen's pixels. The header stands at the top of each page.
    PaperText(QSizeF page, double pointSize, QString header);

    /// The room for a picture on an empty page.
    QSizeF room() const { return m_document.pageSize(); }

    void addWords(const QString& words, Style style);
    /// It is as wide as the page, or smaller if it would be too high.
    void addPicture(const QPicture& picture, QSizeF size);
    /// One that is too wide is cut into several, which each repeat its first column.
    void addTable(const text::Table& table);
    void addLinesToWriteOn(int count);
    /// What `add` adds starts a new page, if asked to or if it would otherwise be split needlessly.
    void keepTogether(const std::function<void()>& add, bool startsPage = false);

    int pageCount() const { return m_document.pageCount(); }
    void paintPage(QPainter& painter, int page);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    struct Placed {
        QPicture picture;
        QSizeF size;
        double scale = 1;
    };

    QFont fontOf(Style style) const;
    double lineHeight() const;
    const Placed& placedBy(const QTextFormat& format) const;
    void addColumns(const text::Table& table, const std::vector<std::size_t>& columns);

    QTextDocument m_document;
    QTextCursor m_cursor{&m_document};
    QFont m_font;
    QString m_header;
    double m_headerHeight;
    std::vector<Placed> m_pictures;
};

} // namespace grownups
