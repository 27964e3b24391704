#include "views/growth/events/history_panel.h"

#include "document/scenario/user_actions.h"
#include "ui_history_panel.h"
#include "views/growth/events/history_delegate.h"
#include "views/pets/entry_popup.h"
#include "views/theme/painting.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"
#include "views/widgets/wheel_guard.h"
#include "views/widgets/window_keys.h"

namespace grownups {

HistoryPanel::HistoryPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_ui(std::make_unique<Ui::HistoryPanel>()),
      m_model(new HistoryModel(document, this))
{
    setUpForm(*m_ui, this);
    grownups::setStyle(m_ui->title, LabelStyle::Section);
    grownups::setStyle(m_ui->seedLabel, LabelStyle::Note);
    m_ui->seedLabel->setWordWrap(false);
    m_ui->seedLabel->setMinimumWidth(0);
    keepTranslated(this, [this] { m_ui->seedLabel->setToolTip(m_ui->seed->toolTip()); });
    m_ui->seed->setRange(seedRange.min, seedRange.max);
    leaveKeysToWindow(m_ui->seed);
    guardAgainstWheel(m_ui->seed);
    m_ui->reroll->setIcon(lineIcon(QStringLiteral("die")));
    m_ui->clear->setIcon(lineIcon(QStringLiteral("trash")));
    connect(m_ui->seed, &QSpinBox::valueChanged, this, [&document](int seed) {
        UserActions(document).setSeed(static_cast<std::uint32_t>(seed));
    });
    connect(m_ui->reroll, &QToolButton::clicked, this,
            [&document] { UserActions(document).reroll(); });
    connect(m_ui->clear, &QToolButton::clicked, this,
            [&document] { UserActions(document).clearHistory(); });

    // A table, since a list measures every row whenever one changes its height.
    QTableView* list = m_ui->historyList;
    list->setModel(m_model);
    list->setItemDelegate(new HistoryDelegate(list));
    list->horizontalHeader()->hide();
    list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list->verticalHeader()->hide();
    list->verticalHeader()->setMinimumSectionSize(1);
    list->verticalHeader()->setDefaultSectionSize(HistoryDelegate::closedHeight(font()));
    m_remove = list->addAction(QString(), QKeySequence::Delete, this, [&document] {
        UserActions(document).removeRow(document.results().row);
    });
    m_correct = list->addAction(QString(), Qt::Key_F2, this,
                                [this] { EntryPopup::open(m_document, m_ui->correct); });
    keepTranslated(this, [this] {
        m_remove->setText(tr("Remove This Event"));
        m_correct->setText(tr("Correct This Entry…"));
    });
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_correct->setShortcutContext(Qt::WidgetShortcut);
    m_ui->correct->setIcon(lineIcon(QStringLiteral("pencil")));
    m_ui->remove->setIcon(lineIcon(QStringLiteral("close")));
    connect(m_ui->correct, &QToolButton::clicked, m_correct, &QAction::trigger);
    connect(m_ui->remove, &QToolButton::clicked, m_remove, &QAction::trigger);
    connect(list, &QAbstractItemView::activated, m_correct, &QAction::trigger);
    connect(list->horizontalHeader(), &QHeaderView::sectionResized, this,
            &HistoryPanel::openCurrentRow, Qt::QueuedConnection);
    onUserChoice(document, list, [this](const QModelIndex& index) {
        if (const std::size_t row = m_model->historyRowAt(index); row != m_document.results().row) {
            UserActions(m_document).selectRow(row);
        }
    });
    follow(document, Change::Results, this, [this] { refresh(); });
}

HistoryPanel::~HistoryPanel() = default;

void HistoryPanel::refresh()
{
    const Results& results = m_document.results();
    if (const auto seed = static_cast<int>(m_document.scenario().seed);
        seed != m_ui->seed->value()) {
        const QSignalBlocker quiet(m_ui->seed);
        m_ui->seed->setValue(seed);
    }
    m_ui->clear->setEnabled(results.timeline.size() > 1);
    m_remove->setEnabled(results.row > 0);
    // A followed pet has no luck of ours, and its entries are the user's to correct.
    const bool isFollowed = results.pet() != nullptr;
    for (QWidget* luck : std::array<QWidget*, 3>{m_ui->seedLabel, m_ui->seed, m_ui->reroll}) {
        luck->setVisible(!isFollowed);
    }
    m_ui->correct->setVisible(isFollowed);
    m_ui->remove->setVisible(isFollowed);
    m_ui->remove->setEnabled(results.row > 0);
    m_correct->setVisible(isFollowed);
    m_ui->historyList->setCurrentIndex(m_model->indexOfHistoryRow(results.row));
    openCurrentRow();
}

void HistoryPanel::openCurrentRow()
{
    QTableView* list = m_ui->historyList;
    const QModelIndex current = list->currentIndex();
    if (!current.isValid()) {
        return;
    }
    const bool moved = m_open != current;
    if (moved && m_open.isValid()) {
        list->setRowHeight(m_open.row(), HistoryDelegate::closedHeight(font()));
    }
    m_open = current;
    list->setRowHeight(current.row(),
                       HistoryDelegate::openHeight(current, font(), list->columnWidth(0)));
    if (moved) {
        list->doItemsLayout();
        list->scrollTo(current);
    }
}

} // namespace grownups
