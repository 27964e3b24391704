#include "document/games/remembered_variants.h"

#include "text/fill.h"

#include <QSettings>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView variantsKey("variants");
/// By path, how each source tree was last opened.
constexpr QLatin1StringView sourcesKey("sources");

QString pathToRemember(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

QMap<QString, QString> RememberedVariants::paths()
{
    QMap<QString, QString> paths;
    const QVariantMap stored = QSettings().value(variantsKey).toMap();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        paths.insert(entry.key(), entry.value().toString());
    }
    return paths;
}

void RememberedVariants::setPath(const QString& name, const std::optional<QString>& path)
{
    QSettings settings;
    QVariantMap stored = settings.value(variantsKey).toMap();
    stored.remove(name);
    if (path) {
        const QString absolute = pathToRemember(*path);
        // A file holds one variant, whatever it was called before.
        stored.removeIf([&](QVariantMap::iterator entry) { return entry.value() == absolute; });
        stored.insert(name, absolute);
    }
    settings.setValue(variantsKey, stored);
}

void RememberedVariants::setSource(const SourceLink& link)
{
    setPath(link.name, link.path);
    QSettings settings;
    QVariantMap stored = settings.value(sourcesKey).toMap();
    stored.insert(paths().value(link.name),
                  QVariantMap{{u"game"_s, text::keyOf(link.rules)},
                              {u"replace"_s, link.unlisted == io::Unlisted::Dropped},
                              {u"encoding"_s, link.encoding}});
    settings.setValue(sourcesKey, stored);
}

std::optional<SourceLink> RememberedVariants::sourceOf(const QString& name,
                                                       const GameCatalog& catalog)
{
    const QString path = paths().value(name);
    const QVariantMap stored = QSettings().value(sourcesKey).toMap().value(path).toMap();
    for (const GameId game : catalog.games()) {
        if (stored.value(u"game"_s) == text::keyOf(game)) {
            return SourceLink{name, path, game,
                              stored.value(u"replace"_s).toBool() ? io::Unlisted::Dropped
                                                                  : io::Unlisted::Kept,
                              stored.value(u"encoding"_s).toString()};
        }
    }
    return std::nullopt;
}

std::optional<SourceLink> RememberedVariants::sourceAt(const QString& path,
                                                       const GameCatalog& catalog)
{
    return sourceOf(paths().key(pathToRemember(path)), catalog);
}

} // namespace grownups
