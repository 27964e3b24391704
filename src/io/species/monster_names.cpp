#include "io/species/monster_names.h"

#include "text/fill.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;

Naming MonsterNames::read(const QString& words, bool isTame) const
{
    static const QRegularExpression shape(
        u"^(?<article>(?:[Yy]our|[Tt]he|[Aa]n?) )?"
        u"(?<adjectives>(?:(?:[Ii]nvisible|[Ss]addled|[Bb]arded|tame|peaceful|poor|renegade"
        u"|guardian(?= Angel)) )*)"
        u"(?<kind>.*?)(?: (?:called|named) (?<name>.*)| - .*)?$"_s);
    static const QRegularExpression ghost(u"^(.*)'s? (ghost|shade)$"_s);
    // A copy from a terminal can have lost its spaces.
    static const QRegularExpression joinedArticle(u"^(?:your|the)(?=[^ ])"_s);
    if (words.contains(joinedArticle)) {
        if (Naming naming = read(QString(words).replace(joinedArticle, u"the "_s), isTame);
            naming.species) {
            return naming;
        }
    }
    const QRegularExpressionMatch parts = shape.match(words);
    const QString kind = parts.captured(u"kind");
    const bool isDecorated = parts.capturedLength(u"adjectives") > 0;
    const bool hasArticle = parts.hasCaptured(u"article");
    if (const auto dead = ghost.match(kind); dead.hasMatch()) {
        return {m_index.find(dead.captured(2).toStdString()), dead.captured(1)};
    }
    if (const auto priest = findPriest(kind, hasArticle)) {
        return {priest, parts.captured(u"name")};
    }
    // An adjective may be part of a species' name, as in "invisible stalker".
    std::optional<NamedSpecies> species =
        m_index.find((parts.captured(u"adjectives") + kind).toStdString());
    species = species ? species : findKind(kind);
    // An adjective gives even a given name an article: "the saddled Bob".
    const bool mayBeName = !hasArticle || (isDecorated && !kind.isEmpty() && !kind[0].isLower());
    if (species && mayBeName && !parts.hasCaptured(u"name")) {
        const Species& found = m_game[species->id];
        const bool isTitle = found.is(Trait::ProperName) || found.is(Trait::Unique);
        if (hasArticle ? !kind.startsWith(text::toText(found.name)) : isTame || !isTitle) {
            species.reset();
        }
    }
    if (species || parts.hasCaptured(u"name")) {
        return {species, parts.captured(u"name")};
    }
    if (hasArticle && !isDecorated) {
        // A status line has no capital on its own article, so "The Beast" is a given name.
        return {{}, isTame && words[0].isUpper() ? words : QString()};
    }
    return {{}, words.mid(parts.capturedStart(u"kind"))};
}

/// A god's servant has the god's name after its own: "hell hound of Set". Adjectives are left here
/// only if they have lost their spaces.
std::optional<NamedSpecies> MonsterNames::findKind(const QString& kind) const
{
    static const QRegularExpression extras(
        u"^(?:(?:invisible|saddled|barded|tame|peaceful|poor|renegade|guardian) ?)+| of .*$"_s);
    const std::optional<NamedSpecies> whole = findAfterPrefixes(kind);
    return whole ? whole : findAfterPrefixes(QString(kind).remove(extras));
}

std::optional<NamedSpecies> MonsterNames::findPriest(const QString& kind, bool hasArticle) const
{
    static const QRegularExpression priest(u"(high ?)?priest(ess)? ?of ?."_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch cleric = priest.match(kind);
    if (!cleric.hasMatch()
        || (cleric.capturedStart() > 0 && (!hasArticle || m_game.statusPrefixes->empty()))) {
        return std::nullopt;
    }
    const auto species =
        counterpartIn(m_game, cleric.captured(1).isEmpty() ? "aligned priest" : "high priest",
                      classicGame, Sex::Male, m_renames);
    return species ? std::optional(
               NamedSpecies{species->id, cleric.captured(2).isEmpty() ? Sex::Male : Sex::Female})
                   : std::nullopt;
}

/// The whole name is tried first, and then what is left as each prefix goes. One game prints no
/// space after one of them, so spaces do not count.
std::optional<NamedSpecies> MonsterNames::findAfterPrefixes(const QString& kind) const
{
    static const QRegularExpression heads(uR"(\d+-headed ?)"_s);
    std::string rest = foldName(QString(kind).remove(heads).toStdString());
    std::optional<NamedSpecies> found = m_index.find(kind.toStdString());
    found = found ? found : m_index.find(rest);
    while (!found) {
        std::size_t longest = 0;
        for (const std::string& prefix : *m_game.statusPrefixes) {
            if (const std::string folded = foldName(prefix); rest.starts_with(folded)) {
                longest = std::max(longest, folded.size());
            }
        }
        if (longest == 0) {
            break;
        }
        found = m_index.find(rest.erase(0, longest));
    }
    return found;
}

} // namespace grownups::io
