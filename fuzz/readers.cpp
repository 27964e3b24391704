// One libFuzzer target for each reader. Refusing input is fine; what is accepted must also work.

#include "core/scenario/scenario_editor.h"
#include "io/games/game_data.h"
#include "io/games/variant_file.h"
#include "io/growth/status_subject.h"
#include "io/input_error.h"
#include "io/pets/pet_news.h"
#include "io/scenario/share_code.h"
#include "io/source/variant_source.h"
#include "io/species/bestiary_file.h"

using namespace grownups;

namespace {

/// Only the first few dozen species, dogs included, which makes each run many times quicker.
GameCatalog smallCatalog()
{
    constexpr std::uint32_t kept = 24;
    GameCatalog catalog;
    catalog.renames = io::builtInGames().renames;
    for (const GameId id : io::builtInGames().games()) {
        const Bestiary& bestiary = io::builtInGames()[id].bestiary;
        std::vector<Species> few(bestiary.all().begin(), bestiary.all().begin() + kept);
        for (Species& species : few) {
            for (NextForm* form :
                 {&species.growsInto, &species.femaleGrowsInto, &species.magicGrowsInto}) {
                if (*form >= SpeciesId{kept}) {
                    form->reset();
                }
            }
        }
        catalog.add(io::builtInGames().info(id),
                    [few](Game& game) { game.bestiary = Bestiary(few); });
    }
    return catalog;
}

void use(const io::SavedWork& work, const GameCatalog& catalog)
{
    evaluate(catalog, work.scenario, work.view);
    try {
        if (io::ScenarioFile::read(io::ScenarioFile::write(work, catalog), catalog) != work) {
            qFatal("A scenario changed by being saved");
        }
    } catch (const io::InputError& error) {
        qFatal("A saved scenario was refused: %s", error.what());
    }
}

/// The two halves are pasted one after the other, for a followed kitten.
void readMessages(const QString& text, const GameCatalog& catalog)
{
    io::SavedWork work = io::SavedWork::fresh(catalog, classicGame);
    static const Results first = evaluate(catalog, work.scenario, work.view);
    const Game& game = first.game();
    const Monster kitten = typicalMonster(game[game.bestiary.named("kitten").value()], game.rules);
    ScenarioEditor editor(catalog, first, work.scenario, work.view.selection);
    const MonsterId id = editor.follow(kitten, Birthplace(), false, {});
    const SpeciesFinder finder(catalog, work.scenario, game);
    io::SoughtPet pet{.state = firstStateOf(kitten, Birthplace(), false, game)};
    for (const QString& paste : {text.left(text.size() / 2), text}) {
        const io::PetNews news =
            io::PetNews::read(io::MessageLog::read(paste), pet, finder, catalog);
        RosterMonster& monster = editor.append(id, news.observations);
        monster.following.value().lastMessages = pet.keptMessages = news.keptMessages;
        monster.name = news.learnedName.toStdString();
    }
    // Evaluating and saving take longer than reading, so only some lengths of input get them.
    constexpr qsizetype lengthStep = 32;
    if (text.size() % lengthStep == 0) {
        work.scenario = editor.scenario();
        use(work, catalog);
    }
}

/// A form feed divides the input into the table's file, a header and the file of growth pairs.
void readSource(const QByteArray& bytes, const GameCatalog& catalog)
{
    const QByteArrayList parts = bytes.split('\f');
    const auto source =
        io::VariantSource::read(io::SourceTree::of({{"src/monst.c", parts.value(0)},
                                                    {"include/fen.h", parts.value(1)},
                                                    {"src/mondata.c", parts.value(2)}}));
    const Game& game = catalog[source.likelyGames(catalog).front().game];
    const auto unlisted = bytes.size() % 2 == 0 ? io::Unlisted::Kept : io::Unlisted::Dropped;
    const Variant variant =
        variantOf("Fuzz", source.mergeInto(game, unlisted).appliedTo(game, unlisted), game);
    // The catalog keeps each variant for good, so each run has its own.
    const GameCatalog own = smallCatalog();
    use(io::SavedWork::fresh(own, own.idOf(variant)), own);
}

void read(std::string_view reader, const QByteArray& bytes, const GameCatalog& catalog)
{
    static const Game& game = catalog[defaultGame];
    if (reader == "scenario") {
        use(io::ScenarioFile::read(bytes, catalog), catalog);
    } else if (reader == "code") {
        use(io::ShareCode::read(QString::fromUtf8(bytes), catalog), catalog);
    } else if (reader == "status") {
        const io::StatusLine status = io::StatusLine::read(QString::fromUtf8(bytes));
        const auto subject = io::StatusSubject::of(status, {game, catalog.renames}, game);
        status.monsterOf(subject.species.value_or(
                             NamedSpecies{io::StatusSubject::likelySpecies(status, game).front()}),
                         game);
    } else if (reader == "messages") {
        readMessages(QString::fromUtf8(bytes), catalog);
    } else if (reader == "source") {
        readSource(bytes, catalog);
    } else if (reader == "variant") {
        const GameId variant = catalog.idOf(io::VariantFile::read(bytes, catalog));
        use(io::SavedWork::fresh(catalog, variant), catalog);
    } else {
        io::SavedWork work = io::SavedWork::fresh(catalog);
        work.scenario.gameEdits() = io::BestiaryFile::read(bytes, game, {}).edits;
        use(work, catalog);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    constexpr std::string_view reader = GROWNUPS_READER;
    static const GameCatalog catalog =
        reader == "bestiary" || reader == "source" ? smallCatalog() : io::builtInGames();
    try {
        read(reader, QByteArray(data, static_cast<qsizetype>(size)), catalog);
    } catch (const io::InputError&) {
        return 0;
    }
    return 0;
}
