#include "views/gremlins/colony_stage.h"

#include "document/scenario/user_actions.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/colony_text.h"
#include "ui_colony_stage.h"
#include "views/gremlins/family_tree.h"
#include "views/theme/painting.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"
#include "views/widgets/widget_painting.h"
#include "views/widgets/work_notice.h"

namespace grownups {

using namespace text;

namespace {

// A short run is played slowly enough to follow, and a long one in about the same time.
constexpr int playingTimeMs = 15'000;
constexpr Range tickRangeMs{16, 550};

} // namespace

ColonyStage::ColonyStage(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_ui(std::make_unique<Ui::ColonyStage>()),
      m_tree(new FamilyTree(document))
{
    setUpForm(*m_ui, this);
    grownups::setStyle(m_ui->census, LabelStyle::Title);
    grownups::setStyle(m_ui->news, LabelStyle::Note);
    m_ui->census->setWordWrap(false);
    m_ui->census->setMinimumWidth(fontMetrics().height() * 10);
    m_ui->news->setMinimumHeight(2 * m_ui->news->fontMetrics().lineSpacing());
    m_ui->playColony->setMinimumWidth(fontMetrics().height() * 5);
    keepTranslated(this, [this] { labelPlayButton(); });
    m_ui->firstTurn->setIcon(lineIcon(QStringLiteral("first")));
    m_ui->nextTurn->setIcon(lineIcon(QStringLiteral("step")));

    leaveOutOfPictures(m_ui->turn);
    coverWhileOutdated(document.gremlins().turn, m_tree);
    m_ui->column->insertWidget(1, m_tree, 1);
    setFocusProxy(m_tree);
    m_ui->wholeColony->hide();
    connect(m_ui->wholeColony, &QPushButton::clicked, m_tree, &FamilyTree::showAll);
    connect(m_tree, &FamilyTree::branchChanged, this,
            [this] { m_ui->wholeColony->setVisible(m_tree->isInBranch()); });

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

void ColonyStage::showTurnControls(bool shown)
{
    for (QWidget* control : std::initializer_list<QWidget*>{m_ui->firstTurn, m_ui->playColony,
                                                            m_ui->nextTurn, m_ui->turn}) {
        control->setVisible(shown);
    }
}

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
    labelPlayButton();
}

void ColonyStage::labelPlayButton()
{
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
    m_ui->census->setText(fill(tr("Turn %1: %Ln alive", nullptr, colony.population()),
                               Figures::count(colony.turn())));
    QString key = tr("Each fork is a division, and the numbers are HP.");
    if (std::ranges::any_of(m_tree->tree().nodes, &TreeLayout::Node::isFolded)) {
        key += u' ' + tr("A stack is a branch, folded up.");
    }
    m_ui->news->setText(ColonyText::news(colony) + u'\n' + key);
}

} // namespace grownups
