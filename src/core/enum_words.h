#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace grownups {

/// Specialised for an enum with its fixed, untranslated words, in the enumerators' order.
template <class E>
inline constexpr std::array<std::string_view, 0> enumWords{};

template <class E>
inline constexpr std::size_t enumCount = enumWords<E>.size();

template <class E>
concept WordEnum = enumCount<E> > 0;

template <WordEnum E>
constexpr std::size_t indexOf(E value)
{
    return static_cast<std::size_t>(value);
}

/// Lets a static assertion catch an enum and its words drifting apart.
template <WordEnum E>
constexpr bool endsAt(E last)
{
    return indexOf(last) + 1 == enumCount<E>;
}

template <WordEnum E>
constexpr std::string_view wordOf(E value)
{
    return enumWords<E>.at(indexOf(value));
}

/// Picks from a list with an entry for each enumerator, so a new one does not compile without its
/// entry.
template <WordEnum E, class Entry>
constexpr Entry entryFor(E value, const std::array<Entry, enumCount<E>>& entries)
{
    return entries.at(indexOf(value));
}

template <WordEnum E>
constexpr std::optional<E> fromWord(std::string_view word)
{
    const auto found = std::ranges::find(enumWords<E>, word);
    if (found == enumWords<E>.end()) {
        return std::nullopt;
    }
    return static_cast<E>(found - enumWords<E>.begin());
}

template <WordEnum E>
constexpr std::array<E, enumCount<E>> allOf()
{
    std::array<E, enumCount<E>> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values.at(index) = static_cast<E>(index);
    }
    return values;
}

/// A set of enumerators. QFlags would not do: the core is free of Qt, and traits pass 64 bits.
template <WordEnum E>
class EnumSet
{
public:
    EnumSet() = default;
    EnumSet(std::initializer_list<E> values)
    {
        for (const E value : values) {
            set(value);
        }
    }

    bool has(E value) const { return m_bits.test(indexOf(value)); }
    void set(E value, bool present = true) { m_bits.set(indexOf(value), present); }

    std::vector<E> values() const
    {
        std::vector<E> present;
        for (const E value : allOf<E>()) {
            if (has(value)) {
                present.push_back(value);
            }
        }
        return present;
    }

    bool operator==(const EnumSet&) const = default;

private:
    std::bitset<enumCount<E>> m_bits;
};

} // namespace grownups
