#include "core/polymorph/eggs.h"
#include "core/polymorph/prospects.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"

using namespace grownups;
using namespace grownups::test;

/// Polymorph, lost levels and eggs, against the measured tables and worked examples.
class PolymorphTest : public QObject
{
    Q_OBJECT

    static Monster monsterIn(const Row& row, const Game& game)
    {
        return {.species = idOf(game, row["species"]),
                .level = row["level"].toInt(),
                .hp = std::max(1, row["hp"].toInt()),
                .maxHp = std::max(1, row["max_hp"].toInt())};
    }

    static QString hatchlingsOf(const Game& game, const QString& layer)
    {
        QStringList all;
        for (const auto& [hatchling, odds] : hatchingsOf(game[idOf(game, layer)], game)) {
            all << nameOf(game, hatchling) + ' ' + text::toText(odds);
        }
        return all.join(", ");
    }

private Q_SLOTS:
    void measuredOdds_data() { addNetHackRows(); }
    void measuredOdds()
    {
        int checked = 0;
        for (const Row& row : measured(currentGame(), "polymorph")) {
            if (row["kind"] != "odds") {
                continue;
            }
            Game game = gameOf(currentGame());
            for (const QString& name : row["genocided"].split(',', Qt::SkipEmptyParts)) {
                game.genocided.insert(idOf(game, name));
            }
            const PolymorphProspects prospects =
                prospectsOf(monsterIn(row, game),
                            fromWord<PolymorphSource>(row["source"].toStdString()).value(),
                            {.heroLevel = row["hero_level"].toInt()}, game);
            const QByteArray line = row["line"].toUtf8();
            QVERIFY2(std::abs(prospects.unchanged - row["p_unchanged"].toDouble()) < 1e-11, line);
            QVERIFY2(std::abs(prospects.dies - row["p_dies"].toDouble()) < 1e-11, line);
            QVERIFY2(std::ssize(prospects.forms)
                         == (row["p_each_form"].toDouble() > 0 ? row["forms"].toInt() : 0),
                     line);
            for (const PolymorphProspects::Form& form : prospects.forms) {
                QVERIFY2(std::abs(form.chance - row["p_each_form"].toDouble()) < 1e-13, line);
            }
            ++checked;
        }
        QVERIFY(checked > 0);
    }

    void measuredStates_data() { addNetHackRows(); }
    void measuredStates()
    {
        const Game& game = gameOf(currentGame());
        int others = 0;
        const QList<Row> rows = measured(game.id, "polymorph");
        for (const Row& row : rows) {
            if (row["kind"] == "odds") {
                ++others;
                continue;
            }
            const PossibleStates after(
                statesAsForm(monsterIn(row, game), idOf(game, row["new_form"]),
                             {row["depth"].toInt(), row["hero_level"].toInt()}, game));
            const QByteArray line = row["line"].toUtf8();
            QVERIFY2((after.oddsOf(&Monster::level).range()
                      == Range{row["new_level"].toInt(), row["new_level"].toInt()}),
                     line);
            for (const auto& [name, figure] :
                 {std::pair(QString("max_hp"), &Monster::maxHp), {"hp", &Monster::hp}}) {
                const Distribution odds = after.oddsOf(figure);
                QVERIFY2(
                    (odds.range() == Range{row[name + "_min"].toInt(), row[name + "_max"].toInt()}),
                    line);
                QVERIFY2(std::abs(odds.mean() - row[name + "_mean"].toDouble()) < 0.6e-6, line);
            }
        }
        QCOMPARE(rows.size(), 112);
        QVERIFY(others < rows.size());
    }

    void thePoolIsWhatTheGameDrew_data() { addNetHackRows(); }
    void thePoolIsWhatTheGameDrew()
    {
        const Game& game = gameOf(currentGame());
        std::vector<SpeciesId> drawn;
        for (const Row& row : measured(game.id, "polymorph-forms")) {
            drawn.push_back(idOf(game, row["form"]));
        }
        std::ranges::sort(drawn);
        QCOMPARE(polymorphPool(game), drawn);
    }

