#include "io/text_decoding.h"

#include <QStringDecoder>

namespace grownups::io {

namespace {

QString fromWindows1252(const QByteArray& bytes)
{
    // Where it differs from Latin-1: 0x80 to 0x9f.
    constexpr QStringView upper = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() <= 0x9f) {
            letter = upper[letter.unicode() - 0x80];
        }
    }
    return text;
}

QStringConverter::Encoding encodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

} // namespace

QString decodeText(const QByteArray& bytes)
{
    const QStringConverter::Encoding encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = fromWindows1252(bytes);
    }
    return text.replace(QStringLiteral("\r\n"), QStringLiteral("\n"))
        .replace(u'\r', u'\n')
        .remove(u'\ufeff');
}

} // namespace grownups::io
