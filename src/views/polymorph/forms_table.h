#pragma once

#include "models/polymorph/forms_model.h"
#include "views/pages/exhibit.h"

#include <QTableView>

namespace grownups {

/// The forms that a polymorph may give. It sorts by any column, and the user ticks those to keep.
class FormsTable final : public QTableView
{
    Q_OBJECT

public:
    static ExhibitView make(Document& document, Venue venue);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    explicit FormsTable(Document& document);

    QWidget* makeButtons();
    std::vector<SpeciesId> selectedForms() const;
    /// Marks the selected forms, or unmarks them if all are marked.
    void toggleSelected();
    void refresh();
    void fit();

    Document& m_document;
    FormsModel* m_model;
};

} // namespace grownups
