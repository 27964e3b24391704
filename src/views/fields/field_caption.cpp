#include "views/fields/field_caption.h"

#include "models/fields/field_model.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QToolButton>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace grownups {

FieldCaption::FieldCaption(const QString& key, bool isWanted, QWidget* parent)
    : QWidget(parent), m_label(new QLabel), m_revert(new QToolButton), m_isWanted(isWanted)
{
    m_label->setTextFormat(Qt::PlainText);
    m_revert->setObjectName(key + u"_revert"_s);
    m_revert->setIcon(lineIcon(u"undo"_s));
    m_revert->setIconSize({12, 12});
    m_revert->setFixedSize(16, 20);
    m_revert->setAutoRaise(true);
    connect(m_revert, &QToolButton::clicked, this, &FieldCaption::reverted);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_revert);
}

void FieldCaption::setLong(bool isLong)
{
    m_label->setWordWrap(isLong);
    if (isLong) {
        // The button comes and goes, and must not move the slider that is being dragged.
        m_label->setMinimumHeight(m_revert->height());
        QSizePolicy policy = m_revert->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        m_revert->setSizePolicy(policy);
    }
}

void FieldCaption::display(const QModelIndex& index)
{
    m_index = index;
    const auto state = index.data(FieldModel::StateRole).value<FieldState>();
    const bool isEdited = !state.original.isEmpty();
    m_label->setText(index.data().toString());
    m_label->setForegroundRole(isEdited ? whatIfRole : QPalette::Text);
    m_revert->setVisible(isEdited);
    if (isEdited) {
        m_revert->setAccessibleName(text::fill(tr("Revert “%1”"), m_label->text()));
        m_revert->setToolTip(
            text::toolTip(text::fill(tr("Edited. Click to go back to: %1"), state.original)));
    }
    setVisible(state.applies && (isEdited || m_isWanted));
}

/// The tip is asked for only now, since finding the terms in it is too slow for every step of a
/// drag.
bool FieldCaption::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    QToolTip::showText(dynamic_cast<QHelpEvent&>(*event).globalPos(),
                       m_index.data(Qt::ToolTipRole).toString(), this);
    return true;
}

} // namespace grownups
