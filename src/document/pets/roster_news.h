#pragma once

#include "document/document.h"
#include "io/pets/pet_news.h"

namespace grownups {

/// What pasted messages say of one followed pet.
struct NewsOfPet {
    MonsterId id{};
    io::SoughtPet pet;
    io::PetNews news;

    /// Reads the log for it again, after a change to `pet`.
    void read(const io::MessageLog& log, const Document& document);
    /// For a pet that begins as its first reading says. Of all up to that, only the place counts.
    void startFromFirstReading();
    /// Throws InputError if its history has no room for the news.
    void requireRoom(const Document& document) const;
    void addIn(ScenarioEditor& editor) const;
};

/// For each followed pet that the messages are about. Where they could be about either of two, both
/// are listed only if nothing favours one. A status bar alone is news of the pet on show.
std::vector<NewsOfPet> newsOfRoster(const io::MessageLog& log, const Document& document);

/// Whether one message was taken to be about both.
bool areRivals(const NewsOfPet& one, const NewsOfPet& other);

} // namespace grownups
