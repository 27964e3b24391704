#include "views/growth/chance/chance_exhibits.h"

#include "document/growth/growth_values.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_shapes.h"
#include "views/growth/chance/number_line_painter.h"
#include "views/growth/chance/tally_painter.h"
#include "views/theme/painting.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QApplication>

using namespace Qt::StringLiterals;

namespace grownups {

using text::Figures;

namespace {

class NumberLineView final : public QWidget
{
public:
    explicit NumberLineView(Document& document) : m_document(document)
    {
        setObjectName("numberLine");
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        onEvents(this, {QEvent::LanguageChange}, [this] { update(); });
        giveName(this, [] { return ChanceExhibits::tr("Number line"); });
        follow(document, anyState, this, [this] { refresh(); });
    }

    void stage(const Staging& staging)
    {
        m_staging = staging;
        update();
    }

    QSize minimumSizeHint() const override
    {
        return QSize(11, hasTally() ? 13 : 8) * fontMetrics().height();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const std::shared_ptr<const NumberLine> line = m_document.growth().numberLine.current();
        const double lineHeight = fontMetrics().height();
        QPainter painter(this);
        QRectF room = rect();
        if (hasTally()) {
            const double top = room.bottom() - TallyPainter::heightInLines * lineHeight;
            TallyPainter(painter, {QPointF(0, top), room.bottomRight()}, *line,
                         *m_document.growth().tries.current())
                .paint(!m_staging.hidesAnswer);
            room.setBottom(top - lineHeight / 2);
            painter.setFont(font());
        }
        NumberLinePainter(painter, room, *line)
            .paint(Glyph::of(m_document.results().game()[line->now.species]),
                   !m_staging.hidesAnswer);
    }

private:
    using Look = std::pair<NumberLine, Glyph>;

    /// Most what-ifs leave the next roll as it is, and curves are slow to paint.
    void refresh()
    {
        const std::shared_ptr<const NumberLine> line = m_document.growth().numberLine.current();
        const Look look{*line, Glyph::of(m_document.results().game()[line->now.species])};
        if (std::exchange(m_look, look) != look || hasTally()) {
            update();
        }
    }

    bool hasTally() const { return m_staging.controls.has(Control::Tries); }

