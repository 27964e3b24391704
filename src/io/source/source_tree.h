#pragma once

#include "io/text_decoding.h"

#include <QDir>

#include <map>

namespace grownups::io {

/// The C files of a variant. It is the only way in which the reader gets at files, and it gives out
/// none from outside the tree. Files go by their paths within it, such as "src/monst.c".
class SourceTree
{
    Q_DECLARE_TR_FUNCTIONS(SourceTree)

public:
    /// Whether it is a folder or a C file.
    static bool isSourcePath(const QString& path);
    /// A whole folder. The tree of a C file is the folder that it is in, or `src` and `include`
    /// if it is in one of those two. Throws InputError.
    static SourceTree open(const QString& path, const QString& encoding = {});
    /// One that is not on a disk.
    static SourceTree of(const std::map<QString, QByteArray>& files);

    /// That of its folder.
    QString name() const { return m_root.dirName(); }
    QString absolutePathOf(const QString& file) const { return m_root.absoluteFilePath(file); }
    /// The files in which to look for the monster table, in order. Throws InputError if there are
    /// several trees here.
    QStringList tableFiles() const;
    /// The file that an #include in `from` means. Of several with that name, it is the nearest.
    std::optional<QString> find(const QString& included, const QString& from) const;

    /// Each file is read once, and its text then stays in place. Throws InputError.
    const DecodedText& read(const QString& file);
    QStringList filesRead() const;

private:
    void list(const QString& folder, int levelsBelow, int& entriesLeft);
    void add(const QString& file) { m_byName.emplace(file.section(u'/', -1), file); }
    QStringList topmost(const QString& name) const;

    QDir m_root;
    QString m_encoding;
    QString m_chosenFile;
    std::multimap<QString, QString> m_byName;
    std::map<QString, DecodedText> m_texts;
};

} // namespace grownups::io
