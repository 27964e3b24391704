#include "io/source/monster_entry.h"

#include "io/source/entry_slips.h"
#include "io/species/column_headings.h"
#include "io/species/game_constants.h"
#include "text/fill.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

bool isCallOf(CTokens argument, QStringView name)
{
    return argument.size() > 2 && argument[0].is(name) && argument[1].is(u"(");
}

/// The constants that the author wrote in it, each once. A flag such as M2_NONE says nothing, but
/// AT_NONE is a kind of attack.
QStringList constantsIn(CTokens tokens)
{
    QStringList names;
    for (const CToken& token : tokens) {
        if (token.name().contains(u'_')
            && (token.name().startsWith(u"A") || !token.name().endsWith(u"_NONE"))
            && (names.isEmpty() || names.back() != token.name())) {
            names << token.name().toString();
        }
    }
    return names;
}

bool hasConstant(CTokens tokens, QStringView prefix)
{
    return std::ranges::any_of(
        tokens, [prefix](const CToken& token) { return token.name().startsWith(prefix); });
}

/// LVL(…) or its like, such as SLVL(…). A SIZ(…) in its place compiles too, and holds no size.
bool isLevelCall(CTokens argument, CTokens before)
{
    return (!argument.empty() && argument.front().text.endsWith(u"LVL")
            && isCallOf(argument, argument.front().text))
           || (isCallOf(argument, u"SIZ") && hasConstant(before, u"S_"));
}

/// Turns the arguments of one entry into the cells of a row. A value that cannot be worked out
/// goes into its cell as it is written, and is reported when the rows are merged.
class EntryReader
{
public:
    EntryReader(const Preprocessor& code, const EnumValues& enums, const CToken& macro,
                std::vector<CTokens> arguments)
        : m_code(code),
          m_enums(enums),
          m_macro(macro),
          m_arguments(std::move(arguments)),
          m_row{.place = code.placeOf(macro)}
    {
    }

    /// Nothing for the nameless entry that ends a table, and for a worm's tail, which is no
    /// species.
    std::optional<SpeciesRow> read()
    {
        const auto isTail = [](CTokens argument) { return hasConstant(argument, u"S_WORM_TAIL"); };
        if (std::ranges::any_of(m_arguments, isTail) || !readNames()) {
            return std::nullopt;
        }
        for (const SpeciesField list : {SpeciesField::Attacks, SpeciesField::Resists,
                                        SpeciesField::Conveys, SpeciesField::Traits}) {
            m_row.cells[list] = QString();
        }
        for (std::size_t place = 0; place < m_arguments.size(); ++place) {
            readArgument(place);
        }
        if (!m_row.cells.contains(SpeciesField::Size)) {
            warnings << MonsterEntry::tr("It has no SIZ(…), so its size and weight are not read.");
        }
        const EntrySlips slips = EntrySlips::of(m_macro, m_arguments, m_code.macros(), m_enums);
        errors << slips.errors;
        warnings << slips.warnings;
        return m_row;
    }

    /// Newer tables end an entry with the name of its constant.
    std::optional<QString> ownConstant() const
    {
        const CTokens last = m_arguments.back();
        const bool isNamed =
            isParameter(m_arguments.size() - 1, {u"bn"_s, u"basename"_s})
            || (m_code.macros().keptMacro(m_macro.text) == nullptr && m_arguments.size() > 1
                && isColor(m_arguments[m_arguments.size() - 2]));
        return isNamed && last.size() == 1 ? std::optional(u"PM_"_s.append(
                   last.front().constant.isEmpty() ? last.front().text : last.front().constant))
                                           : std::nullopt;
    }

    QStringList errors;
    QStringList warnings;

private:
    /// The strings in an argument. Those that stand side by side are one.
    static QStringList stringsIn(CTokens argument)
    {
        QStringList strings;
        for (bool continues = false; const CToken& token : argument) {
            const bool isString = token.kind == CToken::Kind::String;
            if (isString) {
                (continues ? strings.back() : strings.emplace_back()) += contentsOfQuoted(token);
            }
            continues = isString;
        }
        return strings;
    }

