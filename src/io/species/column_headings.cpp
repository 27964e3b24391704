#include "io/species/column_headings.h"

#include "io/species/species_cells.h"
#include "text/fill.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

using Meanings = QHash<QString, std::vector<HeadingMeaning>>;

Meanings knownHeadings()
{
    using enum SpeciesField;
    using enum HeadingMeaning::Certainty;
    Meanings all;
    const auto add = [&all](HeadingMeaning::Certainty certainty, SpeciesField field,
                            const QString& headings) {
        for (const QString& heading : headings.split(u',')) {
            all[SpeciesCells::folded(heading)].push_back({field, certainty});
        }
    };
    for (const SpeciesField field : allOf<SpeciesField>()) {
        add(Own, field, text::keyOf(field));
    }
    add(Own, Name, u"species"_s);
    add(Own, BaseLevel, u"base"_s);
    add(Own, ArmorClass, u"armor class"_s);
    add(Own, MagicResistance, u"magic resistance"_s);
    add(Own, GrowsInto, u"next form"_s);
    add(Own, Resists, u"resistances"_s);

    add(Usual, Name, u"monster, monster name, mon, mname, creature, name n, neutral name"_s);
    add(Usual, MaleName, u"name m"_s);
    add(Usual, FemaleName, u"name f"_s);
    add(Usual, Symbol, u"sym, glyph, letter, char, mlet"_s);
    add(Usual, Color, u"col, clr, mcolor"_s);
    add(Usual, BaseLevel, u"level, lvl, lev, lv, base lvl, base lv, mlevel, hd, hit dice"_s);
    add(Usual, Speed, u"spd, base speed, mov, move, movement, move rate, mmove"_s);
    add(Usual, ArmorClass, u"armour class, armor, armour, base ac"_s);
    add(Usual, MagicResistance, u"magic resist, magic res, base mr"_s);
    add(Usual, Alignment, u"align, aln, maligntyp"_s);
    add(Usual, Difficulty, u"diff, dif"_s);
    add(Usual, Frequency, u"freq, frq, gen, geno, generation, generation flags"_s);
    add(Usual, Weight, u"wt, wgt, cwt"_s);
    add(Usual, Nutrition, u"nut, nutr, cnutrit, nutritional value"_s);
    add(Usual, Size, u"siz, sz, msize"_s);
    add(Usual, GrowsInto, u"grows to, grows up into, grows up to, becomes, adult, adult form"_s);
    add(Usual, Attacks, u"attack, attk, atk, mattk"_s);
    add(Usual, Resists, u"resist, resistance, mresists"_s);
    add(Usual, Conveys, u"conveyed, resist conveyed, resistances conveyed, mconveys"_s);
    add(Usual, Traits, u"flags, flag, mflags, attributes, mh, mhflags"_s);

    add(Possible, Symbol, u"class"_s);
    // The games' source calls the base level this. Beside a column for the difficulty, so is it
    // here.
    add(Possible, Difficulty, u"difficulty level, difficulty lvl"_s);
    add(LastResort, BaseLevel, u"difficulty level, difficulty lvl"_s);
    return all;
}

} // namespace

std::vector<HeadingMeaning> meaningsOfHeading(const QString& heading)
{
    static const Meanings known = knownHeadings();
    static const QRegularExpression numbering(uR"([0-9]{1,2}$)"_s);
    QString letters = SpeciesCells::folded(heading);
    if (known.contains(letters)) {
        return known[letters];
    }
    const std::vector<HeadingMeaning> unnumbered = known.value(letters.remove(numbering));
    if (unnumbered.empty() || !isList(unnumbered.front().field)) {
        return {};
    }
    return {{unnumbered.front().field, HeadingMeaning::Certainty::Usual}};
}

} // namespace grownups::io
