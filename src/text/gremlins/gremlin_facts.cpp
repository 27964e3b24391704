#include "text/gremlins/gremlin_facts.h"

#include "core/body/experience.h"
#include "core/gremlins/encounter.h"
#include "text/fill.h"
#include "text/games/rule_text.h"
#include "text/gremlins/gremlin_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

using namespace Qt::StringLiterals;

namespace grownups::text {

QString GremlinFacts::summary(const GremlinSetup& setup)
{
    const Species& species = setup.species();
    return fill(tr("Base level %1 · %2 · speed %3"), species.baseLevel, label(species.size),
                species.speed);
}

Table GremlinFacts::of(const GremlinSetup& setup)
{
    const Species& species = setup.species();
    const Game& game = *setup.game;
    const int level = typicalMonster(species, game.rules).level;
    Table table{.columns = {{u"topic"_s, tr("Topic")},
                            {u"fact"_s, fill(tr("In %1"), SpeciesText::title(game))}},
                .rows = {
                    {tr("Attacks"), SpeciesText::value(species.attacks, game)},
                    {tr("Defence"), fill(tr("Armor class %1, magic resistance %2"),
                                         species.armorClass, species.magicResistance)},
                    {tr("Resists"), SpeciesText::value(species.resists, game)},
                    {tr("Worth"), fill(tr("%1 experience points"),
                                       experienceFor(species, level, game.rules.body))},
                    {tr("Corpse"), corpse(setup)},
                }};
    if (species.is(Trait::Laughs)) {
        table.rows.push_back(
            {tr("Voice"),
             tr("It laughs. A theft sounds like a chuckle, or like laughter to a blind hero.")});
    }
    if (!species.is(Trait::DividesInWater)) {
        table.rows.push_back(
            {tr("Water"), GremlinText::obstacleToDivision(DivisionObstacle::NotAGremlin)});
        return table;
    }
    addRowsOfTheGame(table, setup.rules());
    table.rows.insert(
        table.rows.end(),
        {
            {tr("Clones"),
             tr("They keep the parent's name, level, attitude, cancellation and shape-changing, "
                "but no items. They do not count toward extinction.")},
            {tr("Peace"), tr("Only with a chaotic hero who lacks the Amulet. Killing a peaceful "
                             "one costs alignment, and 1 Luck half the time.")},
            {tr("Found"), tr("One layout of Medusa's Island has a gremlin.")},
            {tr("Uses"), tr("Says NetHackWiki: lead one to water, as it follows between floors. "
                            "Sacrifice the clones, or polymorph tame ones into better pets.")},
            {tr("Origin"),
             tr("Says NetHackWiki: version 2.3e, after RAF folklore and the 1984 film.")},
        });
    return table;
}

Table GremlinFacts::inEachGame(const GameCatalog& catalog, const Progress& progress)
{
    // Games are the rows, since there are more of them than fit side by side.
    Table table{.columns = {{u"game"_s, tr("Game")}},
                .note = tr("d5 is one roll of a die with 5 sides.")};
    for (const RuleLine& line : RuleText::gremlins({})) {
        table.columns.push_back({line.key, line.title});
    }
    table.columns.push_back({u"experience"_s, tr("Experience for killing it")});
    for (const GameId id : catalog.games()) {
        checkIn(progress, static_cast<double>(table.rows.size())
                              / static_cast<double>(catalog.games().size()));
        const GremlinSetup setup =
            GremlinSetup::in(std::make_shared<const Game>(catalog[id]), catalog);
        Table::Row& row = table.rows.emplace_back(Table::Row{toText(setup.game->title)});
        for (const RuleLine& line : RuleText::gremlins(setup.rules())) {
            row.emplace_back(line.value);
        }
        row.emplace_back(
            experienceFor(setup.species(), setup.species().baseLevel, setup.game->rules.body));
    }
    return table;
}

QString GremlinFacts::corpse(const GremlinSetup& setup)
{
    if (setup.species().is(Trait::NoCorpse)) {
        return tr("It leaves no corpse.");
    }
    QString eaten = setup.species().is(Trait::Poisonous) ? tr("Poisonous.") : tr("Not poisonous.");
    const EncounterOutcome best = outcomesOf({Encounter::Corpse}, 1, setup).front();
    if (best.kind != EncounterOutcome::Kind::Conveys) {
        return eaten;
    }
    return eaten + u' '
           + (best.odds.isCertain()
                  ? tr("It always gives poison resistance.")
                  : fill(tr("It gives poison resistance with chance %1."), best.odds));
}

QString GremlinFacts::light(const GremlinRules& rules)
{
    const QString plain =
        rules.lightHurts ? tr("Light hurts it.") : tr("Only a flash hurts it, not plain light.");
    return rules.brightArtifactsKill
               ? plain + u' ' + tr("A bright artifact, lit or not, turns it to dust.")
               : plain;
}

QString GremlinFacts::theft(const GremlinRules& rules)
{
    QStringList parts{rules.theftNeedsNight ? tr("It steals only at night.")
                                            : tr("It steals at any hour.")};
    if (rules.spoils != GremlinRules::Spoils::None) {
        parts << (rules.spoils == GremlinRules::Spoils::Everything
                      ? tr("It gains what it steals.")
                      : tr("It gains a stolen fire, cold or poison resistance."));
    }
    return parts.join(u' ');
}

void GremlinFacts::addRowsOfTheGame(Table& table, const GremlinRules& rules)
{
    const auto add = [&](bool holds, const QString& topic, const QString& fact) {
        if (holds) {
            table.rows.push_back({topic, fact});
        }
    };
    add(true, tr("Light"), light(rules));
    add(true, tr("Theft"), theft(rules));
    add(rules.heroDividesInPoolAtWill, tr("Hero"),
        tr("A hero in its form divides at will in a pool."));
    add(rules.hasLethe, tr("Water"),
        tr("Lethe water divides it. The galltrit is in the code, but not in the game."));
    add(rules.hasSwamps, tr("Water"), tr("A muddy swamp divides it."));
    add(rules.hasStarlight, tr("Water"), tr("A potion of starlight divides it."));
    add(rules.hasPuddles, tr("Water"), tr("Puddles divide it."));
    add(rules.hasAmnesia, tr("Amnesia"), tr("Amnesia untames and divides it."));
    add(rules.givenForSacrifices, tr("Gifts"),
        tr("A chaotic hero of level 3 or below can get tame ones for a sacrifice. Clown, in the "
           "Lawful Quest, is a hostile one."));
}

} // namespace grownups::text
