#include "core/body/load_graph.h"
#include "document/growth/growth_values.h"
#include "document/lessons/slide_figures.h"
#include "text/body/body_text.h"
#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/growth/event_text.h"
#include "text/growth/reason_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups {

namespace {

const Game& gameIn(const Document& now)
{
    return now.results().game();
}

const Monster& monsterIn(const Document& now)
{
    return now.results().monster();
}

const Species& speciesIn(const Document& now)
{
    return gameIn(now)[monsterIn(now).species];
}

Cap capIn(const Document& now)
{
    return capBy(monsterIn(now), Route::Kills, gameIn(now));
}

int victimLevelIn(const Document& now)
{
    return levelOf(now.scenario().victims.one, now.finder());
}

text::FigureValue chancesIn(const Document& now)
{
    const EventKind kind = now.view().nextEventKind;
    const Event event = resolve(eventOf(kind, now.scenario().victims.one), now.finder()).event;
    return figure::words(text::EventText::chances(previewNextEvent(now.results(), event).rolls,
                                                  kind, monsterIn(now), gameIn(now)));
}

text::FigureValue lastRollIn(const Document& now)
{
    const std::vector<PastRoll> trail = trailOf(now.results(), 1);
    if (trail.empty()) {
        return figure::words({});
    }
    const auto& [before, after, face] = trail.back();
    QStringList sentences;
    if (face > 0) {
        sentences << text::fill(SlideFigures::tr("The die showed %1."), face);
    }
    if (after.dead) {
        sentences << SlideFigures::tr("It died growing up.");
    } else if (after.maxHp == before.maxHp) {
        sentences << text::fill(SlideFigures::tr("Its HP stayed at %1."), after.maxHp);
    } else {
        sentences << text::fill(
            after.maxHp < before.maxHp + face && trail.back().gainedLevel()
                ? SlideFigures::tr("Its HP went from %1 to %2, and the rest was lost.")
                : SlideFigures::tr("Its HP went from %1 to %2."),
            before.maxHp, after.maxHp);
    }
    if (trail.back().gainedLevel()) {
        sentences << text::fill(SlideFigures::tr("That brought level %1."), after.level);
    }
    return figure::words(sentences.join(u' '));
}

text::FigureValue verdictIn(const Document& now, BodyQuestion question)
{
    return figure::words(
        text::BodyText::sentence(question, speciesIn(now), gameIn(now).rules.body,
                                 bodySettingOf(now.scenario().body, now.finder())));
}

LoadGraph loadGraphIn(const Document& now)
{
    return loadGraphOf(now.results().inspected, now.pinnedSpecies(), gameIn(now));
}

} // namespace

FigureList SlideFigures::ofMonster()
{
    using Now = const Document&;
    return {
        {u"species", tr("Its species"),
         [](Now now) {
             return figure::words(text::SpeciesText::name(monsterIn(now), gameIn(now)));
         }},
        {u"level", tr("Its level"), [](Now now) { return figure::number(monsterIn(now).level); }},
        {u"max_hp", tr("Its maximum HP"),
         [](Now now) { return figure::number(monsterIn(now).maxHp); }},
        {u"threshold_hp", tr("The HP that it has to pass"),
         [](Now now) { return figure::number(thresholdOf(monsterIn(now), gameIn(now)).value); }},
        {u"threshold", tr("The same, worked out"),
         [](Now now) {
             return figure::words(
                 text::ReasonText::derivation(thresholdOf(monsterIn(now), gameIn(now))));
         }},
        {u"hp_per_level", tr("The threshold's HP for each level"),
         [](Now now) { return figure::number(thresholdOf(monsterIn(now), gameIn(now)).perLevel); }},
        {u"base_level", tr("Its base level"),
         [](Now now) { return figure::number(speciesIn(now).baseLevel); }},
        {u"cap_level", tr("Its cap"),
         [](Now now) {
             const Cap cap = capIn(now);
             return cap.ending == Cap::Ending::Loops ? figure::number(HUGE_VAL)
                                                     : figure::number(cap.last.level);
         }},
        {u"cap", tr("Its cap, explained"),
         [](Now now) {
             return figure::words(
                 text::CapText::explanation(capIn(now), Route::Kills, gameIn(now)));
         }},
        {u"outlook", tr("What it becomes"),
         [](Now now) {
             return figure::words(text::CapText::outlook(
                 monsterIn(now), nextFormByKills(monsterIn(now), gameIn(now)), capIn(now),
                 gameIn(now)));
         }},
    };
}

FigureList SlideFigures::ofDie()
{
    using Now = const Document&;
    return {
        {u"victim_level", tr("The victim's level"),
         [](Now now) { return figure::number(victimLevelIn(now)); }},
        {u"sides", tr("The sides of the die"),
         [](Now now) { return figure::number(victimLevelIn(now) + 1); }},
        {u"good_sides", tr("The sides that bring a level"),
         [](Now now) {
             const auto line = now.growth().numberLine.current();
             return line->sides ? figure::number(line->sidesThatGainLevel()) : figure::unknown();
         }},
        {u"level_chance", tr("The chance of a level"),
         [](Now now) {
             return figure::odds(now.growth().numberLine.current()->oddsOfLevel().toDouble());
         }},
        {u"stay_chance", tr("The chance of no level"),
         [](Now now) {
             return figure::odds(
                 now.growth().numberLine.current()->oddsOfLevel().complement().toDouble());
         }},
        {u"chances", tr("The next event's chances, as a sentence"), chancesIn},
        {u"rolls", tr("How many events have been played"),
         [](Now now) { return figure::number(static_cast<double>(trailLengthOf(now.results()))); }},
        {u"last_roll", tr("What the last roll did, as a sentence"), lastRollIn},
        {u"tries", tr("How many tries there were"),
         [](Now now) { return figure::number(now.growth().tries.current()->count()); }},
        {u"good_tries", tr("The tries that brought a level"),
         [](Now now) { return figure::number(now.growth().tries.current()->levelUps()); }},
    };
}

FigureList SlideFigures::ofBody()
{
    using Now = const Document&;
    return {
        {u"size", tr("Its size"),
         [](Now now) { return figure::words(text::label(speciesIn(now).size)); }},
        {u"weight", tr("Its own weight"),
         [](Now now) { return figure::number(speciesIn(now).weight); }},
        {u"carry_limit", tr("What it can carry"),
         [](Now now) {
             return figure::number(
                 verdictOn(BodyQuestion::CarryLimit, speciesIn(now), gameIn(now).rules.body).value);
         }},
        {u"carries", tr("The same, explained"),
         [](Now now) { return verdictIn(now, BodyQuestion::CarryLimit); }},
        {u"load", tr("The chosen load"),
         [](Now now) { return figure::number(now.scenario().body.load); }},
        {u"species_shown", tr("The species in the graph of loads"),
         [](Now now) {
             return figure::number(static_cast<double>(loadGraphIn(now).carriers.size()));
         }},
        {u"carriers", tr("Those that can carry the load"),
         [](Now now) {
             return figure::number(loadGraphIn(now).carriersOf(now.scenario().body.load));
         }},
        {u"suit", tr("Whether it can wear a suit"),
         [](Now now) { return verdictIn(now, BodyQuestion::Suit); }},
        {u"gap", tr("Whether it fits through a gap"),
         [](Now now) { return verdictIn(now, BodyQuestion::Squeezes); }},
    };
}

} // namespace grownups
