#include "views/gremlins/colony_view.h"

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
#include "views/widgets/busy_bar.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/translation.h"
#include "views/widgets/view_controls.h"

#include <QScrollArea>
#include <QSplitter>

namespace grownups {

using namespace text;

ColonyStage::ColonyStage(Document& document, ColonySession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_ui(std::make_unique<Ui::ColonyStage>())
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
    m_ui->transport->addWidget(new BusyBar(session.runner(), BusyBar::Cancel::Offered));
    auto* tree = new FamilyTree(document, session);
    m_ui->column->insertWidget(1, tree, 1);
    m_ui->wholeColony->hide();
    connect(m_ui->wholeColony, &QPushButton::clicked, tree, &FamilyTree::showAll);
    connect(tree, &FamilyTree::branchChanged, this,
            [this, tree] { m_ui->wholeColony->setVisible(tree->isInBranch()); });

    const auto goTo = [&session](int turn) {
        session.setPlaying(false);
        session.goTo(turn);
    };
    connect(m_ui->firstTurn, &QToolButton::clicked, this, [goTo] { goTo(0); });
    connect(m_ui->nextTurn, &QToolButton::clicked, this,
            [this, goTo] { goTo(m_ui->turn->value() + 1); });
    connect(m_ui->turn, &QSlider::valueChanged, this, goTo);
    connect(m_ui->playColony, &QPushButton::clicked, this,
            [&session] { session.setPlaying(!session.isPlaying()); });
    followColony(session, this, [this](const Colony& colony) { refresh(colony); });
}

ColonyStage::~ColonyStage() = default;

void ColonyStage::hideEvent(QHideEvent* /*event*/)
{
    m_session.setPlaying(false);
}

void ColonyStage::refresh(const Colony& colony)
{
    const QSignalBlocker quiet(m_ui->turn);
    m_ui->turn->setMaximum(m_session.run().lastTurn());
    m_ui->turn->setValue(colony.turn());
    m_ui->nextTurn->setEnabled(colony.turn() < m_session.run().lastTurn());
    m_ui->playColony->setText(m_session.isPlaying() ? tr("Pause") : tr("Play"));
    m_ui->census->setText(fill(tr("Turn %1: %Ln alive", nullptr, colony.population()),
                               Figures::count(colony.turn())));
    m_ui->news->setText(ColonyText::news(colony));
}

QWidget* ColonyView::make(Document& document)
{
    auto* view = new QSplitter(Qt::Vertical);
    ColonySession& session = sessionFor(view, document);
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
        [&document, &session](int tab) {
            return makeTab(static_cast<ColonyTab>(tab), document, session);
        });
    view->addWidget(onCard(new ColonyStage(document, session)));
    view->addWidget(
        row({{onCard(scrolling(inputs)), 4}, {column({tabs, {charts, 1}, assumptions}, 2), 5}}));
    view->setHandleWidth(cardGap);
    view->setStretchFactor(0, 1);
    view->setStretchFactor(1, 1);
    view->setSizes({4800, 5200});
    return view;
}

ColonySession& ColonyView::sessionFor(QWidget* owner, Document& document)
{
    auto* session = new ColonySession(document);
    // Its views are the owner's children, so it has to outlast them.
    QObject::connect(owner, &QObject::destroyed, session, [session] {
        session->setPlaying(false);
        session->runner().abandon();
        session->sampler().abandon();
        session->deleteLater();
    });
    session->setParent(&document);
    follow(document, owner, [session] { session->refresh(); });
    return *session;
}

QWidget* ColonyView::makeTab(ColonyTab tab, Document& document, ColonySession& session)
{
    if (tab == ColonyTab::Light) {
        return CrowdLightView::make(document, session);
    }
    auto* card = new ChartCard(keyOf(tab) + QStringLiteral("Chart"));
    if (tab == ColonyTab::Population) {
        card->addControl(new BusyBar(session.sampler(), BusyBar::Cancel::Offered));
        followColony(session, card, [card, &session](const Colony&) {
            card->setPlot(ColonyPlots::population(session));
        });
    } else if (tab == ColonyTab::Hp) {
        followColony(session, card,
                     [card](const Colony& colony) { card->setPlot(ColonyPlots::hp(colony)); });
    } else {
        QLabel* summary = makeLabel(LabelStyle::Note);
        summary->setObjectName("yieldSummary");
        card->addFooter(summary);
        followColony(session, card, [card, summary](const Colony& colony) {
            const Yield yield = yieldOf(colony);
            card->setPlot(ColonyPlots::yield(yield));
            summary->setText(ColonyText::yield(yield, colony));
        });
    }
    return card;
}

} // namespace grownups
