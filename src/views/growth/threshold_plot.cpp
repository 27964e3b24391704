#include "views/growth/threshold_plot.h"

#include "core/pets/odds_by_level.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/growth/event_text.h"
#include "text/growth/reason_text.h"
#include "text/species/species_text.h"
#include "views/growth/form_bands.h"
#include "views/theme/theme.h"

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

QPointF pointOf(const Monster& monster)
{
    return {static_cast<double>(monster.level), static_cast<double>(monster.maxHp)};
}

/// The living states from one row to another, without repeats.
QList<QPointF> pathOf(const Timeline& timeline, std::size_t first, std::size_t last)
{
    QList<QPointF> points;
    // A golem at its ceiling goes round the same few states without end.
    std::set<std::pair<int, int>> seen;
    constexpr qsizetype longPath = 1000;
    for (std::size_t row = first; row <= last && !timeline[row].monster.dead; ++row) {
        const Monster& monster = timeline[row].monster;
        const bool matters = seen.emplace(monster.level, monster.maxHp).second
                             || points.size() < longPath || row == last;
        if (const QPointF point = pointOf(monster);
            matters && (points.isEmpty() || points.back() != point)) {
            points << point;
        }
    }
    return points;
}

std::vector<Stair> allStairsOf(const GrowthOutlook& outlook)
{
    std::vector<Stair> stairs = outlook.lowerStairs;
    stairs.insert(stairs.end(), outlook.staircase.begin(), outlook.staircase.end());
    return stairs;
}

QList<QPointF> stepsOf(const std::vector<Stair>& staircase)
{
    QList<QPointF> steps;
    for (const Stair& stair : staircase) {
        const double level = stair.level();
        steps << QPointF(level - 0.5, stair.threshold.value)
              << QPointF(level + 0.5, stair.threshold.value);
    }
    return steps;
}

/// A dotted upright where a form was taken without the what-ifs, if it no longer is.
void addFormerForms(Plot& plot, const std::vector<Stair>& now, const std::vector<Stair>& before)
{
    const auto formAt = [&](int level) {
        const auto stair = std::ranges::find(now, level, &Stair::level);
        return stair == now.end() ? std::nullopt : std::optional(stair->form);
    };
    for (std::size_t i = 1; i < before.size(); ++i) {
        const Stair& stair = before[i];
        const bool stillBegins =
            formAt(stair.level()) == stair.form && formAt(stair.level() - 1) != stair.form;
        if (stair.form != before[i - 1].form && !stillBegins) {
            const QPointF corner(stair.level() - 0.5, stair.threshold.value);
            plot.lines.push_back(
                {{}, {corner, {corner.x(), 0}}, Theme::current().whatIf, 1.4, Qt::DotLine});
        }
    }
}

/// The staircase and the cap without the what-ifs, where they differ.
void addGhost(Plot& plot, const GrowthOutlook& now, const GrowthOutlook& before)
{
    const QColor colour = Theme::current().whatIf;
    addFormerForms(plot, now.staircase, before.staircase);
    // Over the stairs that are still there, a ghost would only muddy the line.
    std::vector<Stair> gone = before.staircase;
    const auto stands = [&](const Stair& stair) {
        return std::ranges::count(now.staircase, stair.threshold, &Stair::threshold) > 0;
    };
    gone.erase(gone.begin(), std::ranges::find_if_not(gone, stands));
    gone.erase(std::ranges::find_if(gone, stands), gone.end());
    plot.lines.push_back({{}, stepsOf(gone), colour, 1.4, Qt::DashLine});
    if (before.cap.ending == Cap::Ending::Stops && before.cap.last.level != now.cap.last.level) {
        const QPointF end = stepsOf(before.staircase).back();
        plot.lines.push_back({{}, {end, {end.x(), 0}}, colour, 1.4, Qt::DashLine});
        plot.notes.push_back({fill(ThresholdPlot::tr("cap was %1"), before.cap.last.level),
                              {end.x(), end.y() / 2},
                              colour});
    }
}

