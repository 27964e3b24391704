#pragma once

#include "document/document.h"
#include "io/species/bestiary_file.h"
#include "views/species/preview_dialog.h"

namespace grownups {

class ColumnList;

/// Shows how a table of species is read, what it would change and what the check finds.
class ImportDialog : public PreviewDialog
{
    Q_OBJECT

public:
    /// Imports it as one undo step if the user agrees. Throws InputError for a file that cannot be
    /// read at all.
    static void run(const QString& path, Document& document, QWidget* parent);

private:
    struct Assignment {
        std::size_t column = 0;
        std::optional<SpeciesField> field;
    };

    ImportDialog(const QString& path, Document& document, QWidget* parent);

    void layOut();
    /// Throws InputError.
    void read(QWidget* waitingWindow);
    void readAgain();
    void import();

    Document& m_document;
    QByteArray m_bytes;
    io::SpeciesSheet::Options m_options;
    std::vector<Assignment> m_assignments;
    std::vector<text::Finding::Suggestion> m_spellings;
    io::BestiaryImport m_import;
    ColumnList* m_columns;
};

} // namespace grownups
