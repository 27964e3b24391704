#pragma once

#include "document/document.h"
#include "io/species/bestiary_file.h"

#include <QDialog>

namespace grownups {

class ColumnList;
class EncodingBox;
class ImportPreview;

/// Shows how a table of species is read, what it would change and what the check finds.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// Imports it as one undo step if the user agrees. Throws InputError for a file that cannot be
    /// read at all.
    static void run(const QString& path, Document& document, QWidget* parent);

protected:
    bool focusNextPrevChild(bool next) override;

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
    EncodingBox* m_encoding;
    ImportPreview* m_preview;
    QPushButton* m_accept;
};

} // namespace grownups
