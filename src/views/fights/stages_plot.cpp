#include "views/fights/stages_plot.h"

#include "document/document.h"
#include "text/fights/fight_tables.h"
#include "text/fights/fight_text.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_shapes.h"
#include "views/fights/outcome_bar.h"
#include "views/theme/theme.h"

using namespace Qt::StringLiterals;

namespace grownups {

using text::FightText;

namespace {

std::vector<Plot::Band> bandsOfForms(const std::vector<StageOdds>& stages, const Game& game)
{
    std::vector<Plot::Band> bands;
    for (const auto& [pet, duel] : stages) {
        const QString name = text::SpeciesText::name(pet, game);
        if (bands.empty() || bands.back().name != name) {
            bands.push_back({name, pet.level - 0.5, 0, bands.size() % 2 == 1});
        }
        bands.back().to = pet.level + 0.5;
    }
    return bands;
}

} // namespace

ChartCard* StagesPlot::chart(Document& document)
{
    auto* card = new ChartCard(u"stagesChart"_s);
    FightValues& values = document.fights();
    const auto draw = [&document, &values](const std::vector<StageOdds>& stages) {
        return of(stages, values.duel.current().get(), document.results().overview);
    };
    card->showValue(values.stages, draw);
    followValue(values.duel, card, [&values, card, draw](const FightValues::SolvedDuel&) {
        if (const auto stages = values.stages.current()) {
            card->setPlot(draw(*stages));
        }
    });
    return card;
}

Plot StagesPlot::of(const std::vector<StageOdds>& stages, const FightValues::SolvedDuel* now,
                    const std::shared_ptr<const GameOverview>& overview)
{
    Plot plot{.title = tr("The same foe, as the pet grows"), .y = percentAxis({}, 1)};
    // The names of the forms go above 100%.
    plot.y.max = 118;
    plot.table = [stages, overview] { return text::FightTables::stages(stages, overview->game); };
    if (stages.empty()) {
        return plot;
    }
    const Game& game = overview->game;
    const Range levels{stages.front().pet.level, stages.back().pet.level};
    const Monster* pet = now != nullptr && now->matchup ? &now->matchup->pet.likeliest() : nullptr;
    plot.x =
        columnAxis(tr("Its level"), levels.including(pet != nullptr ? pet->level : levels.min));
    plot.bands = bandsOfForms(stages, game);

    const bool isDoubtful =
        std::ranges::any_of(stages, [](const StageOdds& stage) { return stage.odds.isDoubtful(); });
    if (isDoubtful) {
        plot.title = tr("As the pet grows, without what is not modelled");
    }
    for (const DuelEnd end : {DuelEnd::Win, DuelEnd::Die, DuelEnd::BreakOff}) {
        Plot::Line line{end == DuelEnd::BreakOff ? tr("breaks off, or never starts")
                                                 : FightText::label(end),
                        {},
                        colourOf(end),
                        2,
                        isDoubtful ? Qt::DashLine : Qt::SolidLine};
        for (const auto& [stage, duel] : stages) {
            line.points << QPointF(stage.level, 100 * duel.odds.of(end));
        }
        if (end == DuelEnd::Win || std::ranges::any_of(line.points, [](const QPointF& point) {
                return point.y() >= 0.5;
            })) {
            plot.lines.push_back(line);
        }
    }
    if (pet != nullptr) {
        plot.dots = {{tr("now"),
                      {QPointF(pet->level, 100 * now->odds.odds.of(DuelEnd::Win))},
                      Theme::current().marker,
                      5.5}};
    }

    hoverByColumn(plot, levels, [stages, overview](int level) -> std::optional<Plot::Hover> {
        const auto stage =
            std::ranges::find(stages, level, [](const StageOdds& each) { return each.pet.level; });
        if (stage == stages.end()) {
            return std::nullopt;
        }
        const QString ends = stage->odds.neverStarts == 1
                                 ? FightText::verdict(stage->odds)
                                 : text::capitalised(FightText::roughEnds(stage->odds.odds));
        return Plot::Hover{
            text::fill(tr("%1, %2"), text::SpeciesText::heading({}, stage->pet, overview->game),
                       text::SpeciesText::state(stage->pet)),
            (QStringList{ends} + FightText::cautions(stage->odds, overview->game)).join(u'\n'),
            QPointF(level, 100 * stage->odds.odds.of(DuelEnd::Win))};
    });
    return plot;
}

} // namespace grownups
