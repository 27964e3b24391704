#include "core/growth/caps.h"
#include "core/scenario/scenario_editor.h"
#include "io/games/game_data.h"
#include "io/games/variant_file.h"
#include "io/safe_file.h"
#include "io/scenario/scenario_file.h"
#include "io/scenario/share_code.h"
#include "support/command_line.h"
#include "support/errors.h"
#include "support/games.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace grownups;
using namespace grownups::test;

class VariantFileTest : public QObject
{
    Q_OBJECT

    static QString sample()
    {
        return GROWNUPS_SOURCE_DIR "/docs/examples/long-lives.grownups-variant";
    }
    static QString withSample(const QString& line)
    {
        return line + " --variant \"" + sample() + '"';
    }

    static QString errorIn(const QByteArray& members)
    {
        return errorOf([&] {
            io::VariantFile::read(R"({"format": "grownups-variant", )" + members + '}', catalog());
        });
    }

private Q_SLOTS:
    void aVariantIsAGameOfItsOwn()
    {
        // The dire dog's base level of 10, doubled, at 10 HP a level.
        const QJsonDocument card = json(withSample("show \"little dog\""));
        const QJsonValue cap = card["limits"]["natural"];
        QCOMPARE(
            (QJsonArray{card["game"], card["variant"], cap["form"], cap["level"], cap["max_hp"]}),
            (QJsonArray{"3.6.7", "Long Lives", "dire dog", 20, 200}));
        QCOMPARE(json(withSample(
                     "show \"little dog\" --rule cap_percent=150"))["limits"]["natural"]["level"],
                 15);
        QVERIFY(refusal(withSample("show dog --game 5.0.0")).contains("starts from NetHack 3.6.7"));
    }

    void everyExportCarriesItsName()
    {
        for (const QString format : {"text", "csv", "json", "markdown", "mediawiki"}) {
            QVERIFY2(
                run(withSample("table chains --format " + format)).output.contains("Long Lives"),
                qPrintable(format));
            QVERIFY(run("table chains --rule magic_die=6 --format " + format)
                        .output.contains("NetHack 5.0.0, edited"));
        }
        QVERIFY(!run(withSample("table chains --format mediawiki")).output.contains("[[dire dog"));
        QVERIFY(run(withSample("diff 3.6.7 3.6.7 --format csv"))
                    .output.contains("rule,,cap_percent,150,200"));
    }

    void whatIsWrongIsRefusedWithItsPlaceAndRange()
    {
        const QByteArray head = R"("name": "Mine", "based_on": "3.6.7", )";
        QCOMPARE(errorIn(head + R"("rules": {"hp_per_level": 0})"),
                 R"(At "rules.hp_per_level": it must be a whole number from 1 to 75.)");
        QVERIFY(errorIn(head + R"("rules": {"hp_ceiling": "never"})")
                    .contains("1 to 9999, or \"none\""));
        QVERIFY(errorIn(head + R"("rules": {"hp_per_level": 2.5})").contains("whole number"));
        QVERIFY(
            errorIn(head + R"("rules": {"hp_per_levle": 9})")
                .contains("\"hp_per_levle\" is no rule of this game. Its rules are hp_per_level,"));
        QVERIFY(errorIn(head + R"("rules": {"worth_die": 9})").contains("no rule of this game"));
        QVERIFY(errorIn(head + R"("rules": {"untamed": true})").contains("no rule of a variant"));
        QVERIFY(errorIn(head + R"("changed": [{"name": "dog", "base_level": 200}])")
                    .contains("0 to 127"));
        QVERIFY(errorIn(R"("name": "Mine", "based_on": "rogue")").contains("based_on"));
        QVERIFY(errorIn(R"("name": "dnethack", "based_on": "3.6.7")").contains("built-in"));
        QVERIFY(errorIn(head + R"("format_version": 2)").contains("newer version"));
    }

    void aVariantOfAVariantIsWrittenWholeAndReadsBack()
    {
        const Game& first = catalog()[io::VariantFile::open(sample(), catalog())];
        GameEdits edits;
        editRule(edits.rules, first.rules, Rule::HpPerLevel, 8);
        editRule(edits.rules, first.rules, Rule::MagicDie, 3);
        const SpeciesId added = inventSpecies(edits, first[idOf(first, "wolf")], "elder dog");
        editSpecies(edits, first, idOf(first, "dire dog"), SpeciesField::GrowsInto,
                    NextForm(added));
        const Variant second = variantOf("Longer", applyEdits(first, edits), gameOf(nethack367));

        QVERIFY(
            second.edits.rules
            == (RuleEdits{{Rule::CapPercent, 200}, {Rule::HpCeiling, 9999}, {Rule::MagicDie, 3}}));
        QVERIFY(io::VariantFile::read(io::VariantFile::write(second, catalog()), catalog())
                == second);
        const Game& game = catalog()[catalog().idOf(second)];
        QCOMPARE(nameOf(game, capBy(typical(game, "little dog"), Route::Kills, game).last.species),
                 "elder dog");
    }

    void aScenarioKeepsTheVariantsThatItUses()
    {
        const GameId id = io::VariantFile::open(sample(), catalog());
        io::SavedWork work = io::SavedWork::fresh(catalog(), id);
        work.scenario.gameEdits().rules = {{Rule::MagicDie, 4}, {Rule::Untamed, 1}};
        work.scenario.pinned = std::vector<SpeciesRef>{{id, idOf(catalog()[id], "dire dog")}};
        // Only a slide uses this one.
        const GameId other =
            catalog().idOf({"Other", fiqHack, {.rules = {{Rule::EarlyStepFactor, 2}}}});
        const io::SavedWork there = io::SavedWork::fresh(catalog(), other);
        work.lesson.slides.push_back({.scenario = there.scenario, .view = there.view});

        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);
        QVERIFY(io::ShareCode::read(io::ShareCode::write(work, catalog()), catalog()) == work);
        // Another program has never met them.
        const GameCatalog fresh = io::loadCatalog(":/games");
        const io::SavedWork opened =
            io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), fresh);
        const Results results = evaluate(fresh, opened.scenario, opened.view);
        QCOMPARE(results.game().title, "Long Lives");
        QCOMPARE(results.overview->capOf(results.monster().species).last.level, 20);
    }

    void aStoredSwitchForThePetsLimitBecomesTameness()
    {
        // At level 21 a pet large dog gains nothing from a corpse.
        const io::SavedWork work = io::ScenarioFile::read(
            R"({"format": "grownups", "format_version": 1, "view": {"monster": 1, "entry": 3},
            "scenario": {"wraith_pet_limit": false, "ids_used": 3, "roster": [{"id": 1,
            "start": {"species": "large dog", "level": 21, "max_hp": 99},
            "history": [{"id": 2, "event": "wraith"}, {"id": 3, "event": "wraith", "pet_limit": false}]}]}})",
            catalog());
        const Results results = evaluate(catalog(), work.scenario, work.view);
        QCOMPARE(results.timeline[1].monster.level, 21);
        QCOMPARE(results.timeline[2].monster.level, 22);
        QCOMPARE(capBy(results.monster(), Route::Wraiths, results.game()).last.level, 49);
    }
};

const bool addedVariantFileTest = addSuite<VariantFileTest>();
#include "variant_file_test.moc"
