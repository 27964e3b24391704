#include "io/scenario/share_code.h"

#include "io/input_error.h"
#include "io/limits.h"

#include <QJsonDocument>
#include <QScopeGuard>

#define ZLIB_CONST

#include <zlib.h>

namespace grownups::io {

namespace {

constexpr QStringView prefix = u"grownups:";

/// What the reader would fill in anyway is left out.
QJsonObject without(QJsonObject object, const QJsonObject& defaults)
{
    for (auto usual = defaults.begin(); usual != defaults.end(); ++usual) {
        const QJsonValue own = object.value(usual.key());
        // A reference to a species is all or nothing.
        if (own == usual.value()) {
            object.remove(usual.key());
        } else if (own.isObject() && !own.toObject().contains(u"name")) {
            object.insert(usual.key(), without(own.toObject(), usual.value().toObject()));
        }
    }
    return object;
}

/// qUncompress would unpack any amount before it could be refused.
QByteArray unpack(const QByteArray& packed)
{
    z_stream stream{};
    inflateInit(&stream);
    const auto finish = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray bytes;
    std::array<Bytef, 1U << 16U> chunk{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = chunk.data();
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw InputError(ShareCode::tr(
                "The code is cut short or damaged. Copy all of it, up to its full stop."));
        }
        bytes.append(reinterpret_cast<const char*>(chunk.data()),
                     std::ssize(chunk) - stream.avail_out);
        if (bytes.size() > largestInput) {
            throw InputError(
                ShareCode::tr("The code unpacks to more than 16 MB, which is the limit."));
        }
    }
    return bytes;
}

bool isOfCode(QChar letter)
{
    return letter.unicode() < 0x80
           && (letter.isLetterOrNumber() || letter == u'+' || letter == u'/');
}

/// Without what wrapping and quoting put between the letters.
QString unwrapped(QString text)
{
    return text.removeIf(
        [](QChar letter) { return !isOfCode(letter) && letter != u':' && letter != u'.'; });
}

} // namespace

QString ShareCode::write(const SavedWork& work, const GameCatalog& catalog)
{
    QJsonObject defaults = ScenarioFile::toJson(SavedWork::fresh(catalog), catalog);
    defaults.remove(u"format");
    defaults.remove(u"format_version");
    const QByteArray json = QJsonDocument(without(ScenarioFile::toJson(work, catalog), defaults))
                                .toJson(QJsonDocument::Compact);
    if (json.size() > largestInput) {
        throw InputError(tr("The code unpacks to more than 16 MB, which is the limit."));
    }
    // Qt puts the length before zlib's own stream. Plain Base64 has no "_", which chat takes for
    // emphasis.
    return prefix.toString()
           + QString::fromLatin1(qCompress(json, 9).mid(4).toBase64(QByteArray::OmitTrailingEquals))
           + u'.';
}

bool ShareCode::isIn(const QString& text)
{
    return unwrapped(text).contains(prefix.toString() + u'e');
}

SavedWork ShareCode::read(const QString& text, const GameCatalog& catalog)
{
    if (text.size() > 2 * largestInput) {
        throw InputError(tr("The code unpacks to more than 16 MB, which is the limit."));
    }
    // Other words can look like the start of a code, so each is tried. If none is one, the longest
    // is the likeliest to have been meant.
    const QStringList candidates = unwrapped(text).split(prefix.toString() + u'e').mid(1);
    InputError fault(tr("There is no code here. One begins with \"grownups:\"."));
    qsizetype longest = -1;
    for (const QString& candidate : candidates) {
        const QByteArray letters = 'e' + candidate.section(u'.', 0, 0).toLatin1();
        try {
            return ScenarioFile::read(unpack(QByteArray::fromBase64(letters)), catalog);
        } catch (const InputError& error) {
            if (letters.size() > longest) {
                longest = letters.size();
                fault = error;
            }
        }
    }
    throw InputError(fault.message());
}

bool ShareCode::isInFile(const QString& text)
{
    return !QStringView(text).trimmed().startsWith(u'{') && isIn(text);
}

SavedWork ShareCode::readAnyFile(const QString& text, const GameCatalog& catalog)
{
    return isInFile(text) ? read(text, catalog) : ScenarioFile::readText(text, catalog);
}

} // namespace grownups::io
