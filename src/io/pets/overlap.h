#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace grownups::io {

/// The last sentences that were pasted for a pet. An empty one marks where some may be missing.
using KeptMessages = std::vector<std::string>;

enum class Novelty : std::uint8_t {
    Repeated,
    Missed, ///< It comes before some that were pasted, but was not pasted itself.
    New,
};

/// How a paste lies against the sentences that were kept.
struct Overlap {
    static Overlap of(const QStringList& sentences, const KeptMessages& kept);
    /// Takes all of them to be new.
    static Overlap none(const QStringList& sentences, const KeptMessages& kept);

    std::vector<Novelty> novelties; ///< One for each sentence.
    KeptMessages keptAfter;
};

} // namespace grownups::io
