#include "views/fields/choices_editor.h"

#include "views/theme/painting.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/popup.h"
#include "views/widgets/translation.h"

#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace grownups {

ChoicesEditor::ChoicesEditor(const Field& field) : m_summary(makeLabel(LabelStyle::Note))
{
    addControl(m_summary, field);
    auto* button = new QToolButton;
    button->setIcon(lineIcon(QStringLiteral("more")));
    keepTranslated(button, [=] { button->setToolTip(tr("Choose")); });
    addControl(button, field, 0);
    layout()->setAlignment(button, Qt::AlignTop);
    m_summary->setObjectName({});
    connect(button, &QToolButton::clicked, this, [this, button] { openList(button); });
}

void ChoicesEditor::display(const FieldState& state)
{
    m_state = state;
    m_summary->setText(state.display);
}

void ChoicesEditor::openList(QWidget* anchor)
{
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Search"));
    filter->setAccessibleName(tr("Search"));
    auto* list = new QListWidget;
    list->setAccessibleName(anchor->accessibleName());
    list->setFrameShape(QFrame::NoFrame);
    list->setSpacing(1);
    const QStringList chosen = m_state.value.toStringList();
    for (int place = 0; place < m_state.choices.size(); ++place) {
        auto* item = new QListWidgetItem(m_state.choices[place], list);
        item->setData(Qt::UserRole, m_state.keys[place]);
        // The whole row toggles it, so the box itself must not do so again.
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setCheckState(chosen.contains(m_state.keys[place]) ? Qt::Checked : Qt::Unchecked);
    }
    constexpr int longList = 20;
    if (list->count() > longList) {
        list->sortItems();
    }

    const auto toggle = [this](QListWidgetItem* item) {
        if (item == nullptr || item->isHidden()) {
            return;
        }
        QStringList keys = m_state.value.toStringList();
        const QString key = item->data(Qt::UserRole).toString();
        const bool wasChosen = keys.removeOne(key);
        if (!wasChosen) {
            keys << key;
        }
        item->setCheckState(wasChosen ? Qt::Unchecked : Qt::Checked);
        Q_EMIT edited(keys);
    };
    connect(list, &QListWidget::itemClicked, this, toggle);
    const auto toggleCurrent = [list, toggle] { toggle(list->currentItem()); };
    connect(filter, &QLineEdit::returnPressed, this, toggleCurrent);
    list->addAction(QString(), Qt::Key_Space, this, toggleCurrent)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(filter, &QLineEdit::textChanged, list, [list](const QString& query) {
        for (int row = list->count() - 1; row >= 0; --row) {
            const bool matches =
                list->item(row)->text().contains(query.trimmed(), Qt::CaseInsensitive);
            list->setRowHidden(row, !matches);
            if (matches) {
                list->setCurrentRow(row);
            }
        }
    });

    auto* popup = new Popup(anchor);
    popup->add(filter);
    popup->add(list);
    popup->open();
    filter->setFocus();
}

} // namespace grownups
