#include "document/games/source_link.h"

namespace grownups {

SourceReading SourceLink::read(const GameCatalog& catalog, const Progress& progress) const
{
    return apply(std::make_shared<const io::VariantSource>(
                     io::VariantSource::open(path, encoding, progress)),
                 catalog, progress);
}

SourceReading SourceLink::apply(std::shared_ptr<const io::VariantSource> source,
                                const GameCatalog& catalog, const Progress& progress) const
{
    const Game& builtIn = catalog[rules];
    io::BestiaryImport import = source->mergeInto(builtIn, unlisted, progress);
    return {
        catalog.idOf(variantOf(name.toStdString(), import.appliedTo(builtIn, unlisted), builtIn)),
        std::move(source), std::move(import.findings)};
}

} // namespace grownups
