#include "views/manual/manual_style.h"

#include <QFontDatabase>
#include <QFontMetrics>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

/// As code hosts make them, so that one link works in both places.
QString anchorOf(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression(uR"([^\w -])"_s)).replace(u' ', u'-');
}

void styleWords(const QTextBlock& block, const Theme& theme)
{
    const bool isHeading = block.blockFormat().headingLevel() > 0;
    const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    const QString fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    QTextCursor cursor(block);
    for (const auto& [start, length, format] : block.textFormats()) {
        QTextCharFormat style;
        if (isHeading) {
            style.setAnchor(true);
            style.setAnchorNames({anchorOf(block.text())});
        } else if (format.isAnchor()) {
            style.setForeground(theme.accent);
        }
        if (isCode || format.fontFixedPitch()
            || format.fontFamilies().toStringList().contains(fixed)) {
            style.setFontFamilies({fixed});
            style.setFontPointSize(smaller(block.document()->defaultFont()).pointSizeF());
        }
        cursor.setPosition(block.position() + start);
        cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(style);
    }
}

void styleBlock(const QTextBlock& block, const Theme& theme, int line)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.nonBreakableLines() || format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setProperty(QTextFormat::BlockCodeLanguage, QString());
        format.setBackground(theme.window);
        format.setNonBreakableLines(false);
        format.setTopMargin(0);
        format.setBottomMargin(0);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(format.headingLevel() > 1 ? line * 1.4 : line * 0.6);
        format.setBottomMargin(line * 0.6);
        format.setLineHeight(line * 0.2, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const Theme& theme, int line)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(theme.border);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(line * 0.35);
    format.setTopMargin(line * 0.6);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat heading = cell.format();
        heading.setBackground(theme.window);
        cell.setFormat(heading);
    }
}

} // namespace

void styleManualPage(QTextDocument& page, const Theme& theme)
{
    const int line = QFontMetrics(page.defaultFont()).height();
    QTextCursor change(&page);
    change.beginEditBlock();
    page.setDocumentMargin(line * 1.5);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        styleBlock(block, theme, line);
        styleWords(block, theme);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, theme, line);
        }
    }
    change.endEditBlock();
}

} // namespace grownups
