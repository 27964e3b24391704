#pragma once

#include <QtGlobal>

namespace grownups::io {

/// For a file, and for a code once it is unpacked.
inline constexpr qsizetype largestInput = qsizetype{16} * 1024 * 1024;
/// The user's own, in one game.
inline constexpr std::size_t mostSpecies = 20'000;
inline constexpr qsizetype longestName = 200;

} // namespace grownups::io
