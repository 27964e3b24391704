#pragma once

#include <QFlags>

#include <cstdint>

namespace grownups {

/// The parts of a document that one change can touch.
enum class Change : std::uint8_t {
    Scenario = 1,
    Results = 2, ///< The edited game, a history or the selection.
    View = 4,    ///< The view state, apart from the selection.
    Lesson = 8,
};
using Changes = QFlags<Change>;

inline constexpr Changes anyState{Change::Scenario, Change::Results, Change::View};

} // namespace grownups

// Inside the namespace, these would hide Qt's own operators for keys and alignments.
Q_DECLARE_OPERATORS_FOR_FLAGS(grownups::Changes)
