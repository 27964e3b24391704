#include "io/species/species_cells.h"

#include "core/overloaded.h"
#include "core/species/names.h"
#include "io/arguments.h"
#include "io/limits.h"
#include "text/species/word_list.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

template <WordEnum E>
std::optional<E> wordIn(const QString& typed)
{
    static const QHash<QString, E> words = [] {
        QHash<QString, E> all;
        for (const E value : allOf<E>()) {
            all.insert(SpeciesCells::folded(text::keyOf(value)), value);
        }
        return all;
    }();
    const auto found = words.constFind(SpeciesCells::folded(typed));
    return found == words.cend() ? std::nullopt : std::optional(*found);
}

template <WordEnum E>
E requireWord(const QString& typed)
{
    if (const auto word = wordIn<E>(typed)) {
        return *word;
    }
    throw InputError(fill(SpeciesCells::tr("\"%1\" is not one of %2."), typed,
                          Arguments::choices<E>().join(u", ")));
}

bool meansNothing(const QString& cell)
{
    return cell.isEmpty() || cell == u"-" || cell == u"–"
           || cell.compare(u"none", Qt::CaseInsensitive) == 0;
}

/// The vocabulary's own spelling of what was typed.
template <class Known>
std::optional<QString> listedWord(const QString& typed)
{
    const text::WordList& list = text::WordList::of<Known>();
    if (list.contains(typed)) {
        return typed;
    }
    static const QHash<QString, QString> spellings = [&list] {
        QHash<QString, QString> all;
        for (const QString& word : list.words()) {
            all.insert(SpeciesCells::folded(word), word);
        }
        return all;
    }();
    const auto found = spellings.constFind(SpeciesCells::folded(typed));
    return found == spellings.cend() ? std::nullopt : std::optional(*found);
}

/// A listed word, or else a new one if it is fit to be a word.
template <class Known>
std::optional<Word<Known>> openWord(const QString& typed, SpeciesCells::Reading& reading)
{
    if (const std::optional<QString> listed = listedWord<Known>(typed)) {
        return Word<Known>(listed->toStdString());
    }
    static const QRegularExpression plainWord(uR"(^\pL[\pL\pN_-]*$)"_s);
    if (typed.size() > longestWord || !typed.contains(plainWord) || meansNothing(typed)) {
        return std::nullopt;
    }
    reading.newWords << typed;
    return Word<Known>(typed.toLower().left(longestWord).toStdString());
}

template <class Known>
Word<Known> requireOpenWord(const QString& typed, SpeciesCells::Reading& reading)
{
    if (const auto word = openWord<Known>(typed, reading)) {
        return *word;
    }
    throw InputError(
        fill(SpeciesCells::tr("\"%1\" is not a word of at most %2 letters, digits and hyphens."),
             typed, static_cast<int>(longestWord)));
}

/// The longest listed run of words wins, so that "eats metal" is one trait.
template <class Known>
WordSet<Known> wordsIn(const QString& cell, SpeciesCells::Reading& reading)
{
    static const QRegularExpression marks(uR"([,;/|])"_s);
    constexpr qsizetype longestRun = 4;
    WordSet<Known> set;
    for (const QString& phrase : meansNothing(cell) ? QStringList() : cell.split(marks)) {
        const QStringList words = phrase.simplified().split(u' ', Qt::SkipEmptyParts);
        for (qsizetype at = 0; at < words.size();) {
            qsizetype length = 1;
            // A word with a hyphen is whole already, so no run includes one.
            const auto isBare = [&](qsizetype place) {
                return place < words.size() && !words[place].contains(u'-');
            };
            while (length < longestRun && isBare(at) && isBare(at + length)) {
                ++length;
            }
            while (length > 1 && !listedWord<Known>(words.mid(at, length).join(QString()))) {
                --length;
            }
            if (const auto word = openWord<Known>(words.mid(at, length).join(QString()), reading)) {
                set.set(*word);
            } else {
                reading.unreadableWords << words[at];
            }
            at += length;
        }
    }
    return set;
}

} // namespace

QString SpeciesCells::folded(const QString& words)
{
    QString letters;
    letters.reserve(words.size());
    for (const QChar letter : words) {
        if (letter.isLetterOrNumber()) {
            letters += letter.toLower();
        }
    }
    return letters.replace(u"grey"_s, u"gray"_s).replace(u"colour"_s, u"color"_s);
}

bool SpeciesCells::clearsWhenEmpty(SpeciesField field)
{
    return field >= SpeciesField::FixedHp || field == SpeciesField::MaleName
           || field == SpeciesField::FemaleName;
}

std::string SpeciesCells::name(const QString& cell)
{
    if (cell.size() > longestName) {
        throw InputError(
            fill(tr("A name has at most %1 characters."), static_cast<int>(longestName)));
    }
    if (!cell.isEmpty() && foldName(cell.toStdString()).empty()) {
        throw InputError(fill(tr("\"%1\" is no name."), cell));
    }
    return cell.toStdString();
}

