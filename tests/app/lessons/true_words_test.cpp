#include "document/forecast/forecast_values.h"
#include "document/gremlins/gremlin_values.h"
#include "document/growth/growth_values.h"
#include "document/lessons/live_slide.h"
#include "document/lessons/slide_figures.h"
#include "models/lessons/slide_fields.h"
#include "support/lessons.h"
#include "support/suite.h"
#include "text/translations.h"

#include <QRegularExpression>

#include <cmath>

using namespace grownups;
using namespace grownups::test;

namespace {

/// NetHack's kills, worked out by hand: the chance of each number of kills up to a level.
std::map<int, double> killsByHand(int level, int hp, int sides, int goal)
{
    std::map<int, double> kills;
    std::map<std::pair<int, int>, double> going{{{level, hp}, 1}};
    for (int count = 1; !going.empty(); ++count) {
        std::map<std::pair<int, int>, double> next;
        for (const auto& [state, odds] : going) {
            for (int face = 1; face <= sides; ++face) {
                const int threshold = 8 * state.first;
                const int reached = state.first + (state.second + face > threshold ? 1 : 0);
                (reached == goal ? kills[count]
                                 : next[{reached, std::min(state.second + face, threshold + 1)}]) +=
                    odds / sides;
            }
        }
        going = next;
    }
    return kills;
}

double meanOf(const std::map<int, double>& kills)
{
    double mean = 0;
    for (const auto& [count, odds] : kills) {
        mean += count * odds;
    }
    return mean;
}

int carriedByHand(const Species& species)
{
    return species.is(Trait::Strong) ? std::max(1000, 1000 * species.weight / 1450)
                                     : 500 * species.weight / 1450;
}

/// One gremlin's mean descendants, by what happens in the first turn.
double gremlinsByHand(int hp, int turns)
{
    static std::map<std::pair<int, int>, double> known;
    if (hp == 1 || turns == 0) {
        return 1;
    }
    if (!known.contains({hp, turns})) {
        known[{hp, turns}] =
            gremlinsByHand(hp, turns - 1) / 3
            + (gremlinsByHand(hp / 2, turns - 1) + gremlinsByHand(hp - hp / 2, turns - 1)) * 2 / 3;
    }
    return known[{hp, turns}];
}

using KittenOdds = std::map<int, double>;

/// A kitten's HP after one more roll of 4 sides. Its levels end at 8, 16, 24… HP.
KittenOdds afterD4(const KittenOdds& before)
{
    KittenOdds after;
    for (const auto& [hp, odds] : before) {
        for (int face = 1; face <= 4; ++face) {
            after[std::min(hp + face, (hp + 7) / 8 * 8 + 1)] += odds / 4;
        }
    }
    return after;
}

double waitByHand(const KittenOdds& kitten)
{
    double mean = 0;
    for (const auto& [hp, odds] : kitten) {
        mean += hp > 24 ? 0 : odds * meanOf(killsByHand((hp + 7) / 8, hp, 4, 4));
    }
    return mean;
}

/// The figures of a kitten that is followed through some kills, and perhaps seen afterwards.
QHash<QString, std::function<double()>> followedByHand(const RosterMonster& pet)
{
    const int kills = std::get<seen::Events>(std::get<Observation>(pet.history[0].action)).count;
    KittenOdds unseen;
    for (int hp = 1; hp <= 8; ++hp) {
        unseen[pet.bornAt ? hp : pet.start.maxHp] += 1.0 / 8;
    }
    for (int kill = 0; kill < kills; ++kill) {
        unseen = afterD4(unseen);
    }
    double still = 0;
    for (const auto& [hp, odds] : unseen) {
        still += hp <= 24 ? odds : 0;
    }
    KittenOdds seen;
    for (const auto& [hp, odds] : unseen) {
        if (hp <= 24) {
            seen[hp] = odds / still;
        }
    }
    const auto is = [](double value) { return [value] { return value; }; };
    return {{"start_hp", is(pet.start.maxHp)},
            {"kills_seen", is(kills)},
            {"same_form_chance", is(still)},
            {"evidence_chance", is(still)},
            {"top_hp", is(24)},
            {"top_hp_chance", is(seen[24])},
            {"top_hp_chance_before", is(unseen[24])},
            {"mean_hp", is(meanOf(seen))},
            {"mean_hp_before", is(meanOf(unseen))},
            {"mean", is(waitByHand(seen))},
            {"mean_before", is(waitByHand(unseen))}};
}

/// What each figure of the lessons should be. Only what was rolled is taken from the product.
QHash<QString, std::function<double()>> byHand(Document& now)
{
    const Scenario& scenario = now.scenario();
    if (now.results().pet() != nullptr) {
        return followedByHand(scenario.roster[0]);
    }
    const Monster dog = now.results().monster();
    const Species species = now.results().game()[dog.species];
    const int sides = scenario.victims.one.level + 1;
    const int good = std::clamp(dog.maxHp + sides - 8 * dog.level, 0, sides);
    const int goal = scenario.forecast.target.kind == TargetKind::NextLevel ? dog.level + 1 : 4;
    const auto kills = [=](int die) { return killsByHand(dog.level, dog.maxHp, die, goal); };
    const auto byThen = [=] {
        double odds = 0;
        for (const auto& [count, chance] : kills(sides)) {
            odds += count <= scenario.forecast.kills ? chance : 0;
        }
        return odds;
    };
    const auto is = [](double value) { return [value] { return value; }; };
    return {
        {"level", is(dog.level)},
        {"max_hp", is(dog.maxHp)},
        {"threshold_hp", is(8 * dog.level)},
        {"hp_per_level", is(8)},
        {"base_level", is(species.baseLevel)},
        {"cap_level", is(std::floor(1.5 * species.baseLevel))},
        {"sides", is(sides)},
        {"good_sides", is(good)},
        {"level_chance", is(double(good) / sides)},
        {"stay_chance", is(double(sides - good) / sides)},
        {"rolls", is(double(now.results().eventCount))},
        {"tries", is(double(scenario.tries.faces->size()))},
        {"good_tries",
         [&now, dog] {
             return double(std::ranges::count_if(now.growth().tries.current()->tries,
                                                 [&](const TryTally::Try& each) {
                                                     return dog.maxHp + each.total > 8 * dog.level;
                                                 }));
         }},
        {"mean", [=] { return meanOf(kills(sides)); }},
        {"mean_with_double_die", [=] { return meanOf(kills(2 * sides)); }},
        {"fewest", [=] { return kills(sides).begin()->first; }},
        {"most", [=] { return kills(sides).rbegin()->first; }},
        {"kills", is(scenario.forecast.kills)},
        {"chance_by_then", byThen},
        {"fraction_by_then", byThen},
        {"chance_of_more", [=] { return 1 - byThen(); }},
        {"runs", is(scenario.forecast.runs)},
        {"mean_of_runs",
         [&now] {
             const Sample sample = sampleOf(now.scenario().forecast.runs,
                                            luckFrom(now.scenario().seed, Luck::Samples),
                                            now.forecastQuery(), now.results().game());
             return sample.means.empty() ? std::nan("") : sample.means.back().mean;
         }},
        {"weight", is(species.weight)},
        {"carry_limit", is(carriedByHand(species))},
        {"load", is(scenario.body.load)},
        {"species_shown", is(double(scenario.pinned->size()))},
        {"carriers",
         [&now] {
             return double(std::ranges::count_if(now.pinnedSpecies(), [&](SpeciesId id) {
                 return carriedByHand(now.results().game()[id]) >= now.scenario().body.load;
             }));
         }},
        {"gremlin_hp", is(scenario.gremlins.colony.hp)},
        {"turn", is(now.view().colonyTurn)},
        {"gremlins",
         [&now] {
             return now.gremlins().run.current()->run.populations().at(
                 std::size_t(now.view().colonyTurn));
         }},
        {"mean_gremlins",
         [&now] {
             return gremlinsByHand(now.scenario().gremlins.colony.hp, now.view().colonyTurn);
         }},
        {"division_chance", is(2.0 / 3)},
        {"growth_factor", is(5.0 / 3)},
        {"floor_capacity", is(79 * 21)},
    };
}

text::FigureValue figureOf(const QString& name, const Document& document)
{
    for (const FigureGroup group : allOf<FigureGroup>()) {
        for (const Figure& figure : SlideFigures::in(group)) {
            if (figure.name == name) {
                return figure.value(document);
            }
        }
    }
    throw std::runtime_error("No figure is called " + name.toStdString());
}

QSet<QString> figuresIn(const Slide& slide)
{
    static const QRegularExpression braces(R"(\{([^{}:]*))");
    static const QRegularExpression name("[a-z_]+");
    QSet<QString> names;
    for (std::string Slide::*words : slideTexts) {
        for (const auto& inside : braces.globalMatch(QString::fromStdString(slide.*words))) {
            for (const auto& found : name.globalMatch(inside.captured(1))) {
                names << found.captured();
            }
        }
    }
    return names - QSet<QString>{"if", "else", "end"};
}

using Value = std::function<double(const char*)>;

/// What the slides' fixed words assert, by the slide's title.
QHash<QString, std::function<bool(const Value&)>> claims()
{
    return {
        {"Can a big die make it certain?",
         [](const Value& is) {
             return is("max_hp") < is("threshold_hp")
                        ? is("stay_chance") > 0 && is("stay_chance") < 1
                        : is("stay_chance") == 0;
         }},
        {"Can one lucky kill give two levels?",
         [](const Value& is) { return is("max_hp") + is("sides") - is("threshold_hp") - 1 > 1; }},
        {"The next stair", [](const Value& is) { return is("level") < is("cap_level"); }},
        {"Best luck, worst luck", [](const Value& is) { return is("most") == 25 - is("max_hp"); }},
        {"Twice the sides, half the wait?",
         [](const Value& is) { return is("mean_with_double_die") > is("mean") / 2 + 0.01; }},
        {"How fast, on average?",
         [](const Value& is) {
             return std::abs(is("mean_gremlins") - std::pow(5.0 / 3, is("turn"))) < 1e-9;
         }},
        {"An S-shaped curve", [](const Value& is) { return is("gremlins") <= is("gremlin_hp"); }},
        {"Does it ever stop?", [](const Value& is) { return is("gremlins") == is("gremlin_hp"); }},
        {"You look: still a kitten",
         [](const Value& is) { return is("top_hp_chance") > is("top_hp_chance_before"); }},
        {"Surprising news tells more",
         [](const Value& is) { return is("mean_hp") < is("mean_hp_before") - 0.01; }},
        {"Does looking make the wait longer?",
         [](const Value& is) { return is("mean") > is("mean_before") + 0.01; }},
        {"Feed them", [](const Value& is) { return is("gremlins") == is("floor_capacity"); }},
    };
}

} // namespace

