#include "views/widgets/eliding_button.h"

#include "text/tool_tip.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace grownups {

ElidingButton::ElidingButton(const QString& key, QWidget* parent) : QPushButton(parent)
{
    setObjectName(key);
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidingButton::setWords(const QString& words, const QString& inFull)
{
    m_words = words;
    setText(text::withoutMnemonics(words));
    setAccessibleName(inFull.isEmpty() ? words : inFull);
    setToolTip(text::toolTip(accessibleName()));
}

void ElidingButton::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int gap = 4;
    QStyleOptionButton option;
    initStyleOption(&option);
    const int room = width() - 2 * gap - (icon().isNull() ? 0 : iconSize().width() + gap);
    option.text = text::withoutMnemonics(fontMetrics().elidedText(m_words, Qt::ElideRight, room));
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

} // namespace grownups