int SpeciesCells::number(QString cell, Range range)
{
    bool isPlain = false;
    if (const int number = cell.toInt(&isPlain); isPlain && range.contains(number)) {
        return number;
    }
    // Spreadsheets write 4 as "4,0" and 1450 as "1,450" or "1.450".
    static const QRegularExpression whole(uR"(^([-+]?[0-9]{1,9})(?:[.,](0*))?$)"_s);
    static const QRegularExpression grouped(
        uR"(^([-+]?[1-9][0-9]{0,2})[.,' ]([0-9]{3})(?:[.,]0{1,2})?$)"_s);
    cell.replace(u'−', u'-');
    const QRegularExpressionMatch asWhole = whole.match(cell);
    const QRegularExpressionMatch asGrouped = grouped.match(cell);
    const int plain = asWhole.captured(1).toInt();
    const int thousands = (asGrouped.captured(1) + asGrouped.captured(2)).toInt();
    const bool plainFits = asWhole.hasMatch() && range.contains(plain);
    const bool thousandsFit = asGrouped.hasMatch() && range.contains(thousands);
    if (plainFits && thousandsFit) {
        throw InputError(fill(tr("\"%1\" could be %2 or %3. Write it without a separator."), cell,
                              plain, thousands));
    }
    if (!plainFits && !thousandsFit) {
        throw InputError(
            fill(tr("\"%1\" is not a whole number from %2 to %3."), cell, range.min, range.max));
    }
    return plainFits ? plain : thousands;
}

Attacks SpeciesCells::attacks(const QString& cell, Reading& reading)
{
    static const QRegularExpression aroundColons(uR"( ?: ?)"_s);
    static const QRegularExpression gaps(uR"([\s,;|]+)"_s);
    static const QRegularExpression attack(uR"(^([^:]+):([^:]+):([0-9]{1,3})[dD]([0-9]{1,3})$)"_s);
    Attacks attacks;
    for (const QString& word :
         meansNothing(cell)
             ? QStringList()
             : QString(cell).replace(aroundColons, u":"_s).split(gaps, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch parts = attack.match(word);
        if (!parts.hasMatch()) {
            throw InputError(fill(tr("\"%1\" is not an attack such as bite:physical:1d6."), word));
        }
        if (attacks.size() == maxAttacks) {
            throw InputError(
                fill(tr("A species has at most %1 attacks."), static_cast<int>(maxAttacks)));
        }
        attacks.push_back({requireOpenWord<AttackKind>(parts.captured(1), reading),
                           requireOpenWord<Damage>(parts.captured(2), reading),
                           number(parts.captured(3), attackDiceRange),
                           number(parts.captured(4), attackDiceRange)});
    }
    return attacks;
}

Fraction SpeciesCells::hpScale(const QString& cell)
{
    if (meansNothing(cell)) {
        return Species().hpScale;
    }
    const QString below = cell.section(u'/', 1).trimmed();
    return {number(cell.section(u'/', 0, 0).trimmed(), hpFactorRange),
            cell.contains(u'/') ? number(below, {1, hpFactorRange.max}) : 1};
}

HpGrowth SpeciesCells::hpGrowth(const QString& cell)
{
    static const QRegularExpression gaps(uR"([\s,;]+)"_s);
    if (meansNothing(cell)) {
        return {};
    }
    const QStringList parts = cell.split(gaps, Qt::SkipEmptyParts);
    if (parts.size() != 4) {
        throw InputError(fill(tr("\"%1\" is not four numbers such as 4 5 4 9: the start, the rate, "
                                 "the ceiling's rate and the rate at home."),
                              cell));
    }
    return {number(parts[0], hpFactorRange), number(parts[1], hpFactorRange),
            number(parts[2], hpFactorRange), number(parts[3], hpFactorRange)};
}

SpeciesCells::Reading SpeciesCells::read(SpeciesField field, const QString& cell,
                                         const FindSpecies& find)
{
    constexpr qsizetype longestCell = 4000;
    if (cell.size() > longestCell) {
        throw InputError(tr("The cell is too long."));
    }
    Reading reading;
    reading.value = std::visit<FieldValue>(
        Overloaded{
            [&](int) {
                return field == SpeciesField::FixedHp
                           ? number(cell.isEmpty() ? u"0"_s : cell, rangeOf(field).including(0))
                           : number(cell, rangeOf(field));
            },
            [&](char) {
                if (folded(cell) == text::toText(ghostSymbolWord)) {
                    return ghostSymbol;
                }
                if (cell.size() != 1 || cell.front() <= u' ' || cell.front() > u'~') {
                    throw InputError(
                        fill(tr("\"%1\" is not one ASCII character, or \"ghost\"."), cell));
                }
                return cell.front().toLatin1();
            },
            [&](const std::string&) {
                return field == SpeciesField::Name || cell.size() > longestName
                           ? name(cell)
                           : cell.toStdString();
            },
            [&]<WordEnum E>(E) { return requireWord<E>(cell); },
            [&](const NextForm&) {
                const NextForm form = cell.isEmpty() ? NextForm() : find(cell);
                if (!form && !meansNothing(cell)) {
                    throw InputError(fill(tr("There is no species called \"%1\"."), cell));
                }
                return form;
            },
            [&](const Attacks&) { return attacks(cell, reading); },
            [&](Fraction) { return hpScale(cell); },
            [&](const HpGrowth&) { return hpGrowth(cell); },
            [&]<class E>(const WordSet<E>&) { return wordsIn<E>(cell, reading); },
        },
        fieldOf({}, field));
    return reading;
}

} // namespace grownups::io
