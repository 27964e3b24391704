#include "io/pets/message.h"

#include "io/limits.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

struct Shape {
    Message::Kind kind;
    QRegularExpression pattern;
};

/// The first that fits counts. WHO stands for the subject, and WHOM for the object.
std::vector<Shape> makeShapes()
{
    using enum Message::Kind;
    const auto shape = [](Message::Kind kind, QString pattern) {
        pattern.replace(u"WHOM"_s, uR"((?<object>(?:the |your |\p{Lu}).*?|it))"_s)
            .replace(u"WHO"_s, u"(?<subject>.+?)"_s)
            .replace(u"YOU"_s, u"(?:You|Ye)"_s);
        return Shape{kind, QRegularExpression(u"^(?:"_s + pattern + u")[.!]*$"_s)};
    };
    return {
        shape(Status, uR"((?i)(?<object>Status ?o[f'’] ?(?:WHO ?\([a-z, ]+\) ?:)?.*))"_s),
        shape(HallucinationBegins, u"Everything (?:looks|feels) so cosmic"_s),
        shape(HallucinationEnds, u"Everything (?:looks|feels) SO boring now"_s),
        shape(HeroLevel, uR"(Welcome (?:back )?to experience level (?<object>\d\d?))"_s),
        shape(Noises, u"YOU hear some noises.*"_s),
        shape(SadFeeling, u"YOU have a (?:peculiarly )?sad feeling.*"_s),
        shape(ActOfPet, u"YOU (?:swap places with|displaced?) WHO"_s),
        shape(FightWithHero, u"YOU (?:just )?(?:hit|miss|smite|kill|destroy) WHO"_s),
        shape(Other, u"YOU .*"_s),
        shape(Death, u"WHO (?:(?:is|be) (?:killed|destroyed|scuttled|sunk|cut down)"
                     u"|turns to stone)"_s),
        shape(Death, u"As WHO (?:grows up into|becomes) .*, \\w+ (?:dies|expires)"_s),
        shape(Wraith,
              u"WHO (?:eats|devours) (?:an?|the) (?:[a-z ]+ )?wraith corpse(?: named .*)?"_s),
        shape(Jelly, u"WHO (?:eats|devours) (?:an?|the) (?:[a-z ]+ )?lump of royal jelly.*"_s),
        shape(Potion, u"WHO seems more experienced"_s),
        shape(ActOfPet, u"WHO (?:(?:eats|devours) .+|(?:is|be) in the way"
                        u"|(?:moves only|steps) reluctantly.*|(?:is|be) confused from hunger)"_s),
        shape(Carrying, u"WHO (?:picks up|drops) .+"_s),
        shape(Drain, u"WHO (?:suddenly seems|becomes) weaker"_s),
        shape(GrowingUp, u"WHO (?:grows up into|becomes|changes into) (?<object>an? .+?)"_s),
        shape(Polymorph, u"WHO turns into an? .+"_s),
        shape(Miss, u"WHO (?:just |jus' |barely )?misses WHOM"_s),
        shape(Hit, u"WHO(?:'s? tentacles suck| [a-z]+s) WHOM"_s),
        shape(FightWithHero,
              u"WHO (?:just |jus' )?(?:bites|hits|misses|kicks|claws|stings|butts)"_s),
    };
}

} // namespace

Message Message::read(const QString& sentence)
{
    static const std::vector<Shape> shapes = makeShapes();
    const QString start = sentence.left(longestMessage);
    for (const auto& [kind, pattern] : shapes) {
        if (const QRegularExpressionMatch match = pattern.match(start); match.hasMatch()) {
            return {kind, match.captured(u"subject"), match.captured(u"object")};
        }
    }
    return {};
}

} // namespace grownups::io
