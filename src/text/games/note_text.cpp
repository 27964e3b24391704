#include "text/games/note_text.h"

#include "text/fill.h"
#include "text/translations.h"

namespace grownups::text {
namespace {

template <class Filter>
QStringList notesWhere(const Game& game, Filter isWanted)
{
    QStringList lines;
    for (const GameNote& note : game.notes->notModelled) {
        if (isWanted(note)) {
            lines << NoteText::translated(note.words);
        }
    }
    return lines;
}

QString asNotModelled(const QStringList& lines)
{
    return lines.isEmpty() ? QString() : fill(NoteText::tr("Not modelled: %1"), lines.join(u' '));
}

} // namespace

QString NoteText::translated(const Translated& words)
{
    for (const Language language : {currentLanguage(), Language::English}) {
        if (const auto found = words.find(wordOf(language));
            found != words.end() && !found->second.empty()) {
            return toText(found->second);
        }
    }
    return {};
}

QString NoteText::general(const Game& game, NoteTopic topic)
{
    return asNotModelled(notesWhere(
        game, [topic](const GameNote& note) { return note.topic == topic && note.isGeneral(); }));
}

QString NoteText::about(const Species& species, const Game& game, EnumSet<NoteTopic> topics)
{
    return asNotModelled(notesWhere(game, [&](const GameNote& note) {
        return topics.has(note.topic) && note.isAbout(species);
    }));
}

QStringList NoteText::all(const Game& game)
{
    return notesWhere(game, [](const GameNote&) { return true; });
}

} // namespace grownups::text
