#include "views/tables/check_view.h"

#include "document/tables/table_values.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/work_notice.h"

namespace grownups {

QWidget* CheckView::make(Document& document)
{
    auto& check = document.tables().check;
    QLabel* summary = makeLabel(LabelStyle::Title);
    summary->setObjectName("checkSummary");
    auto* table = new TableView(
        QStringLiteral("findings"), [] { return tr("Findings"); }, 2);
    QLabel* hint = makeLabel(LabelStyle::Note, [] {
        return tr("What your edits bring in comes first. Click a row to inspect that species; the "
                  "list follows as you edit.");
    });

    QObject::connect(
        table, &QTableView::clicked, table, [&document, &check, table](const QModelIndex& index) {
            if (check.isCurrent()) {
                document.preview(table->table().subjects.at(static_cast<std::size_t>(index.row())));
            }
        });
    followValue(check, table, [summary, table](const text::CheckTable& found) {
        summary->setText((tr("%n warnings from your edits, and %1 from the game's own species.",
                             nullptr, found.fromEdits)
                              .arg(found.fromGame)
                          + u' ' + found.table.note)
                             .trimmed());
        table->setTable(found.table);
    });
    coverWhileOutdated(check, table);
    return onCard(column({summary, hint, {table, 1}}, 4));
}

} // namespace grownups