    void aFrailCloneIsWholeAgainFrom367()
    {
        const auto asDragon = [](GameId id) {
            const Game& game = gameOf(id);
            return playPolymorph(
                monsterOf(game, "gremlin", 5, 1),
                {.place = {12, 10}, .form = SpeciesRef{id, idOf(game, "red dragon")}}, game,
                Random(1));
        };
        QCOMPARE(asDragon(nethack367).level, 14);
        QVERIFY((Range{70, 112}.contains(asDragon(nethack367).hp)));
        QCOMPARE(asDragon(nethack343).maxHp, 2);
        QCOMPARE(asDragon(slashEm).maxHp, 1);
        QCOMPARE(nameOf(gameOf(slashEm), asDragon(slashEm).species), "gremlin");
    }

    void keepersAgreeWithPlayedPolymorphs()
    {
        constexpr int tries = 12;
        constexpr int runs = 1500;
        const Game& game = gameOf(nethack367);
        const Monster start = monsterOf(game, "gremlin", 5, 20);
        std::set<SpeciesId> kept;
        for (const SpeciesId form : polymorphPool(game)) {
            if (game[form].symbol == 'D') {
                kept.insert(form);
            }
        }
        const std::vector<KeeperOdds> odds =
            keeperOddsOf(start, PolymorphSource::Wand, {}, kept, tries, game);
        // It gets past its resistance of 25 in 107, and the shock, and then draws from 273.
        const double once = 82.0 / 107 * 24 / 25 * static_cast<double>(kept.size()) / 273;
        QCOMPARE(odds[1].withinTries, once);
        QCOMPARE(odds[3].amongClones, 1 - std::pow(1 - once, 3));

        double keepers = 0;
        double deaths = 0;
        for (std::uint64_t run = 0; run < runs; ++run) {
            Monster monster = start;
            for (std::uint64_t attempt = 0; attempt < tries && !kept.contains(monster.species);
                 ++attempt) {
                monster = playPolymorph(monster, {PolymorphSource::Wand}, game,
                                        Random(run).fork(attempt));
            }
            keepers += kept.contains(monster.species) ? 1 : 0;
            deaths += monster.dead ? 1 : 0;
        }
        const double allowed = 4 * std::sqrt(0.25 / runs);
        QVERIFY(std::abs(keepers / runs - odds[tries].withinTries) < allowed);
        QVERIFY(std::abs(deaths / runs - odds[tries].diesTrying) < allowed);
    }

    void aLostLevelNeverTakesBackAForm()
    {
        const Game& game = gameOf(nethack367);
        RolledChances dice(Random(1));
        Monster dog = monsterOf(game, "large dog", 6, 100);
        for (int level = 5; level >= 0; --level) {
            const int before = dog.maxHp;
            dog = loseLevel(dog, game, dice);
            QCOMPARE(dog.level, level);
            QVERIFY((Range{2, 12}.contains(before - dog.maxHp)));
            QCOMPARE(nameOf(game, dog.species), "large dog");
        }
        QVERIFY(loseLevel(dog, game, dice).dead);
        QCOMPARE(loseLevel(typical(game, "vrock"), game, dice), typical(game, "vrock"));
    }

    void eggs()
    {
        const Game& game = gameOf(nethack367);
        QCOMPARE(hatchlingsOf(game, "red dragon"), "baby red dragon 1");
        QCOMPARE(hatchlingsOf(game, "giant spider"), "cave spider 1");
        QCOMPARE(hatchlingsOf(game, "winged gargoyle"), "gargoyle 76/77, winged gargoyle 1/77");
        QCOMPARE(hatchlingsOf(gameOf(nethack500), "queen bee"), "killer bee 76/77, queen bee 1/77");
        QCOMPARE(hatchlingsOf(game, "gargoyle"), "gargoyle 1");
        QCOMPARE(hatchlingsOf(game, "dog"), "");
        QCOMPARE(hatchlingsOf(gameOf(slashEm), "red dragon"), "");
    }
};

const bool addedPolymorphTest = addSuite<PolymorphTest>();
#include "polymorph_test.moc"
