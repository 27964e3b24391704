#pragma once

#include "document/games/source_link.h"
#include "document/worker.h"
#include "text/species/species_changes.h"

#include <QFileSystemWatcher>

namespace grownups {

class Document;

/// While the game on show comes from a source tree, this reads the tree again whenever its files
/// change, and knows how it differs. It changes the scenario only when it is told to reload.
class SourceWatch : public QObject
{
    Q_OBJECT

public:
    /// A reading, and how its species differ from those of the game that was on show.
    struct Update {
        SourceReading reading;
        text::SpeciesChanges changes;
        QStringList lostWhatIfs; ///< After a reload: the edited species that are gone.

        /// Throws InputError.
        static Update of(const SourceLink& link, GameId shown, const GameCatalog& catalog,
                         const Progress& progress);
    };

    enum class State : std::uint8_t {
        Quiet,
        Changed,
        NewErrors, ///< Its species are as they were.
        Reloaded,
        Unreadable
    };

    explicit SourceWatch(Document& document);

    /// Looks up the source of the game on show, now and whenever the game changes. Only the main
    /// window's document is watched.
    void start();

    const std::optional<SourceLink>& link() const { return m_link; }
    /// The reading that gives the game on show; null if there is none.
    std::shared_ptr<const SourceReading> shown() const;

    State state() const { return m_state; }
    /// While the state is Changed, NewErrors or Reloaded.
    const Update& update() const { return m_update.value(); }
    /// Whether that update is on offer, and the files have not changed since.
    bool hasLatestUpdate() const;
    const QString& failure() const { return m_worker.failure(); }

    /// One undo step. What-ifs that the source has not made its own go along.
    void reload(Update update);
    /// Stays quiet until the source changes again.
    void dismiss() { setState(State::Quiet); }

Q_SIGNALS:
    void changed();

private:
    void followGame();
    void read();
    void take(Update update);
    void watch(const QStringList& files);
    void setState(State state);

    Document& m_document;
    bool m_isStarted = false;
    GameId m_game;
    std::optional<SourceLink> m_link;
    std::map<GameId, std::shared_ptr<const SourceReading>>
        m_readings; ///< For undo to come back to.
    std::optional<Update> m_update;
    State m_state = State::Quiet;
    QStringList m_files;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_settling;
    Worker m_worker{this};
};

} // namespace grownups
