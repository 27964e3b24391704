#pragma once

#include "document/document.h"

#include <QComboBox>

namespace grownups {

/// Chooses which form of the monster's family the fields beside it edit.
class FormBox : public QComboBox
{
    Q_OBJECT

public:
    FormBox(const QString& key, Document& document, QWidget* parent = nullptr);

    /// Offers these forms, and the one being edited, which can be from another branch.
    void offer(std::vector<SpeciesId> forms, const Results& results);
};

} // namespace grownups
