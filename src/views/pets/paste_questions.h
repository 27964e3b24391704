#pragma once

#include "document/pets/roster_news.h"
#include "io/growth/status_subject.h"

#include <QWidget>

namespace grownups {

/// What a paste can leave open. Each asks only if it has to, and gives nothing if the user cancels.
class PasteQuestions
{
    Q_DECLARE_TR_FUNCTIONS(PasteQuestions)

public:
    static std::optional<GameId> whichGame(const io::StatusLine& status, const Document& document,
                                           QWidget* parent);
    static std::optional<NamedSpecies> whichSpecies(const io::StatusLine& status,
                                                    const io::StatusSubject& subject,
                                                    const Document& document, QWidget* parent);
    /// Leaves one of each group of pets that the same messages fit.
    static std::optional<std::vector<NewsOfPet>> whichPets(std::vector<NewsOfPet> news,
                                                           const io::MessageLog& log,
                                                           const Document& document,
                                                           QWidget* parent);
};

} // namespace grownups
