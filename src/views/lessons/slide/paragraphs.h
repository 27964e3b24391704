#pragma once

#include <QLabel>
#include <QTextCursor>

namespace grownups {

/// Appends a slide's words as plain text: a paragraph for each line, and a bullet for each line
/// that begins with a hyphen and a space.
void appendParagraphs(QTextCursor& cursor, const QString& words, const QTextBlockFormat& block,
                      const QTextCharFormat& characters);

int heightOfParagraphs(const QString& words, const QFont& font, int width);

/// Shows words in that way. Unlike a plain label it breaks even a word that is too long for a line,
/// so nothing is ever cut off.
class ParagraphLabel : public QLabel
{
public:
    explicit ParagraphLabel(const QString& key, QWidget* parent = nullptr);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTextDocument& laidOutFor(int width) const;

    mutable QTextDocument m_layout;
    mutable std::tuple<QString, QFont, Qt::Alignment> m_laidOut;
};

} // namespace grownups
