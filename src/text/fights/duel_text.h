#pragma once

#include "core/fights/matchup.h"

#include <QCoreApplication>
#include <QString>

namespace grownups::text {

/// A chance, and where it comes from.
struct DuelFact {
    QString fact;
    QString why;
};

struct DuelFacts {
    QString heading;
    std::vector<DuelFact> facts;
};

/// Words for what goes on within a duel.
class DuelText
{
    Q_DECLARE_TR_FUNCTIONS(DuelText)

public:
    /// What each side does, for the pet's likeliest state and the commonest kits; and then the odds
    /// against each kit.
    static std::vector<DuelFacts> explanation(const Matchup& matchup, const MatchupOdds& odds,
                                              const std::string& petName, const Game& game);
    /// "level 2, 2 to 16 HP"
    static QString state(const VitalsOdds& starts);

    static QString opening(const WatchedDuel& watched, const std::string& petName);
    static QString step(const WatchedDuel& watched, std::size_t place, const std::string& petName);
    static QString ending(const WatchedDuel& watched, const std::string& petName);

private:
    static std::vector<DuelFact> attacks(const Pairing& pairing, int level);
    static std::vector<DuelFact> defences(const Pairing& pairing);
    static DuelFact howItHits(const Pairing& pairing, std::size_t place, int level);
    static QString blow(const Pairing& pairing, const KnownAttack& attack);
    static QString damage(const Pairing& pairing, const KnownAttack& attack);
    static std::optional<DuelFact> breakingOff(const Duel& duel, const Monster& pet, int foeLevel);
};

} // namespace grownups::text
