#include "text/tables/report_tables.h"

#include "core/fights/routine_odds.h"
#include "core/forecast/kills_to_goal.h"
#include "core/growth/birth.h"
#include "core/growth/caps.h"
#include "core/overloaded.h"
#include "text/body/body_text.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/games/note_text.h"
#include "text/growth/cap_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

std::vector<GrowthEdge> edgesIn(const Game& game)
{
    std::vector<GrowthEdge> edges;
    for (const Species& each : game.bestiary.all()) {
        std::ranges::copy(edgesFrom(each), std::back_inserter(edges));
    }
    return edges;
}

/// For a table that gets a row for each species.
void checkRow(const Table& table, const Game& game, const Progress& progress)
{
    checkIn(progress,
            static_cast<double>(table.rows.size()) / static_cast<double>(game.bestiary.size()));
}

/// On NetHackWiki the plain name of a role or a race is the page about playing it.
QString wikiPageOf(const Species& species)
{
    const QString name = toText(species.name);
    if (species.is(Trait::PlayerMonster)) {
        return capitalised(name) + u" (player monster)"_s;
    }
    if (QStringList{u"human"_s, u"elf"_s, u"dwarf"_s, u"gnome"_s, u"orc"_s}.contains(name)) {
        return capitalised(name) + u" (monster)"_s;
    }
    // The human form of a werejackal has no page of its own.
    return name.section(u" ("_s, 0, 0);
}

Table::Column speciesColumn(const QString& key, const QString& title)
{
    return {.key = key, .title = title, .namesSpecies = true};
}

/// The columns of one route's limit. That of kills has its HP and the mean kills too.
std::vector<Table::Column> limitColumns(Route route)
{
    switch (route) {
    case Route::Wraiths:
        return {speciesColumn(u"wraith_form"_s, ReportTables::tr("Form by wraiths")),
                {u"wraith_level"_s, CapText::label(route)}};
    case Route::Potions:
        return {speciesColumn(u"potion_form"_s, ReportTables::tr("Form by potions")),
                {u"potion_level"_s, CapText::label(route)}};
    case Route::Kills: break;
    }
    return {speciesColumn(u"natural_form"_s, ReportTables::tr("Final form")),
            {u"natural_level"_s, CapText::label(route)},
            {u"natural_max_hp"_s, ReportTables::tr("HP at the cap")},
            {u"mean_kills"_s, ReportTables::tr("Mean kills"), 1}};
}

Table::Row noLimit(Route route)
{
    return Table::Row(route == Route::Kills ? 4 : 2);
}

/// A route that runs in a loop has no limit. The kills of one that dies are those to its last level
/// alive.
Table::Row limitCells(Route route, const SpeciesCaps& limits, const Prey& prey, const Game& game)
{
    const Cap& cap = limits[route];
    if (cap.ending == Cap::Ending::Loops) {
        return noLimit(route);
    }
    Table::Row cells{toText(game[cap.last.species].name), cap.last.level};
    if (route == Route::Kills) {
        const std::optional<double> kills = meanKillsTo({cap.last.level}, limits.start, prey, game);
        cells.insert(cells.end(), {cap.hpIsEndless ? QJsonValue() : cap.last.maxHp,
                                   kills ? QJsonValue(*kills) : QJsonValue()});
    }
    return cells;
}

QString meanKillsNote(const Prey& prey)
{
    if (prey.mix.isEmpty()) {
        return ReportTables::tr("There are no victims, so no mean kills.");
    }
    const std::optional<int> level = prey.mix.onlyLevel();
    const QString note =
        level ? fill(ReportTables::tr("Mean kills are of level %1 victims, up to the cap."), *level)
              : fill(ReportTables::tr(
                         "Mean kills are of victims that average level %1, up to the cap."),
                     Figures::decimal(prey.mix.meanLevel()));
    return prey.petOnly ? note + u' ' + ForecastText::petOnlyNote() : note;
}

template <WordEnum E>
std::optional<QString> labelFor(const QString& word)
{
    const std::optional<E> value = fromWord<E>(word.toStdString());
    return value ? std::optional(label(*value)) : std::nullopt;
}

Table::Column columnFor(SpeciesField field)
{
    const FieldValue sample = fieldOf({}, field);
    Table::Column column{.key = keyOf(field),
                         .title = SpeciesText::label(field),
                         .namesSpecies = field == SpeciesField::Name
                                         || std::holds_alternative<NextForm>(sample)};
    if (field == SpeciesField::Size) {
        for (const Size size : allOf<Size>()) {
            column.ranks << keyOf(size);
        }
    }
    if (field == SpeciesField::Size || field == SpeciesField::Color
        || field >= SpeciesField::Attacks) {
        column.translate = ReportTables::translateWord;
    }
    return column;
}

QJsonValue damageCell(const Cap& cap, const Game& game)
{
    const std::optional<double> damage =
        game.hasFights() && cap.ending != Cap::Ending::Loops
            ? damagePerTurn(game[cap.last.species], cap.last.level, game)
            : std::nullopt;
    return damage ? *damage : QJsonValue();
}

} // namespace

