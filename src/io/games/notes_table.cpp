#include "io/games/notes_table.h"

#include "io/arguments.h"
#include "io/safe_file.h"
#include "io/species/sheet.h"

namespace grownups::io {

void readNotesTable(const QString& path, GameNotes& notes)
{
    constexpr qsizetype firstLanguage = 2;
    QStringList header;
    for (const SheetRow& row : Sheet::readPlainTsv(SafeFile::read(path))) {
        if (header.isEmpty()) {
            header = row.cells;
            continue;
        }
        Translated words;
        for (qsizetype column = firstLanguage; column < std::min(header.size(), row.cells.size());
             ++column) {
            words[header[column].toStdString()] = row.cells[column].toStdString();
        }
        const QString about = row.cells.value(1);
        if (row.cells.value(0) == u"class" && about.size() == 1) {
            notes.classNames[about.front().toLatin1()] = std::move(words);
            continue;
        }
        GameNote note{.topic = Arguments::choice<NoteTopic>(
                          text::fill(QStringLiteral("%1:%2"), path, row.line), row.cells.value(0)),
                      .words = std::move(words)};
        for (const QString& subject : about.split(u';', Qt::SkipEmptyParts)) {
            if (subject.startsWith(u'+')) {
                note.traits.set(Word<Trait>(subject.mid(1).toStdString()));
            } else {
                note.names.push_back(subject.toStdString());
            }
        }
        notes.notModelled.push_back(std::move(note));
    }
}

} // namespace grownups::io
