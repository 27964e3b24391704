#include "document/games/source_watch.h"

#include "document/document.h"
#include "document/games/remembered_variants.h"
#include "text/fill.h"

namespace grownups {

SourceWatch::Update SourceWatch::Update::of(const SourceLink& link, GameId shown,
                                            const GameCatalog& catalog, const Progress& progress)
{
    SourceReading reading = link.read(catalog, progress);
    const GameOverview before(catalog[shown], {}, nullptr, progress);
    const GameOverview after(catalog[reading.variant], {}, nullptr, progress);
    return {std::move(reading), text::SpeciesChanges::between(before, after)};
}

SourceWatch::SourceWatch(Document& document) : QObject(&document), m_document(document)
{
    // An editor saves in several steps, and may save several files.
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(200));
    m_settling.callOnTimeout(this, &SourceWatch::read);
    connect(&m_worker, &Worker::stateChanged, this, [this] {
        if (m_worker.state() == Worker::State::Failed) {
            setState(State::Unreadable);
        }
    });
    connect(&document, &Document::changed, this, [this] {
        if (m_isStarted && m_document.scenario().game != m_game) {
            followGame();
        }
    });
}

void SourceWatch::start()
{
    m_isStarted = true;
    followGame();
}

std::shared_ptr<const SourceReading> SourceWatch::shown() const
{
    const auto found = m_readings.find(m_document.scenario().game);
    return found == m_readings.end() ? nullptr : found->second;
}

void SourceWatch::followGame()
{
    const GameCatalog& catalog = m_document.catalog();
    m_game = m_document.scenario().game;
    m_link = m_game.isVariant()
                 ? RememberedVariants::sourceOf(text::toText(catalog.info(m_game).title), catalog)
                 : std::nullopt;
    m_update.reset();
    m_files.clear();
    m_watcher.reset();
    m_settling.stop();
    m_worker.abandon();
    setState(State::Quiet);
    if (m_link) {
        read();
    }
}

void SourceWatch::read()
{
    watch(m_files);
    m_worker.run(
        [link = m_link.value(), shown = m_game, &catalog = m_document.catalog()](
            const Progress& progress) { return Update::of(link, shown, catalog, progress); },
        [this](Update update) { take(std::move(update)); });
}

void SourceWatch::take(Update update)
{
    if (update.reading.source->files != m_files) {
        watch(update.reading.source->files);
    }
    if (update.reading.variant == m_game) {
        m_readings[m_game] = std::make_shared<const SourceReading>(std::move(update.reading));
        setState(m_state == State::Reloaded ? State::Reloaded : State::Quiet);
    } else {
        m_update = std::move(update);
        setState(State::Changed);
    }
}

/// Many editors save by putting a new file in the place of the old, which ends the watch on it. So
/// each reading starts a new one. A file that is missing for now is waited for in its folder.
void SourceWatch::watch(const QStringList& files)
{
    m_files = files;
    QStringList paths;
    for (const QString& file : files + QStringList{m_link->path}) {
        const QFileInfo place(file);
        if (!place.isDir() || files.isEmpty()) {
            paths << (place.exists() ? file : place.path());
        }
    }
    paths.removeDuplicates();
    m_watcher = std::make_unique<QFileSystemWatcher>(paths);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(m_watcher.get(), signal, &m_settling, qOverload<>(&QTimer::start));
    }
}

void SourceWatch::reload(Update update)
{
    const GameId variant = update.reading.variant;
    m_readings[variant] = std::make_shared<const SourceReading>(update.reading);
    if (variant != m_document.scenario().game) {
        m_document.edit(tr("Reload the source"),
                        [variant](ScenarioEditor& editor) { editor.moveEditsInto(variant); });
    }
    m_update = std::move(update);
    setState(State::Reloaded);
}

void SourceWatch::setState(State state)
{
    m_state = state;
    Q_EMIT changed();
}

} // namespace grownups
