#include "text/glossary.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace grownups::text {

namespace {

struct Term {
    QString spellings; ///< Separated by "|". A long one may also be part of a longer word.
    QString explanation;
};

std::vector<Term> allTerms()
{
    return {
        {Glossary::tr("HP|hit point", "spellings"),
         Glossary::tr("HP (hit points): how much harm a monster can take. Kills raise its maximum "
                      "HP, and enough HP bring a new level.")},
        {Glossary::tr("base level", "spellings"),
         Glossary::tr("Base level: the usual level of a species. A young monster takes this form "
                      "when it reaches that level.")},
        {Glossary::tr("cap|caps", "spellings"),
         Glossary::tr(
             "Cap: the highest level that kills can bring a monster to, through all its forms.")},
        {Glossary::tr("threshold", "spellings"),
         Glossary::tr(
             "Threshold: the maximum HP that a monster must pass to gain its next level.")},
        {Glossary::tr("par", "spellings"),
         Glossary::tr(
             "Par: in FIQHack, the maximum HP that a species is expected to have at a level.")},
        {Glossary::tr("credit|credits", "spellings"),
         Glossary::tr("Credit: in FIQHack, one roll for HP. A kill in melee gives two.")},
        {Glossary::tr("hit die", "spellings"),
         Glossary::tr("Hit die: the die that a newborn rolls for the HP of each of its levels.")},
        {Glossary::tr("form|forms", "spellings"),
         Glossary::tr("Form: one stage of growing up, such as kitten, housecat or large cat. Each "
                      "is a species of its own.")},
        {Glossary::tr("victim", "spellings"),
         Glossary::tr("Victim: the monster that is killed. The higher its level, the more HP the "
                      "kill can give.")},
        {Glossary::tr("wraith", "spellings"),
         Glossary::tr("Wraith: a ghostly monster. Eating its corpse gives a whole level at once, "
                      "even past the cap.")},
        {Glossary::tr("potion", "spellings"),
         Glossary::tr("Level potion: the potion of gain level. It gives a whole level at once, but "
                      "only some monsters can drink.")},
        {Glossary::tr("royal jelly", "spellings"),
         Glossary::tr("Royal jelly: a food that turns a killer bee into a queen, in the games that "
                      "have that rule.")},
        {Glossary::tr("genocid|wiped", "spellings"),
         Glossary::tr("Wiped out, or genocided: a scroll can remove a species from the game. A "
                      "monster that grows into it dies.")},
        {Glossary::tr("depth", "spellings"),
         Glossary::tr(
             "Depth: how many floors down the dungeon is. Deeper floors have stronger monsters.")},
        {Glossary::tr("hero", "spellings"),
         Glossary::tr("Hero: the player's own character. Monsters are born stronger as the hero's "
                      "level rises.")},
        {Glossary::tr("pet|pets|tame", "spellings"),
         Glossary::tr("Pet: a tame monster that follows the hero and fights on their side.")},
        {Glossary::tr("armor", "spellings"),
         Glossary::tr(
             "Armor class: how hard a monster is to hit. In the game a lower number is better.")},
        {Glossary::tr("difficulty", "spellings"),
         Glossary::tr("Difficulty: the game's rating of a species, which decides how deep it first "
                      "turns up.")},
        {Glossary::tr("intrinsic", "spellings"),
         Glossary::tr(
             "Intrinsic: a lasting power of the hero's, such as speed or resistance to fire.")},
        {Glossary::tr("Sokoban", "spellings"),
         Glossary::tr(
             "Sokoban: a branch of the dungeon with boulder puzzles and rules of its own.")},
        {Glossary::tr("engulf", "spellings"),
         Glossary::tr("Engulfing: some monsters swallow others whole, unless those are too big.")},
        {Glossary::tr("experience", "spellings"),
         Glossary::tr("Experience: the points that the hero earns for a kill.")},
        {Glossary::tr("extinct", "spellings"),
         Glossary::tr("Extinct: so many of a species have been born that the game makes no more.")},
        {Glossary::tr("cancelled", "spellings"),
         Glossary::tr("Cancelled: robbed of its special powers, by a wand or a spell.")},
        {Glossary::tr("Sunsword", "spellings"),
         Glossary::tr("Sunsword: a shining sword, whose light hurts gremlins.")},
    };
}

/// Where the term first occurs, or -1. "Cap" must not be found in "captain".
qsizetype placeOf(const Term& term, const QString& words)
{
    constexpr qsizetype longestWholeWord = 5;
    QStringList patterns;
    for (const QString& spelling : term.spellings.split(u'|')) {
        const QString escaped = QRegularExpression::escape(spelling);
        patterns << (spelling.size() <= longestWholeWord ? u"(?<![a-z])%1(?![a-z])"_s.arg(escaped)
                                                         : escaped);
    }
    return words.indexOf(
        QRegularExpression(patterns.join(u'|'), QRegularExpression::CaseInsensitiveOption));
}

} // namespace

QString Glossary::explain(const QString& words)
{
    std::map<qsizetype, QString> found;
    for (const Term& term : allTerms()) {
        if (const qsizetype place = placeOf(term, words); place >= 0) {
            found.emplace(place, term.explanation);
        }
    }
    QStringList lines;
    for (const auto& [place, explanation] : found) {
        lines << explanation;
    }
    return lines.join(u"\n\n");
}

} // namespace grownups::text
