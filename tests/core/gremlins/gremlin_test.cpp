#include "core/body/experience.h"
#include "core/gremlins/colony_run.h"
#include "core/gremlins/encounter.h"
#include "core/gremlins/harvest.h"
#include "core/gremlins/theft.h"
#include "core/gremlins/tree_layout.h"
#include "io/scenario/scenario_file.h"
#include "support/command_line.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"

using namespace grownups;
using namespace grownups::test;

class GremlinTest : public QObject
{
    Q_OBJECT

    static GremlinSetup setupOf(GameId game = nethack500)
    {
        return GremlinSetup::in(std::make_shared<const Game>(gameOf(game)), catalog());
    }
    static Colony ended(const ColonyInputs& inputs, int seed = 1)
    {
        return ColonyRun(Colony(setupOf(), inputs, Random(seed))).at(inputs.turns);
    }

    /// In the notation of the measured tables, sorted.
    static QStringList outcomes(const QString& line, const QString& key)
    {
        QStringList found;
        for (const auto& outcome : json("gremlin " + line)["outcomes"].toArray()) {
            const QJsonValue what = outcome.toObject().value(key);
            // Odds that no fraction holds are in the tables to 12 digits.
            found << (what.isNull() ? "nothing" : what.toVariant().toString()) + '='
                         + outcome.toObject()["odds"].toString(QString::number(
                             outcome.toObject()["probability"].toDouble(), 'g', 12));
        }
        found.sort();
        return found;
    }

    static QStringList answer(const Row& row, GameId game)
    {
        QHash<QString, QString> given;
        for (const QString& part : row["given"].split(' ')) {
            given[part.section('=', 0, 0)] = part.section('=', 1);
        }
        const QString options =
            " --game " + text::keyOf(game) + (given.contains("hp") ? " --hp " + given["hp"] : "");
        if (row["event"] == "camera") {
            return outcomes(
                "light --source camera --distance " + given.value("distance", "1") + options, "hp");
        }
        if (row["event"] == "break-wand") {
            return outcomes("light --source broken-wand --charges " + given["charges"] + options,
                            "hp");
        }
        if (row["event"] == "theft") {
            return outcomes("theft --has=" + given["has"].replace("nothing", "").replace("none", "")
                                + options,
                            "lost");
        }
        if (row["event"] == "experience") {
            const BodyRules& rules = catalog().info(game).rules.body;
            const int points =
                experienceFor(setupOf(game).species(), given["level"].toInt(), rules);
            return {QString("%1=1").arg(
                given["clone"] == "1" ? experienceForClone(points, given["kills"].toInt(), rules)
                                      : points)};
        }
        QStringList halves;
        for (const auto& one :
             json("gremlin divide --max-hp " + given["max_hp"]
                  + (given["extinct"] == "1" ? " --extinct" : "") + options)["gremlins"]
                 .toArray()) {
            halves << QString("%1,%2")
                          .arg(one.toObject()["hp"].toInt())
                          .arg(one.toObject()["max_hp"].toInt());
        }
        return {halves.join(' ') + "=1"};
    }

    static Fraction oddsOfDividing(const EncounterInputs& inputs, GameId game)
    {
        Fraction odds;
        for (const EncounterOutcome& outcome : outcomesOf(inputs, 1, setupOf(game))) {
            if (outcome.kind == EncounterOutcome::Kind::Divides) {
                odds += outcome.odds;
            }
        }
        return odds;
    }

private Q_SLOTS:
    void measuredRows_data() { addGameRows(); }
    void measuredRows()
    {
        const QList<Row> rows = measured(currentGame(), "gremlin");
        QVERIFY(rows.size() > 20);
        for (const Row& row : rows) {
            QStringList expected = row["outcomes"].split(';');
            expected.sort();
            QCOMPARE(answer(row, currentGame()), expected);
        }
    }

