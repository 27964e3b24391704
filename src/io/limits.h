#pragma once

#include <QtGlobal>

namespace grownups::io {

/// For a file, and for a code once it is unpacked.
inline constexpr qsizetype largestInput = qsizetype{16} * 1024 * 1024;
/// The user's own, in one game.
inline constexpr std::size_t mostSpecies = 20'000;
inline constexpr std::size_t mostVariants = 1000;
inline constexpr qsizetype longestName = 200;

/// For the game's messages, pasted or in a log.
inline constexpr qsizetype largestPaste = qsizetype{1024} * 1024;
/// Of the messages that a followed pet remembers: how many, and how long each is.
inline constexpr std::size_t mostMessagesKept = 200;
inline constexpr qsizetype longestMessage = 400;

/// For the words of an open list, such as traits: how many a species may have, and how long each
/// is.
inline constexpr std::size_t mostWords = 1000;
inline constexpr qsizetype longestWord = 40;

} // namespace grownups::io
