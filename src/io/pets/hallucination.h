#pragma once

#include "io/pets/message.h"

#include <span>
#include <vector>

namespace grownups::io {

/// For each message, whether the hero was hallucinating, and so saw random names. Those from
/// `firstPasted` on came with a status bar that did or did not say so.
std::vector<bool> hallucinationIn(std::span<const Message> messages, std::size_t firstPasted,
                                  bool isOnStatusBar);

} // namespace grownups::io
