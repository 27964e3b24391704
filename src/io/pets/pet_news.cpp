#include "io/pets/pet_news.h"

#include "core/pets/sightings.h"
#include "io/limits.h"
#include "io/pets/hallucination.h"
#include "io/pets/pet_spotter.h"
#include "text/fill.h"

namespace grownups::io {

namespace {

/// The messages that were kept, and then the whole paste. Those kept tell what is going on as the
/// paste begins: a hallucination, a blow that is about to kill, the name that the pet goes by.
std::vector<Message> withKeptMessages(const MessageLog& log, const KeptMessages& kept)
{
    std::vector<Message> all;
    for (const std::string& sentence : kept) {
        if (!sentence.empty()) {
            all.push_back(Message::read(text::toText(sentence)));
        }
    }
    all.insert(all.end(), log.messages.begin(), log.messages.end());
    return all;
}

/// A reading or a growing up that was pasted has all the events before it in its figures already.
std::vector<Novelty> withoutWhatIsKnown(std::vector<Novelty> novelties, const MessageLog& log)
{
    for (std::size_t after = novelties.size(); after > 0; --after) {
        const Message& message = log.messages[after - 1];
        const bool isOfAPet =
            message.kind == Message::Kind::GrowingUp
            || (message.kind == Message::Kind::Status && message.object.contains(u"tame"));
        if (isOfAPet && novelties[after - 1] == Novelty::Repeated) {
            std::fill_n(novelties.begin(), after, Novelty::Repeated);
            break;
        }
    }
    return novelties;
}

class NewsReader
{
public:
    NewsReader(const MessageLog& log, const SoughtPet& pet, const SpeciesFinder& finder,
               const GameCatalog& catalog)
        : m_log(log),
          m_pet(pet),
          m_game(finder.game()),
          m_catalog(catalog),
          m_messages(withKeptMessages(log, pet.keptMessages)),
          m_spotter(m_messages, pet, m_game, catalog.renames),
          m_sightings(pet.state, finder),
          m_place(pet.state.place)
    {
    }

    PetNews take()
    {
        const Overlap overlap = m_pet.skipsRepeats
                                    ? Overlap::of(m_log.sentences, m_pet.keptMessages)
                                    : Overlap::none(m_log.sentences, m_pet.keptMessages);
        const std::vector<Novelty> novelties = withoutWhatIsKnown(overlap.novelties, m_log);
        m_news.repeated = std::ranges::count(novelties, Novelty::Repeated);
        m_news.keptMessages = overlap.keptAfter;
        m_news.isCalledByName = !m_pet.name.isEmpty() && !m_spotter.name().isEmpty();
        m_news.learnedName = m_pet.name.isEmpty() ? m_spotter.name().left(longestName) : QString();
        readStatusBar();
        const std::size_t first = m_messages.size() - m_log.messages.size();
        const std::vector<bool> hallucinating =
            hallucinationIn(m_messages, first, m_log.screen.isHallucinating);
        for (std::size_t at = first; at < m_messages.size(); ++at) {
            const auto place = static_cast<qsizetype>(at - first);
            m_novelty = novelties[at - first];
            m_seesFalseNames = hallucinating[at];
            if (read(m_messages[at], at > 0 ? m_messages[at - 1] : Message())) {
                m_news.places.insert(place);
                m_news.hasRepeats = m_news.hasRepeats || m_novelty == Novelty::Repeated;
            }
        }
        m_novelty = Novelty::New;
        moveTo({m_place.depth,
                heroLevelRange.clamp(m_log.screen.heroLevel.value_or(m_place.heroLevel))});
        note(m_unreadableStatus);
        if (!m_news.learnedName.isEmpty()) {
            note(text::fill(PetNews::tr("The pet had no name here, and is taken to be the one that "
                                        "the game calls %1."),
                            m_news.learnedName));
        }
        if (const QStringList& names = m_spotter.strangersNames(); !names.isEmpty()) {
            note(text::fill(PetNews::tr("The messages also speak of %1. If that is this pet, give "
                                        "it that name and read them again."),
                            names.join(QStringLiteral(", "))));
        }
        m_news.observations = m_sightings.take();
        return std::move(m_news);
    }

private:
    bool isNew() const { return m_novelty == Novelty::New; }

    void see(const Observation& observation)
    {
        // Events count in any order, but a form or a reading that was missed is out of date.
        if (isNew()
            || (m_novelty == Novelty::Missed && kindOf(observation) == ObservationKind::Events)) {
            m_sightings.add(observation);
        }
    }

    void note(const QString& words)
    {
        if (isNew() && !words.isEmpty() && !m_news.notes.contains(words)) {
            m_news.notes << words;
        }
    }

    SpeciesRef refTo(SpeciesId species) const { return {m_game.id, species}; }

    void moveTo(const Birthplace& place)
    {
        if (isNew() && std::exchange(m_place, place) != place) {
            see(seen::Place{place});
        }
    }

    /// The bar is newer than the messages, but they most likely come from its floor. Its level
    /// waits for their end if they tell of a level gained.
    void readStatusBar()
    {
        const bool gainsLevel =
            std::ranges::count(m_log.messages, Message::Kind::HeroLevel, &Message::kind) > 0;
        const std::optional<int> heroLevel = gainsLevel ? std::nullopt : m_log.screen.heroLevel;
        moveTo({depthRange.clamp(m_log.screen.depth.value_or(m_place.depth)),
                heroLevelRange.clamp(heroLevel.value_or(m_place.heroLevel))});
    }

