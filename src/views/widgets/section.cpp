#include "views/widgets/section.h"

#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>

namespace grownups {

namespace {

class SectionHeading final : public QAbstractButton
{
public:
    QSize sizeHint() const override { return {0, fontMetrics().height() * 2}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = Theme::current();
        QStyleOption option;
        option.initFrom(this);
        const QColor colour =
            option.state.testFlag(QStyle::State_MouseOver) ? theme.accent : theme.text;
        const bool isRinged =
            hasFocus() && option.state.testFlag(QStyle::State_KeyboardFocusChange);
        QPainter painter(this);
        painter.fillRect(0, 0, width(), 1, theme.grid);
        paintText(painter, rect().adjusted(isRinged ? 4 : 0, 1, -height(), 0), text(),
                  scaled(font(), 1, isChecked() ? QFont::Bold : QFont::Normal), colour);
        paintChevron(painter, QPointF(width() - 9, height() / 2.0), height() / 4.0,
                     isChecked() ? Qt::DownArrow : Qt::RightArrow, theme.muted);
        if (isRinged) {
            flat::paintFocus(painter, option);
        }
    }
};

} // namespace

Section::Section(const QString& key, const Phrase& title, std::function<QWidget*()> makeContent,
                 QWidget* parent)
    : QWidget(parent), m_makeContent(std::move(makeContent)), m_heading(new SectionHeading)
{
    m_heading->setObjectName(key);
    keepTranslated(m_heading, [this, title] { setTitle(title()); });
    m_heading->setCheckable(true);
    m_heading->setAttribute(Qt::WA_Hover);
    m_heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_heading, &QAbstractButton::toggled, this, &Section::setOpen);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_heading);
}

void Section::setTitle(const QString& title)
{
    m_heading->setText(title);
}

void Section::open()
{
    m_heading->setChecked(true);
}

void Section::setOpen(bool open)
{
    if (m_content == nullptr) {
        m_content = m_makeContent();
        m_content->setContentsMargins(0, 0, 0, 8);
        layout()->addWidget(m_content);
    }
    m_content->setVisible(open);
}

} // namespace grownups
