#include "text/body/verdict_text.h"

#include "text/body/body_text.h"
#include "text/fill.h"

#include <QHash>

namespace grownups::text {

QString VerdictText::heading(BodyTopic topic)
{
    return std::array{tr("Changes as it grows up"),
                      tr("Getting about"),
                      tr("Armor"),
                      tr("Carrying"),
                      tr("In a fight"),
                      tr("Turned to stone")}
        .at(static_cast<std::size_t>(topic));
}

QString VerdictText::question(BodyQuestion question)
{
    return entryFor(
        question,
        std::array{tr("Weight that it can carry"), tr("Weight that a hero in this form can carry"),
                   tr("Is a large target for weapons"), tr("Slips out of body armor"),
                   tr("Bursts out of body armor"), tr("Can wear a suit of armor"),
                   tr("Can wear a shirt"), tr("Can wear a cloak"), tr("Can wear a mummy wrapping"),
                   tr("Can wear a soft hat"), tr("Can be saddled"), tr("Gets through iron bars"),
                   tr("Fits through a diagonal gap"), tr("Can be swallowed whole"),
                   tr("Falls through holes"), tr("Its statue can hide a book"),
                   tr("Its statue fits in a box")});
}

QString VerdictText::sizeLimit(BodyQuestion question, Size size)
{
    switch (question) {
    case BodyQuestion::SlipsOut:
        return size < Size::Medium ? tr("it is small or tiny")
                                   : tr("it is solid, and medium or bigger");
    case BodyQuestion::LargeTarget:
    case BodyQuestion::BreaksOut:
    case BodyQuestion::Squeezes:
    case BodyQuestion::StatueFitsContainer:
        return size < Size::Large ? tr("it is medium or smaller") : tr("it is large or bigger");
    case BodyQuestion::Engulfable:
    case BodyQuestion::Falls:
        return size < Size::Huge ? tr("it is smaller than huge") : tr("it is huge or bigger");
    case BodyQuestion::PassesBars:
    case BodyQuestion::StatueHoldsSpellbook:
        return size == Size::Tiny ? tr("it is tiny") : tr("it is bigger than tiny");
    default: return {};
    }
}

QString VerdictText::reason(BodyQuestion question, const Verdict& verdict, const Species& form,
                            const BodySetting& setting)
{
    if (verdict.reason == VerdictReason::Size) {
        if (QString limit = sizeLimit(question, form.size); !limit.isEmpty()) {
            return limit;
        }
    }
    if (verdict.reason == VerdictReason::BreaksOut) {
        return tr("it is too big, and would burst it");
    }
    if (verdict.reason == VerdictReason::SlipsOut && question != BodyQuestion::BreaksOut) {
        return tr("it is too small, and would slip out");
    }
    if (verdict.reason != VerdictReason::Weight) {
        return BodyText::reason(question, verdict, form, setting);
    }
    if (question == BodyQuestion::HeroCarryLimit) {
        return BodyText::withHerosCeiling(
            fill(tr("the hero's own %1, scaled by its body weight"), setting.heroCapacity()),
            verdict);
    }
    return form.is(Trait::Strong) ? tr("in proportion to its body weight")
                                  : tr("by its body weight, halved as it is not strong");
}

QString VerdictText::names(std::span<const Species> forms, const std::vector<std::size_t>& places)
{
    const std::string& first = forms[places.front()].name;
    const std::string& last = forms[places.back()].name;
    if (places.size() == 2) {
        return fill(tr("%1 and %2"), first, last);
    }
    if (places.size() > 2 && places.back() - places.front() + 1 == places.size()) {
        return fill(tr("%1 to %2"), first, last);
    }
    QStringList all;
    for (const std::size_t place : places) {
        all << toText(forms[place].name);
    }
    return all.join(tr(", "));
}

QString VerdictText::reasons(BodyQuestion question, std::span<const Species> forms,
                             const BodyRules& rules, const BodySetting& setting)
{
    QStringList lines;
    QHash<QString, std::vector<std::size_t>> sharers;
    for (std::size_t place = 0; place < forms.size(); ++place) {
        const Species& form = forms[place];
        lines << BodyText::withHerosFactor(
            reason(question, verdictOn(question, form, rules, setting), form, setting), question,
            rules);
        sharers[lines.back()].push_back(place);
    }
    lines.removeDuplicates();
    for (QString& line : lines) {
        line = capitalised(sharers.size() == 1
                               ? line
                               : fill(tr("%1: %2"), names(forms, sharers.value(line)), line));
    }
    return lines.join(u'\n');
}

} // namespace grownups::text