    /// One name, or that and a female one, or a male, a female and a neutral one. They may be in
    /// one argument or in several, and other strings, such as a title, may stand among them.
    bool readNames()
    {
        QStringList names = stringsIn(m_arguments.front());
        if (names.isEmpty()) {
            errors << MonsterEntry::tr("This entry has no name in quotes, and is left out.");
        }
        for (std::size_t place = 1; !names.isEmpty() && place < m_arguments.size(); ++place) {
            const bool isNextName =
                parameterAt(place).isEmpty()
                    ? std::cmp_equal(place, names.size())
                    : isParameter(place,
                                  {u"fnam"_s, u"fname"_s, u"femalename"_s, u"namf"_s, u"namn"_s});
            if (isNextName) {
                names << stringsIn(m_arguments[place]).mid(0, 1);
            }
        }
        const bool isGendered = names.size() > 1;
        m_row.cells[SpeciesField::Name] = names.value(names.size() > 2 ? 2 : 0).simplified();
        m_row.cells[SpeciesField::MaleName] = isGendered ? names[0] : QString();
        m_row.cells[SpeciesField::FemaleName] = isGendered ? names[1] : QString();
        return !m_row.cell(SpeciesField::Name).isEmpty();
    }

    void readArgument(std::size_t place)
    {
        const CTokens argument = m_arguments[place];
        const CTokens before = place > 0 ? m_arguments[place - 1] : CTokens();
        if (isLevelCall(argument, before)) {
            readLevel(argument);
        } else if (isCallOf(argument, u"SIZ")) {
            readSize(argumentsOf(argument.subspan(1)));
        } else if (isCallOf(argument, u"DEF")) {
            readDefence(argument);
        } else if (hasConstant(argument, u"AT_") || hasConstant(argument, u"AD_")) {
            readAttacks(argument);
        } else if (hasConstant(argument, u"MR_")) {
            // What it resists comes first, and may be a bare 0, just after its size.
            const bool isSecond = hasConstant(before, u"MR_")
                                  || (place > 1 && isCallOf(m_arguments[place - 2], u"SIZ")
                                      && m_enums.valueOf(before) == 0);
            m_row.cells[isSecond ? SpeciesField::Conveys : SpeciesField::Resists] =
                constantsIn(argument).join(u'|');
        } else if (hasConstant(argument, u"S_")) {
            readSymbol(argument);
        } else if (hasConstant(argument, u"G_")
                   || (isLevelCall(before, {}) && m_enums.valueOf(argument))) {
            readGeneration(argument);
        } else if (isColor(argument) || isParameter(place, {u"col"_s, u"color"_s})) {
            readColor(argument);
        } else if (isParameter(place, {u"d"_s, u"diff"_s, u"difficulty"_s})) {
            m_row.cells[SpeciesField::Difficulty] = numberIn(argument);
        } else {
            static const QRegularExpression flag(uR"(^M[0-9A-Z]_)"_s);
            addTraits(constantsIn(argument).filter(flag));
        }
    }

    /// Empty if the tree does not define the macro, or not with so many parameters.
    QStringView parameterOf(const CToken& call, std::size_t place, std::size_t count) const
    {
        const Macro* macro = m_code.macros().keptMacro(call.text);
        return macro != nullptr && macro->parameters.size() == count ? macro->parameters[place]
                                                                     : QStringView();
    }

    QStringView parameterAt(std::size_t place) const
    {
        return parameterOf(m_macro, place, m_arguments.size());
    }

    /// A bare number or string has no shape to tell it by, so its parameter's name must.
    bool isParameter(std::size_t place, const QStringList& names) const
    {
        return names.contains(parameterAt(place));
    }

    static bool isColor(CTokens argument)
    {
        return hasConstant(argument, u"CLR_") || hasConstant(argument, u"HI_");
    }

