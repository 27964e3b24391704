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

/// For a source tree: the files and folders in it, and how far down they are looked for.
inline constexpr int mostTreeEntries = 50'000;
inline constexpr int deepestTreeFolder = 4;
inline constexpr qsizetype largestSourceFile = qsizetype{4} * 1024 * 1024;
/// For one C file with all that it includes. Their text is held to `largestInput` too.
inline constexpr int mostIncludes = 2000;
inline constexpr std::size_t deepestInclude = 32;
inline constexpr std::size_t mostSourceTokens = 4'000'000; ///< All that macros take and give.
inline constexpr std::size_t lettersInAToken = 16;         ///< A longer one counts as several.
inline constexpr std::size_t mostSourceFindings = 1000;
/// Of conditions, of macros in arguments, and of brackets in an expression.
inline constexpr int deepestNesting = 64;
inline constexpr std::size_t mostMacroParameters = 127;
/// In tokens.
inline constexpr std::size_t longestDirective = 20'000;
inline constexpr int longestEntry = 5000;

} // namespace grownups::io
