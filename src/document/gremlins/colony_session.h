#pragma once

#include "core/gremlins/colony_run.h"
#include "document/document.h"
#include "document/worker.h"

#include <QTimer>

namespace grownups {

/// The scenario's colony, run through its turns, for the views that show it.
class ColonySession : public QObject
{
    Q_OBJECT

public:
    explicit ColonySession(Document& document, QObject* parent = nullptr);

    /// Runs the colony again if its inputs have changed, and moves to the view state's turn.
    void refresh();

    /// Null until the first run is ready.
    const Colony* colony() const { return m_colony ? &*m_colony : nullptr; }
    const ColonyRun& run() const { return *m_run; }
    /// Empty where the mean is not known exactly.
    const std::vector<double>& exactMean() const { return m_exactMean; }
    /// Sampled, where there is no exact mean; without runs until it is ready.
    const PopulationBand& band() const { return m_band; }
    Worker& runner() { return m_runner; }
    Worker& sampler() { return m_sampler; }

    void goTo(int turn);
    bool isPlaying() const { return m_clock.isActive(); }
    void setPlaying(bool playing);

Q_SIGNALS:
    void changed();

private:
    struct Source {
        std::shared_ptr<const GameOverview> overview;
        GameEdits baseGameEdits;
        std::optional<GameId> variant;
        std::optional<SpeciesRef> species;
        ColonyInputs inputs;
        std::uint32_t seed = 0;

        bool operator==(const Source&) const = default;
    };

    void take(std::shared_ptr<const ColonyRun> run);
    void seek();
    void tick();

    Document& m_document;
    Source m_source;
    std::shared_ptr<const ColonyRun> m_run;
    std::optional<Colony> m_colony;
    std::vector<double> m_exactMean;
    PopulationBand m_band;
    QTimer m_clock;
    Worker m_runner{this};
    Worker m_sampler{this};
};

} // namespace grownups
