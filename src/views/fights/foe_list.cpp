#include "views/fights/foe_list.h"

#include "document/fights/fight_actions.h"
#include "document/fights/fight_values.h"
#include "models/species/glyph.h"
#include "text/fights/fight_text.h"
#include "views/fights/outcome_bar.h"
#include "views/species/species_delegate.h"
#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/table_view.h"
#include "views/widgets/translation.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

namespace grownups {

namespace {

class FoeDelegate final : public SpeciesDelegate
{
public:
    using SpeciesDelegate::SpeciesDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme theme = Theme::current();
        const FloorFoe* foe = qobject_cast<const FoeModel*>(index.model())->foeAt(index.row());
        if (foe != nullptr && index.column() == FoeModel::NameColumn) {
            SpeciesDelegate::paint(painter, option, index);
            return;
        }
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme.accentSoft);
        }
        const QRectF cell = QRectF(option.rect).adjusted(6, 0, -6, 0);
        const QString words = index.data().toString();
        if (foe == nullptr) {
            painter->fillRect(option.rect, theme.window);
            paintText(*painter, cell, words, smaller(option.font, QFont::Bold), theme.muted);
        } else if (index.column() != FoeModel::OddsColumn) {
            const bool warns = index.column() == FoeModel::DeathColumn && !foe->duel.isDoubtful()
                               && foe->deathChance() >= dangerousChance;
            paintText(*painter, cell, words,
                      scaled(option.font, 1, warns ? QFont::Bold : QFont::Normal),
                      warns ? theme.danger : theme.muted, Qt::AlignRight);
        } else if (foe->refusal || foe->duel.isDoubtful()) {
            const QString shortest =
                foe->refusal ? words : text::FightText::label(foe->duel.gaps.front().kind);
            paintFirstThatFits(*painter, cell, {words, shortest}, smaller(option.font),
                               foe->refusal ? theme.muted
                                            : option.palette.color(QPalette::LinkVisited));
        } else {
            const int inset = option.rect.height() / 4;
            paintOutcomeBar(*painter, cell.adjusted(0, inset, 0, -inset), foe->duel.odds);
        }
        painter->restore();
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            flat::paintFocus(*painter, option);
        }
    }
};

} // namespace

FoeList::FoeList(Document& document, QWidget* parent)
    : QTableView(parent), m_document(document), m_model(new FoeModel(this))
{
    setObjectName("foes");
    giveName(this, [] { return tr("Who turns up here"); });
    setModel(m_model);
    styleTable(*this);
    setAlternatingRowColors(false);
    setItemDelegate(new FoeDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    onUserChoice(document, this, [this](const QModelIndex& index) {
        if (const FloorFoe* foe = m_model->foeAt(index.row());
            foe != nullptr && !m_isRefreshing && foe->species != m_chosen) {
            FightActions(m_document).chooseFoe(foe->species);
        }
    });
    connect(this, &QTableView::activated, this, [&document] {
        document.updateView([](ViewState& view) { view.fightsTab = FightsTab::Duel; });
    });
    follow(document.fights().floor, this, [this] { showFoes(); });
    follow(document.fights().duel, this, [this] { showChosenFoe(); });
    follow(document, Change::View, this, [this, order = document.view().foeOrder]() mutable {
        if (std::exchange(order, m_document.view().foeOrder) != order) {
            showFoes();
            scrollToTop();
        }
    });
}

void FoeList::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

void FoeList::showFoes()
{
    if (const auto floor = m_document.fights().floor.current()) {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        m_model->setFoes(inOrder(floor->foes, m_document.view().foeOrder, floor->overview->game),
                         floor->overview);
        clearSpans();
        for (int row = 0; row < m_model->rowCount(); ++row) {
            const FloorFoe* foe = m_model->foeAt(row);
            if (foe == nullptr) {
                setSpan(row, 0, 1, FoeModel::ColumnCount);
            } else if (foe->refusal) {
                setSpan(row, FoeModel::OddsColumn, 1, 2);
            }
        }
        fit();
        showChosenFoe();
    }
}

/// It scrolls only to a foe that the user has just chosen, so the list stays put under a slider.
void FoeList::showChosenFoe()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const std::optional<Matchup> matchup = m_document.fights().matchup();
    const std::optional<SpeciesId> chosen = matchup ? std::optional(matchup->foe) : std::nullopt;
    const std::optional<int> row = chosen ? m_model->rowOf(*chosen) : std::nullopt;
    const bool isNew = std::exchange(m_chosen, chosen) != chosen;
    setAutoScroll(isNew && m_document.scenario().fights.foe);
    setCurrentIndex(row ? m_model->index(*row, 0) : QModelIndex());
    setAutoScroll(true);
}

void FoeList::fit()
{
    const int line = fontMetrics().height();
    const int room = viewport()->width();
    const int level =
        std::max(line * 2, horizontalHeader()->sectionSizeHint(FoeModel::LevelColumn));
    const int death =
        std::max(line * 9 / 2, horizontalHeader()->sectionSizeHint(FoeModel::DeathColumn));
    const int name = std::min(line * 12, room * 35 / 100);
    for (int column = 0; const int width : {name, level, room - name - level - death, death}) {
        setColumnWidth(column++, width);
    }
}

} // namespace grownups