    void theExactMeanPopulation()
    {
        const QJsonValue means =
            json("gremlin colony --hp 23 --max-hp 23 --turns 200")["mean_population"];
        for (const auto& [turn, mean] : {std::pair{0, 1.0},
                                         {1, 5.0 / 3},
                                         {2, 25.0 / 9},
                                         {5, 2837.0 / 243},
                                         {10, 1316345.0 / 59049},
                                         {200, 23.0}}) {
            QCOMPARE(means[turn].toDouble(), mean);
        }
        QCOMPARE(ended({.turns = 200}).population(), 23);
        QCOMPARE(ended({.hp = 5, .turns = 200}).population(), 5);
        QVERIFY(refusal("gremlin colony --hp 1660").contains("1659"));
        QVERIFY(refusal("gremlin colony --turns 100001").contains("--turns"));
    }

    void playedColoniesMatchTheExactMean()
    {
        const ColonyInputs inputs{.founders = 2, .poolPercent = 60, .turns = 5};
        double total = 0;
        for (int seed = 0; seed < 1000; ++seed) {
            total += ended(inputs, seed).population();
        }
        // The standard error is about 0.1.
        QVERIFY(std::abs(total / 1000 - meanPopulation(Colony(setupOf(), inputs, Random(0))).back())
                < 0.4);
    }

    void divisionConservesHp()
    {
        Random random(6);
        for (int round = 0; round < 100; ++round) {
            const int maxHp = random.roll(300);
            const ColonyInputs inputs{.founders = random.roll(20),
                                      .hp = random.roll(maxHp),
                                      .maxHp = maxHp,
                                      .poolPercent = random.roll(100),
                                      .fountains = random.roll(5),
                                      .turns = random.roll(70)};
            const Colony colony = ended(inputs, round);
            Health total{0, 0};
            for (const std::size_t place : colony.living()) {
                const Monster& monster = colony.tree()[place].monster;
                QVERIFY(monster.hp >= 1 && monster.hp <= monster.maxHp);
                total = {total.hp + monster.hp, total.maxHp + monster.maxHp};
            }
            QVERIFY(total == (Health{inputs.founders * inputs.hp, inputs.founders * maxHp}));
            int shown = 0;
            const TreeLayout layout = layOutTree(colony, {}, 24, 7);
            for (const TreeLayout::Node& node : layout.nodes) {
                shown += node.isTip ? node.living : 0;
            }
            QVERIFY(shown == colony.population() && layout.columns <= 24 && layout.rows <= 7);
        }
    }

    void whatStopsAColony()
    {
        QCOMPARE(ended({.preyPercent = 50, .preyLevel = 5, .turns = 150}).population(), 1659);
        QCOMPARE(ended({.extinct = true}).population(), 1);
        QCOMPARE(ended({.hp = 5, .healing = 1, .turns = 2000}).population(), 23);
        const Colony dry =
            ended({.hp = 999, .maxHp = 999, .poolPercent = 0, .fountains = 3, .turns = 300});
        QVERIFY(dry.fountains() == 0 && dry.population() > 3 && dry.population() < 60);
    }

    void lightOnTheCrowd()
    {
        const Colony two = ended({.founders = 3, .hp = 2, .poolPercent = 0, .turns = 1});
        QCOMPARE(crowdOddsOf({LightSource::Zap}, two).meanKills, 3 * 0.8);
        QCOMPARE(crowdOddsOf({LightSource::Zap}, two).oddsOfAll, 0.512);
        QCOMPARE(ended({.turns = 99, .lights = {{99, LightSource::Zap}}}).population(), 0);
        const Colony blinded =
            ended({.poolPercent = 0, .turns = 2, .lights = {{1, LightSource::Camera}}});
        QVERIFY(!crowdOddsOf({LightSource::Camera}, blinded).hurts);
        // Twenty at 36 points, then three at 18.
        QCOMPARE(yieldOf(ended({.turns = 99})).total, 774);
    }

