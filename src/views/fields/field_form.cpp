#include "views/fields/field_form.h"

#include "views/fields/field_caption.h"
#include "views/fields/field_delegate.h"
#include "views/fields/field_editor.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"

#include <QDataWidgetMapper>
#include <QGridLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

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
      m_delegate(new FieldDelegate(this)),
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

    std::vector<Row> rows;
    rows.reserve(static_cast<std::size_t>(m_model->rowCount()));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        place(row, rows.emplace_back(makeRow(row, document)));
    }
    for (int column = 0; column < FieldModel::ColumnCount; ++column) {
        auto* mapper = new QDataWidgetMapper(this);
        mapper->setOrientation(Qt::Vertical);
        mapper->setModel(m_model);
        mapper->setItemDelegate(m_delegate);
        for (int row = 0; const Row& widgets : rows) {
            mapper->addMapping(widgets.at(static_cast<std::size_t>(column)), row++);
        }
        mapper->setCurrentIndex(column);
    }

    m_model->setFollowing(false);
    onEvents(this, {QEvent::Show, QEvent::Hide}, [this] { refresh(); });
    onEvents(this, {QEvent::LanguageChange},
             [this, makeFields] { m_model->setFields(makeFields()); });
}

FieldForm::Row FieldForm::makeRow(int row, Document& document)
{
    const Field& field = m_model->field(row);
    const bool isCaptioned = m_orientation == Qt::Vertical
                                 ? !hasOwnLabel(field.kind)
                                 : field.captioned && field.kind == FieldKind::Number;
    auto* caption = new FieldCaption(field.key, isCaptioned, this);
    caption->setLong(field.hasLongLabel);
    FieldEditor* editor = makeEditor(field, document, m_orientation);
    QLabel* note = makeLabel(LabelStyle::Warning, {}, this);
    note->setObjectName(field.key + u"_note"_s);

    connect(editor, &FieldEditor::edited, this,
            [this, editor] { Q_EMIT m_delegate->commitData(editor); });
    connect(editor, &FieldEditor::dragStarted, &document, &Document::beginDrag);
    connect(editor, &FieldEditor::dragEnded, &document, &Document::endDrag);
    connect(caption, &FieldCaption::reverted, this, [this, row] {
        m_model->setData(m_model->index(row, FieldModel::ValueColumn), {}, FieldModel::RevertRole);
    });
    return {caption, editor, note};
}

void FieldForm::place(int row, const Row& widgets)
{
    const auto [caption, editor, note] = widgets;
    const Field& field = m_model->field(row);
    if (m_orientation == Qt::Horizontal) {
        // A grid would keep its spacing for the editors that are hidden.
        if (row == 0) {
            m_grid->addLayout(new QHBoxLayout, 0, 0);
        }
        auto* line = qobject_cast<QBoxLayout*>(m_grid->itemAtPosition(0, 0)->layout());
        line->setSpacing(5);
        line->addWidget(caption);
        line->addWidget(editor,
                        field.kind == FieldKind::Number || field.kind == FieldKind::Flag ? 0 : 1);
        m_grid->addWidget(note, row + 1, 0);
        return;
    }
    const int line = row * 3;
    if (hasOwnLabel(field.kind) || field.hasLongLabel) {
        m_grid->addWidget(caption, line, 0, 1, 2);
        m_grid->addWidget(editor, line + 1, 0, 1, 2);
    } else {
        m_grid->addWidget(caption, line, 0,
                          field.kind == FieldKind::Choices ? Qt::AlignTop : Qt::Alignment());
        m_grid->addWidget(editor, line, 1);
    }
    m_grid->addWidget(note, line + 2, 0, 1, 2);
}

} // namespace grownups
