#pragma once

#include "document/document.h"
#include "models/fights/foe_model.h"

#include <QTableView>

namespace grownups {

/// Who turns up, each with a bar of how the duel ends. The current row is the foe of the duel.
class FoeList final : public QTableView
{
    Q_OBJECT

public:
    explicit FoeList(Document& document, QWidget* parent = nullptr);

    const FloorFoes& foes() const { return m_model->foes(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFoes();
    void showChosenFoe();
    void fit();

    Document& m_document;
    FoeModel* m_model;
    std::optional<SpeciesId> m_chosen;
    bool m_isRefreshing = false;
};

} // namespace grownups
