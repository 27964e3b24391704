#include "views/widgets/label_styles.h"

#include "text/glossary.h"
#include "text/tool_tip.h"
#include "views/theme/theme.h"

#include <QHelpEvent>
#include <QToolTip>

namespace grownups {

namespace {

/// Explains the games' terms in a label that has no tool tip of its own, when the pointer rests on
/// it.
class TermExplainer final : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip) {
            return false;
        }
        auto* label = qobject_cast<QLabel*>(watched);
        const QString tip = label->toolTip().isEmpty()
                                ? text::toolTip(text::Glossary::explain(label->text()))
                                : QString();
        if (!tip.isEmpty()) {
            QToolTip::showText(dynamic_cast<QHelpEvent&>(*event).globalPos(), tip, label);
        }
        return !tip.isEmpty();
    }
};

/// When one label's words change, the layouts ask all its neighbours for their heights again, and
/// a plain label wraps its words anew for each answer.
class MeasuredLabel final : public QLabel
{
public:
    using QLabel::QLabel;

    int heightForWidth(int width) const override
    {
        // A window that is dragged wider asks about ever new widths.
        constexpr qsizetype mostWidths = 8;
        const Shape shape{text(), font(), contentsMargins(), minimumHeight(), wordWrap()};
        if (std::exchange(m_shape, shape) != shape || m_heights.size() > mostWidths) {
            m_heights.clear();
        }
        if (!m_heights.contains(width)) {
            m_heights.insert(width, QLabel::heightForWidth(width));
        }
        return m_heights.value(width);
    }

private:
    struct Shape {
        QString words;
        QFont font;
        QMargins margins;
        int leastHeight = 0;
        bool wraps = false;

        bool operator==(const Shape&) const = default;
    };

    mutable Shape m_shape;
    mutable QHash<int, int> m_heights;
};

} // namespace

void setStyle(QLabel* label, LabelStyle style)
{
    label->installEventFilter(new TermExplainer(label));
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
        // The dots of a capital Ö rise above the line.
        label->setContentsMargins(0, 2, 0, 0);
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
    auto* label = new MeasuredLabel(words, parent);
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
