#include "views/lessons/slide/real_dice_dialog.h"

#include "io/input_error.h"
#include "io/lessons/number_lists.h"
#include "text/fill.h"
#include "views/widgets/label_styles.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace grownups {

RealDiceDialog::RealDiceDialog(LiveSlide& live, QWidget* parent) : QDialog(parent)
{
    const int sides = live.sidesOfRealDie().value();
    setWindowTitle(tr("Real Dice"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFont(parent->font());
    auto* rolls = new QLineEdit;
    rolls->setObjectName("realRolls");
    rolls->setAccessibleName(tr("The rolls"));
    QLabel* verdict = makeLabel(LabelStyle::Plain);
    verdict->setObjectName("realRollsVerdict");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(
        LabelStyle::Plain,
        text::fill(tr("Type the rolls of a die that shows 1 to %1, such as 2 1 2. Or count hands: "
                      "1:4 means that four people rolled a 1."),
                   sides)));
    layout->addWidget(rolls);
    layout->addWidget(verdict);
    layout->addWidget(buttons);
    resize(QSize(26, 9) * fontMetrics().height());

    const auto check = [=, &live] {
        bool canBeTaken = false;
        try {
            const std::size_t count = io::NumberLists::faces(rolls->text(), sides).size();
            const QString objection = live.objectionToRealDice(count);
            canBeTaken = count > 0 && objection.isEmpty();
            verdict->setText(objection.isEmpty() ? tr("%Ln rolls", nullptr, static_cast<int>(count))
                                                 : objection);
        } catch (const io::InputError& error) {
            verdict->setText(error.message());
        }
        buttons->button(QDialogButtonBox::Ok)->setEnabled(canBeTaken);
    };
    check();
    connect(rolls, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &live, [&live, rolls, sides] {
        if (live.sidesOfRealDie() == sides) {
            live.enterRealDice(io::NumberLists::faces(rolls->text(), sides));
        }
    });
}

} // namespace grownups
