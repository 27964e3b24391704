#include "views/fields/attacks_editor.h"

#include "text/species/labels.h"
#include "ui_attack_row.h"
#include "views/theme/painting.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/translation.h"
#include "views/widgets/wheel_guard.h"
#include "views/widgets/window_keys.h"

#include <QPushButton>

namespace grownups {

namespace {

/// Offers the listed words, and this one if it is not among them.
template <class Known>
void showWord(QComboBox* box, const Word<Known>& word)
{
    const text::WordList& list = text::WordList::of<Known>();
    const QString current = QString::fromStdString(word.text());
    std::vector<ComboItem> items;
    for (const QString& key :
         list.contains(current) ? list.words() : list.words() + QStringList(current)) {
        items.push_back({list.label(key), {}, key});
    }
    setItems(box, items, current);
}

} // namespace

AttacksEditor::AttacksEditor(const Field& field)
    : m_add(makeButton({}, [] { return tr("Add an attack"); }))
{
    qobject_cast<QBoxLayout*>(layout())->setDirection(QBoxLayout::TopToBottom);
    layout()->setSpacing(10);
    for (std::size_t place = 0; place < maxAttacks; ++place) {
        m_rows.push_back(makeRow(place));
    }
    addControl(m_add, field);

    connect(m_add, &QPushButton::clicked, this,
            [this] { change([](Attacks& attacks) { attacks.emplace_back(); }); });
}

AttacksEditor::Row AttacksEditor::makeRow(std::size_t place)
{
    auto* frame = new QWidget;
    Ui::AttackRow ui;
    setUpForm(ui, frame);
    layout()->addWidget(frame);

    ui.remove->setIcon(lineIcon(QStringLiteral("close")));
    for (QSpinBox* box : {ui.dice, ui.sides}) {
        box->setRange(attackDiceRange.min, attackDiceRange.max);
        guardAgainstWheel(box);
        leaveKeysToWindow(box);
    }

    for (QComboBox* box : {ui.kind, ui.damage}) {

        guardAgainstWheel(box);
    }

    const Row row{frame, ui.kind, ui.damage, ui.dice, ui.sides};
    const auto take = [this, row, place] {
        change([&](Attacks& attacks) {
            attacks.at(place) = {Word<AttackKind>(row.kind->currentData().toString().toStdString()),
                                 Word<Damage>(row.damage->currentData().toString().toStdString()),
                                 row.dice->value(), row.sides->value()};
        });
    };
    connect(ui.kind, &QComboBox::activated, this, take);
    connect(ui.damage, &QComboBox::activated, this, take);
    connect(ui.dice, &QSpinBox::valueChanged, this, take);
    connect(ui.sides, &QSpinBox::valueChanged, this, take);
    connect(ui.remove, &QToolButton::clicked, this, [this, place] {
        change([&](Attacks& attacks) {
            attacks.erase(attacks.begin() + static_cast<std::ptrdiff_t>(place));
        });
    });
    return row;
}

void AttacksEditor::label(const QString& /*name*/, const QString& /*hint*/)
{
    // Its controls have names of their own.
}

void AttacksEditor::display(const FieldState& state)
{
    m_attacks = state.value.value<Attacks>();
    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        const Row& row = m_rows[place];
        const QSignalBlocker quietDice(row.dice);
        const QSignalBlocker quietSides(row.sides);
        row.frame->setVisible(place < m_attacks.size());
        if (place < m_attacks.size()) {
            const Attack& attack = m_attacks[place];
            showWord(row.kind, attack.kind);
            showWord(row.damage, attack.damage);
            row.dice->setValue(attack.dice);
            row.sides->setValue(attack.sides);
        }
    }
    m_add->setEnabled(m_attacks.size() < maxAttacks);
}

void AttacksEditor::change(const std::function<void(Attacks&)>& edit)
{
    Attacks attacks = m_attacks;
    edit(attacks);
    Q_EMIT edited(QVariant::fromValue(attacks));
}

} // namespace grownups
