#include "views/pets/reading_dialog.h"

#include "views/widgets/label_styles.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace grownups {

std::optional<Vitals> ReadingDialog::ask(const Monster& guess, QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Stethoscope"));
    fillLikeCard(&dialog);
    auto* form = new QFormLayout(&dialog);
    form->addRow(makeLabel(LabelStyle::Note, tr("In “HP 9(12)”, the maximum is 12.")));
    const auto addBox = [form](const QString& label, Range range, int value) {
        auto* box = new QSpinBox;
        box->setRange(range.min, range.max);
        box->setValue(value);
        box->setAccessibleName(label);
        form->addRow(label, box);
        return box;
    };
    QSpinBox* level = addBox(tr("Level"), levelRange, guess.level);
    const QSpinBox* maxHp = addBox(tr("Maximum HP"), hpRange, guess.maxHp);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    level->selectAll();
    return dialog.exec() == QDialog::Accepted
               ? std::optional(Vitals{level->value(), maxHp->value(), maxHp->value()})
               : std::nullopt;
}

} // namespace grownups
