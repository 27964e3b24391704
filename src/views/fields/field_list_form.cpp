#include "views/fields/field_list_form.h"

#include "views/fields/field_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/tool_button.h"
#include "views/widgets/translation.h"

#include <QBoxLayout>
#include <QPushButton>

namespace grownups {

FieldListForm::FieldListForm(Document& document, std::function<FieldList()> makeList,
                             QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_makeList(std::move(makeList)),
      m_list(m_makeList()),
      m_lines(new QVBoxLayout),

      m_add(makeButton(m_list.key + QStringLiteral("_add"), [this] { return m_list.addLabel; }))
{
    onEvents(this, {QEvent::LanguageChange}, [this] { m_list = m_makeList(); });
    connect(m_add, &QPushButton::clicked, this,
            [this] { m_document.edit(m_list.addLabel, m_list.append); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(m_lines);
    column->addWidget(m_add, 0, Qt::AlignLeft);
    column->addStretch();
    follow(document, Change::Scenario, this, [this] { refresh(); });
}

QWidget* FieldListForm::makeLine(std::size_t row)
{
    QToolButton* remove =
        makeIconButton(m_list.key + QStringLiteral("_remove"), QStringLiteral("close"),
                       [this] { return m_list.removeLabel; });
    remove->setAutoRaise(true);
    connect(remove, &QToolButton::clicked, this, [this, row] {
        m_document.edit(m_list.removeLabel,
                        [&](ScenarioEditor& editor) { m_list.remove(editor, row); });
    });

    auto* line = new QWidget;
    line->setObjectName(m_list.key + QString::number(row));
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(new FieldForm(
                          m_document, [this, row] { return m_list.fieldsAt(row); }, Qt::Horizontal),
                      1);
    if (m_list.moveUp) {
        const Phrase label = [] { return QCoreApplication::translate("FieldListForm", "Move up"); };
        QToolButton* up =
            makeIconButton(m_list.key + QStringLiteral("_up"), QStringLiteral("up"), label);
        up->setAutoRaise(true);
        up->setEnabled(row > 0);
        connect(up, &QToolButton::clicked, this, [this, row, label] {
            m_document.edit(label(), [&](ScenarioEditor& editor) { m_list.moveUp(editor, row); });
        });
        layout->addWidget(up, 0, Qt::AlignTop);
    }
    layout->addWidget(remove, 0, Qt::AlignTop);
    return line;
}

void FieldListForm::refresh()
{
    const std::size_t count = m_list.count(m_document.scenario());
    // Spare lines are hidden and not deleted: one of them may hold the button just clicked.
    for (std::size_t row = 0; row < std::max(count, static_cast<std::size_t>(m_lines->count()));
         ++row) {
        if (std::cmp_equal(row, m_lines->count())) {
            m_lines->addWidget(makeLine(row));
        }
        m_lines->itemAt(static_cast<int>(row))->widget()->setVisible(row < count);
    }
    m_add->setEnabled(count < m_list.most);
    m_add->setToolTip(count < m_list.most ? QString()
                                          : QCoreApplication::translate(
                                                "FieldListForm", "This list holds at most %1.")
                                                .arg(m_list.most));
}

} // namespace grownups
