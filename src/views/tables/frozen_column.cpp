#include "views/tables/frozen_column.h"

#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace grownups {

namespace {

class FrozenColumn final : public QWidget
{
public:
    explicit FrozenColumn(QTableView& table) : QWidget(&table), m_table(table)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        table.viewport()->installEventFilter(this);
        connect(table.horizontalScrollBar(), &QScrollBar::valueChanged, this, &FrozenColumn::place);
        connect(table.verticalScrollBar(), &QScrollBar::valueChanged, this, &FrozenColumn::place);
        connect(table.horizontalHeader(), &QHeaderView::sectionResized, this, &FrozenColumn::place);
        place();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) {
            place();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = Theme::current();
        const int top = m_table.viewport()->y();
        QPainter painter(this);
        painter.fillRect(rect(), theme.card);
        paintText(painter, QRectF(6, 0, width(), top - 4),
                  m_table.model()->headerData(0, Qt::Horizontal).toString(), smaller(font()),
                  theme.muted, Qt::AlignLeft | Qt::AlignBottom);
        painter.setClipRect(0, top, width(), height());
        for (int row = m_table.rowAt(0); row >= 0 && row < m_table.model()->rowCount()
                                         && m_table.rowViewportPosition(row) < height();
             ++row) {
            QStyleOptionViewItem option;
            option.initFrom(this);
            option.font = font();
            option.rect = {0, top + m_table.rowViewportPosition(row), width(),
                           m_table.rowHeight(row)};
            option.state.setFlag(QStyle::State_Selected, row == m_table.currentIndex().row());
            painter.fillRect(option.rect,
                             row % 2 == 0 ? palette().base() : palette().alternateBase());
            m_table.itemDelegateForColumn(0)->paint(&painter, option,
                                                    m_table.model()->index(row, 0));
        }
        painter.fillRect(width() - 1, 0, 1, height(), theme.border);
    }

private:
    void place()
    {
        setGeometry(0, 0, m_table.columnWidth(0), m_table.viewport()->geometry().bottom() + 1);
        setVisible(m_table.horizontalScrollBar()->value() > 0);
        raise();
        update();
    }

    QTableView& m_table;
};

} // namespace

void freezeFirstColumn(QTableView& table)
{
    new FrozenColumn(table);
}

} // namespace grownups