Table thresholdsTableOf(const std::vector<Stair>& now, const std::vector<Stair>& before,
                        const Game& game)
{
    Table table{.columns = {{u"level"_s, ThresholdPlot::tr("Level")},
                            {u"form"_s, ThresholdPlot::tr("Form")},
                            {u"threshold"_s, ThresholdPlot::tr("HP to pass")}}};
    if (!before.empty()) {
        table.columns.push_back(
            {u"unedited_form"_s, ThresholdPlot::tr("Form before the what-ifs")});
        table.columns.push_back({u"unedited_threshold"_s, ThresholdPlot::tr("HP to pass before")});
    }
    for (const Stair& stair : now) {
        table.rows.push_back(
            {stair.level(), toText(game[stair.form].nameFor(stair.sex)), stair.threshold.value});
        if (const auto then = std::ranges::find(before, stair.level(), &Stair::level);
            !before.empty()) {
            table.rows.back().emplace_back(then == before.end()
                                               ? ThresholdPlot::tr("not reached")
                                               : toText(game[then->form].nameFor(then->sex)));
            table.rows.back().push_back(then == before.end() ? QJsonValue()
                                                             : then->threshold.value);
        }
    }
    return table;
}

/// A bar over the HP that a followed pet may have at each level, the wider the likelier.
void addSpread(Plot& plot, const PossibleStates& states)
{
    const Theme theme = Theme::current();
    for (const LevelOdds& each : oddsByLevel(states)) {
        const double half = 0.08 + 0.34 * each.maxHp.total();
        const auto edgeAt = [&](double hp) {
            return QList<QPointF>{{each.level - half, hp}, {each.level + half, hp}};
        };
        plot.areas.push_back({{},
                              edgeAt(each.maxHp.range().max + 0.5),
                              edgeAt(each.maxHp.range().min - 0.5),
                              blend(theme.card, theme.marker, 0.5)});
    }
}

void addNotes(Plot& plot, const Results& results, const Cap& cap, const QPointF& here)
{
    const Theme theme = Theme::current();
    const Monster& monster = results.monster();

    if (monster.dead) {
        plot.notes.push_back({results.game().genocided.contains(monster.species)
                                  ? ThresholdPlot::tr("died growing up")
                                  : ThresholdPlot::tr("died here"),
                              here, theme.danger, true});
        return;
    }
    // HP that rises without end has no place on the chart, so the note then stands at the last
    // stair.
    const QPointF end(cap.last.level + 0.5, cap.hpIsEndless
                                                ? thresholdOf(cap.last, results.game()).value
                                                : cap.last.maxHp);
    if (cap.ending == Cap::Ending::Stops) {
        // Magic or an edit can put one monster beyond the cap that the map gives its family.
        const bool isBeyond = cap.last.level > results.overview->capOf(monster.species).last.level;
        plot.notes.push_back({fill(isBeyond ? ThresholdPlot::tr("this one stops at %1 · %2")
                                            : ThresholdPlot::tr("cap %1 · %2"),
                                   cap.last.level, CapText::hp(cap)),
                              end, theme.accent});
    } else if (cap.ending == Cap::Ending::Dies) {
        plot.notes.push_back(
            {fill(ThresholdPlot::tr("dies on reaching level %1"), cap.last.level + 1), end,
             theme.danger});
    } else {
        plot.notes.push_back(
            {ThresholdPlot::tr("a loop: no cap"), plot.lines.front().points.back(), theme.accent});
    }
    plot.notes.push_back({results.states().isCertain() ? CapText::nextStep(monster, results.game())
                                                       : ThresholdPlot::tr("most likely here"),
                          here, theme.marker, true});
}

/// The stairs that the present victims cannot bring are faint.
void addCapOnPrey(Plot& plot, const std::vector<Stair>& staircase, int level)
{
    const Theme theme = Theme::current();
    const auto first = std::ranges::find(staircase, level + 1, &Stair::level);
    if (first == staircase.end() || first == staircase.begin()) {
        return;
    }
    plot.lines.front().points = stepsOf(std::vector(staircase.begin(), first));
    const QPointF end = plot.lines.front().points.back();
    plot.lines.push_back({{},
                          QList{end} + stepsOf(std::vector(first, staircase.end())),
                          blend(theme.card, theme.accent, 0.4)});
    plot.lines.push_back({{}, {end, {end.x(), 0}}, theme.accent, 1.4, Qt::DotLine});
    plot.notes.push_back({fill(ThresholdPlot::tr("%1 on your victims"), level),
                          {end.x(), end.y() / 2},
                          theme.accent,
                          true});
}

void fitAxes(Plot& plot, double hpPerLevel)
{
    QPolygonF points;
    for (const Plot::Line& line : plot.lines) {
        points << line.points;
    }
    for (const Plot::Area& area : plot.areas) {
        points << area.upper;
    }
    const QRectF bounds = points.boundingRect();
    plot.x = {ThresholdPlot::tr("Level"), std::ceil(bounds.left()) - 0.5,
              std::floor(bounds.right()) + 0.5};
    // Headroom for the names of the forms and the cap.
    plot.y = {ThresholdPlot::tr("Maximum HP"), 0,
              std::max(1.0, std::ceil(bounds.bottom() * 1.35 / hpPerLevel)) * hpPerLevel,
              Plot::Axis::Labels::Whole, hpPerLevel};
}

