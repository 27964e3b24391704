#include "text/growth/map_text.h"

#include "core/fights/routine_odds.h"
#include "core/growth/birth.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/growth/cap_text.h"
#include "text/growth/reason_text.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"
#include "text/species/word_list.h"

using namespace Qt::StringLiterals;

namespace grownups::text {

namespace {

/// The most that its attacks can do in a turn.
int mostDamageOf(const Species& species)
{
    int sum = 0;
    for (const Attack& attack : species.attacks) {
        sum += attack.kind == AttackKind::Passive ? 0 : attack.dice * attack.sides;
    }
    return sum;
}

/// Those that a player would notice. The rest are the game's own bookkeeping.
constexpr std::array noticedTraits{Trait::Flies, Trait::Regenerates, Trait::Strong,
                                   Trait::Poisonous, Trait::Phases};

QString formsAndLevels(const FamilyLine& line, const Game& game)
{
    QStringList forms;
    for (const FamilyLine::Form& form : line.trunk()) {
        forms << fill(MapText::tr("%1 at level %2"), game[form.species].name, form.level);
    }
    return forms.join(SpeciesText::tr(", "));
}

/// A branch is named with the trunk where that alone would not show that the family grows.
std::optional<SpeciesId> branchInTitle(const FamilyLine& line)
{
    return line.trunkLength == 1 && !line.links.empty() && line.links.front().from == 0
               ? std::optional(line.forms.at(line.links.front().to).species)
               : std::nullopt;
}

} // namespace

QString MapText::label(MapScope scope)
{
    return entryFor(scope, std::array{tr("Growing families"), tr("All species"), tr("Likely pets"),
                                      tr("Polymorph forms")});
}

QString MapText::label(MapOrder order)
{
    return entryFor(order, std::array{tr("By class"), tr("Highest cap first"),
                                      tr("Fewest kills first"), tr("Most forms first")});
}

QString MapText::className(char symbol, const Game& game)
{
    if (const auto own = game.notes->classNames.find(symbol); own != game.notes->classNames.end()) {
        return NoteText::translated(own->second);
    }
    const QString word =
        symbol == ghostSymbol ? toText(ghostSymbolWord) : QString(QLatin1Char(symbol));
    const WordList& classes = WordList::classes();
    return classes.contains(word) ? classes.label(word) : tr("Other monsters");
}

QStringList MapText::names(const FamilyLine& line, const Game& game)
{
    const QString arrow = u" › "_s;
    QStringList forms;
    for (const FamilyLine::Form& form : line.trunk()) {
        forms << toText(game[form.species].name);
    }
    if (const std::optional<SpeciesId> branch = branchInTitle(line)) {
        forms << toText(game[*branch].name);
    }
    const auto merging = std::ranges::count_if(line.links, [&](const FamilyLine::Link& link) {
        return link.from >= line.trunkLength && link.to < line.trunkLength;
    });
    if (merging > 0) {
        forms.front() = fill(tr("%1 (+%2)"), forms.front(), static_cast<int>(merging));
    }
    QStringList names{forms.join(arrow)};
    if (forms.size() > 2) {
        names << forms.front() + arrow + u'…' + arrow + forms.back();
    }
    if (forms.size() > 1) {
        names << forms.front() + arrow + u'…' << forms.front();
    }
    return names;
}

std::map<int, QStringList> MapText::branchNames(const FamilyLine& line, const Game& game)
{
    std::map<int, QStringList> lanes;
    for (const FamilyLine::Form& form : std::span(line.forms).subspan(line.trunkLength)) {
        if (form.lane != 0 && form.species != branchInTitle(line)) {
            lanes[form.lane] << toText(game[form.species].name);
        }
    }
    for (auto& [lane, names] : lanes) {
        names = {names.join(u", "), names.front() + u", …"_s};
    }
    return lanes;
}

QString MapText::whenTaken(const Species& form, int level, const Species* unedited)
{
    if (unedited != nullptr && unedited->baseLevel != form.baseLevel) {
        return level == form.baseLevel
                   ? fill(tr("base level %1 (was %2)"), form.baseLevel, unedited->baseLevel)
                   : fill(tr("from level %1 · base %2 (was %3)"), level, form.baseLevel,
                          unedited->baseLevel);
    }
    return level == form.baseLevel ? fill(tr("from level %1 · %2"), level, text::label(form.size))
                                   : fill(tr("from level %1 (base %2)"), level, form.baseLevel);
}

QStringList MapText::gains(const Species& form, int level, const Species* before, const Game& game)
{
    QStringList gains;
    if (game.hasFights()) {
        const std::optional<double> damage = damagePerTurn(form, level, game);
        gains << (damage ? fill(tr("%1 damage a turn"), Figures::decimal(*damage))
                         : tr("explodes once"));
    } else if (before == nullptr) {
        gains << fill(tr("damage up to %1"), mostDamageOf(form));
    }
    if (before == nullptr) {
        return gains << fill(tr("speed %1"), form.speed);
    }
    const auto addChange = [&](const QString& pattern, int change) {
        if (change != 0) {
            gains << fill(pattern, Figures::difference(change, 0));
        }
    };
    addChange(tr("damage %1"), game.hasFights() ? 0 : mostDamageOf(form) - mostDamageOf(*before));
    addChange(tr("armor %1"), before->armorClass - form.armorClass);
    addChange(tr("speed %1"), form.speed - before->speed);
    for (const Trait trait : noticedTraits) {
        if (form.is(trait) && !before->is(trait)) {
            gains << text::label(Word<Trait>(trait));
        }
    }
    const QStringList had = keysOf(before->resists);
    for (const QString& resistance : keysOf(form.resists)) {
        if (!had.contains(resistance)) {
            gains << fill(tr("resists %1"), WordList::of<Resistance>().label(resistance));
        }
    }
    return gains.isEmpty() ? QStringList{tr("fights as before")} : gains;
}

QStringList MapText::cardsNote(const Prey& prey, const Species& first, const Species& last,
                               const Game& game)
{
    const std::optional<int> level = prey.mix.onlyLevel();
    const QString start = SpeciesText::withArticle(first);
    const QString kills =
        level ? fill(tr("Average kills for %1, on victims of level %2."), start, *level)
              : fill(tr("Average kills for %1, on your victims."), start);
    const QString compares = u' ' + tr("Figures with + or − compare a form with the one before.");
    const QString damage =
        game.hasFights()
            ? u' '
                  + fill(tr("Damage is at a form's first level, against armor class %1."),
                         yardstickArmorClass)
            : QString();
    QStringList choices{kills + damage + compares, kills + damage, kills};
    if (const QString egg = PolymorphText::egg(last, game); !egg.isEmpty()) {
        for (QString& choice : choices) {
            choice.prepend(egg + u' ');
        }
        choices << egg;
    }
    return choices;
}

QString MapText::description(const GrowthMap& map, const GrowthMap::Row& row)
{
    const Game& game = map.game();
    const SpeciesCaps caps = capsFrom(row.line.start, game);
    QStringList lines{capitalised(formsAndLevels(row.line, game)) + u'.'};
    if (row.line.formsLeftOut > 0) {
        lines << tr("%Ln more forms are not drawn.", nullptr,
                    static_cast<int>(row.line.formsLeftOut));
    }
    for (const Route route : allOf<Route>()) {
        lines << (caps[route].caveat ? ReasonText::note(*caps[route].caveat)
                                     : CapText::explanation(caps[route], route, game));
    }
    if (row.capOnPrey) {
        lines << CapText::onPrey(*row.capOnPrey);
    }
    if (const auto form = std::ranges::find_if(row.line.forms, &FamilyLine::Form::needsMagic);
        form != row.line.forms.end()) {
        lines << fill(tr("Kills never make it %1; only magic does."),
                      SpeciesText::withArticle(game[form->species]));
    }
    if (row.unedited) {
        lines << fill(tr("Without your what-ifs: %1; cap %2."),
                      formsAndLevels(*row.unedited, map.request.unedited->game),
                      CapText::figure(row.unedited->cap));
    }
    if (map.comparedGame != nullptr) {
        lines << (row.compared ? fill(tr("In %1: %2; cap %3."), map.comparedGame->title,
                                      formsAndLevels(*row.compared, *map.comparedGame),
                                      CapText::figure(row.compared->cap))
                               : fill(tr("%1 has none of these forms."), map.comparedGame->title));
    }
    return lines.join(u'\n');
}

Table MapText::table(const GrowthMap& map)
{
    const Game& game = map.game();
    Table table{.columns = {{u"family"_s, tr("Family")},
                            {u"form"_s, tr("Form")},
                            {u"level"_s, tr("From level")},
                            {u"size"_s, tr("Size")},
                            {u"cap"_s, tr("Cap")},
                            {u"wraith"_s, CapText::label(Route::Wraiths)},
                            {u"potion"_s, CapText::label(Route::Potions)},
                            {u"remark"_s, tr("Remark")}}};
    const bool dependsOnPrey = game.rules.growth.capDependsOnVictims();
    if (dependsOnPrey) {
        table.columns.push_back({u"cap_on_victims"_s, tr("The family's cap on your victims")});
    }
    if (map.request.unedited) {
        table.columns.push_back({u"unedited_cap"_s, tr("Cap before")});
    }
    if (map.comparedGame != nullptr) {
        table.columns.push_back(
            {u"compared_cap"_s, fill(tr("Cap in %1"), map.comparedGame->title)});
    }
    for (const GrowthMap::Row& row : map.rows) {
        const SpeciesCaps caps = capsFrom(row.line.start, game);
        const auto limitBy = [&](Route route) {
            return caps[route].caveat ? tr("not possible") : CapText::figure(caps[route]);
        };
        for (const FamilyLine::Form& form : row.line.forms) {
            const Species& species = game[form.species];
            Table::Row cells{toText(game[row.line.start.species].name),
                             toText(species.name),
                             form.level,
                             text::label(species.size),
                             CapText::figure(map.request.overview->capOf(form.species)),
                             limitBy(Route::Wraiths),
                             limitBy(Route::Potions),
                             SpeciesText::growth(species, game).join(u' ')};
            if (dependsOnPrey) {
                cells.emplace_back(row.capOnPrey.value_or(row.line.cap.last.level));
            }
            if (map.request.unedited) {
                cells.emplace_back(CapText::figure(map.request.unedited->capOf(form.species)));
            }
            if (map.comparedGame != nullptr) {
                cells.emplace_back(row.compared ? CapText::figure(row.compared->cap) : QString());
            }
            table.rows.push_back(std::move(cells));
        }
    }
    return table;
}

} // namespace grownups::text
