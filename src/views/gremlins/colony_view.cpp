#include "views/gremlins/colony_view.h"

#include "document/scenario/user_actions.h"
#include "models/gremlins/gremlin_fields.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/colony_text.h"
#include "ui_colony_stage.h"
#include "views/charts/chart_card.h"
#include "views/fields/field_form.h"
#include "views/gremlins/colony_plots.h"
#include "views/gremlins/crowd_light.h"
#include "views/gremlins/family_tree.h"
#include "views/theme/painting.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/translation.h"
#include "views/widgets/view_controls.h"
#include "views/widgets/work_notice.h"

#include <QScrollArea>
#include <QSplitter>

namespace grownups {

using namespace text;

namespace {

// A short run is played slowly enough to follow, and a long one in about the same time.
constexpr int playingTimeMs = 15'000;
constexpr Range tickRangeMs{16, 550};

/// The colony's own line comes first, and the band of other colonies when it has been sampled.
void showPopulation(ChartCard* card, Document& document)
{
    GremlinValues& values = document.gremlins();
    const auto draw = [&document, &values](const GremlinValues::Turn& now) {
        const auto band = values.band.current();
        return ColonyPlots::population(now, band ? *band : PopulationBand(), document);
    };
    card->showValue(values.turn, draw);

    auto* notice = new WorkNotice(values.band);
    card->addFooter(notice);
    follow(values.band, card, [&values, card, notice, draw] {
        notice->refresh();
        if (const auto now = values.turn.current(); !now) {
            notice->hide();
        } else if (values.band.isCurrent() && values.band.current()->runs > 0) {
            card->setPlot(draw(*now));
        }
    });
}

} // namespace

ColonyStage::ColonyStage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_ui(std::make_unique<Ui::ColonyStage>())
{
    setUpForm(*m_ui, this);
    grownups::setStyle(m_ui->census, LabelStyle::Title);
    grownups::setStyle(m_ui->news, LabelStyle::Note);
    m_ui->census->setWordWrap(false);
    m_ui->census->setMinimumWidth(fontMetrics().height() * 10);
    m_ui->news->setMinimumHeight(2 * m_ui->news->fontMetrics().lineSpacing());
    m_ui->playColony->setMinimumWidth(fontMetrics().height() * 5);
    m_ui->firstTurn->setIcon(lineIcon(QStringLiteral("first")));
    m_ui->nextTurn->setIcon(lineIcon(QStringLiteral("step")));

    auto* tree = new FamilyTree(document);
    coverWhileOutdated(document.gremlins().turn, tree);
    m_ui->column->insertWidget(1, tree, 1);
    m_ui->wholeColony->hide();
    connect(m_ui->wholeColony, &QPushButton::clicked, tree, &FamilyTree::showAll);
    connect(tree, &FamilyTree::branchChanged, this,
            [this, tree] { m_ui->wholeColony->setVisible(tree->isInBranch()); });

    const auto goTo = [this](int turn) {
        setPlaying(false);
        UserActions(m_document).goToTurn(turn);
    };
    connect(m_ui->firstTurn, &QToolButton::clicked, this, [goTo] { goTo(0); });
    connect(m_ui->nextTurn, &QToolButton::clicked, this,
            [this, goTo] { goTo(m_ui->turn->value() + 1); });
    connect(m_ui->turn, &QSlider::valueChanged, this, goTo);
    connect(m_ui->playColony, &QPushButton::clicked, this,
            [this] { setPlaying(!m_clock.isActive()); });
    connect(&m_clock, &QTimer::timeout, this, &ColonyStage::tick);
    followValue(document.gremlins().turn, this,
                [this](const GremlinValues::Turn& now) { refresh(now); });
    // A new light pauses the colony, so that the user sees what it did.
    follow(document, Change::Scenario, this, [this, lights = std::size_t{0}]() mutable {
        const std::size_t now = m_document.scenario().gremlins.colony.lights.size();
        if (std::exchange(lights, now) < now) {
            setPlaying(false);
        }
    });
}

ColonyStage::~ColonyStage() = default;

void ColonyStage::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

void ColonyStage::setPlaying(bool playing)
{
    if (playing) {
        m_clock.start(tickRangeMs.clamp(playingTimeMs / std::max(1, m_ui->turn->maximum())));
        if (m_document.view().colonyTurn >= m_ui->turn->maximum()) {
            UserActions(m_document).goToTurn(0);
        } else {
            tick();
        }
    } else {
        m_clock.stop();
    }
    m_ui->playColony->setText(m_clock.isActive() ? tr("Pause") : tr("Play"));
}

void ColonyStage::tick()
{
    // Going on before the last turn has been shown would keep any from ever being shown.
    if (!m_document.gremlins().turn.isCurrent()) {
        return;
    }
    const int lastTurn = m_ui->turn->maximum();
    const int turn =
        m_ui->turn->value() + std::max(1, lastTurn * m_clock.interval() / playingTimeMs);
    UserActions(m_document).goToTurn(turn);
    if (turn >= lastTurn) {
        setPlaying(false);
    }
}

void ColonyStage::refresh(const GremlinValues::Turn& now)
{
    const Colony& colony = now.colony;
    const QSignalBlocker quiet(m_ui->turn);
    m_ui->turn->setMaximum(now.of->run.lastTurn());
    m_ui->turn->setValue(colony.turn());
    m_ui->nextTurn->setEnabled(colony.turn() < now.of->run.lastTurn());
    m_ui->playColony->setText(m_clock.isActive() ? tr("Pause") : tr("Play"));
    m_ui->census->setText(fill(tr("Turn %1: %Ln alive", nullptr, colony.population()),
                               Figures::count(colony.turn())));
    m_ui->news->setText(ColonyText::news(colony));
}

QWidget* ColonyView::make(Document& document)
{
    auto* view = new QSplitter(Qt::Vertical);

    QLabel* assumptions = makeLabel(LabelStyle::Note, [] {
        return tr("There is no map. In a turn each gremlin heals, may kill, then may "
                  "divide; a clone first moves on the next turn. Prey never runs out or "
                  "fights back, and clones inherit their parent's attitude.");
    });
    QWidget* inputs = column({new FieldForm(document, GremlinFields::colony), nullptr}, 4);
    inputs->setContentsMargins(0, 0, 4, 0);
    QTabBar* tabs = viewTabs(
        document, &ViewState::colonyTab, QStringLiteral("colonyTabs"),
        [] { return tr("Views of the colony"); },
        [] {
            return QStringList{tr("Population"), tr("HP"), tr("Light"), tr("Yield")};
        });
    QWidget* charts = lazyStack(
        document, [&document] { return static_cast<int>(document.view().colonyTab); },
        [&document](int tab) { return makeTab(static_cast<ColonyTab>(tab), document); });
    view->addWidget(onCard(new ColonyStage(document)));
    view->addWidget(
        row({{onCard(scrolling(inputs)), 4}, {column({tabs, {charts, 1}, assumptions}, 2), 5}}));
    view->setHandleWidth(cardGap);
    view->setStretchFactor(0, 1);
    view->setStretchFactor(1, 1);
    view->setSizes({4800, 5200});
    return view;
}

QWidget* ColonyView::makeTab(ColonyTab tab, Document& document)
{
    if (tab == ColonyTab::Light) {
        return CrowdLightView::make(document);
    }
    auto& turn = document.gremlins().turn;
    auto* card = new ChartCard(keyOf(tab) + QStringLiteral("Chart"));
    if (tab == ColonyTab::Population) {
        showPopulation(card, document);
    } else if (tab == ColonyTab::Hp) {
        card->showValue(turn,
                        [](const GremlinValues::Turn& now) { return ColonyPlots::hp(now.colony); });
    } else {
        QLabel* summary = makeLabel(LabelStyle::Note);
        summary->setObjectName("yieldSummary");
        card->addFooter(summary);
        card->showValue(turn, [summary](const GremlinValues::Turn& now) {
            const Yield yield = yieldOf(now.colony);
            summary->setText(ColonyText::yield(yield, now.colony));
            return ColonyPlots::yield(yield);
        });
    }
    return card;
}

} // namespace grownups
