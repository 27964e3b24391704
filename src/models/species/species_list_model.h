#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace grownups {

/// Every species of the current game, in its order, with base level and cap.
class SpeciesListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : int { NameColumn, BaseColumn, CapColumn, ColumnCount };

    explicit SpeciesListModel(const Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    QModelIndex indexOf(SpeciesId id) const;
    const Species& speciesAt(int row) const;
    /// Built when first asked for: most edits never need it.
    const NameIndex& names() const;

Q_SIGNALS:
    /// A name or a symbol has changed, so a search may match differently.
    void namesChanged();

private:
    void refresh();

    const Document& m_document;
    std::shared_ptr<const GameOverview> m_overview;
    mutable std::optional<NameIndex> m_names;
};

} // namespace grownups