std::optional<Plot::Hover> hoverAt(Document& document, const std::vector<Stair>& stairs,
                                   const QPointF& place, const PlotMap& map)
{
    const Results& results = document.results();
    std::optional<std::size_t> nearest;
    double distance = 8;
    const std::size_t last = lastRowInFamily(results.timeline, results.row);
    for (std::size_t row = results.timeline[results.row].rebornAt;
         row <= last && !results.timeline[row].monster.dead; ++row) {
        if (const double away =
                QLineF(map.place(pointOf(results.timeline[row].monster)), place).length();
            away < distance) {
            distance = away;
            nearest = row;
        }
    }
    if (nearest) {
        const Monster& monster = results.timeline[*nearest].monster;
        return Plot::Hover{EventText::headline(results, *nearest),
                           capitalised(EventText::result(results.timeline[*nearest])),
                           pointOf(monster),
                           [&document, row = *nearest] { UserActions(document).selectRow(row); }};
    }
    const auto stair = std::ranges::find(stairs, qRound(map.value(place).x()), &Stair::level);
    if (stair == stairs.end()) {
        return std::nullopt;
    }
    return Plot::Hover{fill(ThresholdPlot::tr("Level %1, as %2"), stair->level(),
                            SpeciesText::withArticle(results.game()[stair->form], stair->sex)),
                       fill(ThresholdPlot::tr("For the next level its maximum HP must pass %1."),
                            ReasonText::derivation(stair->threshold)),
                       QPointF(stair->level(), stair->threshold.value)};
}

} // namespace

Plot ThresholdPlot::of(const GrowthOutlook& outlook, Document& document)
{
    const Results& results = document.results();
    const Theme theme = Theme::current();
    // Nobody knows which way a followed pet took, so it has no trail.
    const bool hasTrail = results.pet() == nullptr || results.monster().dead;
    const QList<QPointF> past =
        pathOf(results.timeline, hasTrail ? results.timeline[results.row].rebornAt : results.row,
               results.row);
    const QList<QPointF> later =
        pathOf(results.timeline, results.row,
               hasTrail ? lastRowInFamily(results.timeline, results.row) : results.row);
    const QColor faint = blend(theme.card, theme.marker, 0.4);

    const std::vector<Stair> stairs = allStairsOf(outlook);

    Plot plot{.title = tr("HP needed for each level"),
              .bands = formBands(stairs, outlook.cap, results.game())};
    plot.lines.push_back({{}, stepsOf(outlook.staircase), theme.accent});
    plot.lines.push_back({{}, later, faint, 1.2});
    plot.lines.push_back({{}, past, theme.marker, 1.2});
    if (!outlook.lowerStairs.empty()) {
        const QList<QPointF> lower = stepsOf(outlook.lowerStairs)
                                     << plot.lines.front().points.front();
        plot.lines.push_back({{}, lower, blend(theme.card, theme.accent, 0.4)});
    }
    plot.dots = {
        {{}, later, faint},
        {{}, past, theme.marker},
        {{}, {past.back()}, theme.marker, 5.5},
    };
    if (const PossibleStates states = results.states(); !states.isCertain()) {
        addSpread(plot, states);
    }
    addNotes(plot, results, outlook.cap, past.back());
    if (outlook.capOnPrey) {
        addCapOnPrey(plot, outlook.staircase, *outlook.capOnPrey);
    }
    const std::shared_ptr<const Results> unedited = document.uneditedResults();
    const GrowthOutlook before = unedited ? outlookOf(*unedited) : GrowthOutlook();
    if (unedited) {
        addGhost(plot, outlook, before);
    }
    plot.table = [now = stairs, then = allStairsOf(before), overview = results.overview] {
        return thresholdsTableOf(now, then, overview->game);
    };
    // Ticks fall on thresholds only where those are multiples of one number.
    const GrowthRules& rules = results.game().rules.growth;
    fitAxes(plot, rules.kind == GrowthKind::Rolls ? rules.hpPerLevel : 5);
    plot.hover = [&document, stairs](const QPointF& place, const PlotMap& map) {
        return hoverAt(document, stairs, place, map);
    };
    return plot;
}

} // namespace grownups