/// No slide of the built-in lessons can be made false by its own controls.
class TrueWordsTest : public QObject
{
    Q_OBJECT

    /// Calls `check` with the controls at each combination of their ends, and after each press.
    static void visitEnds(LiveSlide& live, const Slide& slide, const std::function<void()>& check)
    {
        for (unsigned ends = 0; ends < 1U << slide.limits.size(); ++ends) {
            live.show(slide);
            for (unsigned bit = 1; const auto& [control, range] : slide.limits) {
                SlideFields::setNumber(control, (ends & bit) != 0 ? range.max : range.min,
                                       live.document());
                bit <<= 1U;
            }
            check();
            for (const int size : slide.presses) {
                live.experiment(size);
                check();
            }
        }
    }

    static void checkFigures(LiveSlide& live)
    {
        const SlideWords words = live.finishedWords();
        const QString all =
            QStringList{words.title, words.caption, words.question, words.answer, words.notes}.join(
                ' ');
        static const QRegularExpression wrong(
            R"([{}…∞]|\b1 (sides|kills|rolls|tries|runs|turns|times|gremlins)\b|= \?)");
        QVERIFY2(!all.contains(wrong), qPrintable(all));
        const auto expected = byHand(live.document());
        for (const QString& name : figuresIn(live.slide())) {
            const text::FigureValue shown = figureOf(name, live.document());
            if (shown.number) {
                QVERIFY2(expected.contains(name), qPrintable(name));
                const double value = expected[name]();
                QVERIFY2(
                    std::abs(*shown.number - value) < 1e-9
                        || (std::isnan(value) && std::isnan(*shown.number)),
                    qPrintable(QString("%1 should be %2 in: %3").arg(name).arg(value).arg(all)));
            }
        }
        if (const auto claim = claims().value(words.title)) {
            QVERIFY2(claim([&](const char* name) {
                         figureOf(name, live.document());
                         live.finishedWords();
                         return figureOf(name, live.document()).number.value();
                     }),
                     qPrintable(all));
        }
    }

