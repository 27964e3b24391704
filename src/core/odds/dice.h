#pragma once

#include "core/odds/fraction.h"
#include "core/odds/random.h"

#include <array>
#include <optional>
#include <vector>

namespace grownups {

/// What a die decides. Saved luck is keyed by these numbers, so their order must never change.
enum class Die : std::uint8_t { Gain, Bonus, Healing, Birth };
inline constexpr std::size_t dieCount = static_cast<std::size_t>(Die::Birth) + 1;

/// Rules take their rolls from here, so one function plays an event and lists its outcomes.
class Dice
{
public:
    virtual ~Dice() = default;

    /// A face from 1 to sides.
    virtual int roll(Die die, int sides) = 0;
};

/// Faces picked by the user for the dice that decide the gain.
struct ChosenRoll {
    int gain = 1;
    int bonus = 1;

    bool operator==(const ChosenRoll&) const = default;
};

/// The kept luck of one event: one value for each roll of each die, unless its face was chosen.
/// What one die shows never depends on how often the others have been rolled.
class LuckyDice final : public Dice
{
public:
    explicit LuckyDice(Random luck, std::optional<ChosenRoll> chosen = {})
        : m_luck(luck), m_chosen(chosen)
    {
    }
    int roll(Die die, int sides) override;

private:
    Random m_luck;
    std::optional<ChosenRoll> m_chosen;
    std::array<std::uint32_t, dieCount> m_timesRolled{};
};

/// A fresh value for each roll.
class RandomDice final : public Dice
{
public:
    explicit RandomDice(Random random) : m_random(random) {}
    int roll(Die /*die*/, int sides) override { return m_random.roll(sides); }

private:
    Random m_random;
};

/// Every die shows its highest face.
class TopFaces final : public Dice
{
public:
    int roll(Die /*die*/, int sides) override { return sides; }
};

/// Goes through every way that a rule's dice can fall:
///
///     EveryRoll dice;
///     do { tally(rule(dice), dice.odds()); } while (dice.next());
class EveryRoll final : public Dice
{
public:
    /// An ignored die always shows 1, and is left out of the odds.
    explicit EveryRoll(std::optional<Die> ignored = {}) : m_ignored(ignored) {}
    int roll(Die die, int sides) override;

    /// Throws std::overflow_error if the dice can fall in too many ways for a Fraction.
    Fraction odds() const;
    /// What this die showed in the run just made, or 0 if it was not rolled.
    int faceOf(Die die) const;
    bool next();

private:
    struct Roll {
        Die die;
        int face;
        int sides;
    };

    std::optional<Die> m_ignored;
    std::vector<Roll> m_rolls;
    std::size_t m_position = 0;
};

} // namespace grownups
