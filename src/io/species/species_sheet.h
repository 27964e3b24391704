#pragma once

#include "io/species/encoding_report.h"
#include "io/species/sheet.h"
#include "io/species/species_row.h"

namespace grownups::io {

/// A table of species from a file, with the field that each of its columns is read as.
class SpeciesSheet
{
    Q_DECLARE_TR_FUNCTIONS(SpeciesSheet)

public:
    struct Column {
        QString heading;
        QString example; ///< Its first cell that is not empty.
        std::optional<SpeciesField> field;
    };

    struct Options {
        QString fileName;
        QString encoding;
        /// The user can say which column is which, so a CSV file needs no known heading.
        bool allowsUnknownHeadings = false;
    };

    /// Throws InputError for what cannot be read as a table at all.
    static SpeciesSheet read(const QByteArray& bytes, const Game& game, const Options& options);

    const std::vector<Column>& columns() const { return m_columns; }
    /// Its heading, or for want of one its number.
    QString nameOf(std::size_t column) const;
    /// Any other column that was read as this field is then left out, unless the field is a list.
    void assign(std::size_t column, std::optional<SpeciesField> field);
    /// Corrects that slip in every row.
    void accept(const text::Finding::Suggestion& suggestion);
    const EncodingReport& encoding() const { return m_encoding; }

    /// Their names. A column with neither a heading nor a cell does not count.
    QStringList columnsLeftOut() const;

    /// None while no column has the names.
    std::vector<SpeciesRow> rows() const;
    /// On the file as a whole: its encoding, and the columns that are left out.
    std::vector<text::Finding> findings() const;

private:
    void takeHeader(const SheetRow& header, const RuleSet& rules);
    static bool isLeftOut(const Column& column);
    bool has(SpeciesField field) const;

    int m_headerLine = 0;
    std::vector<Column> m_columns;
    std::vector<SheetRow> m_rows;
    EncodingReport m_encoding;
};

} // namespace grownups::io
