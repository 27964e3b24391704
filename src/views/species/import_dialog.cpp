#include "views/species/import_dialog.h"

#include "io/input_error.h"
#include "io/safe_file.h"
#include "text/fill.h"
#include "views/species/column_list.h"
#include "views/species/encoding_box.h"
#include "views/species/faulty_cells.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/waiting.h"

#include <QFileInfo>

namespace grownups {

using namespace text;

ImportDialog::ImportDialog(const QString& path, Document& document, QWidget* parent)
    : PreviewDialog(ImportPreview::Spellings::CanBeAccepted, parent),
      m_document(document),
      m_bytes(awaitJob(parent, Cancelling::Allowed,
                       [path](const Progress&) { return io::SafeFile::read(path); })),
      m_options{.fileName = QFileInfo(path).fileName(), .allowsUnknownHeadings = true},
      m_columns(new ColumnList(document.results().game().rules))
{
    layOut();
    connect(m_encoding, &EncodingBox::chosen, this, [this](const QString& encoding) {
        m_options.encoding = encoding;
        readAgain();
    });
    connect(m_columns, &ColumnList::assigned, this,
            [this](std::size_t column, std::optional<SpeciesField> field) {
                // Only a column's last choice counts, so a field that it passed on the way goes
                // back.
                std::erase_if(m_assignments,
                              [column](const Assignment& each) { return each.column == column; });
                m_assignments.push_back({column, field});
                readAgain();
            });
    connect(m_preview, &ImportPreview::accepted, this,
            [this](const Finding::Suggestion& suggestion) {
                m_spellings.push_back(suggestion);
                readAgain();
            });
}

void ImportDialog::layOut()
{
    setWindowTitle(
        fill(tr("Import %1 into %2"), m_options.fileName, m_document.results().game().title));
    QWidget* columns =
        column({makeLabel(LabelStyle::Title, tr("Each column is read as")), {m_columns, 1}}, 6);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(row({columns, {m_preview, 1}}, 2 * cardGap), 1);
    finishLayout(*layout);
}

void ImportDialog::run(const QString& path, Document& document, QWidget* parent)
{
    ImportDialog dialog(path, document, parent);
    io::withSourceInErrors(path, [&] { dialog.read(parent); });
    dialog.m_accept->setFocus();
    if (dialog.exec() == QDialog::Accepted) {
        dialog.import();
    }
}

void ImportDialog::read(QWidget* waitingWindow)
{
    const auto [sheet, import, changes] =
        awaitJob(waitingWindow, Cancelling::Allowed,
                 [bytes = m_bytes, options = m_options, assignments = m_assignments,
                  spellings = m_spellings, before = m_document.results().overview,
                  &catalog = m_document.catalog()](const Progress& progress) {
                     const Game& original = catalog[before->game.id];
                     io::SpeciesSheet corrected = io::SpeciesSheet::read(bytes, original, options);
                     for (const Assignment& choice : assignments) {
                         if (choice.column < corrected.columns().size()) {
                             corrected.assign(choice.column, choice.field);
                         }
                     }
                     for (const Finding::Suggestion& spelling : spellings) {
                         corrected.accept(spelling);
                     }
                     const io::BestiaryImport merged =
                         io::BestiaryFile::merge(corrected, original, before->edits, progress);
                     return std::tuple(
                         corrected, merged,
                         SpeciesChanges::between(before->game, applyEdits(original, merged.edits)));
                 });
    m_import = import;
    m_columns->display(sheet);
    m_encoding->display(sheet.encoding());
    m_preview->display(changes, import.findings);
    m_accept->setText(import.hasErrors() ? tr("Import without the faulty cells") : tr("Import"));
    m_accept->setEnabled(!changes.table.rows.empty());
}

void ImportDialog::readAgain()
{
    m_accept->setEnabled(false);
    tryToPreview([this] { read(this); });
}

void ImportDialog::import()
{
    const auto& invented = m_import.edits.invented;
    const auto firstNew = std::ranges::find_if(invented, [this](const Species& species) {
        return !m_document.scenario().gameEdits().invented.contains(species.id);
    });
    io::SavedWork work = m_document.work();
    work.scenario.gameEdits() = m_import.edits;
    m_document.prepare(awaitJob(parentWidget(), Cancelling::Allowed,
                                [work, &catalog = m_document.catalog()](const Progress& progress) {
                                    return std::make_shared<const Results>(evaluate(
                                        catalog, work.scenario, work.view, nullptr, progress));
                                }));
    m_document.edit(tr("Import species"), [this](ScenarioEditor& editor) {
        editor.scenario().gameEdits() = m_import.edits;
    });
    if (firstNew != invented.end()) {
        m_document.preview(firstNew->id);
    }
    std::erase_if(m_import.findings, std::not_fn(&Finding::isError));
    showFaultyCells(std::move(m_import.findings), m_options.fileName, m_document, parentWidget());
}

} // namespace grownups