    QString numberIn(CTokens tokens) const
    {
        const std::optional<qint64> value = m_enums.valueOf(tokens);
        return value ? QString::number(*value) : spellingOf(tokens);
    }

    /// Variants put values of their own among these, so the parameters' names tell which is which.
    /// Where they do not, the usual five are known by their order.
    void readLevel(CTokens call)
    {
        using enum SpeciesField;
        const std::vector<CTokens> values = argumentsOf(call.subspan(1));
        std::map<SpeciesField, std::size_t> places;
        for (std::size_t place = 0; place < values.size(); ++place) {
            const auto meanings =
                meaningsOfHeading(parameterOf(call.front(), place, values.size()).toString());
            if (!meanings.empty() && meanings.front().field >= BaseLevel
                && meanings.front().field <= Alignment) {
                places.emplace(meanings.front().field, place);
            }
        }
        if (!places.contains(BaseLevel) || !places.contains(Speed)) {
            const bool hasDefence = std::ranges::any_of(
                m_arguments, [](CTokens each) { return isCallOf(each, u"DEF"); });
            places = {
                {BaseLevel, 0}, {Speed, 1}, {ArmorClass, 2}, {MagicResistance, 3}, {Alignment, 4}};
            if (values.size() == places.size() - 1 && hasDefence) {
                places = {{BaseLevel, 0}, {Speed, 1}, {MagicResistance, 2}, {Alignment, 3}};
            } else if (values.size() != places.size()) {
                warnings << MonsterEntry::tr(
                    "Its LVL(…) does not have the usual values, so only the level is read.");
                places = {{BaseLevel, 0}};
            }
        }
        for (const auto& [field, place] : places) {
            m_row.cells[field] = place < values.size() ? numberIn(values[place]) : QString();
        }
    }

    void readSize(const std::vector<CTokens>& values)
    {
        if (values.size() < 3) {
            return;
        }
        const auto named =
            std::ranges::find_if(values, [](CTokens value) { return hasConstant(value, u"MZ_"); });
        m_row.cells[SpeciesField::Weight] = numberIn(values[0]);
        m_row.cells[SpeciesField::Nutrition] = numberIn(values[1]);
        m_row.cells[SpeciesField::Size] =
            spellingOf(named != values.end() ? *named : values.back());
    }

