#include "text/species/species_text.h"

#include "core/growth/families.h"
#include "core/overloaded.h"
#include "text/fill.h"
#include "text/games/rule_text.h"
#include "text/species/labels.h"

namespace grownups::text {
namespace {

bool soundsAVowelFirst(const QString& name)
{
    const QString lower = name.toLower();
    return !lower.isEmpty() && QStringView(u"aeiou").contains(lower.front())
           && !lower.startsWith(u"uni") && !lower.startsWith(u"eu");
}

template <typename Items, typename Describe>
QString listed(const Items& items, Describe describe)
{
    QStringList parts;
    for (const auto& item : items) {
        parts << describe(item);
    }
    return parts.isEmpty() ? SpeciesText::tr("none") : parts.join(SpeciesText::tr(", "));
}

} // namespace

QString SpeciesText::title(const Game& game)
{
    QString name = game.isEdited ? fill(tr("%1, edited"), game.title) : toText(game.title);
    const QStringList circumstances = RuleText::circumstances(game.rules);
    return circumstances.isEmpty() ? name : (QStringList{name} + circumstances).join(tr(", "));
}

QString SpeciesText::name(const Monster& monster, const Game& game)
{
    return toText(game[monster.species].nameFor(monster.sex));
}

QString SpeciesText::withArticle(const Species& species, std::optional<Sex> sex)
{
    QString name = toText(sex ? species.nameFor(*sex) : species.name);
    if (species.is(Trait::ProperName)) {
        return name;
    }
    if (species.is(Trait::Unique)) {
        return fill(tr("the %1"), name);
    }
    return fill(soundsAVowelFirst(name) ? tr("an %1") : tr("a %1"), name);
}

QString SpeciesText::heading(const std::string& ownName, const Monster& monster, const Game& game)
{
    if (ownName.empty()) {
        return capitalised(name(monster, game));
    }
    return fill(tr("%1, %2", "Idefix, a dog"), ownName,
                withArticle(game[monster.species], monster.sex));
}

QString SpeciesText::state(const Monster& monster)
{
    if (monster.dead) {
        return tr("dead");
    }
    return fill(tr("level %1, %2/%3 HP"), monster.level, monster.hp, monster.maxHp);
}

QString SpeciesText::label(SpeciesField field)
{
    switch (field) {
    case SpeciesField::Name: return tr("Name");
    case SpeciesField::MaleName: return tr("Male name");
    case SpeciesField::FemaleName: return tr("Female name");
    case SpeciesField::Symbol: return tr("Symbol");
    case SpeciesField::Color: return tr("Colour");
    case SpeciesField::BaseLevel: return tr("Base level");
    case SpeciesField::Speed: return tr("Speed");
    case SpeciesField::ArmorClass: return tr("Armor class");
    case SpeciesField::MagicResistance: return tr("Magic resist");
    case SpeciesField::Alignment: return tr("Alignment");
    case SpeciesField::Difficulty: return tr("Difficulty");
    case SpeciesField::Frequency: return tr("Frequency");
    case SpeciesField::Weight: return tr("Weight");
    case SpeciesField::Nutrition: return tr("Nutrition");
    case SpeciesField::Size: return tr("Size");
    case SpeciesField::FixedHp: return tr("Fixed HP");
    case SpeciesField::HpScale: return tr("HP scale");
    case SpeciesField::HpGrowth: return tr("HP growth");
    case SpeciesField::GrowsInto: return tr("Grows into");
    case SpeciesField::FemaleGrowsInto: return tr("If female");
    case SpeciesField::MagicGrowsInto: return tr("By magic");
    case SpeciesField::Attacks: return tr("Attacks");
    case SpeciesField::Resists: return tr("Resists");
    case SpeciesField::Conveys: return tr("Corpse conveys");
    case SpeciesField::Traits: break;
    }
    return tr("Traits");
}

QString SpeciesText::value(const FieldValue& value, const Game& game)
{
    return std::visit(
        Overloaded{
            [](int number) { return toText(number); },
            [](char symbol) {
                return symbol == ghostSymbol ? tr("blank") : QString(QLatin1Char(symbol));
            },
            [](const std::string& name) { return name.empty() ? tr("none") : toText(name); },
            [](WordEnum auto word) { return text::label(word); },
            [&](const NextForm& form) { return form ? toText(game[*form].name) : tr("none"); },
            [](const Attacks& attacks) { return listed(attacks, attack); },
            [](Fraction scale) { return toText(scale); },
            [](const HpGrowth& growth) {
                return fill(QStringLiteral("%1 %2 %3 %4"), growth.start, growth.rate,
                            growth.ceilingRate, growth.homeRate);
            },
            []<class E>(const WordSet<E>& set) {
                return listed(keysOf(set),
                              [](const QString& word) { return WordList::of<E>().label(word); });
            },
        },
        value);
}

QString SpeciesText::attack(const Attack& attack)
{
    const QString kind = text::label(attack.kind);
    if (attack.dice == 0 && attack.sides == 0) {
        // It does no harm beyond its effect, so there are no dice to give.
        return attack.damage == Damage::Physical
                   ? kind
                   : fill(tr("%1 (%2)"), kind, text::label(attack.damage));
    }
    if (attack.damage == Damage::Physical) {
        return fill(tr("%1 %2d%3", "bite 1d6"), kind, attack.dice, attack.sides);
    }
    return fill(tr("%1 %2d%3 %4", "bite 1d6 poison"), kind, attack.dice, attack.sides,
                text::label(attack.damage));
}

QStringList SpeciesText::growth(const Species& species, const Game& game)
{
    const std::array patterns{
        tr("Grows into %1 at level %2."),
        tr("A female grows into %1 at level %2."),
        tr("Grows into %1 at level %2, by a magical gain only."),
    };
    QStringList lines;
    for (const GrowthEdge& edge : edgesFrom(species)) {
        lines << fill(entryFor(edge.condition, patterns), withArticle(game[edge.to]),
                      game[edge.to].baseLevel);
    }
    return lines;
}

} // namespace grownups::text
