#include "io/pets/pet_spotter.h"

#include "core/growth/families.h"

namespace grownups::io {

namespace {

std::set<SpeciesId> formsOf(const PetState& pet, const Game& game)
{
    std::set<SpeciesId> forms;
    std::vector<SpeciesId> open{pet.firstForm, pet.states.youngest().species};
    while (!open.empty()) {
        const SpeciesId form = open.back();
        open.pop_back();
        if (forms.insert(form).second) {
            std::ranges::transform(edgesFrom(game[form]), std::back_inserter(open),
                                   &GrowthEdge::to);
        }
    }
    return forms;
}

} // namespace

PetSpotter::PetSpotter(std::span<const Message> messages, const SoughtPet& pet, const Game& game,
                       std::span<const Rename> renames)
    : m_game(game), m_names(game, renames), m_forms(formsOf(pet.state, game))
{
    findWild(messages);
    findNames(messages, pet);
}

/// A wild monster fights the hero, or only strikes back at a pet, so that it first comes up as the
/// target of a blow. And no monster is the pet if an earlier form of it is still at work later.
void PetSpotter::findWild(std::span<const Message> messages)
{
    using enum Message::Kind;
    std::set<SpeciesId> attackers;
    for (const Message& message : messages) {
        const std::optional<NamedSpecies> subject = namingOf(message.subject).species;
        if (message.kind == FightWithHero && subject) {
            m_wild.insert(subject->id);
        }
        if (message.kind != Hit && message.kind != Miss) {
            continue;
        }
        const std::optional<NamedSpecies> target = namingOf(message.object).species;
        if (subject && isOneOfItsForms(subject->id) && !m_wild.contains(subject->id)) {
            attackers.insert(subject->id);
            std::ranges::copy_if(
                attackers, std::inserter(m_wild, m_wild.end()), [&](SpeciesId other) {
                    return other != subject->id && leadsTo(subject->id, other, m_game)
                           && !leadsTo(other, subject->id, m_game);
                });
        }
        if (target && !attackers.contains(target->id)) {
            m_wild.insert(target->id);
        }
    }
}

Naming PetSpotter::namingOf(const QString& words) const
{
    static const QStringList nobody{{}, QStringLiteral("it"), QStringLiteral("something")};
    auto found = m_namings.constFind(words);
    if (found == m_namings.cend()) {
        found = m_namings.insert(words, nobody.contains(words, Qt::CaseInsensitive)
                                            ? Naming()
                                            : m_names.read(words, false));
    }
    return *found;
}

bool PetSpotter::isCalled(const QString& words, const QString& name) const
{
    return !name.isEmpty()
           && (words.compare(name, Qt::CaseInsensitive) == 0
               || namingOf(words).ownName.compare(name, Qt::CaseInsensitive) == 0);
}

bool PetSpotter::hasOneOfItsForms(const QString& words) const
{
    const Naming naming = namingOf(words);
    return naming.species && naming.ownName.isEmpty() && isOneOfItsForms(naming.species->id);
}

/// The given name of a message's subject, if that does what a pet does.
QString PetSpotter::nameOfPetIn(const Message& message) const
{
    using enum Message::Kind;
    const Naming naming = namingOf(message.subject);
    if (naming.species && !isOneOfItsForms(naming.species->id)) {
        return {};
    }
    switch (message.kind) {
    case Hit:
    case Miss:
        return namingOf(message.object).species && !hasOneOfItsForms(message.object)
                   ? naming.ownName
                   : QString();
    case Wraith:
    case Jelly:
    case ActOfPet:
    case GrowingUp: return naming.ownName;
    case Status: {
        const std::optional<StatusLine> status = StatusLine::ifReadable(message.object);
        return status && status->tame && fitsOneOfItsForms(*status) ? naming.ownName : QString();
    }
    default: return {};
    }
}

void PetSpotter::findNames(std::span<const Message> messages, const SoughtPet& pet)
{
    constexpr qsizetype mostStrangers = 5;
    bool isSeenByForm = false;
    for (const Message& message : messages) {
        if (isCalled(message.subject, pet.name) || isCalled(message.object, pet.name)) {
            m_name = pet.name;
        }
        isSeenByForm =
            isSeenByForm
            || (message.kind != Message::Kind::FightWithHero && message.kind != Message::Kind::Death
                && message.kind != Message::Kind::Status && hasOneOfItsForms(message.subject)
                && namingOf(message.object).ownName.isEmpty());
        if (const QString name = nameOfPetIn(message);
            !name.isEmpty() && m_strangersNames.size() < mostStrangers
            && !(m_strangersNames + pet.namesOfOthers << pet.name)
                    .contains(name, Qt::CaseInsensitive)) {
            m_strangersNames << name;
        }
    }
    // Several roles start with a pet that has a name, which its owner need not have typed here.
    if (pet.name.isEmpty() && !isSeenByForm && m_strangersNames.size() == 1) {
        m_name = m_strangersNames.takeFirst();
    }
}

bool PetSpotter::isSubjectOf(const Message& message, SpeciesId form) const
{
    if (!m_name.isEmpty()) {
        return isCalled(message.subject, m_name);
    }
    if (!hasOneOfItsForms(message.subject)) {
        return false;
    }
    const SpeciesId species = namingOf(message.subject).species->id;
    if (species == form || message.subject.startsWith(u"your ", Qt::CaseInsensitive)) {
        return true;
    }
    // Another form is the pet only if nothing suggests a wild relative.
    switch (message.kind) {
    case Message::Kind::Hit:
    case Message::Kind::Miss: {
        const Naming target = namingOf(message.object);
        const bool mayBeAPet =
            !target.ownName.isEmpty()
            || (target.species
                && (target.species->id == form || m_game[target.species->id].is(Trait::Domestic)));
        return !m_wild.contains(species) && !mayBeAPet;
    }
    case Message::Kind::Wraith:
    case Message::Kind::Jelly:
    case Message::Kind::ActOfPet:
    case Message::Kind::GrowingUp: return true;
    default: return false;
    }
}

bool PetSpotter::fitsOneOfItsForms(StatusLine status) const
{
    status.isShapechanger = false;
    return std::ranges::any_of(m_forms, [&](SpeciesId form) {
        return StatusSubject::doubtAbout(status, m_game[form], m_game).isEmpty();
    });
}

bool PetSpotter::isSubjectOf(const StatusLine& status, const StatusSubject& subject) const
{
    if (!subject.ownName.isEmpty()) {
        return subject.ownName.compare(m_name, Qt::CaseInsensitive) == 0;
    }
    return status.mayBeTame && m_name.isEmpty() && subject.species
           && isOneOfItsForms(subject.species->id);
}

} // namespace grownups::io
