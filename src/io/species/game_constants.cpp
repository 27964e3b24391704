#include "io/species/game_constants.h"

#include "core/species/names.h"
#include "io/limits.h"
#include "io/safe_file.h"
#include "io/species/sheet.h"
#include "text/fill.h"
#include "text/species/word_list.h"

#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

/// Variants sort their flags into families of their own, such as MM_FLY for M1_FLY. So a flag is
/// also looked up under this prefix, which stands for any family.
constexpr QStringView anyFamily = u"M*_";

bool isFlag(const QString& constant)
{
    static const QRegularExpression flag(uR"(^M[0-9A-QT-Y*]_)"_s);
    return constant.contains(flag);
}

QString inAnyFamily(const QString& flag)
{
    return anyFamily.toString() + flag.mid(anyFamily.size());
}

struct ConstantTable {
    QStringList names; ///< In the file's order.
    QHash<QString, QString> words;
};

const ConstantTable& constantTable()
{
    static const ConstantTable table = [] {
        ConstantTable all;
        const std::vector<SheetRow> rows =
            Sheet::readPlainTsv(SafeFile::read(u":/constants.tsv"_s));
        for (const SheetRow& row : std::span(rows).subspan(1)) {
            const QString& name = row.cells.front();
            all.names << name;
            all.words.insert(name, row.cells.value(1));
            if (isFlag(name) && !all.words.contains(inAnyFamily(name))) {
                all.words.insert(inAnyFamily(name), row.cells.value(1));
            }
        }
        return all;
    }();
    return table;
}

std::optional<QString> wordsOfConstant(const QString& constant)
{
    const QHash<QString, QString>& words = constantTable().words;
    const auto found = words.constFind(
        words.contains(constant) || !isFlag(constant) ? constant : inAnyFamily(constant));
    return found == words.cend() ? std::nullopt : std::optional(*found);
}

/// Replaces each match with what `replacement` makes of it.
template <class Replacement>
QString replaceEach(const QString& cell, const QRegularExpression& pattern, Replacement replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(cell)) {
        result += cell.mid(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + cell.mid(done);
}

const QRegularExpression& constantPattern()
{
    static const QRegularExpression pattern(uR"(\b[A-Z][A-Z0-9]*+_[A-Z0-9_]++\b)"_s);
    return pattern;
}

/// Narrower, since a list may also have the product's own words in capitals, as ALWAYS_HOSTILE.
const QRegularExpression& flagPattern()
{
    static const QRegularExpression pattern(uR"(\b(?:G|M[A-Z0-9][0-9]?)_[A-Z0-9_]++\b)"_s);
    return pattern;
}

GameConstants::Translation attacksInPlainWords(const QString& cell)
{
    static const QRegularExpression attack(
        uR"((?:\b\w++ ?\(|\{) ?(AT_\w++) ?, ?(AD_\w++) ?, ?(\d++) ?, ?(\d++)[^(){}]*+[)}])"_s);
    static const QRegularExpression wrapping(uR"(\bNO_ATTK\b|^A ?\(|\)$)"_s);
    GameConstants::Translation result;
    const auto wordFor = [&result](const QString& constant) {
        const std::optional<QString> word = wordsOfConstant(constant);
        if (!word) {
            result.unknown << constant;
        }
        return word.value_or(u"exotic"_s);
    };
    result.cell = replaceEach(cell, attack, [&](const QRegularExpressionMatch& parts) {
                      const QString kind = wordFor(parts.captured(1));
                      const QString plain = u"%1:%2:%3d%4"_s.arg(
                          kind, wordFor(parts.captured(2)), parts.captured(3), parts.captured(4));
                      // That is how the games fill an unused place.
                      return plain == u"passive:physical:0d0" ? QString() : plain;
                  }).remove(wrapping);
    return result;
}

GameConstants::Translation flagsInPlainWords(const QString& cell)
{
    static const QRegularExpression noFlag(uR"((?<![^ |(])0L?(?![^ |)]))"_s);
    static const QRegularExpression brackets(uR"([()])"_s);
    GameConstants::Translation result;
    result.cell = replaceEach(
        QString(cell).remove(noFlag), flagPattern(), [&](const QRegularExpressionMatch& name) {
            const std::optional<QString> words = wordsOfConstant(name.captured());
            if (!words) {
                result.unknown << name.captured();
            }
            return u'|' + words.value_or(QString()).replace(u' ', u'|') + u'|';
        });
    if (cell.contains(flagPattern())) {
        result.cell.remove(brackets);
    }
    return result;
}

/// The games keep the frequency among flags, which are read as traits.
QString frequencyAmongFlags(const QString& cell)
{
    static const QRegularExpression marks(uR"([()| ])"_s);
    const QString number = QString(cell).remove(constantPattern()).remove(marks);
    return number.isEmpty() ? u"0"_s : number;
}

/// Of a colour beyond the first sixteen of a terminal's 256: red, green and blue, from 0 to 5.
std::array<int, 3> shadesOfNumber(int number)
{
    constexpr int firstMixed = 16;
    constexpr int firstGray = 232;
    const int mixed = number - firstMixed;
    const int gray = (number - firstGray) / 4;
    return number < firstGray ? std::array{mixed / 36, mixed / 6 % 6, mixed % 6}
                              : std::array{gray, gray, gray};
}

Color colorOfNumber(int number)
{
    // The games leave the number between gray and orange unused.
    if (number <= static_cast<int>(enumCount<Color>)) {
        return static_cast<Color>(number < static_cast<int>(Color::Orange) ? number : number - 1);
    }
    // The mixed colour that looks most like each named one.
    constexpr std::array<int, enumCount<Color>> likeNamed{16,  160, 28,  136, 20,  128, 37, 145,
                                                          208, 82,  227, 69,  207, 87,  231};
    const auto distanceTo = [shades = shadesOfNumber(number)](int other) {
        return std::transform_reduce(shades.begin(), shades.end(), shadesOfNumber(other).begin(), 0,
                                     std::plus(), [](int a, int b) { return (a - b) * (a - b); });
    };
    return static_cast<Color>(std::ranges::min_element(likeNamed, {}, distanceTo)
                              - likeNamed.begin());
}

std::optional<QString> wordForNumber(SpeciesField field, const QString& cell)
{
    constexpr Range colorNumbers{0, 255};
    constexpr int giganticNumber = 7;
    bool isNumber = false;
    const int number = cell.toInt(&isNumber);
    if (isNumber && field == SpeciesField::Color && colorNumbers.contains(number)) {
        return text::keyOf(colorOfNumber(number));
    }
    if (isNumber && field == SpeciesField::Size
        && (number == giganticNumber || Range{0, static_cast<int>(Size::Huge)}.contains(number))) {
        return text::keyOf(std::min(static_cast<Size>(number), Size::Gigantic));
    }
    return std::nullopt;
}

} // namespace

