#pragma once

#include "models/fields/field.h"

#include <QAbstractTableModel>

namespace grownups {

/// Fields as an editable table, a row each. Setting data makes an undo step. A value that is
/// refused leaves the reason as its row's note, until something else happens.
class FieldModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : int { LabelColumn, ValueColumn, NoteColumn, ColumnCount };
    enum Role : int {
        StateRole = Qt::UserRole, ///< The FieldState of the row.
        HintRole,                 ///< What the field means, as plain text.
        RevertRole,               ///< Setting it, to anything, restores the game's own value.
    };

    FieldModel(Document& document, Fields fields, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    /// A model that is not followed reads nothing, and catches up when it is followed again.
    void setFollowing(bool following);
    /// The same fields again, in another language.
    void setFields(Fields fields);

    const Field& field(int row) const { return m_fields.at(static_cast<std::size_t>(row)); }

private:
    const FieldState& state(int row) const { return m_states.at(static_cast<std::size_t>(row)); }
    QString objectionTo(int row, const QVariant& value) const;
    void refresh();

    void announceRow(int row);

    Document& m_document;
    Fields m_fields;
    std::vector<FieldState> m_states;
    bool m_following = true;
};

} // namespace grownups