    static void addLessonRows()
    {
        QTest::addColumn<QString>("key");
        for (const QString& key : io::BuiltInLessons::keys()) {
            QTest::newRow(qPrintable(key)) << key;
        }
    }

private Q_SLOTS:
    void cleanup() { text::installTranslations(); }

    void everyFigureIsRightAtEveryEnd_data() { addLessonRows(); }

    void everyFigureIsRightAtEveryEnd()
    {
        QFETCH(QString, key);
        LiveSlide live(catalog());
        for (const Slide& slide : builtInLesson(key).slides) {
            live.show(slide);
            for (const Control control : slide.controls.values()) {
                // A slider without limits has no ends that could be tried. Turns have the colony's.
                QVERIFY2(!SlideFields::of(control, slide) || slide.limits.contains(control),
                         slide.title.c_str());
            }
            checkFigures(live);
            for (const std::uint32_t luck : {0U, 7U, 1234U}) {
                Slide luckier = slide;
                changeLuck(luckier.scenario, luck);
                visitEnds(live, luckier, [&] { checkFigures(live); });
            }
        }
    }

    void sumsInTheWordsAreRight_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* key, int place, const char* answer) {
            QTest::addRow("%s %d", key, place) << key << place << answer;
        };
        row("one-kill", 5, "1/2 of 60, which is 30.");
        row("growing-up", 3, "8 × 6 = 48. It stops 1 past that, at 49 HP.");
        row("growing-up", 4, "13 + 12 = 25, but it stops at 17, and 8 are lost.");
        row("growing-up", 6, "9 × 1½ = 13.5, rounded down to 13.");
        row("how-long", 6, "The average roll goes from 2 to 3.5,");
        row("markov-chain", 4, "1/3 × 1/3 + 1/3 × 2/3 = 1/3");
        row("size", 3, "500 × 500 ÷ 1,450, rounded down, is 172.");
        row("size", 5, "4 of the 6 can, so the chance is 4/6.");
    }

    void sumsInTheWordsAreRight()
    {
        QFETCH(QString, key);
        QFETCH(int, place);
        QFETCH(QString, answer);
        LiveSlide live(catalog());
        live.show(builtInLesson(key).slides[std::size_t(place)]);
        QVERIFY2(live.finishedWords().answer.contains(answer), qPrintable(live.words().answer));
    }

    void everyClaimBelongsToASlide()
    {
        QSet<QString> titles;
        for (const QString& key : io::BuiltInLessons::keys()) {
            for (const Slide& slide : builtInLesson(key).slides) {
                titles << QString::fromStdString(slide.title);
            }
        }
        for (const QString& title : claims().keys()) {
            QVERIFY2(titles.contains(title), qPrintable(title));
        }
    }

    void eachOpensWithAimAndRulesAndClosesWithASummary_data() { addLessonRows(); }

    void eachOpensWithAimAndRulesAndClosesWithASummary()
    {
        QFETCH(QString, key);
        const Lesson lesson = builtInLesson(key);
        QVERIFY(lesson.fromAge > 0 && lesson.minutes > 0 && !lesson.summary.empty());
        QVERIFY(lesson.slides[0].kind == SlideKind::Title
                && lesson.slides[0].caption.starts_with("Our aim"));
        QVERIFY(lesson.slides[1].kind == SlideKind::Text
                && lesson.slides.back().kind == SlideKind::Text);
    }

    void translationsHaveTheSameFigures_data() { addLessonRows(); }

    void translationsHaveTheSameFigures()
    {
        QFETCH(QString, key);
        const Lesson english = builtInLesson(key);
        LiveSlide live(catalog());
        for (const Language language : {Language::German, Language::Japanese}) {
            text::installTranslations(language);
            for (std::size_t place = 0; const Slide& slide : builtInLesson(key).slides) {
                const Slide& source = english.slides[place++];
                QVERIFY2(slide.title != source.title && slide.notes != source.notes,
                         source.title.c_str());
                QCOMPARE(figuresIn(slide), figuresIn(source));
                live.show(slide);
                for (std::string Slide::*words : slideTexts) {
                    QCOMPARE(SlideFigures::fillIn(slide.*words, live.document()).faults,
                             QStringList());
                }
            }
        }
    }

    void afterARollTheWordsTellWhatHappened()
    {
        LiveSlide live(catalog());
        live.show(builtInLesson("one-kill").slides[2]);
        live.enterRealDice({6});
        QVERIFY(live.words().caption.endsWith("The die showed 6. Its HP went from 8 to 14."));
        live.enterRealDice({5});
        QVERIFY(live.words().caption.endsWith("The die showed 5. Its HP went from 14 to 17, and "
                                              "the rest was lost. That brought level 3."));
    }

    void aRowOfTheMatrixIsSpelledOut()
    {
        LiveSlide live(catalog());
        live.show(builtInLesson("markov-chain").slides[3]);
        QVERIFY(
            live.finishedWords().answer.startsWith("1/4 to 15 HP, 1/4 to 16 HP, 1/2 to 17 HP."));
    }

    void everyFigureOfTheReleaseIsStillKnown()
    {
        const Slide slide = storedLesson("files/scenario/version-1-lesson.grownups").slides.front();
        LiveSlide live(catalog());
        live.show(slide);
        QCOMPARE(figuresIn(slide).size(), 24);
        QVERIFY(!live.finishedWords().caption.contains('{'));
    }
};

const bool addedTrueWordsTest = addSuite<TrueWordsTest>();
#include "true_words_test.moc"
