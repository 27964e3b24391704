#include "views/body/verdict_table.h"

#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/table_view.h"
#include "views/widgets/translation.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace grownups {

namespace {

/// So that a what-if never changes a verdict out of sight.
std::optional<BodyQuestion> questionAffected(const BodyInputs& before, const BodyInputs& after)
{
    if (before.load != after.load) {
        return BodyQuestion::Squeezes;
    }
    if (before.engulfer != after.engulfer) {
        return BodyQuestion::Engulfable;
    }
    if (before.sokoban != after.sokoban) {
        return BodyQuestion::Falls;
    }
    return before == after ? std::nullopt : std::optional(BodyQuestion::HeroCarryLimit);
}

class VerdictDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width =
            qobject_cast<const QTableView*>(option.widget)->columnWidth(index.column());
        return {width, placesIn(QRect(0, 0, width, 0), option.font, index).second.bottom() + 5};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme theme = Theme::current();
        const bool changed = index.data(VerdictModel::ChangedRole).toBool();
        const auto [answer, reason] = placesIn(option.rect, option.font, index);
        painter->save();
        painter->fillRect(option.rect, theme.card);
        painter->fillRect(QRect(option.rect.bottomLeft(), QSize(option.rect.width(), 1)),
                          theme.grid);
        if (changed) {
            paintBox(*painter, option.rect.adjusted(0, 1, -2, -2), flat::radius, theme.accentSoft);
        }
        painter->setFont(answerFont(option.font, index));
        painter->setPen(changed ? theme.accent : theme.text);
        painter->drawText(answer, Qt::TextWordWrap,
                          index.data(VerdictModel::AnswerRole).toString());
        painter->setFont(smaller(option.font));
        painter->setPen(theme.muted);
        painter->drawText(reason, Qt::TextWordWrap,
                          index.data(VerdictModel::ReasonRole).toString());
        painter->restore();
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            flat::paintFocus(*painter, option);
        }
    }

private:
    static QFont answerFont(const QFont& font, const QModelIndex& index)
    {
        return scaled(font, 1,
                      index.data(VerdictModel::ChangedRole).toBool() ? QFont::Bold : QFont::Normal);
    }

    static std::pair<QRect, QRect> placesIn(const QRect& cell, const QFont& font,
                                            const QModelIndex& index)
    {
        QRect answer = cell.adjusted(5, 3, -6, 0);
        answer.setHeight(QFontMetrics(answerFont(font, index))
                             .boundingRect(answer, Qt::TextWordWrap,
                                           index.data(VerdictModel::AnswerRole).toString())
                             .height());
        QRect reason = answer.translated(0, answer.height());
        reason.setHeight(QFontMetrics(smaller(font))
                             .boundingRect(reason, Qt::TextWordWrap,
                                           index.data(VerdictModel::ReasonRole).toString())
                             .height());
        return {answer, reason};
    }
};

} // namespace

VerdictTable::VerdictTable(const Document& document, QWidget* parent)
    : QTableView(parent), m_model(new VerdictModel(this))
{
    setObjectName("verdicts");
    giveName(this, [] { return tr("Verdicts"); });
    setModel(m_model);
    styleTable(*this);
    setItemDelegate(new VerdictDelegate(this));
    setSelectionMode(NoSelection);
    horizontalHeader()->setFont(scaled(font(), 1, QFont::Bold));
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    follow(document, Change::Results | Change::Scenario, this,
           [this, &document, before = document.scenario().body]() mutable {
               m_model->show(document);
               fit();
               if (const auto question = questionAffected(
                       std::exchange(before, document.scenario().body), document.scenario().body)) {
                   scrollTo(m_model->index(static_cast<int>(*question), 0));
               }
           });
}

void VerdictTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

void VerdictTable::fit()
{
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    horizontalHeader()->setDefaultSectionSize(
        std::max(fontMetrics().height() * 10, room / std::max(1, m_model->columnCount())));
    resizeRowsToContents();
}

} // namespace grownups