Table ReportTables::of(TableKind kind, const Game& game, const Prey& prey,
                       const BodySetting& setting, const Progress& progress)
{
    Table table;

    switch (kind) {
    case TableKind::Caps: table = caps(game, prey, progress); break;
    case TableKind::Families: table = families(game, prey, progress); break;
    case TableKind::Chains: table = chains(edgesIn(game), game); break;
    case TableKind::Body: table = body(game, setting, progress); break;
    case TableKind::Species: table = species(game, progress); break;
    }
    if (kind != TableKind::Chains && kind != TableKind::Families) {
        std::ranges::transform(game.bestiary.all(), std::back_inserter(table.subjects),
                               &Species::id);
    }
    if (kind == TableKind::Caps || kind == TableKind::Families) {
        table.note += u' '
                      + tr("Kills end at the cap. Wraith corpses and potions have limits of their "
                           "own, which may be higher or lower.");
        if (const QString remark = CapText::tableRemark(game.rules.growth); !remark.isEmpty()) {
            table.note += u' ' + remark;
        }
    }
    table.wikiPages = wikiPagesIn(game);
    table.caption = SpeciesText::title(game);
    return table;
}

QHash<QString, QString> ReportTables::wikiPagesIn(const Game& game)
{
    QHash<QString, QString> pages;
    for (const Species& each : game.bestiary.all()) {
        if (!game.isHomemade(each.id)) {
            pages.insert(toText(each.name), wikiPageOf(each));
        }
    }
    return pages;
}

QString ReportTables::translateWord(const QString& word)
{
    if (const QStringList parts = word.split(u':'); parts.size() == 3 && !word.contains(u' ')) {
        return SpeciesText::attack(
            {Word<AttackKind>(parts[0].toStdString()), Word<Damage>(parts[1].toStdString()),
             parts[2].section(u'd', 0, 0).toInt(), parts[2].section(u'd', 1).toInt()});
    }
    for (const WordList* list : {&WordList::of<Trait>(), &WordList::of<Resistance>()}) {
        if (list->contains(word)) {
            return list->label(word);
        }
    }
    for (const auto find : {labelFor<Size>, labelFor<Color>}) {
        if (const std::optional<QString> found = find(word)) {
            return *found;
        }
    }
    return word;
}

Table ReportTables::body(const Game& game, const BodySetting& setting, const Progress& progress)
{
    const RuleSet& rules = game.rules;
    Table table{.columns = {speciesColumn(u"species"_s, tr("Species")),
                            columnFor(SpeciesField::Size),
                            {u"experience"_s, tr("Experience")}},
                .note = NoteText::general(game, NoteTopic::Body)};
    for (const BodyQuestion question : allOf<BodyQuestion>()) {
        table.columns.push_back({keyOf(question), label(question)});
    }
    // The first release has this column, for a game that borrowed its size rules.
    table.columns.push_back({u"rules"_s, tr("Rules of")});
    const QString rulesOwner = keyOf(game.id);
    for (const Species& each : game.bestiary.all()) {
        checkRow(table, game, progress);
        Table::Row& row = table.rows.emplace_back(
            Table::Row{toText(each.name), keyOf(each.size),
                       experienceFor(each, typicalMonster(each, rules).level, rules.body)});
        for (const BodyQuestion question : allOf<BodyQuestion>()) {
            row.push_back(cell(question, verdictOn(question, each, rules.body, setting)));
        }
        row.emplace_back(rulesOwner);
    }
    return table;
}

QJsonValue ReportTables::cell(BodyQuestion question, const Verdict& verdict)
{
    if (!verdict.isKnown()) {
        return {};
    }
    return isAmount(question) ? QJsonValue(verdict.value) : QJsonValue(verdict.isYes());
}

