#include "views/fights/duel_replay.h"

#include "document/document.h"
#include "document/fights/fight_actions.h"
#include "text/fights/fight_tables.h"
#include "text/fill.h"
#include "views/theme/motion.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/work_notice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QPushButton>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

// The columns of a duel's table of steps.
constexpr std::size_t turnOfStep = 0;
constexpr std::size_t wordsOfStep = 1;
constexpr std::size_t firstHpOfStep = 2;

// A long duel skips steps, so as not to take much longer than a short one.
constexpr int msPerStep = 450;
constexpr std::size_t mostTicks = 40;

} // namespace

DuelReplay::DuelReplay(Document& document)
    : m_document(document),
      m_watch(new QPushButton),
      m_log(new QListView),
      m_lines(new QStringListModel(this))
{
    m_skip = makeButton(u"skipDuel"_s, [] { return tr("To the end"); });
    m_health = {new QProgressBar, new QProgressBar};
    m_hp = {makeLabel(LabelStyle::Plain), makeLabel(LabelStyle::Plain)};
    m_bars = row({{column({m_hp[0], m_health[0]}, 0), 1}, {column({m_hp[1], m_health[1]}, 0), 1}});
    m_watch->setObjectName("watchDuel");
    m_log->setObjectName("duelLog");
    giveName(m_log, [] { return tr("Blow by blow"); });
    giveName(m_health[0], [] { return tr("Pet's HP"); });
    giveName(m_health[1], [] { return tr("Foe's HP"); });
    m_log->setModel(m_lines);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setEditTriggers(QListView::NoEditTriggers);
    m_log->setWordWrap(true);

    m_log->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_watch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 10, 8);
    layout->addWidget(row(
        {{makeLabel(LabelStyle::Title, [] { return tr("Blow by blow"); }), 1}, m_skip, m_watch}));
    layout->addWidget(m_bars);
    layout->addWidget(m_log, 1);

    connect(m_watch, &QPushButton::clicked, this, &DuelReplay::watchAnother);
    connect(m_skip, &QPushButton::clicked, this, [this] {
        m_watch->setFocus();
        showUpTo(m_steps.rows.size());
    });
    connect(&m_clock, &QTimer::timeout, this, [this] {
        showUpTo(static_cast<std::size_t>(m_lines->rowCount()) + 1
                 + m_steps.rows.size() / mostTicks);
    });
    followValue(document.fights().watched, this,
                [this](const FightValues::Watched& watched) { load(watched); });
    // A new name changes the words, but not the duel.
    follow(document, Change::Results, this, [this] {
        if (const auto watched = m_document.fights().watched.current()) {
            load(*watched);
        }
    });
    coverWhileOutdated(document.fights().watched, m_log);
}

void DuelReplay::hideEvent(QHideEvent* /*event*/)
{
    showUpTo(m_steps.rows.size());
}

void DuelReplay::watchAnother()
{
    m_playsNext = pacedMs(msPerStep) > 0;
    FightActions(m_document).watchAnother();
}

void DuelReplay::load(const FightValues::Watched& watched)
{
    m_watch->setText(watched.duel ? tr("Watch another") : tr("Watch one"));
    text::Table steps = text::FightTables::steps(watched.duel, m_document.results().name);
    if (watched.duel && steps.rows == m_steps.rows && !m_playsNext) {
        return;
    }
    m_steps = std::move(steps);
    m_bars->setVisible(watched.duel.has_value());
    if (!watched.duel) {
        showUpTo(0);
        m_lines->setStringList({tr("The odds are worked out over every way that the dice can fall. "
                                   "Watch one of those ways.")});
        return;
    }
    m_health[0]->setMaximum(watched.duel->pet.maxHp);
    m_health[1]->setMaximum(watched.duel->foe.maxHp);
    m_lines->setStringList({});
    const bool plays = std::exchange(m_playsNext, false);
    m_clock.start(pacedMs(msPerStep));
    showUpTo(plays ? 1 : m_steps.rows.size());
}

void DuelReplay::showUpTo(std::size_t rows)
{
    rows = std::min(rows, m_steps.rows.size());
    if (rows == m_steps.rows.size()) {
        m_clock.stop();
    }
    m_skip->setVisible(m_clock.isActive());
    if (rows == 0) {
        return;
    }

    QStringList lines = m_lines->stringList();
    for (auto place = static_cast<std::size_t>(lines.size()); place < rows; ++place) {
        const text::Table::Row& step = m_steps.rows[place];
        const bool isBlow = place > 0 && place + 1 < m_steps.rows.size();
        lines << (isBlow ? text::fill(tr("Turn %1: %2"), step[turnOfStep].toInt(),
                                      step[wordsOfStep].toString())
                         : step[wordsOfStep].toString());
    }
    m_lines->setStringList(lines);
    m_log->scrollToBottom();
    for (std::size_t side = 0; side < m_health.size(); ++side) {
        const int hp = m_steps.rows[rows - 1][firstHpOfStep + side].toInt();
        m_health.at(side)->setValue(std::min(hp, m_health.at(side)->maximum()));
        m_hp.at(side)->setText(text::fill(side == 0 ? tr("Pet: %1 HP") : tr("Foe: %1 HP"), hp));
    }
}

} // namespace grownups
