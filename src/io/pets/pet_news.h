#pragma once

#include "core/pets/pet_state.h"
#include "io/pets/message_log.h"
#include "io/pets/overlap.h"

#include <set>

namespace grownups::io {

/// The followed pet that messages are searched for.
struct SoughtPet {
    QString name;
    PetState state;
    KeptMessages keptMessages;
    QStringList namesOfOthers; ///< Of the other followed pets.
    bool skipsRepeats = true;
};

/// What the game's messages say of one pet.
struct PetNews {
    Q_DECLARE_TR_FUNCTIONS(PetNews)

public:
    static PetNews read(const MessageLog& log, const SoughtPet& pet, const SpeciesFinder& finder,
                        const GameCatalog& catalog);

    std::vector<Observation> observations;
    /// What the user should know, though no entry says it.
    QStringList notes;
    /// What the game calls a pet that had no name here.
    QString learnedName;

    /// The places in the log of the messages that are about it, repeated ones too.
    std::set<qsizetype> places;
    std::optional<SpeciesId> firstFormNamed;
    bool isGuess = false; ///< A status line was taken for its own against the name in it.
    bool isCalledByName = false;
    qsizetype repeated = 0;  ///< How many messages were left out as pasted before.
    bool hasRepeats = false; ///< Whether any of those is about it.
    KeptMessages keptMessages;
};

} // namespace grownups::io
