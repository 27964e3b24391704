#include "support/games.h"

#include "core/growth/growth.h"
#include "io/games/game_data.h"
#include "text/fill.h"

#include <QFile>
#include <QTest>

namespace grownups::test {

const GameCatalog& catalog()
{
    return io::builtInGames();
}

GameId anyGame(Random& random)
{
    const std::vector<GameId> games = catalog().games();
    return games[random.roll(static_cast<int>(games.size())) - 1];
}

const Game& gameOf(GameId gameId)
{
    return catalog()[gameId];
}

SpeciesId idOf(const Game& game, const QString& name)
{
    const auto id = game.bestiary.named(name.toStdString());
    if (!id) {
        throw std::out_of_range("no species " + name.toStdString());
    }
    return *id;
}

Monster typical(const Game& game, const QString& name)
{
    return typicalMonster(game[idOf(game, name)], game.rules);
}

Monster monsterOf(const Game& game, const QString& name, int level, int maxHp)
{
    Monster monster = typical(game, name);
    monster.level = level;
    monster.hp = monster.maxHp = maxHp;
    return monster;
}

QString nameOf(const Game& game, SpeciesId id)
{
    return text::toText(game[id].name);
}

QList<Row> measured(GameId gameId, const QString& table)
{
    QFile file(
        QString(GROWNUPS_SOURCE_DIR "/tests/data/%1/%2.tsv").arg(text::keyOf(gameId), table));
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + file.fileName().toStdString());
    }
    QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.takeFirst().split('\t');
    QList<Row> rows;
    for (const QString& line : lines) {
        const QStringList cells = line.split('\t');
        Row& row = rows.emplace_back();
        for (qsizetype column = 0; column < header.size(); ++column) {
            row[header[column]] = cells.at(column);
        }
        row["line"] = line;
    }
    return rows;
}

void addGameRows()
{
    QTest::addColumn<QString>("game");
    for (const GameId gameId : catalog().games()) {
        QTest::newRow(gameId.key().data()) << text::keyOf(gameId);
    }
}

void addNetHackRows()
{
    QTest::addColumn<QString>("game");
    for (const GameId gameId : {nethack343, nethack367, nethack500}) {
        QTest::newRow(gameId.key().data()) << text::keyOf(gameId);
    }
}

GameId currentGame()
{
    QFETCH(const QString, game);
    return GameId(game.toStdString());
}

void addMeasuredRows()
{
    addGameRows();
    QTest::newRow("untamed") << "splicehack";
}

QList<Row> currentTable(const QString& table)
{
    return measured(currentGame(),
                    QTest::currentDataTag() == QString("untamed") ? table + "-untamed" : table);
}

Game gameFor(const Row& row)
{
    Game game = gameOf(currentGame());
    game.rules.circumstances = {
        .healerBonus = row["healer_bonus"].toInt(),
        .beastMastery =
            fromWord<Skill>(row.value("beast_mastery", "unskilled").toStdString()).value(),
        .insight = row["insight"].toInt(),
        .oneCredit = row["event"] == "one-credit-kill",
        .untamed = QTest::currentDataTag() == QString("untamed")};
    if (!row["genocided"].isEmpty()) {
        game.genocided.insert(idOf(game, row["genocided"]));
    }
    return game;
}

Monster monsterFor(const Row& row, const Game& game)
{
    Monster monster = monsterOf(game, row["species"], row["level"].toInt(), row["max_hp"].toInt());
    monster.hp = row.value("hp", row["max_hp"]).toInt();
    monster.sex = row["sex"] == "m" ? Sex::Male : Sex::Female;
    monster.onHomePlane = row["home_plane"] == "1";
    return monster;
}

MonsterOdds afterEvent(const Monster& monster, const std::optional<Event>& magic, const Prey& prey,
                       const Game& game)
{
    MonsterOdds after;
    const auto add = [&](const Event& event, double share) {
        EveryRoll dice(Die::Healing);
        do {
            Monster next = play(monster, event, game, dice);
            next.hp = next.maxHp;
            after[next] += share * dice.odds().toDouble();
        } while (dice.next());
    };
    const VictimMix mix = prey.at(monster, game);
    if (magic) {
        add(*magic, 1);
    } else if (mix.isEmpty()) {
        after[monster] = 1;
    }
    for (int level = 0; !magic && level <= mix.highest(); ++level) {
        if (mix.oddsOf(level) > 0) {
            add(event::Kill{level}, mix.oddsOf(level));
        }
    }
    return after;
}

Game inventedGame(Random& random, std::optional<GameId> rulesOf)
{
    const int count = random.roll(9);
    const auto anyId = [&] { return static_cast<SpeciesId>(random.roll(count) - 1); };
    const auto maybeForm = [&](int oneIn) {
        return random.roll(oneIn) == 1 ? NextForm(anyId()) : std::nullopt;
    };

    Game game{catalog().info(rulesOf.value_or(anyGame(random)))};
    while (!rulesOf && game.rules.growth.kind != GrowthKind::Rolls) {
        game = {catalog().info(anyGame(random))};
    }
    std::vector<Species> all;
    for (int index = 0; index < count; ++index) {
        Species species{.id = static_cast<SpeciesId>(index),
                        .name = "species " + std::to_string(index)};
        species.baseLevel = random.roll(random.roll(4) == 1 ? 128 : 20) - 1;
        species.size = static_cast<Size>(random.roll(6) - 1);
        for (const Trait trait :
             {Trait::Golem, Trait::HasHomePlane, Trait::PlayerMonster, Trait::AlwaysMale,
              Trait::AlwaysFemale, Trait::Rider, Trait::AdultDragon, Trait::Demon, Trait::Prince}) {
            species.traits.set(trait, random.roll(7) == 1);
        }
        if (rulesOf) {
            for (const Trait trait :
                 {Trait::Unique, Trait::Neuter, Trait::Nasty, Trait::Elf, Trait::HitDie20,
                  Trait::Limit60, Trait::LimitByInsight, Trait::NeverGrows, Trait::FixedPlusDice,
                  Trait::FixedThreshold, Trait::ScaledThreshold, Trait::Eladrin}) {
                species.traits.set(trait, random.roll(10) == 1);
            }
            species.hpScale = {random.roll(4) - 1, random.roll(3)};
            species.hpGrowth = {random.roll(9) - 1, random.roll(9) - 1, random.roll(9) - 1,
                                random.roll(12)};
        }
        species.fixedHp = species.is(Trait::Golem) ? random.roll(500) : 0;
        species.growsInto = maybeForm(2);
        species.femaleGrowsInto = maybeForm(5);
        species.magicGrowsInto = maybeForm(5);
        all.push_back(species);
    }
    game.bestiary = Bestiary(all);
    if (random.roll(4) == 1) {
        game.genocided.insert(anyId());
    }
    return game;
}

} // namespace grownups::test
