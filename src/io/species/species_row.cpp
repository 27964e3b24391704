#include "io/species/species_row.h"

#include "io/species/game_constants.h"

namespace grownups::io {

using namespace Qt::StringLiterals;

std::optional<char> SpeciesRow::symbol() const
{
    const QString plain =
        GameConstants::inPlainWords(SpeciesField::Symbol, cell(SpeciesField::Symbol)).cell;
    return plain.size() == 1 ? std::optional(plain.front().toLatin1()) : std::nullopt;
}

std::optional<QString> humanoidName(const QString& name, std::optional<char> symbol)
{
    if (symbol != '@' && symbol != '&') {
        return std::nullopt;
    }
    return name + (symbol == '@' ? u" (human)"_s : u" (demon)"_s);
}

void tellNamesakesApart(std::vector<SpeciesRow>& rows)
{
    QHash<QString, SpeciesRow*> firstRows;
    for (SpeciesRow& row : rows) {
        SpeciesRow*& first = firstRows[row.cell(SpeciesField::Name).toCaseFolded()];
        if (first == nullptr) {
            first = &row;
        } else if (first->symbol() != row.symbol()) {
            const bool isFirst = first->symbol() == '@' || !humanoidName({}, row.symbol());
            SpeciesRow& humanoid = isFirst ? *first : row;
            if (const auto name =
                    humanoidName(humanoid.cell(SpeciesField::Name), humanoid.symbol())) {
                humanoid.cells[SpeciesField::Name] = *name;
                first = isFirst ? &row : first;
            }
        }
    }
}

} // namespace grownups::io
