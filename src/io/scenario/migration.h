#pragma once

#include <QJsonObject>

namespace grownups::io {

/// Rewrites the JSON of a file of an earlier format as the present format would have it. What is
/// invalid is left as it is, for the reader to refuse.
QJsonObject migrated(QJsonObject file, int fromVersion);

} // namespace grownups::io
