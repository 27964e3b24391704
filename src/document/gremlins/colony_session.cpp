#include "document/gremlins/colony_session.h"

namespace grownups {

namespace {

// A short run is played slowly enough to follow, and a long one in about the same time.
constexpr int playingTimeMs = 15'000;
constexpr Range tickRangeMs{16, 550};

} // namespace

ColonySession::ColonySession(Document& document, QObject* parent)
    : QObject(parent), m_document(document)
{
    connect(&m_clock, &QTimer::timeout, this, &ColonySession::tick);
}

void ColonySession::refresh()
{
    const Scenario& scenario = m_document.scenario();
    const GremlinInputs& inputs = scenario.gremlins;
    const Source source{m_document.results().overview,
                        inputs.variant ? scenario.edits.of(
                            m_document.catalog().info(*inputs.variant).playedOn.value())
                                       : GameEdits(),
                        inputs.variant,
                        inputs.species,
                        inputs.colony,
                        scenario.seed};
    if (std::exchange(m_source, source) == source) {
        if (m_colony
            && m_colony->turn() != std::min(m_document.view().colonyTurn, m_run->lastTurn())) {
            seek();
        }
        return;
    }
    m_sampler.abandon();
    m_runner.run(
        [start = Colony(GremlinSetup::of(m_document.catalog(), scenario, m_document.results()),
                        inputs.colony, scenario.luckOf(Luck::Colony))](const Progress& progress) {
            return std::make_shared<const ColonyRun>(start, progress);
        },
        [this](const std::shared_ptr<const ColonyRun>& run) { take(run); });
}

void ColonySession::take(std::shared_ptr<const ColonyRun> run)
{
    m_run = std::move(run);
    m_colony.reset();
    m_band = {};
    m_exactMean =
        hasExactMean(m_run->start()) ? meanPopulation(m_run->start()) : std::vector<double>();
    if (m_exactMean.empty()) {
        m_sampler.run(
            [run = m_run, luck = m_document.scenario().luckOf(Luck::OtherColonies)](
                const Progress& progress) { return sampleBand(run->start(), luck, progress); },
            [this](const PopulationBand& band) {
                m_band = band;
                if (m_colony) {
                    Q_EMIT changed();
                }
            });
    }
    seek();
}

void ColonySession::seek()
{
    m_colony = m_run->at(m_document.view().colonyTurn, colony());
    Q_EMIT changed();
}

void ColonySession::goTo(int turn)
{
    m_document.updateView([&](ViewState& view) {
        view.colonyTurn = std::clamp(turn, 0, m_document.scenario().gremlins.colony.turns);
    });
}

void ColonySession::setPlaying(bool playing)
{
    if (!m_colony || playing == isPlaying()) {
        return;
    }
    if (playing) {
        m_clock.start(tickRangeMs.clamp(playingTimeMs / std::max(1, m_run->lastTurn())));
        if (m_colony->turn() >= m_run->lastTurn()) {
            goTo(0);
        } else {
            tick();
        }
    } else {
        m_clock.stop();
    }
    Q_EMIT changed();
}

void ColonySession::tick()
{
    const int turn =
        m_colony->turn() + std::max(1, m_run->lastTurn() * m_clock.interval() / playingTimeMs);
    goTo(turn);
    if (turn >= m_run->lastTurn()) {
        setPlaying(false);
    }
}

} // namespace grownups
