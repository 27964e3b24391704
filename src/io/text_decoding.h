#pragma once

#include <QCoreApplication>

namespace grownups::io {

/// The text of a file, with a line feed for every line end.
struct DecodedText {
    Q_DECLARE_TR_FUNCTIONS(DecodedText)

public:
    /// Without an encoding, ICU tells which it is. Throws InputError for one that ICU lacks.
    static DecodedText of(const QByteArray& bytes, const QString& encoding = {});

    /// Whether these words of the text could be misread: they go beyond ASCII, and the encoding is
    /// not Unicode or did not fit them.
    bool mayMisread(QStringView words) const;

    QString text;
    QString encoding;
};

inline QString decodeText(const QByteArray& bytes)
{
    return DecodedText::of(bytes).text;
}

} // namespace grownups::io
