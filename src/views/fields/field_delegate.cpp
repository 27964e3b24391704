#include "views/fields/field_delegate.h"

#include "models/fields/field_model.h"
#include "views/fields/field_caption.h"
#include "views/fields/field_editor.h"
#include "views/widgets/label_styles.h"

#include <QLabel>

namespace grownups {

void FieldDelegate::setEditorData(QWidget* widget, const QModelIndex& index) const
{
    if (auto* caption = qobject_cast<FieldCaption*>(widget)) {
        caption->display(index);
        return;
    }
    const auto state = index.data(FieldModel::StateRole).value<FieldState>();
    if (auto* note = qobject_cast<QLabel*>(widget)) {
        setOptionalText(note, state.applies ? index.data().toString() : QString());
        return;
    }
    auto& editor = dynamic_cast<FieldEditor&>(*widget);
    editor.setWords(index.data(Qt::AccessibleTextRole).toString(),
                    index.data(FieldModel::HintRole).toString());
    editor.setVisible(state.applies);
    editor.setEnabled(state.enabled);
    if (state.applies) {
        editor.display(state);
    }
}

void FieldDelegate::setModelData(QWidget* widget, QAbstractItemModel* model,
                                 const QModelIndex& index) const
{
    model->setData(index, dynamic_cast<FieldEditor&>(*widget).offeredValue());
}

} // namespace grownups
