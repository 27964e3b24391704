#include "document/games/source_watch.h"

#include "document/document.h"
#include "document/games/remembered_variants.h"
#include "text/fill.h"

namespace grownups {

namespace {

QStringList errorsOf(const SourceReading& reading)
{
    QStringList messages;
    for (const text::Finding& finding : reading.findings) {
        if (finding.isError) {
            messages << finding.message;
        }
    }
    return messages;
}

} // namespace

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
    m_settling.setSingleShot(true);
    m_settling.callOnTimeout(this, &SourceWatch::read);
    connect(&m_worker, &Worker::stateChanged, this, [this] {
        if (m_worker.state() == Worker::State::Failed) {
            setState(State::Unreadable);
            // Until one reading has worked, it is not known which files to watch. Nor can
            // those of a folder that has gone be watched.
            if (m_files.isEmpty() || !QFileInfo::exists(m_link->path)) {
                m_settling.start(std::chrono::seconds(2));
            }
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
    // A file that the last reading did without may come back.
    QStringList files = m_files + update.reading.source->files;
    files.removeDuplicates();
    if (files != m_files) {
        watch(files);
    }
    if (update.reading.variant != m_game) {
        m_update = std::move(update);
        setState(State::Changed);
        return;
    }
    const std::shared_ptr<const SourceReading> last = shown();
    const QStringList errors = errorsOf(update.reading);
    m_readings[m_game] = std::make_shared<const SourceReading>(update.reading);
    if (last && !errors.isEmpty() && errors != errorsOf(*last)) {
        m_update = std::move(update);
        setState(State::NewErrors);
    } else {
        const bool holds = (m_state == State::Reloaded || m_state == State::NewErrors)
                           && errors == errorsOf(m_update->reading);
        setState(holds ? m_state : State::Quiet);
    }
}

bool SourceWatch::hasLatestUpdate() const
{
    return m_state == State::Changed && !m_settling.isActive() && !m_worker.isBusy();
}

/// Many editors save by putting a new file in the place of the old, which ends the watch on it. So
/// each reading starts a new one. A file that is missing for now is waited for in its folder.
void SourceWatch::watch(const QStringList& files)
{
    m_files = files;
    QStringList paths;
    for (const QString& file : files) {
        paths << (QFileInfo::exists(file) ? file : QFileInfo(file).path());
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    m_watcher = std::make_unique<QFileSystemWatcher>();
    if (!paths.isEmpty()) {
        m_watcher->addPaths(paths);
    }
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(m_watcher.get(), signal, this, [this] {
            // An editor saves in several steps, and may save several files.
            m_settling.start(std::chrono::milliseconds(200));
        });
    }
}

void SourceWatch::reload(Update update)
{
    const GameId variant = update.reading.variant;
    m_readings[variant] = std::make_shared<const SourceReading>(update.reading);
    const Game& game = m_document.catalog()[variant];
    const Game& before = m_document.results().game();
    for (const SpeciesChange& change : m_document.scenario().gameEdits().changed) {
        if (const std::string& name = before[change.id].name; !game.bestiary.named(name)) {
            update.lostWhatIfs << text::toText(name);
        }
    }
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
