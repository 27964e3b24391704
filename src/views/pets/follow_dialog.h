#pragma once

#include "document/pets/pet_actions.h"

#include <QDialog>

class QLineEdit;

namespace grownups {

/// Asks for the game and the pet. Choosing the pet ends it.
class FollowDialog : public QDialog
{
    Q_OBJECT

public:
    /// Follows the pet that the user chooses, if any.
    static void run(Document& document, QWidget* parent);
    static std::optional<NewPet> ask(const Document& document, QWidget* parent);

    ~FollowDialog() override;

private:
    FollowDialog(const Document& document, QWidget* parent);

    QWidget* makeGames();
    QWidget* makeStartingPets();
    QWidget* makeOtherPets();
    void choose(SpeciesId species, const Birthplace& bornAt);

    /// A copy to choose in, so that nothing changes until all is settled.
    Document m_draft;
    QLineEdit* m_name;
    std::optional<NewPet> m_answer;
};

} // namespace grownups
