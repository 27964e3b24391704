#pragma once

#include <QString>

namespace grownups::io {

/// Reads UTF-8, UTF-16 or Windows-1252, and makes every line end a line feed.
QString decodeText(const QByteArray& bytes);

} // namespace grownups::io
