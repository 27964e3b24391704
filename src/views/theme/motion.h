#pragma once

#include "core/enum_words.h"

#include <cstdint>

namespace grownups {

/// How fast things move. It is the user's preference, and is remembered.
enum class Motion : std::uint8_t { Off, Slow, Normal, Fast };
template <>
inline constexpr auto enumWords<Motion> =
    std::to_array<std::string_view>({"off", "slow", "normal", "fast"});

Motion motion();
void setMotion(Motion motion);
/// How long something takes that normally takes this long; 0 with motion off.
int pacedMs(int normalMs);

/// While one lives, nothing starts to move. It is for pictures that are taken right after a change.
class Stillness
{
public:
    Stillness();
    ~Stillness();
    Stillness(const Stillness&) = delete;
    Stillness& operator=(const Stillness&) = delete;
};

} // namespace grownups
