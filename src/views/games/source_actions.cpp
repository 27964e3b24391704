#include "views/games/source_actions.h"

#include "document/games/source_watch.h"
#include "io/source/change_list.h"
#include "views/widgets/messages.h"
#include "views/widgets/waiting.h"

#include <QClipboard>
#include <QGuiApplication>

namespace grownups {

void SourceActions::reload()
{
    SourceWatch& watch = m_document.source();
    if (!watch.link()) {
        return;
    }
    attempt(m_window, tr("Not Reloaded"), [&] {
        watch.reload(watch.hasLatestUpdate()
                         ? watch.update()
                         : awaitJob(m_window, Cancelling::Allowed,
                                    [link = *watch.link(), shown = m_document.scenario().game,
                                     &catalog = m_document.catalog()](const Progress& progress) {
                                        return SourceWatch::Update::of(link, shown, catalog,
                                                                       progress);
                                    }));
        showFirstChange();
    });
}

void SourceActions::showNewSpecies()
{
    const Results& results = m_document.results();
    const Game& game = results.game();
    const auto& all = game.bestiary.all();
    const auto added = std::ranges::find_if(
        all, [&game](const Species& species) { return game.isHomemade(species.id); });
    if (!results.monsterId && (added != all.end() || results.missingSpecies)) {
        m_document.preview(added != all.end() ? added->id : all.front().id);
    }
}

/// It stays with a monster of the user's own, and with a family that has changed.
void SourceActions::showFirstChange()
{
    const Results& results = m_document.results();
    const Family family = familyOf(results.monster().species, results.overview->families);
    const IdsByName ids = results.game().bestiary.idsByName();
    std::optional<SpeciesId> first;
    for (const text::Table::Row& row : m_document.source().update().changes.table.rows) {
        if (const auto id = ids.find(row.front().toString().toStdString()); id != ids.end()) {
            if (family.contains(id->second)) {
                return;
            }
            first = first.value_or(id->second);
        }
    }
    if (first && !results.monsterId) {
        m_document.preview(*first);
    }
}

QString SourceActions::copyChanges()
{
    const Scenario& scenario = m_document.scenario();
    const std::shared_ptr<const SourceReading> reading = m_document.source().shown();
    const QStringList lines =
        io::ChangeList::of(m_document.catalog()[scenario.game], scenario.gameEdits(),
                           reading ? reading->source.get() : nullptr);
    QGuiApplication::clipboard()->setText(lines.join(u'\n') + u'\n');
    return tr("Copied %n changes to make in the source.", nullptr, static_cast<int>(lines.size()));
}

} // namespace grownups
