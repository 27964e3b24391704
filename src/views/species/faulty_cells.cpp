#include "views/species/faulty_cells.h"

#include "document/scenario/user_actions.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/table_view.h"

#include <QBoxLayout>
#include <QDialog>

namespace grownups {

using text::Finding;

namespace {

constexpr std::size_t mostRows = 300;

class FaultyCells final : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(FaultyCells)

public:
    FaultyCells(std::vector<Finding> errors, Document& document, QWidget* parent)
        : QDialog(parent),
          m_document(document),
          m_imported(document.results().overview),
          m_errors(std::move(errors)),
          m_table(new TableView(
              QStringLiteral("faultyCells"), [] { return tr("Faulty cells"); }, 2))
    {
        auto* column = new QVBoxLayout(this);
        column->addWidget(makeLabel(LabelStyle::Note, [] {
            return tr("These were left out. Click a row to set its value in the "
                      "inspector, or correct the file and import it again.");
        }));
        column->addWidget(m_table);
        connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
            const auto cell = m_open.at(static_cast<std::size_t>(index.row())).cell;
            if (cell && isAtHand(cell->species)) {
                UserActions(m_document).openForEditing(cell->species);
            }
        });
        follow(document, Change::Results, this, [this] { refresh(); });
    }

private:
    bool isAtHand(SpeciesId id) const
    {
        const Game& game = m_document.results().game();
        return game.id == m_imported->game.id && game.bestiary.contains(id);
    }

    bool isMended(const Finding& error) const
    {
        return error.cell && isAtHand(error.cell->species)
               && fieldOf(m_document.results().game()[error.cell->species], error.cell->field)
                      != fieldOf(m_imported->game[error.cell->species], error.cell->field);
    }

    void refresh()
    {
        m_open.clear();
        for (const Finding& error : m_errors) {
            if (m_open.size() < mostRows && !isMended(error)) {
                m_open.push_back(error);
            }
        }
        m_table->setTable(text::Findings::table(m_open).without({"code", "severity", "file"}));
        if (m_open.empty()) {
            close();
        }
    }

    Document& m_document;
    std::shared_ptr<const GameOverview> m_imported;
    std::vector<Finding> m_errors;
    std::vector<Finding> m_open;
    TableView* m_table;
};

} // namespace

void showFaultyCells(std::vector<Finding> errors, const QString& title, Document& document,
                     QWidget* parent)
{
    const QString key = QStringLiteral("faultyCellsWindow");
    delete parent->findChild<QDialog*>(key);
    if (errors.empty()) {
        return;
    }
    auto* list = new FaultyCells(std::move(errors), document, parent);
    list->setObjectName(key);
    list->setAttribute(Qt::WA_DeleteOnClose);
    list->setAttribute(Qt::WA_ShowWithoutActivating);
    list->setWindowTitle(title);
    // Low down, where it covers neither the graph nor the inspector.
    QRect place({}, QSize(44, 12) * list->fontMetrics().height());
    place.moveCenter(parent->geometry().center());
    place.moveBottom(parent->geometry().bottom() - 2 * list->fontMetrics().height());
    list->setGeometry(place);
    list->show();
}

} // namespace grownups
