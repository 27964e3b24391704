#include "views/widgets/notice.h"

#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/tool_button.h"
#include "views/widgets/translation.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace grownups {

Notice::Notice(QWidget* over) : QWidget(over), m_label(makeLabel(LabelStyle::Plain))
{
    m_label->setObjectName("notice");
    QToolButton* close =
        makeIconButton(u"closeNotice"_s, u"close"_s, [] { return tr("Close the message"); });
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 6, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(close);
    onEvents(over, {QEvent::Resize}, [this] { place(); });
    hide();
}

void Notice::setMessage(const QString& words, Tone tone)
{
    if (words == m_label->text() && tone == Tone::Trouble) {
        return;
    }
    m_label->setText(words);
    m_label->setForegroundRole(tone == Tone::News ? QPalette::Link : QPalette::LinkVisited);
    place();
    setVisible(!words.isEmpty());
    raise();
    if (!words.isEmpty()) {
        QAccessibleEvent alert(m_label, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Notice::place()
{
    const int line = fontMetrics().height();
    const QRect room = parentWidget()->rect().adjusted(2 * line, 0, -2 * line, -line);
    const int width =
        std::min(room.width(), fontMetrics().horizontalAdvance(m_label->text()) + 5 * line);
    const int height = layout()->totalHeightForWidth(width);
    setGeometry(room.center().x() - width / 2, room.bottom() - height, width, height);
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), 8, Theme::current().card, palette().color(m_label->foregroundRole()),
             1.5);
}

} // namespace grownups
