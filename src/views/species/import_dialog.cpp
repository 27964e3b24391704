#include "views/species/import_dialog.h"

#include "io/species/bestiary_file.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "ui_import_dialog.h"
#include "views/species/faulty_cells.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/table_view.h"
#include "views/widgets/waiting.h"

#include <QFileInfo>
#include <QPushButton>

namespace grownups {

using namespace text;

namespace {

/// Of a huge table it lists the first rows, and says how many more there are.
TableView* tableOf(Table table, const QString& key, const Phrase& name)
{
    constexpr std::size_t mostRows = 300;
    if (table.rows.size() > mostRows) {
        Table::Row more(table.columns.size());
        more.back() =
            fill(ImportDialog::tr("and %1 more"), static_cast<int>(table.rows.size() - mostRows));
        table.rows.resize(mostRows);
        table.rows.push_back(more);
    }
    auto* view = new TableView(key, name, static_cast<int>(table.columns.size()) - 1);
    view->setTable(std::move(table));
    return view;
}

} // namespace

void ImportDialog::run(const QString& path, Document& document, QWidget* parent)
{
    const GameId game = document.scenario().game;
    std::shared_ptr<const Results> results;
    io::BestiaryImport import;
    std::tie(import, results) = awaitJob(
        parent, Cancelling::Allowed,
        [path, &catalog = document.catalog(), before = document.work()](const Progress& progress) {
            Scenario scenario = before.scenario;
            const io::BestiaryImport read = io::BestiaryFile::open(path, catalog[scenario.game],
                                                                   scenario.gameEdits(), progress);
            scenario.gameEdits() = read.edits;
            return std::pair(read, std::make_shared<const Results>(evaluate(
                                       catalog, scenario, before.view, nullptr, progress)));
        });

    QDialog dialog(parent);
    Ui::ImportDialog ui;
    ui.setupUi(&dialog);
    dialog.resize(QSize(52, 36) * dialog.fontMetrics().height());
    setStyle(ui.changesTitle, LabelStyle::Title);
    setStyle(ui.findingsTitle, LabelStyle::Title);
    ui.changesTitle->setText(fill(tr("%1 adds %2 species to %3, and changes %4."),
                                  QFileInfo(path).fileName(), import.added,
                                  document.catalog().info(game).title, import.changed));
    ui.findingsTitle->setText(Findings::summary(import.findings));
    ui.column->insertWidget(
        1, tableOf(import.changes, QStringLiteral("importChanges"), [] { return tr("Changes"); }),
        1);
    std::ranges::stable_partition(import.findings, &Finding::isError);
    if (!import.findings.empty()) {
        ui.column->insertWidget(3,
                                tableOf(Findings::table(import.findings).without({"code"}),
                                        QStringLiteral("importFindings"),
                                        [] { return tr("Findings"); }),
                                1);
    }
    QPushButton* accept = ui.buttons->addButton(
        import.hasErrors() ? tr("Import without the faulty cells") : tr("Import"),
        QDialogButtonBox::AcceptRole);
    accept->setObjectName("acceptImport");
    accept->setEnabled(import.added + import.changed > 0);
    accept->setDefault(true);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }

    const auto& before = document.scenario().gameEdits().invented;
    const auto firstNew = std::ranges::find_if(import.edits.invented, [&](const Species& species) {
        return !before.contains(species.id);
    });
    const std::optional<SpeciesId> shown =
        firstNew == import.edits.invented.end() ? std::nullopt : std::optional(firstNew->id);
    document.prepare(results);
    document.edit(tr("Import species"), [&](ScenarioEditor& editor) {
        editor.scenario().gameEdits() = std::move(import.edits);
    });
    if (shown) {
        document.preview(*shown);
    }
    std::erase_if(import.findings, std::not_fn(&Finding::isError));
    showFaultyCells(std::move(import.findings), QFileInfo(path).fileName(), document, parent);
}

} // namespace grownups
