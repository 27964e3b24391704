#pragma once

#include "core/body/verdict_groups.h"
#include "document/document.h"
#include "text/tables/table.h"

#include <QAbstractTableModel>

namespace grownups {

/// The questions of size and shape under their headings. The first column has the question, then
/// comes one for each form of the monster, and the last has the reasons.
class VerdictModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role : int {
        HeadingRole = Qt::UserRole + 100, ///< The row is a heading.
        AnswerRole,   ///< A bool, or an int for an amount. Only in a form's column.
        UneditedRole, ///< The same without the what-ifs, where that differs.
        ChangedRole,  ///< The form before it has another answer.
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(const Document& document);
    int rowOf(BodyQuestion question) const;
    bool hasGhosts() const;
    /// Without the rows of headings, and with a column for each form that has ghosts.
    text::Table table() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Cell {
        int value = 0;
        int unedited = 0;
    };
    struct Row {
        BodyTopic topic{};
        std::optional<BodyQuestion> question; ///< None for a heading.
        std::vector<Cell> cells;
        QString reasons;
    };
    struct Contents {
        std::vector<Species> forms;
        BodyRules rules;
        BodySetting setting;
        std::vector<Row> rows;
    };

    static Contents contentsOf(const Document& document);
    QVariant cellData(const Row& row, std::size_t form, int role) const;
    bool hasGhosts(std::size_t form) const;

    Contents m_shown;
};

} // namespace grownups
