#include "views/lessons/papers/paper_text.h"

#include "text/fill.h"
#include "views/lessons/slide/paragraphs.h"
#include "views/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

namespace grownups {

namespace {

constexpr int pictureObject = QTextFormat::UserObject;
constexpr int pictureNumber = QTextFormat::UserProperty;
constexpr double smallPoints = 8.5;
constexpr double cellPadding = 3;
/// A table may want this many pages' widths, and wrap a few cells to fit on one.
constexpr double mostSqueeze = 1.1;

/// How wide a column would like to be. A long cell wraps, so it asks for no more than a few words.
double wantedWidthOf(const text::Table& table, std::size_t column, const QFontMetricsF& metrics)
{
    double widest = 0;
    for (const QString& word : table.columns[column].title.split(u' ')) {
        widest = std::max(widest, 1.2 * metrics.horizontalAdvance(word));
    }
    for (const text::Table::Row& row : table.rows) {
        widest = std::max(
            widest, metrics.horizontalAdvance(text::cellText(table.columns[column], row[column])));
    }
    return std::min(widest, 12 * metrics.height()) + 3 * cellPadding;
}

} // namespace

PaperText::PaperText(QSizeF page, double pointSize, QString header)
    : m_font(QApplication::font()), m_header(std::move(header))
{
    m_font.setPointSizeF(pointSize);
    m_font.setHintingPreference(QFont::PreferNoHinting);
    m_headerHeight = 2.2 * QFontMetricsF(fontOf(Style::Small)).height();
    m_document.setUndoRedoEnabled(false);
    m_document.setDocumentMargin(0);
    m_document.setDefaultFont(m_font);
    m_document.setUseDesignMetrics(true);
    m_document.setPageSize({page.width(), page.height() - m_headerHeight});
    m_document.documentLayout()->registerHandler(pictureObject, this);
}

QFont PaperText::fontOf(Style style) const
{
    switch (style) {
    case Style::Title: return scaled(m_font, 1.8, QFont::Bold);
    case Style::Heading: return scaled(m_font, 1.2, QFont::Bold);
    case Style::Answer: return scaled(m_font, 1, QFont::Bold);
    case Style::Note: return smaller(m_font);
    case Style::Small: return scaled(m_font, smallPoints / m_font.pointSizeF());
    case Style::Plain: break;
    }
    return m_font;
}

double PaperText::lineHeight() const
{
    return QFontMetricsF(m_font).height();
}

void PaperText::addWords(const QString& words, Style style)
{
    QTextBlockFormat block;
    block.setTopMargin(lineHeight() * (style <= Style::Heading ? 1.1 : 0.35));
    QTextCharFormat characters;
    characters.setFont(fontOf(style));
    characters.setForeground(style == Style::Note ? QColor(Qt::darkGray).darker(150)
                                                  : QColor(Qt::black));
    appendParagraphs(m_cursor, words, block, characters);
}

void PaperText::addPicture(const QPicture& picture, QSizeF size)
{
    const double scale = std::min({(room().width() - 1) / size.width(),
                                   (room().height() - 2 * lineHeight()) / size.height()});
    QTextCharFormat object;
    object.setObjectType(pictureObject);
    object.setProperty(pictureNumber, static_cast<int>(m_pictures.size()));
    m_pictures.push_back({picture, size * scale, scale});
    QTextBlockFormat block;
    block.setTopMargin(lineHeight() / 2);
    m_cursor.insertBlock(block);
    m_cursor.insertText(QString(QChar::ObjectReplacementCharacter), object);
}

void PaperText::addTable(const text::Table& table)
{
    const QFontMetricsF metrics(fontOf(Style::Small));
    std::vector<std::size_t> columns;
    double width = 0;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const double wanted = wantedWidthOf(table, column, metrics);
        if (columns.size() > 1 && width + wanted > mostSqueeze * room().width()) {
            addColumns(table, std::exchange(columns, {0}));
            width = wantedWidthOf(table, 0, metrics);
        }
        columns.push_back(column);
        width += wanted;
    }
    if (!columns.empty()) {
        addColumns(table, columns);
    }
    addWords(table.note, Style::Note);
}

