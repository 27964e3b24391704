#include "document/lessons/lessons.h"

namespace grownups {

namespace {

class Draft
{
public:
    Draft(const GameCatalog& catalog, std::string_view species, ExhibitId exhibit,
          EnumSet<Control> controls, std::optional<Vitals> vitals = {})
        : m_slide{.exhibit = exhibit, .controls = controls}
    {
        const GameId game = m_slide.scenario.game;
        m_slide.view.selection.subject =
            Preview{{game, catalog[game].bestiary.named(species).value()}, {}, vitals};
    }

    Draft& with(const std::function<void(Slide&)>& change)
    {
        change(m_slide);
        return *this;
    }

    Slide says(const QString& title, const QString& caption, const QString& notes)
    {
        m_slide.title = title.toStdString();
        m_slide.caption = caption.toStdString();
        m_slide.notes = notes.toStdString();
        return m_slide;
    }

    Slide asks(const QString& title, const QString& question, const QString& answer,
               const QString& notes)
    {
        m_slide.question = question.toStdString();
        m_slide.answer = answer.toStdString();
        return says(title, {}, notes);
    }

private:
    Slide m_slide;
};

constexpr Vitals puppy{2, 9, 9};
constexpr Vitals nearlyThere{2, 15, 15};

} // namespace

QStringList Lessons::titles()
{
    return {tr("One kill is a die roll"),
            tr("From little dog to large dog"),
            tr("How long will it take?"),
            tr("Growth as a Markov chain"),
            tr("Gremlins: branching, and why it stops"),
            tr("Size matters")};
}

io::SavedWork Lessons::make(int lesson, const GameCatalog& catalog)
{
    constexpr std::array makers{oneKill, growingUp, howLong, markovChain, gremlins, sizes};
    const Slides slides = makers.at(static_cast<std::size_t>(lesson))(catalog);
    return {slides.front().scenario, slides.front().view, slides};
}

Slides Lessons::oneKill(const GameCatalog& catalog)
{
    const auto dog = [&](ExhibitId exhibit, EnumSet<Control> controls, Vitals vitals) {
        return Draft(catalog, "little dog", exhibit, controls, vitals);
    };
    return {
        dog(ExhibitId::Family, {Control::Dice}, puppy)
            .says(tr("Meet the little dog"),
                  tr("It has {max_hp} hit points (HP). Each time it wins a fight, a die with "
                     "{sides} sides says how many it gains."),
                  tr("Roll a few times. Then let the class call the roll, or throw a real die and "
                     "press its number.")),
        dog(ExhibitId::Family, {Control::Dice, Control::VictimLevel}, puppy)
            .says(
                tr("A stronger victim, a bigger die"),
                tr("A victim of level {victim_level} means a die with {sides} sides. Every side is "
                   "equally likely."),
                tr("Move the slider to 5 for an ordinary die, and to 0 for a die with one side.")),
        dog(ExhibitId::Thresholds, {Control::Dice}, puppy)
            .says(tr("The threshold"),
                  tr("The dog gains a level when its HP pass the threshold, which is now "
                     "{threshold}."),
                  tr("Roll until the dot crosses the blue line.")),
        dog(ExhibitId::Family, {Control::Dice, Control::MaxHp}, nearlyThere)
            .asks(tr("Count the good sides"),
                  tr("The dog has {max_hp} HP, its threshold is {threshold}, and the die has "
                     "{sides} sides. How likely is a new level?"),
                  tr("{chances} Divide the sides that pass the threshold by all the sides."),
                  tr("Reaching the threshold is not enough: it has to be passed.")),
        dog(ExhibitId::Family, {Control::VictimLevel}, nearlyThere)
            .with([](Slide& slide) { slide.scenario.victims.one.level = 5; })
            .asks(tr("Can it ever be certain?"),
                  tr("The dog has {max_hp} HP, and now the die has {sides} sides. How likely is a "
                     "new level? Is any die big enough to be sure?"),
                  tr("{chances} Every die has a 1, so a bigger die only brings the chance closer "
                     "to certainty."),
                  tr("Move the slider up, and note the fractions: they approach 1 without reaching "
                     "it.")),
    };
}

Slides Lessons::growingUp(const GameCatalog& catalog)
{
    const auto dog = [&](ExhibitId exhibit, EnumSet<Control> controls) {
        return Draft(catalog, "little dog", exhibit, controls, puppy);
    };
    return {
        dog(ExhibitId::Family, {Control::Dice})
            .says(tr("Three forms"), tr("Now: {species}, level {level}. {outlook}."),
                  tr("Each arrow gives the level at which the form changes.")),
        dog(ExhibitId::Thresholds, {Control::Dice})
            .says(
                tr("A staircase"),
                tr("Each level has its own threshold: 8 HP for each level. Now it is {threshold}."),
                tr("Use ×10, and watch the path climb under the stairs.")),
        dog(ExhibitId::Thresholds, {Control::Dice, Control::VictimLevel})
            .with([](Slide& slide) { slide.scenario.victims.one.level = 19; })
            .asks(tr("One step at a time"),
                  tr("With a die of {sides} sides, can one lucky kill give two levels?"),
                  tr("No. A gain is cut off 1 HP above the threshold, and the rest of the roll is "
                     "lost."),
                  tr("Pick the highest roll to show the cut.")),
        Draft(catalog, "large dog", ExhibitId::Thresholds, {Control::Dice}, Vitals{9, 70, 70})
            .asks(tr("The top of the stairs"),
                  tr("This large dog is level {level}, with {max_hp} HP. Where will a hundred more "
                     "kills take it?"),
                  tr("{cap}"), tr("Roll on: at the cap, nothing changes any more.")),
        Draft(catalog, "large dog", ExhibitId::Caps, {Control::BaseLevel})
            .says(tr("What sets the cap"), tr("{cap}"),
                  tr("Move the base level. Odd numbers show that the division rounds down.")),
    };
}

Slides Lessons::howLong(const GameCatalog& catalog)
{
    const auto dog = [&](ExhibitId exhibit, EnumSet<Control> controls) {
        return Draft(catalog, "little dog", exhibit, controls, puppy);
    };
    const auto runs = [](int count) {
        return [count](Slide& slide) { slide.scenario.forecast.runs = count; };
    };
    return {
        dog(ExhibitId::KillsToGoal, {Control::VictimLevel})
            .asks(tr("Best luck, worst luck"),
                  tr("The dog has {max_hp} HP and grows up at 25. Each kill rolls a die with "
                     "{sides} sides. How few kills could do, and how many might it need?"),
                  tr("At least {fewest}, and at most {most}. Both extremes are rare."),
                  tr("Collect guesses first. Remember that a gain is cut off at each level.")),
        dog(ExhibitId::Sampled, {Control::Runs})
            .with(runs(1))
            .says(tr("Try it"),
                  tr("Each run raises one dog with simulated dice. The line shows the exact "
                     "chances."),
                  tr("Run one at a time, then a hundred, then ten thousand.")),
        dog(ExhibitId::RunningMean, {Control::Runs})
            .with(runs(20))
            .says(tr("The law of large numbers"),
                  tr("One run is unpredictable. The mean of many settles on {mean}."),
                  tr("A hundred times the runs give about a tenth of the error.")),
        dog(ExhibitId::KillsToGoal, {Control::Kills})
            .with([](Slide& slide) { slide.view.tally = Tally::AtMost; })
            .asks(tr("The mean is no promise"),
                  tr("On average it takes {mean} kills. How likely is it that {kills} are enough?"),
                  tr("{chance_by_then}. Each column adds up all the chances so far."),
                  tr("Find the smallest number that is enough 99 times in 100.")),
        dog(ExhibitId::Sweep, {Control::VictimLevel})
            .asks(tr("Diminishing returns"), tr("Does a die twice as big halve the wait?"),
                  tr("No. Part of a high roll is cut off, and each level takes at least one kill. "
                     "With {sides} sides the mean is {mean}."),
                  tr("The curve flattens towards 2, the number of levels to gain.")),
    };
}

Slides Lessons::markovChain(const GameCatalog& catalog)
{
    const auto dog = [&](ExhibitId exhibit, EnumSet<Control> controls, int hp) {
        return Draft(catalog, "little dog", exhibit, controls, Vitals{2, hp, hp});
    };
    return {
        dog(ExhibitId::Chain, {Control::MaxHp}, 13)
            .says(tr("States and arrows"),
                  tr("A state is a level and a number of HP. One kill follows one arrow."),
                  tr("Point at a state to light up its arrows and its row.")),
        dog(ExhibitId::Chain, {Control::VictimLevel}, 14)
            .asks(
                tr("Reading the matrix"),
                tr("A row holds the chances of going from one state to each of the others. What "
                   "must a row add up to?"),
                tr("To 1, since some roll always comes up. Rolls that are cut off share one cell."),
                tr("Change the die: the band widens, and the rows still add up to 1.")),
        dog(ExhibitId::KillsToGoal, {Control::MaxHp}, 14)
            .asks(tr("No memory"),
                  tr("Two dogs have level {level} and {max_hp} HP. One got there by luck, the "
                     "other slowly. Which will grow up sooner?"),
                  tr("Neither. Only the state matters, and both need {mean} kills on average."),
                  tr("This is the Markov property. The dice owe the unlucky dog nothing.")),
        dog(ExhibitId::LevelsAfter, {Control::Kills}, 9)
            .says(tr("Many steps"),
                  tr("Applying the matrix {kills} times gives the chance of each level."),
                  tr("Slide up from 0. The chances spread out, and then gather again.")),
        dog(ExhibitId::HpOverTime, {Control::VictimLevel}, 9)
            .asks(tr("An absorbing state"),
                  tr("Where is the dog after a thousand kills, and how sure can we be?"),
                  tr("Completely sure. {cap}"),
                  tr("The last state has one arrow, which leads back to itself.")),
    };
}

Slides Lessons::gremlins(const GameCatalog& catalog)
{
    const auto colony = [&](ExhibitId exhibit, EnumSet<Control> controls, int turn,
                            const ColonyInputs& inputs = {}) {
        return Draft(catalog, "gremlin", exhibit, controls).with([&](Slide& slide) {
            slide.scenario.gremlins.colony = inputs;
            slide.view.page = PageId::Gremlins;
            slide.view.colonyTurn = turn;
        });
    };
    return {
        colony(ExhibitId::Tree, {}, 0)
            .says(tr("Just add water"),
                  tr("A gremlin with {gremlin_hp} HP sits in a pool. Each turn it divides with "
                     "chance 2/3, and the two share its HP."),
                  tr("Step a turn at a time, and let the class guess who divides.")),
        colony(ExhibitId::Population, {Control::Pool}, 2)
            .asks(tr("Branching"),
                  tr("Each gremlin becomes two with chance 2/3, and otherwise stays one. How many "
                     "are there on average after {turn} turns?"),
                  tr("{mean_gremlins}. At first, each turn in a pool multiplies the mean by 5/3."),
                  tr("One turn: 2 × 2/3 + 1 × 1/3. Then multiply.")),
        colony(ExhibitId::Tree, {Control::GremlinHp}, 25)
            .asks(tr("Why it stops"),
                  tr("We start with {gremlin_hp} HP. A gremlin with 1 HP cannot divide. How many "
                     "gremlins will there be in the end?"),
                  tr("{gremlin_hp}. Division never changes the total HP, so each point ends as one "
                     "gremlin."),
                  tr("Add up the HP of the tips at any turn: the total is an invariant.")),
        colony(ExhibitId::Population, {Control::GremlinHp, Control::Pool}, 25)
            .says(tr("An S-shaped curve"),
                  tr("Chance decides how fast the colony grows, but not where it ends."),
                  tr("Doubling the HP adds only about the same few turns each time.")),
        colony(ExhibitId::Population, {Control::Prey}, 50, {.preyPercent = 60, .turns = 50})
            .asks(tr("Feed them"),
                  tr("Now the gremlins also hunt, and every kill brings new HP. Does anything stop "
                     "them?"),
                  tr("Only space: a floor holds 79 × 21 = {floor_capacity} monsters."),
                  tr("Set the prey to 0 to get the old limit back.")),
    };
}

Slides Lessons::sizes(const GameCatalog& catalog)
{
    const auto of = [&](std::string_view species, ExhibitId exhibit, EnumSet<Control> controls) {
        return Draft(catalog, species, exhibit, controls).with([](Slide& slide) {
            slide.view.page = PageId::Body;
        });
    };
    return {
        of("little dog", ExhibitId::Sizes, {Control::Size})
            .says(tr("Six sizes"), tr("Every species has one of six sizes. This one's is: {size}."),
                  tr("The game's numbers jump from 4 to 7. Ask whether their mean would make "
                     "sense.")),
        of("pony", ExhibitId::Verdicts, {})
            .says(tr("Growing changes the answers"),
                  tr("Each column is one form. What is highlighted changes on growing up."),
                  tr("Point out the diagonal gap, which is among the first rows.")),
        of("gnome", ExhibitId::Sizes, {Control::Size})
            .asks(tr("Too small, too big"),
                  tr("Small monsters slip out of a suit of armor, and large ones burst it. Can a "
                     "{species} wear one, at size {size}?"),
                  tr("{suit}."), tr("Try every size: exactly one fits.")),
        of("dog", ExhibitId::Verdicts, {Control::Weight})
            .says(tr("Weight and load are in proportion"), tr("{carries}."),
                  tr("Double the weight, and the limit doubles, apart from rounding.")),
        of("pony", ExhibitId::Sizes, {Control::Load, Control::Size})
            .asks(tr("Two conditions"),
                  tr("To squeeze through a gap, a monster must be below large and carry at most "
                     "600. Does this {species} fit?"),
                  tr("{gap}."),
                  tr("Break one condition at a time: an “and” fails if either part does.")),
    };
}

} // namespace grownups
