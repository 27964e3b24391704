#pragma once

#include "io/species/species_sheet.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
namespace grownups {

/// Shows which field each column of a table is read as, and lets the user change that.
class ColumnList : public QScrollArea
{
    Q_OBJECT

public:
    explicit ColumnList(const RuleSet& rules);

    void display(const io::SpeciesSheet& sheet);

Q_SIGNALS:
    void assigned(std::size_t column, std::optional<grownups::SpeciesField> field);

private:
    struct Row {
        QLabel* heading;
        QLabel* example;
        QComboBox* field;
    };

    Row makeRow(std::size_t column);

    std::vector<SpeciesField> m_fields;
    std::vector<Row> m_rows;
};

} // namespace grownups
