#include "document/pets/roster_news.h"

#include "io/input_error.h"
#include "text/figures.h"
#include "text/fill.h"

namespace grownups {

namespace {

std::vector<NewsOfPet> followedPetsOf(const Document& document)
{
    std::vector<NewsOfPet> pets;
    QStringList names;
    for (std::size_t place = 0; const RosterLine& line : document.results().roster) {
        const RosterMonster& monster = document.scenario().roster[place++];
        if (monster.following && !line.timeline.empty()) {
            names << text::toText(line.name);
            pets.push_back(
                {line.id,
                 {names.back(), *line.timeline.back().pet, *monster.following->lastMessages}});
        }
    }
    for (NewsOfPet& each : pets) {
        each.pet.namesOfOthers = names;
    }
    return pets;
}

/// A name is the best sign. Next comes a form that the pet may have as it is, and then that it has
/// no name by which the game should have called it.
std::tuple<bool, bool, bool> claimOf(const NewsOfPet& candidate)
{
    const std::optional<SpeciesId> form = candidate.news.firstFormNamed;
    return {candidate.news.isCalledByName,
            !form || candidate.pet.state.states.chanceOfForm(*form) > 0,
            candidate.pet.name.isEmpty()};
}

} // namespace

void NewsOfPet::read(const io::MessageLog& log, const Document& document)
{
    news = io::PetNews::read(log, pet, document.finder(), document.catalog());
}

void NewsOfPet::startFromFirstReading()
{
    std::vector<Observation>& seen = news.observations;
    const auto reading = std::ranges::find(seen, ObservationKind::Reading,
                                           [](const Observation& one) { return kindOf(one); });
    const auto end = reading == seen.end() ? seen.begin() : reading + 1;
    const auto isOutdated = [](const Observation& one) {
        return kindOf(one) != ObservationKind::Place;
    };
    seen.erase(std::remove_if(seen.begin(), end, isOutdated), end);
}

void NewsOfPet::requireRoom(const Document& document) const
{
    const Results& results = document.results();
    const std::size_t entries =
        std::ranges::find(results.roster, id, &RosterLine::id)->timeline.size() - 1;
    const std::size_t room = std::min(mostObservations - entries, mostEvents - results.eventCount);
    if (news.observations.size() > room) {
        throw io::InputError(text::fill(
            io::PetNews::tr("These messages make %1 entries, but the pet's history has room for "
                            "only %2 more."),
            text::Figures::count(std::ssize(news.observations)),
            text::Figures::count(static_cast<qint64>(room))));
    }
}

void NewsOfPet::addIn(ScenarioEditor& editor) const
{
    RosterMonster& monster = editor.append(id, news.observations);
    monster.following.value().lastMessages = news.keptMessages;
    if (!news.learnedName.isEmpty()) {
        monster.name = news.learnedName.toStdString();
    }
}

bool areRivals(const NewsOfPet& one, const NewsOfPet& other)
{
    return one.id != other.id && std::ranges::any_of(one.news.places, [&](qsizetype place) {
               return other.news.places.contains(place);
           });
}

std::vector<NewsOfPet> newsOfRoster(const io::MessageLog& log, const Document& document)
{
    std::vector<NewsOfPet> pets = followedPetsOf(document);
    for (NewsOfPet& each : pets) {
        // The same reading twice can be news, with a kill between them.
        each.pet.skipsRepeats = !log.isOneStatusLine();
        each.read(log, document);
    }
    std::vector<NewsOfPet> concerned;
    std::ranges::copy_if(pets, std::back_inserter(concerned), [&](const NewsOfPet& each) {
        return !each.news.places.empty() && std::ranges::none_of(pets, [&](const NewsOfPet& other) {
            return areRivals(each, other) && claimOf(other) > claimOf(each);
        });
    });
    if (concerned.empty()) {
        std::ranges::copy_if(pets, std::back_inserter(concerned), [&](const NewsOfPet& each) {
            return each.id == document.results().monsterId || pets.size() == 1;
        });
    }
    return concerned;
}

} // namespace grownups