    void oneBlowWithSunswordStrikesOneGremlin()
    {
        // By then there are 23 of 1 HP each, and the least of a d8 kills one.
        const CrowdOdds blow = crowdOddsOf({LightSource::Sunsword}, ended({.turns = 99}));
        QCOMPARE(blow.meanKills, 1.0);
        QCOMPARE(blow.oddsOfAll, 0.0);
        QCOMPARE(ended({.turns = 99, .lights = {{99, LightSource::Sunsword}}}).population(), 22);
    }

    void aBlowStoredInFormat1StillStrikesThemAll()
    {
        const io::SavedWork work =
            io::ScenarioFile::read(R"({"format": "grownups", "format_version": 1, "view": {},
            "scenario": {"gremlins": {"colony": {
                "turns": 99, "lights": [{"turn": 99, "source": "sunsword"}]}}}})",
                                   catalog());
        QCOMPARE(ended(work.scenario.gremlins.colony).population(), 0);
        QCOMPARE(work.view.colonyTurn, 0);
        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);
    }

    void everyEncountersOddsSumToOne_data() { addGameRows(); }
    void everyEncountersOddsSumToOne()
    {
        const GremlinSetup setup = setupOf(currentGame());
        for (const bool isHero : {false, true}) {
            for (const Encounter encounter : encountersFor(isHero, setup)) {
                Fraction total;
                for (const EncounterOutcome& outcome :
                     outcomesOf({encounter, isHero, 30, 31, Attitude::Tame, 3}, 15, setup)) {
                    total += outcome.odds;
                }
                QVERIFY(total.isCertain());
            }
        }
    }

    void waterAndLuck()
    {
        QVERIFY(oddsOfDividing({Encounter::Pool, true}, nethack367) == Fraction(2, 15));
        QVERIFY(oddsOfDividing({Encounter::Vapor}, nethack367).isZero()
                && oddsOfDividing({Encounter::Vapor, true}, nethack367).isCertain());
        const auto thrown =
            outcomesOf({.encounter = Encounter::ThrownWater, .attitude = Attitude::Tame, .luck = 3},
                       1, setupOf());
        QVERIFY(thrown.size() == 2 && thrown[1].odds == Fraction(1, 5)
                && thrown[1].cloneAttitude == Attitude::Peaceful);
        QCOMPARE(outcomesOf({.encounter = Encounter::BrokenWand, .isHero = true, .hp = 23}, 15,
                            setupOf())
                     .front()
                     .health.hp,
                 3);
    }

    void eachVariantDiffersFromNetHack()
    {
        const auto offers = [](Encounter encounter, GameId game) {
            return std::ranges::count(encountersFor(false, setupOf(game)), encounter) == 1;
        };
        QVERIFY(offers(Encounter::Lethe, slashEm) && !offers(Encounter::Lethe, nethack343));
        QVERIFY(offers(Encounter::Puddle, hackEm) && !offers(Encounter::Puddle, nethack367));
        for (const GameId game : {slashEm, hackEm}) {
            QVERIFY(outcomesOf({.encounter = Encounter::Amnesia, .attitude = Attitude::Tame}, 1,
                               setupOf(game))
                        .front()
                        .attitude
                    == Attitude::Peaceful);
        }
        QVERIFY(oddsOfDividing({Encounter::AmnesiaVapor, true}, slashEm).isCertain()
                && !offers(Encounter::Amnesia, nethack500));
        QVERIFY(oddsOfDividing({Encounter::Sits, true}, nethack500).isCertain()
                && oddsOfDividing({Encounter::Sits, true}, nethack367).isZero());
        QVERIFY(effectOn(TheftTarget::UnchangingClayHero, catalog().info(slashEm).rules.gremlins)
                == TheftEffect::KillsHero);
        QVERIFY(effectOn(TheftTarget::UnchangingClayHero, catalog().info(nethack343).rules.gremlins)
                == TheftEffect::RevertsHero);
        QVERIFY(outcomesOf({Encounter::Corpse}, 1, setupOf(hackEm)).front().odds.isCertain()
                && outcomesOf({Encounter::Corpse}, 1, setupOf()).front().odds == Fraction(1, 3));
        QVERIFY(effectOn(TheftTarget::Monster, catalog().info(GameId("fiqhack")).rules.gremlins)
                    == TheftEffect::Steals
                && effectOn(TheftTarget::Monster, {}) == TheftEffect::Cancels);
        QVERIFY(thiefGains(Intrinsic::Speed, catalog().info(GameId("fiqhack")).rules.gremlins)
                && !thiefGains(Intrinsic::Speed, setupOf().rules()));
        QVERIFY(
            thiefGains(Intrinsic::FireResistance, setupOf().rules())
            && !thiefGains(Intrinsic::FireResistance, catalog().info(nethack367).rules.gremlins));

        for (const auto& [game, atNoon] : {std::pair{"5.0.0", "0"},
                                           {"hackem", "1/10"},
                                           {"fiqhack", "1/10"},
                                           {"dnethack", "0"}}) {
            QCOMPARE(json(QString("gremlin theft --hour 12 --game ") + game)["chance"], atNoon);
        }
        QCOMPARE(outcomes("theft --game hackem --has shock-resistance", "lost"),
                 QStringList{"shock-resistance=1"});
        QCOMPARE(outcomes("theft --has shock-resistance", "lost"), QStringList{"nothing=1"});
        QCOMPARE(outcomes("theft --game notnotdnethack --has protection,speed", "lost"),
                 (QStringList{"nothing=1/5", "speed=4/5"}));
        QCOMPARE(json("gremlin theft --game fiqhack --has speed")["outcomes"][1]["probability"]
                     .toDouble(),
                 std::pow(73.0 / 74, 200));
        for (const char* game : {"dnethack", "notdnethack", "notnotdnethack"}) {
            QCOMPARE(outcomes(QString("light --source sunsword --hp 99 --game ") + game, "hp"),
                     QStringList{"0=1"});
        }
        QCOMPARE(outcomes("light --source sunsword --hp 99 --game 3.4.3", "hp"),
                 QStringList{"99=1"});
        QCOMPARE(outcomes("light --source zap --hp 2", "hp"), (QStringList{"0=4/5", "1=1/5"}));
    }

    void lightOnOthersThatHateIt()
    {
        const auto hurts = [](LightSource source, GameId game) {
            return !damageOf({source}, {9}, {.traits = {Trait::HurtByLight}},
                             catalog().info(game).rules.gremlins)
                        .isNone();
        };
        using enum LightSource;
        QVERIFY(hurts(Zap, evilHack) && !hurts(Zap, hackEm) && hurts(Camera, hackEm));
        QVERIFY(!hurts(Camera, spliceHack) && hurts(Sunsword, spliceHack));
        QVERIFY(!hurts(BrokenWand, dnetHack) && hurts(Sunsword, dnetHack));
        const GremlinSetup fiq = setupOf(fiqHack);
        QVERIFY(!damageOf({BrokenWand}, {9, true}, fiq.species(), fiq.rules()).isNone());
    }

    void theLavaGremlin()
    {
        GremlinSetup setup = setupOf(evilHack);
        setup.id = idOf(*setup.game, "lava gremlin");
        const auto first = [&](Encounter encounter) {
            return outcomesOf({encounter}, 1, setup).front();
        };
        QVERIFY(first(Encounter::Lava).kind == EncounterOutcome::Kind::Divides
                && first(Encounter::Lava).odds == Fraction(2, 3));
        QVERIFY(first(Encounter::Pool).kind == EncounterOutcome::Kind::CannotDivide);
        const QString theft = "gremlin theft --game evilhack --species \"lava gremlin\" --hour ";
        QCOMPARE(json(theft + "12")["chance"], "1/10");
        QCOMPARE(json(theft + "23")["chance"], "0");
    }

    void eachGameHealsAtItsOwnRate()
    {
        const auto healedIn = [](int turns, GameId game) {
            const ColonyInputs inputs{
                .hp = 1, .maxHp = 99, .poolPercent = 0, .healing = 1, .turns = turns};
            return ColonyRun(Colony(setupOf(game), inputs, Random(1)))
                       .at(turns)
                       .tree()
                       .front()
                       .monster.hp
                   - 1;
        };
        QCOMPARE(healedIn(100, nethack343), 5);
        QCOMPARE(healedIn(100, fiqHack), 42);
        // Its hit die of 4 times its level of 5, over 8.
        QCOMPARE(healedIn(90, dnetHack), 2);
    }

    void aStoredChoiceOfAGremlinsGameOpensWithThatGamesGremlin()
    {
        const io::SavedWork work =
            io::ScenarioFile::read(R"({"format": "grownups", "format_version": 1, "view": {},
            "scenario": {"game": "3.6.7", "gremlins": {"variant": "dnethack"}}})",
                                   catalog());
        const Results results = evaluate(catalog(), work.scenario, work.view);
        const GremlinSetup setup = GremlinSetup::of(catalog(), work.scenario, results.overview);
        QVERIFY(results.game().id == nethack367 && setup.game->id == dnetHack
                && setup.species().size == Size::Tiny);
        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);
    }

    void lossesOverManyHitsEqualOneTheftRepeated()
    {
        Random random(8);
        for (int round = 0; round < 20; ++round) {
            const GremlinRules& rules = gameOf(round % 2 == 0 ? nethack500 : hackEm).rules.gremlins;
            const std::vector<Intrinsic>& list = rules.theftList;
            // For each intrinsic: 0 gone, 1 partly taken, 2 whole.
            std::vector<int> start(list.size());
            EnumSet<Intrinsic> has;
            for (int pickCount = 0; pickCount < 4; ++pickCount) {
                const int place = random.roll(static_cast<int>(list.size())) - 1;
                start[place] = 2;
                has.set(list[place]);
            }
            const int hits = random.roll(40);
            std::map<std::vector<int>, double> states{{start, 1}};
            for (int hit = 0; hit < hits; ++hit) {
                states = afterHit(states, list, round % 2 == 1);
            }
            for (std::size_t place = 0; place < list.size(); ++place) {
                double lost = 0;
                for (const auto& [state, odds] : states) {
                    lost += state[place] < start[place] ? odds : 0;
                }
                QVERIFY(std::abs(oddsOfLosing(list[place], hits, has, rules) - lost) < 1e-12);
            }
        }
    }

