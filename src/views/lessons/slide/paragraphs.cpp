#include "views/lessons/slide/paragraphs.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextFrame>
#include <QtMath>

namespace grownups {

namespace {

void layOut(QTextDocument& layout, const QString& words, const QFont& font, Qt::Alignment alignment)
{
    layout.clear();
    // The hook of a J reaches to the left of its place.
    QTextFrameFormat frame;
    frame.setLeftMargin(QFontMetricsF(font).height() / 14);
    layout.rootFrame()->setFrameFormat(frame);
    QTextBlockFormat block;
    block.setAlignment(alignment & Qt::AlignHorizontal_Mask);
    block.setTopMargin(QFontMetricsF(font).height() * (words.startsWith(u"- ") ? 0.5 : 0.15));
    QTextCharFormat characters;
    characters.setFont(font);
    QTextCursor cursor(&layout);
    appendParagraphs(cursor, words, block, characters);
}

} // namespace

void appendParagraphs(QTextCursor& cursor, const QString& words, const QTextBlockFormat& block,
                      const QTextCharFormat& characters)
{
    const double bulletWidth = QFontMetricsF(characters.font()).height();
    for (const QString& line : words.split(u'\n', Qt::SkipEmptyParts)) {
        const bool isBullet = line.startsWith(u"- ");
        QTextBlockFormat format = block;
        if (isBullet) {
            format.setLeftMargin(bulletWidth);
            format.setTextIndent(-bulletWidth);
            format.setTabPositions({{bulletWidth, QTextOption::LeftTab}});
        }
        if (cursor.atStart()) {
            cursor.setBlockFormat(format);
        } else {
            cursor.insertBlock(format);
        }
        cursor.insertText(isBullet ? QStringLiteral("•\t") + line.mid(2) : line, characters);
    }
}

int heightOfParagraphs(const QString& words, const QFont& font, int width)
{
    QTextDocument layout;
    layOut(layout, words, font, Qt::AlignLeft);
    layout.setTextWidth(width);
    return qCeil(layout.size().height());
}

ParagraphLabel::ParagraphLabel(const QString& key, QWidget* parent) : QLabel(parent)
{
    setObjectName(key);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    m_layout.setUndoRedoEnabled(false);
}

QTextDocument& ParagraphLabel::laidOutFor(int width) const
{
    const std::tuple now(text(), font(), alignment());
    if (std::exchange(m_laidOut, now) != now) {
        layOut(m_layout, text(), font(), alignment());
    }
    if (m_layout.textWidth() != width) {
        m_layout.setTextWidth(width);
    }
    return m_layout;
}

int ParagraphLabel::heightForWidth(int width) const
{
    return qCeil(laidOutFor(width).size().height());
}

void ParagraphLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, palette().color(foregroundRole()));
    laidOutFor(width()).documentLayout()->draw(&painter, context);
}

} // namespace grownups