    /// Each NAT_AC(…) and its like is that much armor, which counts down from 10.
    void readDefence(CTokens tokens)
    {
        qint64 armorClass = Species().armorClass;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].text.endsWith(u"_AC")) {
                const std::vector<CTokens> values = argumentsOf(tokens.subspan(at + 1));
                const std::optional<qint64> armor =
                    values.size() == 1 ? m_enums.valueOf(values[0]) : std::nullopt;
                if (!armor || std::abs(*armor) > rangeOf(SpeciesField::ArmorClass).max) {
                    m_row.cells[SpeciesField::ArmorClass] = spellingOf(tokens);
                    return;
                }
                armorClass -= *armor;
            }
        }
        m_row.cells[SpeciesField::ArmorClass] = QString::number(armorClass);
    }

    /// An attack is any brackets that begin with an AT_ and an AD_ constant, whichever macro made
    /// them. One of the two may be a bare 0.
    void readAttacks(CTokens tokens)
    {
        const auto isValueOf = [](CTokens part, QStringView family) {
            return std::ranges::none_of(part, [](const CToken& token) { return token.is(u","); })
                   && hasConstant(part, family);
        };
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const std::vector<CTokens> parts = argumentsOf(tokens.subspan(at));
            if (parts.size() < 2
                || (!isValueOf(parts[0], u"AT_") && !isValueOf(parts[1], u"AD_"))) {
                continue;
            }
            const QString kind = constantsIn(parts[0]).value(0, u"AT_NONE"_s);
            const QString damage = constantsIn(parts[1]).value(0, u"AD_PHYS"_s);
            if (kind.startsWith(u"AT_") && damage.startsWith(u"AD_") && parts.size() >= 4
                && m_enums.valueOf(parts[2]) && m_enums.valueOf(parts[3])) {
                m_row.cells[SpeciesField::Attacks] += u"ATTK(%1,%2,%3,%4) "_s.arg(
                    kind, damage, numberIn(parts[2]), numberIn(parts[3]));
            } else {
                errors << fill(
                    MonsterEntry::tr(
                        "The attack %1 is not a kind, a damage and two numbers, and is left out."),
                    spellingOf(
                        tokens.subspan(at, static_cast<std::size_t>(tokens[at].closedAfter) + 1)));
            }
            at += static_cast<std::size_t>(tokens[at].closedAfter);
        }
    }

    /// The tree has the letter of the class S_DOG as DEF_DOG.
    void readSymbol(CTokens argument)
    {
        const QString symbol = constantsIn(argument).value(0);
        const QString letterName = u"DEF_"_s + symbol.mid(2);
        const std::optional<qint64> letter = m_enums.valueOf(
            m_code.macros()
                .bodyOf(letterName)
                .value_or(std::vector{CToken{.text = letterName, .kind = CToken::Kind::Name}}));
        if (letter == ghostSymbol) {
            m_row.cells[SpeciesField::Symbol] = text::toText(ghostSymbolWord);
        } else if (letter > ' ' && letter <= '~') {
            m_row.cells[SpeciesField::Symbol] = QChar(static_cast<char16_t>(*letter));
        } else if (GameConstants::isKnown(symbol)) {
            m_row.cells[SpeciesField::Symbol] = symbol;
        } else {
            warnings << fill(MonsterEntry::tr("The tree has no %1, so its symbol is not read."),
                             letterName);
        }
    }

    /// Its frequency is in the lowest bits. The flags count as 0, since the tree may lack their
    /// header.
    void readGeneration(CTokens argument)
    {
        std::vector<CToken> withoutFlags(argument.begin(), argument.end());
        for (CToken& token : withoutFlags) {
            if (token.name().startsWith(u"G_") && token.kind != CToken::Kind::Mark) {
                token.text = u"0";
                token.kind = CToken::Kind::Number;
            }
        }
        const std::optional<qint64> bits = m_enums.valueOf(withoutFlags);
        m_row.cells[SpeciesField::Frequency] =
            bits ? QString::number(*bits & rangeOf(SpeciesField::Frequency).max)
                 : spellingOf(withoutFlags);
        addTraits(constantsIn(argument).filter(u"G_"_s));
    }

    void readColor(CTokens argument)
    {
        // Ports number the named colours differently, so a name says more than its value.
        const QString name = constantsIn(argument).value(0);
        m_row.cells[SpeciesField::Color] =
            name.startsWith(u"CLR_") && GameConstants::isKnown(name) ? name : numberIn(argument);
    }

    void addTraits(const QStringList& flags)
    {
        for (const QString& flag : flags) {
            m_row.cells[SpeciesField::Traits] += flag + u'|';
        }
    }

    const Preprocessor& m_code;
    const EnumValues& m_enums;
    const CToken& m_macro;
    std::vector<CTokens> m_arguments;
    SpeciesRow m_row;
};

} // namespace

int MonsterEntry::levelCallsIn(const std::vector<CTokens>& arguments)
{
    int calls = 0;
    for (CTokens before; const CTokens argument : arguments) {
        calls += isLevelCall(argument, std::exchange(before, argument)) ? 1 : 0;
    }
    return calls;
}

MonsterEntry MonsterEntry::read(const CToken& macro, std::vector<CTokens> arguments,
                                const Preprocessor& code, const EnumValues& enums)
{
    EntryReader reader(code, enums, macro, std::move(arguments));
    std::optional<SpeciesRow> row = reader.read();
    return {std::move(row), reader.ownConstant().value_or(QString()), reader.errors,
            reader.warnings};
}

} // namespace grownups::io
