#include "document/forecast/forecast_values.h"
#include "document/lessons/slide_figures.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"

#include <cmath>

namespace grownups {

namespace {

template <class Read>
text::FigureValue fromForecast(const Document& now, Read read)
{
    const auto forecast = now.forecasts().killsToGoal.current();
    return forecast ? read(*forecast) : figure::pending();
}

/// A number of kills, which is endless if the target may be missed.
template <class Read>
text::FigureValue killsIfItArrives(const Document& now, Read read)
{
    return fromForecast(now, [read](const KillsToGoal& forecast) {
        return forecast.path.arrives() ? read(forecast) : figure::number(HUGE_VAL);
    });
}

text::FigureValue meanWithDoubleDie(const Document& now)
{
    const auto mean = now.forecasts().meanWithDoubleDie.current();
    if (!mean) {
        return figure::pending();
    }
    const std::optional<double>& known = *mean;
    return known ? figure::mean(*known) : figure::unknown();
}

text::FigureValue movesIn(const Document& now)
{
    const auto window = now.forecasts().chain.current();
    if (!window) {
        return figure::pending();
    }
    QStringList moves;
    for (const auto& [to, odds] : window->states[window->current].moves) {
        //: %1 is the chance of going to %2 HP.
        moves << text::fill(SlideFigures::tr("%1 to %2 HP"), text::Figures::odds(odds),
                            window->states[to].monster.maxHp);
    }
    return figure::words(moves.join(u", "));
}

/// Adds the product of each path from this state that ends within so many kills.
void listPaths(const ChainWindow& window, std::size_t from, int kills, const QStringList& soFar,
               QStringList& paths)
{
    if (window.states[from].isEnd) {
        paths << soFar.join(u" × ");
        return;
    }
    for (const auto& [to, odds] :
         kills > 0 ? window.states[from].moves : std::vector<KillChain::Move>()) {
        listPaths(window, to, kills - 1, soFar + QStringList(text::Figures::odds(odds)), paths);
    }
}

text::FigureValue pathsIn(const Document& now)
{
    // More kills have too many paths to write out.
    constexpr int mostKills = 2;
    const auto window = now.forecasts().chain.current();
    if (!window) {
        return figure::words(figure::pending().words);
    }
    if (now.scenario().forecast.kills > mostKills) {
        return figure::words(figure::unknown().words);
    }
    QStringList paths;
    listPaths(*window, window->current, now.scenario().forecast.kills, {}, paths);
    return figure::words(paths.isEmpty() ? figure::number(0).words : paths.join(u" + "));
}

} // namespace

FigureList SlideFigures::ofForecast()
{
    using Now = const Document&;
    using Known = const KillsToGoal&;
    return {
        {u"forecast", tr("The forecast, as a sentence"),
         [](Now now) {
             return fromForecast(now, [&now](Known known) {
                 return figure::words(text::ForecastText::answer(known, now.forecastQuery().prey,
                                                                 now.results().game()));
             });
         }},
        {u"mean", tr("Average kills to the target"),
         [](Now now) {
             return killsIfItArrives(now,
                                     [](Known known) { return figure::mean(known.meanKills); });
         }},
        {u"mean_with_double_die", tr("The same with twice the sides"), meanWithDoubleDie},
        {u"fewest", tr("Fewest kills to the target"),
         [](Now now) {
             return killsIfItArrives(
                 now, [](Known known) { return figure::number(known.path.kills.min); });
         }},
        {u"most", tr("Most kills to the target"),
         [](Now now) {
             return killsIfItArrives(now, [](Known known) {
                 return figure::number(known.path.hasMostKills() ? known.path.kills.max : HUGE_VAL);
             });
         }},
        {u"kills", tr("The chosen number of kills"),
         [](Now now) { return figure::number(now.scenario().forecast.kills); }},
        {u"chance_by_then", tr("The chance of the target by then"),
         [](Now now) {
             return fromForecast(now, [&now](Known known) {
                 return figure::percent(known.kills.atMost(now.scenario().forecast.kills));
             });
         }},
        {u"fraction_by_then", tr("The same, as a fraction if it is a simple one"),
         [](Now now) {
             return fromForecast(now, [&now](Known known) {
                 return figure::odds(known.kills.atMost(now.scenario().forecast.kills));
             });
         }},
        {u"chance_of_more", tr("The chance that it takes more kills"),
         [](Now now) {
             return fromForecast(now, [&now](Known known) {
                 return figure::percent(1 - known.kills.atMost(now.scenario().forecast.kills));
             });
         }},
        {u"runs", tr("How many runs were simulated"),
         [](Now now) {
             const auto sample = now.forecasts().sample.current();
             return sample ? figure::number(sample->runs) : figure::pending();
         }},
        {u"mean_of_runs", tr("Their average kills"),
         [](Now now) {
             const auto sample = now.forecasts().sample.current();
             if (!sample) {
                 return figure::pending();
             }
             return sample->kills.isEmpty() ? figure::unknown()
                                            : figure::mean(sample->kills.mean());
         }},
        {u"moves", tr("Its row of the matrix, in words"), movesIn},
        {u"paths", tr("The paths to the chain's end in up to two kills, as a sum"), pathsIn},
    };
}

} // namespace grownups