    Document& m_document;
    Staging m_staging;
    Look m_look;
};

/// Its card on the page is too narrow to make a good picture.
Picture numberLinePosterOf(const Document& document)
{
    const QFont font = scaled(QApplication::font(), 1.3);
    const QSize size = QSize(48, 16) * QFontMetrics(font).height();
    const Results& results = document.results();
    const auto paint =
        [font, size, line = document.growth().numberLine.current(),
         glyph = Glyph::of(results.game()[results.monster().species])](QPainter& painter) {
            painter.fillRect(QRect({}, size), Theme::current().card);
            painter.setFont(font);
            NumberLinePainter(painter,
                              QRect({}, size) - QMargins(cardGap, cardGap, cardGap, cardGap), *line)
                .paint(glyph, true);
        };
    return Picture{{}, size, paint}.underTitle(
        text::fill(ChanceExhibits::tr("%1 (%2)"),
                   text::SpeciesText::heading(results.name, results.monster(), results.game()),
                   text::SpeciesText::title(results.game())));
}

text::Table hopsTableOf(const NumberLine& line)
{
    text::Table table{.columns = {{u"roll"_s, ChanceExhibits::tr("Roll")},
                                  {u"max_hp"_s, ChanceExhibits::tr("Maximum HP")},
                                  {u"level"_s, ChanceExhibits::tr("Level")},
                                  {u"chance"_s, ChanceExhibits::tr("Chance")}}};
    for (const NumberLine::Hop& hop : line.hops) {
        const auto [least, most] = hop.faces;
        table.rows.push_back(
            {least == most ? text::toText(least) : text::fill(u"%1–%2"_s, least, most),
             hop.result.dead ? QJsonValue(ChanceExhibits::tr("dead")) : hop.result.maxHp,
             hop.result.level, text::toText(hop.odds)});
    }
    return table;
}

Plot facesPlotOf(const TryTally& tally)
{
    const Theme theme = Theme::current();
    const Distribution counts = tally.totals();
    const Distribution& exact = tally.exactOdds;
    const Range faces = exact.isEmpty() ? Range() : exact.range();
    const auto shareOf = [counts, tries = std::max(1, tally.count())](int face) {
        return counts.oddsOf(face) / tries;
    };
    double peak = 0;
    for (int face = faces.min; face <= faces.max; ++face) {
        peak = std::max({peak, shareOf(face), 1.5 * exact.oddsOf(face)});
    }

    Plot plot{
        .title = ChanceExhibits::tr("%Ln rolls", nullptr, tally.count()),
        .x = columnAxis(ChanceExhibits::tr("Roll"), faces),
        .y = percentAxis(ChanceExhibits::tr("Share of the rolls"), std::min(1.0, 1.15 * peak))};
    if (tally.entered() > 0) {
        plot.title = text::fill(ChanceExhibits::tr("%1 (%2 with real dice)"), plot.title,
                                Figures::count(tally.entered()));
    }
    plot.areas = {columnsOf(
        ChanceExhibits::tr("rolled"), faces, [&](int face) { return 100 * shareOf(face); },
        blend(theme.card, theme.marker, 0.5))};
    plot.lines = {{.name = ChanceExhibits::tr("exact"),
                   .points = stepsOf(faces, [&](int face) { return 100 * exact.oddsOf(face); }),
                   .colour = theme.accent,
                   .isAnswer = true}};
    plot.decorate = [counts, faces](QPainter& painter, const PlotMap& map) {
        const double line = QFontMetricsF(map.font).height();
        const double width = map.area.width() / map.values.width();
        const QFont bold = scaled(map.font, 1, QFont::Bold);
        for (int face = faces.min; face <= faces.max && !counts.isEmpty(); ++face) {
            const QString count = Figures::count(qRound(counts.oddsOf(face)));
            if (textWidth(count, bold) < width) {
                const QPointF foot = map.place({face - 0.5, 0});
                paintText(painter, {foot.x(), foot.y() - 1.2 * line, width, line}, count, bold,
                          Theme::current().text, Qt::AlignHCenter);
            }
        }
    };
    plot.table = [counts, exact, faces] {
        text::Table table{.columns = {{u"roll"_s, ChanceExhibits::tr("Roll")},
                                      {u"count"_s, ChanceExhibits::tr("Times rolled")},
                                      {u"chance"_s, ChanceExhibits::tr("Exact chance")}}};
        for (int face = faces.min; face <= faces.max; ++face) {
            table.rows.push_back({face, counts.oddsOf(face), Figures::odds(exact.oddsOf(face))});
        }
        return table;
    };
    return plot;
}

} // namespace

ExhibitView ChanceExhibits::numberLine(Document& document, Venue venue)
{
    auto* view = new NumberLineView(document);
    QWidget* widget = view;
    if (venue == Venue::Page) {
        QLabel* title = makeLabel(LabelStyle::Title);
        title->setMinimumHeight(view->fontMetrics().height() * 7 / 4);
        follow(document, Change::View, title, [&document, title] {
            title->setText(document.view().nextEventKind == eventKind<event::Kill>
                               ? tr("Will the next kill bring a level?")
                               : tr("Will the next event bring a level?"));
        });
        widget = onCard(column({title, {view, 1}}, 2));
        widget->layout()->setContentsMargins(10, 6, 8, 6);
    }
    return {.widget = widget,
            .table = [&document] { return hopsTableOf(*document.growth().numberLine.current()); },
            .poster = [&document] { return numberLinePosterOf(document); },
            .stage = [view](const Staging& staging) { view->stage(staging); }};
}

ExhibitView ChanceExhibits::faces(Document& document, Venue /*venue*/)
{
    auto* card = new ChartCard(u"facesChart"_s);
    followValue(document.growth().tries, card,
                [card](const TryTally& tally) { card->setPlot(facesPlotOf(tally)); });
    return ExhibitView::ofChart(card);
}

} // namespace grownups