private:
    static std::map<std::vector<int>, double>
    afterHit(const std::map<std::vector<int>, double>& states, const std::vector<Intrinsic>& list,
             bool percentages)
    {
        std::map<std::vector<int>, double> next;
        for (const auto& [state, odds] : states) {
            next[state] += 0.9 * odds;
            const double share = 0.1 * odds / list.size();
            for (std::size_t face = 0; face < list.size(); ++face) {
                std::vector<int> after = state;
                const auto first = std::find_if(after.begin() + face, after.end(),
                                                [](int left) { return left > 0; });
                const bool partial = first != after.end() && percentages && *first == 2
                                     && wordOf(list[first - after.begin()]).ends_with("resistance");
                if (partial) {
                    *first = 1;
                    next[after] += share * 49 / 50;
                }
                if (first != after.end()) {
                    *first = 0;
                }
                next[after] += partial ? share / 50 : share;
            }
        }
        return next;
    }

    void goingToATurnCanBeCancelled()
    {
        const ColonyRun run(
            Colony(GremlinSetup::in(std::make_shared<const Game>(gameOf(nethack367)), catalog()),
                   {}, Random(1)));
        QVERIFY_THROWS_EXCEPTION(WorkCancelled, run.at(20, nullptr, [](double) { return false; }));
    }
};

const bool addedGremlinTest = addSuite<GremlinTest>();
#include "gremlin_test.moc"
