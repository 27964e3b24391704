#pragma once

#include "io/growth/status_subject.h"
#include "io/pets/pet_news.h"

#include <QHash>

#include <span>

namespace grownups::io {

/// Tells which of the monsters in some messages is a certain pet. If they use its name, it is the
/// one with that name. Otherwise it is the one without a name that has one of its forms.
class PetSpotter
{
public:
    PetSpotter(std::span<const Message> messages, const SoughtPet& pet, const Game& game,
               std::span<const Rename> renames);

    const MonsterNames& names() const { return m_names; }
    Naming namingOf(const QString& words) const;

    /// `form` is the one that the pet was last known to have.
    bool isSubjectOf(const Message& message, SpeciesId form) const;
    /// The same for a status line, where the figures count too.
    bool isSubjectOf(const StatusLine& status, const StatusSubject& subject) const;
    bool isOneOfItsForms(SpeciesId species) const { return m_forms.contains(species); }
    bool fitsOneOfItsForms(StatusLine status) const;

    /// Empty unless the messages call it by a name.
    const QString& name() const { return m_name; }
    /// Of those that act like pets in the messages, and are not followed.
    const QStringList& strangersNames() const { return m_strangersNames; }

private:
    bool isCalled(const QString& words, const QString& name) const;
    bool hasOneOfItsForms(const QString& words) const;
    void findWild(std::span<const Message> messages);
    void findNames(std::span<const Message> messages, const SoughtPet& pet);
    QString nameOfPetIn(const Message& message) const;

    const Game& m_game;
    MonsterNames m_names;
    mutable QHash<QString, Naming> m_namings;
    std::set<SpeciesId> m_forms; ///< Those that it has had or can grow into.
    std::set<SpeciesId> m_wild;  ///< Species of which the messages show a wild one.
    QString m_name;
    QStringList m_strangersNames;
};

} // namespace grownups::io
