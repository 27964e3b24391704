// One libFuzzer target for each reader. Refusing input is fine; what is accepted must also work.

#include "core/scenario/results.h"
#include "io/games/game_data.h"
#include "io/growth/status_line.h"
#include "io/input_error.h"
#include "io/scenario/share_code.h"
#include "io/species/bestiary_file.h"

using namespace grownups;

namespace {

/// Only the first few dozen species, dogs included, which makes each run many times quicker.
Catalog smallCatalog()
{
    constexpr std::uint32_t kept = 24;
    Catalog catalog = io::loadCatalog();
    for (Bestiary& bestiary : catalog.bestiaries) {
        std::vector<Species> few(bestiary.all().begin(), bestiary.all().begin() + kept);
        for (Species& species : few) {
            for (NextForm* form :
                 {&species.growsInto, &species.femaleGrowsInto, &species.magicGrowsInto}) {
                if (*form >= SpeciesId{kept}) {
                    form->reset();
                }
            }
        }
        bestiary = Bestiary(few);
    }
    return catalog;
}

void use(const io::Stored& stored, const Catalog& catalog)
{
    evaluate(catalog, stored.scenario, stored.view);
    try {
        if (io::ScenarioFile::read(io::ScenarioFile::write(stored, catalog), catalog) != stored) {
            qFatal("A scenario changed by being saved");
        }
    } catch (const io::InputError& error) {
        qFatal("A saved scenario was refused: %s", error.what());
    }
}

void read(std::string_view reader, const QByteArray& bytes, const Catalog& catalog)
{
    static const World world{GameId::NetHack500, catalog[GameId::NetHack500], {}};
    if (reader == "scenario") {
        use(io::ScenarioFile::read(bytes, catalog), catalog);
    } else if (reader == "code") {
        use(io::ShareCode::read(QString::fromUtf8(bytes), catalog), catalog);
    } else if (reader == "status") {
        const io::StatusLine status = io::StatusLine::read(QString::fromUtf8(bytes));
        status.monsterOf(status.speciesIn(world, catalog.renames)
                             .value_or(NamedSpecies{status.likelySpecies(world).front()}),
                         world);
    } else {
        io::Stored stored = io::Stored::fresh(catalog);
        stored.scenario.gameEdits() =
            io::BestiaryFile::read(bytes, world.game, world.bestiary, {}).edits;
        use(stored, catalog);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const Catalog catalog =
        std::string_view(GROWNUPS_READER) == "bestiary" ? smallCatalog() : io::loadCatalog();
    try {
        read(GROWNUPS_READER, QByteArray(data, static_cast<qsizetype>(size)), catalog);
    } catch (const io::InputError&) {
        return 0;
    }
    return 0;
}
