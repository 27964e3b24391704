#include "views/widgets/label_styles.h"

#include "views/theme/theme.h"

namespace grownups {

void setStyle(QLabel* label, LabelStyle style)
{
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(style != LabelStyle::Section);
    // A label is otherwise never narrower than its longest word, which may be a user's name for
    // something.
    label->setMinimumWidth(label->wordWrap() ? 1 : 0);
    QFont font = label->font();
    switch (style) {
    case LabelStyle::Plain: return;
    case LabelStyle::Heading: font = scaled(font, 1.3, QFont::Bold); break;
    case LabelStyle::Title: font = scaled(font, 1.05, QFont::Bold); break;
    case LabelStyle::Section:
        font = scaled(font, 0.85, QFont::Bold);
        font.setCapitalization(QFont::AllUppercase);
        label->setForegroundRole(QPalette::PlaceholderText);
        break;
    case LabelStyle::Note:
    case LabelStyle::Warning:
        font = smaller(font);
        label->setForegroundRole(style == LabelStyle::Note ? QPalette::PlaceholderText
                                                           : QPalette::LinkVisited);
        break;
    }
    label->setFont(font);
}

QLabel* makeLabel(LabelStyle style, const QString& words, QWidget* parent)
{
    auto* label = new QLabel(words, parent);
    setStyle(label, style);
    return label;
}

QLabel* makeLabel(LabelStyle style, const Phrase& words)
{
    QLabel* label = makeLabel(style);
    keepTranslated(label, [=] { label->setText(words()); });
    return label;
}

void setOptionalText(QLabel* label, const QString& words)
{
    label->setText(words);
    label->setVisible(!words.isEmpty());
}

void fillLikeCard(QWidget* widget)
{
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

} // namespace grownups
