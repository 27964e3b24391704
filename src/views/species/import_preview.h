#pragma once

#include "text/species/findings.h"
#include "text/species/species_changes.h"

#include <QWidget>

class QLabel;
namespace grownups {

class TableView;

/// What an import would change, over what the check finds in it.
class ImportPreview : public QWidget
{
    Q_OBJECT

public:
    enum class Spellings : std::uint8_t { CanBeAccepted, AreOnlyNamed };

    explicit ImportPreview(Spellings spellings);

    void display(const text::SpeciesChanges& changes, std::vector<text::Finding> findings);
    /// In place of both, why there is nothing to import.
    void displayFailure(const QString& message);

Q_SIGNALS:
    void accepted(const grownups::text::Finding::Suggestion& suggestion);

private:
    /// The first rows of a huge table, and how many more there are.
    static text::Table shortened(text::Table table);
    void offerSpellings(std::span<const text::Finding> findings);

    Spellings m_spellings;
    QLabel* m_changesTitle;
    TableView* m_changes;
    QLabel* m_findingsTitle;
    TableView* m_findings;
};

} // namespace grownups
