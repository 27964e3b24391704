#pragma once

#include <functional>

namespace grownups {

/// What the pet's panel asks of the window around it.
struct PetCommands {
    std::function<void()> paste;
    std::function<void()> showCompactWindow;
};

} // namespace grownups