void PaperText::addColumns(const text::Table& table, const std::vector<std::size_t>& columns)
{
    QTextCharFormat plain;
    plain.setFont(fontOf(Style::Small));
    plain.setForeground(Qt::black);
    QTextCharFormat bold = plain;
    bold.setFontWeight(QFont::Bold);

    QList<double> wanted;
    for (const std::size_t column : columns) {
        wanted << wantedWidthOf(table, column, QFontMetricsF(plain.font()));
    }
    QList<QTextLength> widths;
    for (const double width : std::as_const(wanted)) {
        widths << QTextLength(QTextLength::PercentageLength,
                              100 * width / std::reduce(wanted.cbegin(), wanted.cend()));
    }
    QTextTableFormat format;
    format.setColumnWidthConstraints(widths);
    format.setHeaderRowCount(1);
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(Qt::lightGray);
    format.setCellPadding(cellPadding);
    format.setTopMargin(lineHeight() / 2);

    // One edit, so that the table is laid out once and not after each cell.
    m_cursor.beginEditBlock();
    const QTextTable* cells = m_cursor.insertTable(static_cast<int>(table.rows.size()) + 1,
                                                   static_cast<int>(columns.size()), format);
    for (int place = 0; const std::size_t column : columns) {
        cells->cellAt(0, place).firstCursorPosition().insertText(table.columns[column].title, bold);
        for (int line = 1; const text::Table::Row& row : table.rows) {
            cells->cellAt(line++, place)
                .firstCursorPosition()
                .insertText(text::cellText(table.columns[column], row[column]), plain);
        }
        ++place;
    }
    m_cursor.endEditBlock();
    m_cursor.movePosition(QTextCursor::End);
}

void PaperText::addLinesToWriteOn(int count)
{
    const double pitch = 1.7 * lineHeight();
    QPicture lines;
    QPainter painter(&lines);
    for (int line = 1; line <= count; ++line) {
        painter.fillRect(QRectF(0, line * pitch - 1, room().width(), 1), Qt::lightGray);
    }
    painter.end();
    addPicture(lines, {room().width(), count * pitch});
}

void PaperText::keepTogether(const std::function<void()>& add, bool startsPage)
{
    const bool isFirst = m_document.isEmpty();
    const QTextBlock before = m_cursor.block();
    add();
    const QTextBlock first = before.next();
    if (isFirst || !first.isValid()) {
        return;
    }
    const QAbstractTextDocumentLayout& layout = *m_document.documentLayout();
    const auto isSplit = [&] {
        return qFloor(layout.blockBoundingRect(first).top() / room().height())
               != qFloor((layout.blockBoundingRect(m_document.lastBlock()).bottom() - 1)
                         / room().height());
    };
    const bool beginsLow =
        std::fmod(layout.blockBoundingRect(first).top(), room().height()) > 0.7 * room().height();
    const auto setBreak = [&first](QTextFormat::PageBreakFlags policy) {
        QTextBlockFormat format;
        format.setPageBreakPolicy(policy);
        QTextCursor(first).mergeBlockFormat(format);
    };
    if (startsPage || isSplit()) {
        setBreak(QTextFormat::PageBreak_AlwaysBefore);
    }
    // What is longer than a page may as well begin where it was, unless only its heading fits
    // there.
    if (!startsPage && isSplit() && !beginsLow) {
        setBreak(QTextFormat::PageBreak_Auto);
    }
}

void PaperText::paintPage(QPainter& painter, int page)
{
    const QString number = text::fill(tr("%1 / %2"), page + 1, pageCount());
    const QFont font = fontOf(Style::Small);
    const QFontMetricsF metrics(font);
    const QRectF header(0, 0, room().width(), m_headerHeight);
    painter.save();
    painter.setFont(font);
    painter.setPen(Qt::darkGray);
    // The first page has the title in full.
    painter.drawText(header, Qt::AlignLeft,
                     metrics.elidedText(m_header, Qt::ElideMiddle, header.width() * 0.85));
    painter.drawText(header, Qt::AlignRight, number);

    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = QRectF({0, page * room().height()}, room());
    painter.translate(0, m_headerHeight - context.clip.top());
    painter.setClipRect(context.clip);
    // A line that only touches the page would be written unseen, and be found twice in a PDF.
    context.clip.adjust(0, 1, 0, -1);
    m_document.documentLayout()->draw(&painter, context);
    painter.restore();
}

const PaperText::Placed& PaperText::placedBy(const QTextFormat& format) const
{
    return m_pictures.at(static_cast<std::size_t>(format.intProperty(pictureNumber)));
}

QSizeF PaperText::intrinsicSize(QTextDocument* /*document*/, int /*position*/,
                                const QTextFormat& format)
{
    return placedBy(format).size;
}

void PaperText::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/,
                           int /*position*/, const QTextFormat& format)
{
    if (!painter->clipBoundingRect().contains(rect.center())) {
        return;
    }
    const Placed& placed = placedBy(format);
    painter->save();
    painter->translate(rect.topLeft());
    painter->scale(placed.scale, placed.scale);
    painter->drawPicture(0, 0, placed.picture);
    painter->restore();
}

} // namespace grownups
