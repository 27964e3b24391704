#include "core/body/experience.h"
#include "core/body/verdicts.h"
#include "core/growth/birth.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/body/body_text.h"
#include "text/fill.h"

using namespace grownups;
using namespace grownups::test;

class BodyTest : public QObject
{
    Q_OBJECT

    static int ask(BodyQuestion question, const Species& species, GameId gameId = nethack500,
                   const BodySetting& setting = {})
    {
        return verdictOn(question, species, catalog().info(gameId).rules.body, setting).value;
    }

private Q_SLOTS:
    void measuredVerdicts()
    {
        for (const GameId gameId : catalog().games()) {
            const Game& game = gameOf(gameId);
            const QList<Row> rows = measured(gameId, "body");
            QCOMPARE(rows.size(), game.bestiary.size());
            for (Row row : rows) {
                const QString name = row.take("species");
                row.remove("line");
                const Species& species = game[idOf(game, name)];
                QVERIFY2(experienceFor(species, typical(game, name).level, game.rules.body)
                             == row.take("experience").toInt(),
                         qPrintable(name));
                QVERIFY(row.size() >= 11);
                for (const auto& [column, value] : row.asKeyValueRange()) {
                    QVERIFY2(
                        ask(fromWord<BodyQuestion>(column.toStdString()).value(), species, gameId)
                            == value.toInt(),
                        qPrintable(name + ' ' + column));
                }
            }
        }
    }

    void aPolymorphedHerosCarryLimit()
    {
        const auto limit = [](const Species& species, int attribute, GameId gameId = nethack500) {
            return ask(BodyQuestion::HeroCarryLimit, species, gameId,
                       {{.strength = attribute, .constitution = attribute}});
        };
        // With 10 and 10 the hero's own limit is 550.
        QCOMPARE(limit({.weight = 1450, .traits = {Trait::Strong}}, 10), 550);
        QCOMPARE(limit({.weight = 100, .traits = {Trait::Strong}}, 10), 550);
        QCOMPARE(limit({.weight = 1740, .traits = {Trait::Strong}}, 10), 660);
        QCOMPARE(limit({.weight = 725}, 10), 275);
        QCOMPARE(limit({.size = Size::Small}, 10), 275);
        QCOMPARE(limit({.size = Size::Gigantic}, 10), 1000);
        QCOMPARE(limit({.symbol = 'n', .weight = 1}, 3), 1000);
        QCOMPARE(limit({.weight = 1}, 3), 1);
        QCOMPARE(limit({.weight = 1}, 3, nethack367), 0);
    }

    void aHerosCarryLimitInTheVariants()
    {
        const auto limit = [](const Species& species, int attribute, const char* game) {
            return ask(BodyQuestion::HeroCarryLimit, species, GameId(game),
                       {{.strength = attribute, .constitution = attribute}});
        };
        // The hero's own limit is 550 with 10 and 10, and 1300 with 25 and 25.
        QCOMPARE(limit({.weight = 9, .traits = {Trait::BigCarrier}}, 10, "evilhack"), 650);
        QCOMPARE(limit({.traits = {Trait::BigCarrier}}, 25, "hackem"), 1400);
        QCOMPARE(limit({.traits = {Trait::HardyForm}}, 25, "evilhack"), 1200);
        const Species satyr{.symbol = 'n', .weight = 725, .traits = {Trait::AlwaysMale}};
        QCOMPARE(limit(satyr, 10, "evilhack"), 275);
        QCOMPARE(limit(satyr, 10, "hackem"), 1000);
        QCOMPARE(limit(satyr, 10, "fiqhack"), 275);
        QCOMPARE(limit(satyr, 10, "unnethack"), 2000);
        QVERIFY(!verdictOn(BodyQuestion::HeroCarryLimit, {}, catalog().info(dnetHack).rules.body)
                     .isKnown());
    }

    void diagonalGaps()
    {
        const auto fits = [](const Species& species, int load, GameId gameId) {
            return ask(BodyQuestion::Squeezes, species, gameId, {{.load = load}}) == 1;
        };
        QVERIFY(fits({}, 600, nethack343) && !fits({}, 601, nethack343));
        const Species snake{.size = Size::Large, .traits = {Trait::Slithers}};
        QVERIFY(!fits(snake, 0, nethack343) && fits(snake, 600, nethack367)
                && !fits(snake, 601, nethack500));
        const Species xorn{.size = Size::Large, .traits = {Trait::Phases}};
        QVERIFY(!fits(xorn, 0, nethack367) && fits(xorn, 2000, nethack500));
    }

    void engulfing()
    {
        const auto can = [](Size size, const Species& engulfer, GameId gameId) {
            return ask(BodyQuestion::Engulfable, {.size = size}, gameId, {{}, engulfer}) == 1;
        };
        QVERIFY(can(Size::Large, {}, nethack367)
                && !can(Size::Huge, {.size = Size::Gigantic}, nethack367));
        QVERIFY(can(Size::Medium, {}, nethack500) && !can(Size::Large, {}, nethack500));
        QVERIFY(can(Size::Large, {.traits = {Trait::Whirly}}, nethack500));
    }

    void holes()
    {
        const auto falls = [](const Species& species, GameId gameId, bool sokoban = false) {
            return ask(BodyQuestion::Falls, species, gameId, {{.sokoban = sokoban}}) == 1;
        };
        QVERIFY(falls({.size = Size::Large}, nethack500)
                && !falls({.size = Size::Huge}, nethack500));
        QVERIFY(!falls({.traits = {Trait::Flies}}, nethack343)
                && !falls({.traits = {Trait::Floats}}, nethack500));
        QVERIFY(falls({.traits = {Trait::Clings}}, nethack367)
                && !falls({.traits = {Trait::Clings}}, nethack500));
        QVERIFY(!falls({.traits = {Trait::NeverFalls}}, nethack367)
                && falls({.traits = {Trait::NeverFalls}}, nethack500));
        QVERIFY(falls({.size = Size::Gigantic, .traits = {Trait::Flies}}, nethack500, true));
    }

    void statues()
    {
        QVERIFY(ask(BodyQuestion::StatueHoldsSpellbook, {.size = Size::Tiny}) == 0
                && ask(BodyQuestion::StatueHoldsSpellbook, {.size = Size::Small}) == 1);
        QVERIFY(ask(BodyQuestion::StatueFitsContainer, {.size = Size::Medium}) == 1
                && ask(BodyQuestion::StatueFitsContainer, {.size = Size::Large}) == 0);
    }

    void everyVerdictHasAWholeSentence()
    {
        const Game& game = gameOf(nethack500);
        QCOMPARE(text::BodyText::sentence(BodyQuestion::Suit, game[idOf(game, "gnome")],
                                          game.rules.body),
                 "No suit: small monsters slip out of it");
        for (const Species& species : game.bestiary.all()) {
            for (const BodyQuestion question : allOf<BodyQuestion>()) {
                QVERIFY(
                    !text::BodyText::sentence(question, species, game.rules.body).contains('%'));
            }
        }
    }
};

const bool addedBodyTest = addSuite<BodyTest>();
#include "body_test.moc"
