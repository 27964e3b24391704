#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace grownups {

/// Names a game by the name of its folder of data, such as "3.6.7". It holds the letters itself, so
/// that the many copies in a long history allocate nothing. A user's variant has the id of the game
/// that it starts from, and a number that holds only while the program runs.
class GameId
{
public:
    static constexpr std::size_t longestKey = 23;

    /// The game that a new scenario starts in, and that a file means if it names none.
    constexpr GameId() : GameId("5.0.0") {}
    explicit constexpr GameId(std::string_view key)
    {
        if (key.size() > longestKey) {
            throw std::length_error("A game's id is too long.");
        }
        std::ranges::copy(key, m_key.begin());
    }

    constexpr bool isVariant() const { return m_variant != 0; }
    /// Itself, or the game that it is a variant of.
    constexpr GameId builtIn() const { return variant(0); }
    constexpr GameId variant(std::uint32_t number) const
    {
        GameId id = *this;
        id.m_variant = number;
        return id;
    }

    /// That of the built-in game. A null character follows it.
    constexpr std::string_view key() const { return m_key.data(); }

    // NOLINTNEXTLINE(modernize-use-nullptr): in the comparison that is generated
    auto operator<=>(const GameId&) const = default;

private:
    std::array<char, longestKey + 1> m_key{};
    std::uint32_t m_variant = 0;
};

inline constexpr GameId defaultGame;
/// The game whose names the wiki uses. Other games state their renames against it.
inline constexpr GameId classicGame("3.6.7");

} // namespace grownups
