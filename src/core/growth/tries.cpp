#include "core/growth/tries.h"

namespace grownups {

namespace {

/// Passes each roll on, and notes those that decide the gain.
class WatchedDice final : public Dice
{
public:
    explicit WatchedDice(Dice& dice) : m_dice(dice) {}

    int roll(Die die, int sides) override
    {
        const int face = m_dice.roll(die, sides);
        if (die != Die::Healing) {
            total += face;
            ++rolls;
        }
        return face;
    }

    int total = 0;
    int rolls = 0;

private:
    Dice& m_dice;
};

Distribution oddsOfTotals(const Monster& monster, const Event& event, const Game& game)
{
    Distribution odds;
    EveryRoll every(Die::Healing);
    do {
        WatchedDice dice(every);
        play(monster, event, game, dice);
        odds.add(dice.total, every.odds().toDouble());
    } while (every.next());
    return odds;
}

} // namespace

int TryTally::levelUps() const
{
    return static_cast<int>(std::ranges::count(tries, true, &Try::gainsLevel));
}

int TryTally::entered() const
{
    return static_cast<int>(std::ranges::count(tries, true, &Try::isEntered));
}

Distribution TryTally::totals() const
{
    Distribution counts;
    for (const Try& each : tries) {
        counts.add(each.total, 1);
    }
    return counts;
}

std::optional<int> sidesOfOnlyDie(const Monster& monster, const Event& event, const Game& game)
{
    TopFaces top;
    WatchedDice dice(top);
    play(monster, event, game, dice);
    return dice.rolls == 1 ? std::optional(dice.total) : std::nullopt;
}

TryTally tallyOf(const Tries& tries, Random luck, const Monster& monster, const Event& event,
                 const Game& game)
{
    TryTally tally{.exactOdds = oddsOfTotals(monster, event, game)};
    const bool isSameDie = sidesOfOnlyDie(monster, event, game) == tries.enteredSides;
    std::uint64_t rolled = 0;
    for (const int face : *tries.faces) {
        const bool isEntered = face != Tries::byLuck;
        if (isEntered && !isSameDie) {
            continue;
        }
        LuckyDice lucky(luck.fork(isEntered ? rolled : rolled++),
                        isEntered ? std::optional(ChosenRoll{face}) : std::nullopt);
        WatchedDice dice(lucky);
        const Monster after = play(monster, event, game, dice);
        tally.tries.push_back({dice.total, gainsLevel(monster, after), isEntered});
    }
    return tally;
}

void addRolled(Tries& tries, int count)
{
    std::vector<int>& faces = tries.faces.edit();
    faces.resize(std::min(mostTries, faces.size() + static_cast<std::size_t>(count)),
                 Tries::byLuck);
}

void addEntered(Tries& tries, const std::vector<int>& faces, int sides)
{
    std::vector<int>& all = tries.faces.edit();
    if (std::exchange(tries.enteredSides, sides) != sides) {
        std::erase_if(all, [](int face) { return face != Tries::byLuck; });
    }
    all.insert(all.end(), faces.begin(), faces.end());
    all.resize(std::min(mostTries, all.size()));
}

} // namespace grownups
