#include "views/species/species_browser.h"

#include "text/fill.h"
#include "ui_species_browser.h"
#include "views/species/species_delegate.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"
#include "views/widgets/window_keys.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace grownups {

SpeciesBrowser::SpeciesBrowser(const Document& document, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::SpeciesBrowser>()), m_model(document)
{
    setUpForm(*m_ui, this);
    grownups::setStyle(m_ui->nothingFound, LabelStyle::Note);
    QAction* icon =
        m_ui->search->addAction(lineIcon(QStringLiteral("search")), QLineEdit::LeadingPosition);
    m_ui->search->installEventFilter(this);
    leaveKeysToWindow(m_ui->search, Typing::YieldsKeys);

    QTreeView* list = m_ui->speciesList;
    list->setModel(&m_model);
    list->setItemDelegate(new SpeciesDelegate(list));
    list->installEventFilter(this);
    QHeaderView* header = list->header();
    header->setFont(smaller(font()));
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(SpeciesListModel::NameColumn, QHeaderView::Stretch);

    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    list->setSortingEnabled(true);

    connect(m_ui->search, &QLineEdit::textEdited, this, &SpeciesBrowser::browseBestMatch);
    connect(m_ui->search, &QLineEdit::textChanged, this, [this](const QString& query) {
        m_model.setQuery(query);
        showCurrent();
    });
    connect(list, &QTreeView::clicked, this, &SpeciesBrowser::chooseCurrent);
    connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                // The current row also moves when rows vanish, and that is no choice of the user's.
                if (m_userIsMoving && index.isValid()) {
                    Q_EMIT browsed(m_model.speciesAt(index));
                }
            });
    connect(list, &QTreeView::customContextMenuRequested, this,
            [this, list](const QPoint& position) {
                if (const QModelIndex index = list->indexAt(position); index.isValid()) {
                    Q_EMIT menuRequested(m_model.speciesAt(index).id,
                                         list->viewport()->mapToGlobal(position));
                }
            });
    connect(&m_model, &SpeciesSearchModel::modelReset, this, &SpeciesBrowser::describeList);
    connect(&m_model, &SpeciesSearchModel::layoutChanged, this, &SpeciesBrowser::describeList);
    keepTranslated(this, [this, icon, header] {
        icon->setText(tr("Search"));
        for (const int column : {SpeciesListModel::BaseColumn, SpeciesListModel::CapColumn}) {
            // The size hint has room for a sort arrow beside the title, which the names need more.
            const int title = header->fontMetrics().horizontalAdvance(
                m_model.headerData(column, Qt::Horizontal).toString());
            header->resizeSection(column, std::max(fontMetrics().height() * 7 / 2,
                                                   title + fontMetrics().height() * 3 / 2));
        }
        describeList();
    });
    onEvents(m_ui->search, {QEvent::Resize}, [this] { describeList(); });
}

SpeciesBrowser::~SpeciesBrowser() = default;

void SpeciesBrowser::setCurrent(std::optional<SpeciesId> id)
{
    const QModelIndex wanted = id ? m_model.indexOf(*id) : QModelIndex();
    if (std::exchange(m_current, id) != id
        || wanted.row() != m_ui->speciesList->currentIndex().row()) {
        showCurrent();
    }
}

QLineEdit* SpeciesBrowser::searchBox() const
{
    return m_ui->search;
}

void SpeciesBrowser::focusSearch()
{
    m_ui->search->setFocus(Qt::ShortcutFocusReason);
    m_ui->search->selectAll();
}

bool SpeciesBrowser::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = dynamic_cast<QKeyEvent&>(*event).key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        chooseCurrent();
        return true;
    }
    if (key == Qt::Key_Escape && !m_ui->search->text().isEmpty()) {
        m_ui->search->clear();
        return true;
    }
    const bool steers = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
                        || key == Qt::Key_PageDown;
    if (watched == m_ui->search && !steers) {
        return false;
    }
    const QScopedValueRollback moving(m_userIsMoving, true);
    static_cast<QObject*>(m_ui->speciesList)->event(event);
    return true;
}

void SpeciesBrowser::resizeEvent(QResizeEvent* /*event*/)
{
    // Only once the list has its new size.
    QMetaObject::invokeMethod(this, &SpeciesBrowser::showCurrent, Qt::QueuedConnection);
}

void SpeciesBrowser::browseBestMatch(const QString& query)
{
    m_model.setQuery(query);
    const QModelIndex best = m_model.bestMatch();
    if (best.isValid()) {
        m_current = m_model.speciesAt(best).id;
    }
    showCurrent();
    if (best.isValid()) {
        Q_EMIT browsed(m_model.speciesAt(best));
    }
}

void SpeciesBrowser::chooseCurrent()
{
    if (const QModelIndex index = m_ui->speciesList->currentIndex(); index.isValid()) {
        Q_EMIT chosen(m_model.speciesAt(index));
    }
}

void SpeciesBrowser::showCurrent()
{
    const QScopedValueRollback moving(m_userIsMoving, false);
    const QModelIndex index = m_current ? m_model.indexOf(*m_current) : QModelIndex();
    QTreeView* list = m_ui->speciesList;
    const bool inSight = list->viewport()->rect().contains(list->visualRect(index));
    list->setCurrentIndex(index);
    if (!inSight) {
        list->scrollTo(index, QTreeView::PositionAtCenter);
    }
}

void SpeciesBrowser::describeList()
{
    // In a narrow window the box has room only for its icon and one word.
    const QString invitation = tr("Search %n species", nullptr, m_model.speciesCount());
    const QFontMetrics metrics = m_ui->search->fontMetrics();
    const bool fits =
        metrics.horizontalAdvance(invitation) + 3 * metrics.height() < m_ui->search->width();
    m_ui->search->setPlaceholderText(fits ? invitation : tr("Search"));
    setOptionalText(m_ui->nothingFound,
                    m_model.rowCount() > 0
                        ? QString()
                        : text::fill(tr("This game has nothing like “%1”."), m_ui->search->text()));
}

} // namespace grownups
