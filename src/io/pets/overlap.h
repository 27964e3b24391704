#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace grownups::io {

/// The last sentences that were pasted for a pet. An empty one marks where some may be missing.
using KeptMessages = std::vector<std::string>;

/// How many sentences at the start of a paste are no news, because they end with those kept.
qsizetype repeatedIn(const QStringList& sentences, const KeptMessages& kept);

/// What to keep once the sentences after the first `repeated` have been added.
KeptMessages keptAfter(KeptMessages kept, const QStringList& sentences, qsizetype repeated);

} // namespace grownups::io
