#pragma once

#include "document/document.h"

#include <QCoreApplication>

namespace grownups {

/// A pet to follow from its birth.
struct NewPet {
    GameId game;
    Monster start; ///< Without a birthplace, its level and HP are known to be these.
    std::optional<Birthplace> bornAt;
    bool knowsSex = false;
    std::string name;

    MonsterId followIn(ScenarioEditor& editor) const;
};

/// What menus and buttons ask for a followed pet, each under its name in the undo history.
class PetActions
{
    Q_DECLARE_TR_FUNCTIONS(PetActions)

public:
    explicit PetActions(Document& document) : m_document(document) {}

    void follow(const NewPet& pet);

    /// Whether the monster on show is followed, and its history has room.
    bool canObserve() const;
    void seeKills(std::optional<SpeciesId> victim, int count);
    /// As many as the user has set, which then goes back to one.
    void seeKillsAsSet(std::optional<SpeciesId> victim);
    void seeEvent(EventKind kind);
    void seeForm(SpeciesId form);
    void seeSameForm();
    /// What it would grow into from the form that it was last seen in.
    std::optional<SpeciesId> nextForm() const;
    void seeItGrowUp();
    void seeReading(const Vitals& vitals);
    bool canGoDown() const;
    void goDown();

    /// Makes a played copy, so that a what-if never disturbs the record.
    void tryFromHere();

private:
    void observe(const QString& label, const Observation& observation);

    Document& m_document;
};

} // namespace grownups