GameConstants::Translation GameConstants::inPlainWords(SpeciesField field, const QString& cell)
{
    using enum SpeciesField;
    if (const std::optional<QString> word = wordForNumber(field, cell)) {
        return {*word};
    }
    if (field == Resists || field == Conveys || field == Traits) {
        return cell.contains(u'_') || cell.contains(u'0') ? flagsInPlainWords(cell)
                                                          : Translation{cell};
    }
    if (!cell.contains(u'_') || field <= FemaleName
        || std::ranges::count(nextFormFields, field) > 0) {
        return {cell};
    }
    if (field == Attacks) {
        return attacksInPlainWords(cell);
    }
    if (field == Frequency) {
        return {frequencyAmongFlags(cell)};
    }
    // A colour can be joined with a style, such as underlining.
    return {wordsOfConstant(field == Color ? namesIn(cell).value(0) : cell).value_or(cell)};
}

bool GameConstants::isKnown(const QString& constant)
{
    return wordsOfConstant(constant).has_value();
}

QStringList GameConstants::namesIn(const QString& cell)
{
    QStringList names;
    if (cell.contains(u'_')) {
        for (const QRegularExpressionMatch& name : constantPattern().globalMatch(cell)) {
            names << name.captured();
        }
    }
    return names;
}

QStringList GameConstants::flagsIn(const QString& cell)
{
    return namesIn(cell).filter(flagPattern());
}

std::optional<QString> GameConstants::nearest(const QString& constant)
{
    std::vector<std::string> family;
    for (const QString& name : constantTable().names) {
        if (name.startsWith(familyOf(constant))) {
            family.push_back(name.toStdString());
        }
    }
    const std::optional<std::string> near =
        nearestWord(constant.left(longestWord).toStdString(), family);
    return near ? std::optional(text::toText(*near)) : std::nullopt;
}

QString GameConstants::familyOf(const QString& constant)
{
    return constant.left(constant.indexOf(u'_') + 1);
}

Traits GameConstants::traitsCoveredBy(const QSet<QString>& flags)
{
    QSet<QString> families;
    QStringList words;
    for (const QString& flag : flags) {
        families << familyOf(flag);
        words << wordsOfConstant(flag).value_or(QString());
    }
    for (const QString& name : constantTable().names) {
        if (families.contains(familyOf(name))) {
            words << constantTable().words[name];
        }
    }
    return text::wordSetOf<Trait>(words.join(u' ').split(u' ', Qt::SkipEmptyParts));
}

QString GameConstants::constantFor(const QString& word, const QStringList& prefixes,
                                   const QSet<QString>& preferred)
{
    const auto fits = [&](const QString& name) {
        return std::ranges::any_of(prefixes,
                                   [&](const QString& each) { return name.startsWith(each); })
               && wordsOfConstant(name) == word;
    };
    // The table has the usual constant for a word before the rare ones.
    QStringList listed;
    std::ranges::copy_if(constantTable().names, std::back_inserter(listed), fits);
    if (const auto both = std::ranges::find_if(
            listed, [&](const QString& name) { return preferred.contains(name); });
        both != listed.end()) {
        return *both;
    }
    QStringList used;
    std::ranges::copy_if(preferred, std::back_inserter(used), fits);
    used.sort();
    return (used + listed).value(0).replace(anyFamily.toString(), u"M2_"_s);
}

} // namespace grownups::io