    /// Returns whether the message is about the pet.
    bool read(const Message& message, const Message& previous)
    {
        using enum Message::Kind;
        switch (message.kind) {
        case Status: return readStatus(message.object);
        case Death: return readDeath(message, previous);
        case Hit:
        case Miss:
        case ActOfPet:
        case Carrying: return readForm(message);
        case Wraith: return readMeal(message, eventKind<event::Wraith>);
        case Potion: return readMeal(message, eventKind<event::Potion>);
        case Jelly: return readMeal(message, eventKind<event::Jelly>);
        case GrowingUp: return readGrowingUp(message);
        case Polymorph:
        case Drain:
            if (isPet(message)) {
                note(PetNews::tr("It was polymorphed or drained of a level. Only a stethoscope's "
                                 "line can tell what it is now."));
            }
            return isPet(message);
        case SadFeeling:
            note(PetNews::tr("A sad feeling means that a pet died out of sight."));
            break;
        case Noises:
            note(PetNews::tr("Noises tell of a fight out of sight, but not of a kill. None is "
                             "counted for them."));
            break;
        case HeroLevel:
            moveTo({m_place.depth, heroLevelRange.clamp(message.object.toInt())});
            break;
        case Other:
        case FightWithHero:
        case HallucinationBegins:
        case HallucinationEnds: break;
        }
        return false;
    }

    bool isPet(const Message& message) const
    {
        return !m_seesFalseNames && m_spotter.isSubjectOf(message, m_sightings.form());
    }

    bool readForm(const Message& message)
    {
        if (!isPet(message)) {
            return false;
        }
        if (const auto species = m_spotter.namingOf(message.subject).species;
            species && m_spotter.isOneOfItsForms(species->id)) {
            m_news.firstFormNamed = m_news.firstFormNamed.value_or(species->id);
            see(seen::Form{refTo(species->id), species->sex});
        }
        return true;
    }

    /// Only pets are seen to eat, so a meal counts whatever the eater is called.
    bool readMeal(const Message& message, EventKind kind)
    {
        const bool counts =
            readForm(message) || (m_seesFalseNames && message.kind != Message::Kind::Potion);
        if (counts) {
            see(seen::Events{.kind = kind});
        }
        return counts;
    }

    bool readGrowingUp(const Message& message)
    {
        const bool isFemale = message.object.contains(u" female ");
        const bool saysSex = isFemale || message.object.contains(u" male ");
        const auto form =
            m_spotter
                .namingOf(QStringLiteral("the ") + message.object.section(u' ', saysSex ? 2 : 1))
                .species;
        if (!isPet(message) || !form || !m_spotter.isOneOfItsForms(form->id)) {
            return false;
        }
        const Sex sex = isFemale ? Sex::Female : Sex::Male;
        see(seen::Form{refTo(form->id), saysSex ? sex : form->sex, true});
        return true;
    }

    bool readDeath(const Message& death, const Message& previous)
    {
        if (m_seesFalseNames && previous.kind == Message::Kind::Hit) {
            note(PetNews::tr("The hero was hallucinating, so those victims are unknown."));
            see(seen::Events());
            return true;
        }
        if (isKill(previous, death) && isPet(previous)) {
            const auto victim = m_spotter.namingOf(death.subject).species;
            if (!victim && death.subject.startsWith(u"the ", Qt::CaseInsensitive)) {
                note(text::fill(PetNews::tr("“%1” is no species of this game, so it counts as "
                                            "any victim of the floor."),
                                death.subject.sliced(4)));
            }
            see(seen::Events{.victim = victim ? std::optional(refTo(victim->id)) : std::nullopt});
            return true;
        }
        if (isPet(death)) {
            note(PetNews::tr("The messages say that it died."));
        }
        return isPet(death);
    }

    bool readStatus(const QString& line)
    {
        if (StatusLine::isHerosOwn(line)) {
            note(m_log.isOneStatusLine() ? StatusLine::wordsForHerosOwn() : QString());
            return false;
        }
        const std::optional<StatusLine> status = StatusLine::ifReadable(line);
        m_unreadableStatus =
            status || !isNew()
                ? QString()
                : text::fill(PetNews::tr("The newest status line cannot be read: \"%1\"."),
                             line.left(80));
        if (!status) {
            return false;
        }
        const StatusSubject subject = StatusSubject::of(*status, m_spotter.names(), m_game);
        const bool hasFalseName =
            m_seesFalseNames || (subject.ownName.isEmpty() && !subject.isSettled());
        if (!(hasFalseName ? status->tame && m_spotter.fitsOneOfItsForms(*status)
                           : m_spotter.isSubjectOf(*status, subject))) {
            note(status->tame ? subject.doubt : QString());
            return false;
        }
        if (hasFalseName) {
            m_news.isGuess = true;
            note(PetNews::tr("A tame monster's status line seems to have a false name, as when you "
                             "hallucinate. Its figures were taken for this pet's."));
        }
        note(status->noteOnGame(m_game, m_catalog));
        const seen::Reading reading =
            (hasFalseName ? StatusSubject() : subject).readingOf(*status, m_game);
        if (reading.form && !m_news.firstFormNamed) {
            m_news.firstFormNamed = reading.form->id;
        }
        see(reading);
        return true;
    }

    const MessageLog& m_log;
    const SoughtPet& m_pet;
    const Game& m_game;
    const GameCatalog& m_catalog;
    std::vector<Message> m_messages;
    PetSpotter m_spotter;
    Sightings m_sightings;
    PetNews m_news;

    Birthplace m_place;
    Novelty m_novelty = Novelty::New;
    bool m_seesFalseNames = false;
    QString m_unreadableStatus;
};

} // namespace

PetNews PetNews::read(const MessageLog& log, const SoughtPet& pet, const SpeciesFinder& finder,
                      const GameCatalog& catalog)
{
    return NewsReader(log, pet, finder, catalog).take();
}

} // namespace grownups::io