Table ReportTables::caps(const Game& game, const Prey& prey, const Progress& progress)
{
    Table table{.columns = {speciesColumn(u"species"_s, tr("Species")),
                            {u"base_level"_s, tr("Base level")},
                            {u"grows_up_at"_s, tr("Grows up at")}},
                .note = tr("For a typical monster.") + u' ' + meanKillsNote(prey)};
    for (const Route route : allOf<Route>()) {
        std::ranges::copy(limitColumns(route), std::back_inserter(table.columns));
        if (route == Route::Wraiths) {
            table.columns.push_back({u"eats_wraiths"_s, tr("Eats wraiths")});
        } else if (route == Route::Potions) {
            table.columns.push_back({u"drinks_potions"_s, tr("Drinks potions")});
        }
    }
    for (const Species& species : game.bestiary.all()) {
        checkRow(table, game, progress);
        const SpeciesCaps limits = capsFrom(typicalMonster(species, game.rules), game);
        const auto next = successorOf(species, limits.start.sex, GainSource::Kill, game);
        Table::Row row{toText(species.name), species.baseLevel,
                       next ? game[next->form].baseLevel : QJsonValue()};
        for (const Route route : allOf<Route>()) {
            std::ranges::move(limitCells(route, limits, prey, game), std::back_inserter(row));
            if (route != Route::Kills) {
                row.emplace_back(!limits[route].caveat);
            }
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table ReportTables::families(const Game& game, const Prey& prey, const Progress& progress)
{
    Table table{.columns = {speciesColumn(u"species"_s, tr("First form")),
                            {u"forms"_s, tr("All forms")},
                            {u"likely_pet"_s, tr("Likely pet")},
                            {u"first_level"_s, tr("First level")}},
                .note =
                    tr("For a typical monster of the first form.") + u' ' + meanKillsNote(prey)};
    for (const Route route : allOf<Route>()) {
        std::ranges::copy(limitColumns(route), std::back_inserter(table.columns));
        if (route == Route::Kills) {
            table.columns.push_back({u"damage_per_turn"_s, tr("Damage a turn"), 1});
        }
    }
    table.note +=
        u' '
        + (game.hasFights() ? fill(
               tr("Damage a turn is its average at the cap, without gear, against armor class %1."),
               yardstickArmorClass)
                            : tr("Damage a turn is not modelled for this game."));
    const std::vector<Family> all = familiesOf(game.bestiary);
    for (const Family& family : all) {
        checkIn(progress, static_cast<double>(table.rows.size()) / static_cast<double>(all.size()));
        QStringList forms;
        for (const SpeciesId id : family.members) {
            forms << toText(game[id].name);
        }
        const SpeciesCaps limits =
            capsFrom(typicalMonster(game[family.members.front()], game.rules), game);
        Table::Row row{forms.front(), forms.join(u", "), isLikelyPet(family, game),
                       limits.start.level};
        for (const Route route : allOf<Route>()) {
            // As on the map, a family gets no limit for what it cannot eat or drink.
            std::ranges::move(limits[route].caveat ? noLimit(route)
                                                   : limitCells(route, limits, prey, game),
                              std::back_inserter(row));
            if (route == Route::Kills) {
                row.push_back(damageCell(limits.cap, game));
            }
        }
        table.rows.push_back(std::move(row));
        table.subjects.push_back(family.members.front());
    }
    return table;
}

Table ReportTables::chains(std::span<const GrowthEdge> edges, const Game& game)
{
    Table table{.columns = {
                    speciesColumn(u"species"_s, tr("Species")),
                    speciesColumn(u"grows_into"_s, tr("Grows into")),
                    {u"at_level"_s, tr("At level")},
                    {.key = u"when"_s,
                     .title = tr("When"),
                     .translate =
                         [](const QString& word) {
                             return std::array{tr("always"), tr("if female"), tr("by magic")}.at(
                                 indexOf(fromWord<Condition>(word.toStdString()).value()));
                         }},
                }};
    for (const GrowthEdge& edge : edges) {
        table.rows.push_back({toText(game[edge.from].name), toText(game[edge.to].name),
                              game[edge.to].baseLevel, keyOf(edge.condition)});
        table.subjects.push_back(edge.from);
    }
    return table;
}

Table ReportTables::species(const Game& game, const Progress& progress)
{
    Table table;
    for (const SpeciesField field : speciesFieldsOf(game.rules)) {
        table.columns.push_back(columnFor(field));
    }
    for (const Species& species : game.bestiary.all()) {
        checkRow(table, game, progress);
        Table::Row& row = table.rows.emplace_back();
        for (const SpeciesField field : speciesFieldsOf(game.rules)) {
            row.push_back(cell(species, field, game));
        }
    }
    return table;
}

QJsonValue ReportTables::cell(const Species& species, SpeciesField field, const Game& game)
{
    return std::visit(
        Overloaded{
            [&](int number) {
                return field == SpeciesField::FixedHp && number == 0 ? QJsonValue() : number;
            },
            [](char symbol) -> QJsonValue {
                return symbol == ghostSymbol ? toText(ghostSymbolWord)
                                             : QString(QLatin1Char(symbol));
            },
            [](const std::string& name) { return name.empty() ? QJsonValue() : toText(name); },
            [](WordEnum auto word) -> QJsonValue { return keyOf(word); },
            [&](const NextForm& form) { return form ? toText(game[*form].name) : QJsonValue(); },
            [](Fraction scale) {
                return scale == Species().hpScale ? QJsonValue() : toText(scale);
            },
            [&](const HpGrowth& growth) -> QJsonValue { return SpeciesText::value(growth, game); },
            [](const Attacks& attacks) -> QJsonValue {
                QJsonArray words;
                for (const Attack& attack : attacks) {
                    words << fill(QStringLiteral("%1:%2:%3d%4"), attack.kind.text(),
                                  attack.damage.text(), attack.dice, attack.sides);
                }
                return words;
            },
            []<class E>(const WordSet<E>& set) -> QJsonValue {
                return QJsonArray::fromStringList(keysOf(set));
            },
        },
        fieldOf(species, field));
}

} // namespace grownups::text
