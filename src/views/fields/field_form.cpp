#include "views/fields/field_form.h"

#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/fields/field_editor.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"

#include <QGridLayout>
#include <QToolButton>

namespace grownups {

namespace {

bool hasOwnLabel(FieldKind kind)
{
    return kind == FieldKind::Flag || kind == FieldKind::Attacks;
}

} // namespace

FieldForm::FieldForm(Document& document, const std::function<Fields()>& makeFields,
                     Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent),
      m_model(new FieldModel(document, makeFields(), this)),
      m_grid(new QGridLayout(this)),
      m_orientation(orientation)
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(4);
    if (orientation == Qt::Vertical) {
        // The same for all forms, so that their editors line up.
        m_grid->setColumnMinimumWidth(0, fontMetrics().height() * 6);
        m_grid->setColumnStretch(1, 1);
    }
    for (int row = 0; row < m_model->rowCount(); ++row) {
        m_rows.push_back(makeRow(row, document));
        label(row);
    }
    m_model->setFollowing(false);
    onEvents(this, {QEvent::Show, QEvent::Hide}, [this] { m_model->setFollowing(isVisible()); });
    onEvents(this, {QEvent::LanguageChange},
             [this, makeFields] { m_model->setFields(makeFields()); });

    connect(m_model, &FieldModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) {
                for (int row = first.row(); row <= last.row(); ++row) {
                    if (first.column() == FieldModel::LabelColumn) {
                        label(row);
                    } else {
                        display(row);
                    }
                }
            });
    connect(m_model, &FieldModel::refused, this, [this](int row, const QString& reason) {
        display(row);
        setOptionalText(m_rows.at(static_cast<std::size_t>(row)).note, reason);
        // It stands until something else happens.
        connect(
            m_model->document(), &Document::changed, this, [this, row] { display(row); },
            Qt::SingleShotConnection);
    });
}

FieldForm::Row FieldForm::makeRow(int row, Document& document)
{
    const Field& field = m_model->field(row);
    const QModelIndex value = m_model->index(row, FieldModel::ValueColumn);
    const Row widgets{new QWidget(this), makeLabel(LabelStyle::Plain), new QToolButton,
                      makeEditor(field, document, m_orientation),
                      makeLabel(LabelStyle::Warning, {}, this)};
    widgets.label->setWordWrap(false);
    widgets.label->setMinimumWidth(0);
    widgets.note->setObjectName(field.key + QStringLiteral("_note"));
    widgets.revert->setObjectName(field.key + QStringLiteral("_revert"));
    widgets.revert->setIcon(lineIcon(QStringLiteral("undo")));
    widgets.revert->setIconSize({12, 12});
    widgets.revert->setFixedSize(16, 20);
    widgets.revert->setAutoRaise(true);

    auto* caption = new QHBoxLayout(widgets.caption);
    caption->setContentsMargins({});
    caption->setSpacing(0);
    caption->addWidget(widgets.label, 1);
    caption->addWidget(widgets.revert);

    place(row, widgets);

    connect(widgets.editor, &FieldEditor::edited, this, [this, value](const QVariant& edited) {
        // An edit may be taken in another form, or not at all, and so signal no change.
        if (m_model->setData(value, edited)) {
            display(value.row());
        }
    });
    connect(widgets.editor, &FieldEditor::dragStarted, &document, &Document::beginDrag);
    connect(widgets.editor, &FieldEditor::dragEnded, &document, &Document::endDrag);
    connect(widgets.revert, &QToolButton::clicked, this,
            [this, value] { m_model->setData(value, {}, FieldModel::RevertRole); });
    return widgets;
}

void FieldForm::place(int row, const Row& widgets)
{
    const Field& field = m_model->field(row);
    if (m_orientation == Qt::Horizontal) {
        // A grid would keep its spacing for the editors that are hidden.
        if (row == 0) {
            m_grid->addLayout(new QHBoxLayout, 0, 0);
        }
        auto* line = qobject_cast<QBoxLayout*>(m_grid->itemAtPosition(0, 0)->layout());
        line->setSpacing(5);
        line->addWidget(widgets.caption);
        line->addWidget(widgets.editor, field.kind == FieldKind::Number ? 0 : 1);
        m_grid->addWidget(widgets.note, row + 1, 0);
        return;
    }
    const int line = row * 3;
    if (hasOwnLabel(field.kind)) {
        m_grid->addWidget(widgets.caption, line, 0, 1, 2);
        m_grid->addWidget(widgets.editor, line + 1, 0, 1, 2);
    } else {
        m_grid->addWidget(widgets.caption, line, 0,
                          field.kind == FieldKind::Choices ? Qt::AlignTop : Qt::Alignment());
        m_grid->addWidget(widgets.editor, line, 1);
    }
    m_grid->addWidget(widgets.note, line + 2, 0, 1, 2);
}

bool FieldForm::isCaptioned(const Field& field) const
{
    return m_orientation == Qt::Vertical ? !hasOwnLabel(field.kind)
                                         : field.captioned && field.kind == FieldKind::Number;
}

void FieldForm::label(int row)
{
    const Row& widgets = m_rows.at(static_cast<std::size_t>(row));
    const QModelIndex index = m_model->index(row, FieldModel::LabelColumn);
    widgets.label->setText(index.data().toString());
    widgets.revert->setAccessibleName(text::fill(tr("Revert “%1”"), widgets.label->text()));
    widgets.caption->setToolTip(index.data(Qt::ToolTipRole).toString());
    widgets.editor->setToolTip(widgets.caption->toolTip());
    widgets.editor->label(m_model->field(row));
    display(row);
}

void FieldForm::display(int row)
{
    const Row& widgets = m_rows.at(static_cast<std::size_t>(row));
    const auto state = m_model->index(row, FieldModel::ValueColumn)
                           .data(FieldModel::StateRole)
                           .value<FieldState>();
    const bool edited = !state.original.isEmpty();
    widgets.caption->setVisible(state.applies && (edited || isCaptioned(m_model->field(row))));
    widgets.label->setForegroundRole(edited ? whatIfRole : QPalette::Text);
    widgets.revert->setVisible(edited);
    widgets.revert->setToolTip(
        text::toolTip(text::fill(tr("Edited. Click to go back to: %1"), state.original)));
    widgets.editor->setVisible(state.applies);
    widgets.editor->setEnabled(state.enabled);
    if (state.applies) {
        widgets.editor->display(state);
    }
    setOptionalText(widgets.note, state.applies ? state.note : QString());
}

} // namespace grownups
