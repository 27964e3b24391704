#include "io/games/gear_table.h"

#include "io/archive.h"
#include "io/arguments.h"
#include "io/input_error.h"
#include "io/safe_file.h"
#include "io/species/sheet.h"

using namespace Qt::StringLiterals;

namespace grownups::io {

namespace {

enum GearColumn : std::uint8_t {
    Owner,
    Weight,
    Weapon,
    ArmorClass,
    Cancellation,
    ToHit,
    SmallDamage,
    LargeDamage,
    Marks
};

Kit kitIn(const QStringList& cells, const QString& source)
{
    constexpr int wholeWeight = 1000;
    const auto number = [&](GearColumn column, Range range) {
        return Arguments::number(source, cells.value(column), range);
    };
    Kit kit{.share = static_cast<double>(number(Weight, {1, wholeWeight})) / wholeWeight,
            .weapon = cells.value(Weapon).toStdString(),
            .armorClass = number(ArmorClass, {-99, 99}),
            .magicCancellation = number(Cancellation, {0, 3}),
            .toHit = number(ToHit, {-99, 99}),
            .smallDamage = readDiceSum(source, cells.value(SmallDamage)),
            .largeDamage = readDiceSum(source, cells.value(LargeDamage))};
    for (const QString& mark : cells.value(Marks).split(u' ', Qt::SkipEmptyParts)) {
        kit.marks.set(Arguments::choice<WeaponMark>(source, mark));
    }
    return kit;
}

} // namespace

KitsBySpecies readGearTable(const QString& path, const Bestiary& bestiary)
{
    KitsBySpecies kits;
    for (const SheetRow& row : Sheet::readPlainTsv(SafeFile::read(path))) {
        if (row.line == 1) {
            continue;
        }
        const QString source = text::fill(u"%1:%2"_s, path, row.line);
        const std::optional<SpeciesId> owner = bestiary.named(row.cells.value(Owner).toStdString());
        if (!owner) {
            throw InputError(text::fill(Archive::tr("%1: the game has no such species."), source));
        }
        kits[*owner].push_back(kitIn(row.cells, source));
    }
    return kits;
}

DiceSum readDiceSum(const QString& source, const QString& sum)
{
    DiceSum dice;
    for (const QString& term :
         QString(sum).replace(u'-', u"+-"_s).split(u'+', Qt::SkipEmptyParts)) {
        if (const qsizetype d = term.indexOf(u'd'); d >= 0) {
            dice.terms.push_back({Arguments::number(source, term.left(d), attackDiceRange),
                                  Arguments::number(source, term.mid(d + 1), attackDiceRange)});
        } else {
            dice.bonus += Arguments::number(source, term, {-99, 99});
        }
    }
    return dice;
}

} // namespace grownups::io
