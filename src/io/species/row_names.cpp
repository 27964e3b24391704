#include "io/species/row_names.h"

#include "core/species/names.h"
#include "text/fill.h"

namespace grownups::io {

RowNames::RowNames(const Bestiary& bestiary, NameMatching matching) : m_matching(matching)
{
    for (const Species& species : bestiary.all()) {
        add(species);
    }
    // The names that the game prints for a male or a female mean that species, unless another has
    // them.
    for (const Species& species : bestiary.all()) {
        for (const std::string& gendered : {species.maleName, species.femaleName}) {
            if (!gendered.empty()) {
                m_folded.emplace(foldName(gendered), species.id);
            }
        }
    }
}

void RowNames::add(const Species& species)
{
    m_exact.emplace(species.name, species.id);
    m_folded.emplace(foldName(text::toText(species.name).toCaseFolded().toStdString()), species.id);
}

std::optional<SpeciesId> RowNames::find(const QString& name) const
{
    if (const auto exact = m_exact.find(name.toStdString()); exact != m_exact.end()) {
        return exact->second;
    }
    const auto folded = m_matching == NameMatching::Forgiving
                            ? m_folded.find(foldName(name.toCaseFolded().toStdString()))
                            : m_folded.end();
    return folded == m_folded.end() ? std::nullopt : std::optional(folded->second);
}

} // namespace grownups::io
