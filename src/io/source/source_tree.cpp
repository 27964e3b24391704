#include "io/source/source_tree.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "io/safe_file.h"
#include "text/fill.h"

#include <QDirIterator>

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

bool isCFile(const QString& path)
{
    return path.endsWith(u".c", Qt::CaseInsensitive) || path.endsWith(u".h", Qt::CaseInsensitive);
}

bool canBeIncluded(const QFileInfo& file)
{
    return isCFile(file.fileName()) || file.suffix() == u"inc" || file.suffix() == u"def";
}

/// The fewer folders lie between them, the nearer. Of two as near, one in `include` is meant.
int distanceBetween(const QString& file, const QString& from)
{
    const QStringList there = file.split(u'/');
    const QStringList here = from.split(u'/');
    const auto [onwards, back] = std::ranges::mismatch(there, here);
    const auto steps = static_cast<int>((there.end() - onwards) + 2 * (here.end() - back));
    return 2 * steps + (there.contains(u"include") ? 0 : 1);
}

} // namespace

bool SourceTree::isSourcePath(const QString& path)
{
    return isCFile(path) || QFileInfo(path).isDir();
}

SourceTree SourceTree::open(const QString& path, const QString& encoding)
{
    const QFileInfo given(QFileInfo(path).canonicalFilePath());
    if (!given.isReadable()) {
        throw InputError(tr("It does not exist, or cannot be read."));
    }
    SourceTree tree;
    tree.m_encoding = encoding;
    int entriesLeft = mostTreeEntries;
    const QStringList usualFolders{u"src"_s, u"include"_s};
    if (given.isDir() && usualFolders.contains(given.fileName())
        && std::ranges::all_of(
            usualFolders, [&given](const QString& name) { return given.dir().exists(name); })) {
        throw InputError(tr("This is only a part of a source tree. Open the folder above it, which "
                            "has both src and include."));
    }
    if (given.isDir()) {
        tree.m_root.setPath(given.filePath());
        tree.list(given.filePath(), deepestTreeFolder, entriesLeft);
        return tree;
    }
    tree.m_root = given.dir();
    if (usualFolders.contains(tree.m_root.dirName()) && tree.m_root.cdUp()) {
        for (const QString& folder : usualFolders) {
            tree.list(tree.m_root.filePath(folder), 0, entriesLeft);
        }
    } else {
        tree.list(tree.m_root.path(), 0, entriesLeft);
    }
    tree.m_chosenFile = tree.m_root.relativeFilePath(given.filePath());
    return tree;
}

SourceTree SourceTree::of(const std::map<QString, QByteArray>& files)
{
    SourceTree tree;
    for (const auto& [file, bytes] : files) {
        tree.add(file);
        tree.m_texts.emplace(file, DecodedText::of(bytes));
    }
    return tree;
}

void SourceTree::list(const QString& folder, int levelsBelow, int& entriesLeft)
{
    for (QDirIterator entries(folder, QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (--entriesLeft < 0) {
            throw InputError(fill(tr("It holds more than %1 files, which is the limit. Open the "
                                     "variant's own folder."),
                                  mostTreeEntries));
        }
        if (entry.isDir() && !entry.isSymLink() && levelsBelow > 0) {
            list(entry.filePath(), levelsBelow - 1, entriesLeft);
        } else if (canBeIncluded(entry)
                   && entry.isFile()
                   // A link may lead out of the tree.
                   && !m_root.relativeFilePath(entry.canonicalFilePath()).startsWith(u"../")) {
            add(m_root.relativeFilePath(entry.filePath()));
        }
    }
}

QStringList SourceTree::topmost(const QString& name) const
{
    std::map<qsizetype, QStringList> byDepth;
    for (auto [each, end] = m_byName.equal_range(name); each != end; ++each) {
        byDepth[each->second.count(u'/')] << each->second;
    }
    return byDepth.empty() ? QStringList() : byDepth.begin()->second;
}

QStringList SourceTree::tableFiles() const
{
    const QString main = u"monst.c"_s;
    const QString header = u"monsters.h"_s;
    // The header makes sense only as monst.c includes it.
    if (!m_chosenFile.isEmpty() && m_chosenFile.section(u'/', -1) != header) {
        return {m_chosenFile};
    }
    QStringList files = topmost(main);
    if (files.size() > 1) {
        files.sort();
        throw InputError(fill(tr("It holds more than one source tree: %1. Open one of them."),
                              files.mid(0, 3).join(u", ")));
    }
    return files + topmost(header).mid(0, 1);
}

std::optional<QString> SourceTree::find(const QString& included, const QString& from) const
{
    const QString beside = QDir::cleanPath(from + u"/../"_s + included);
    std::optional<std::pair<int, QString>> nearest;
    for (auto [each, end] = m_byName.equal_range(included.section(u'/', -1)); each != end; ++each) {
        const QString& file = each->second;
        if (file == beside) {
            return file;
        }
        const std::pair candidate(distanceBetween(file, from), file);
        if ((u'/' + file).endsWith(u'/' + included) && (!nearest || candidate < *nearest)) {
            nearest = candidate;
        }
    }
    return nearest ? std::optional(nearest->second) : std::nullopt;
}

const DecodedText& SourceTree::read(const QString& file)
{
    if (const auto known = m_texts.find(file); known != m_texts.end()) {
        return known->second;
    }
    if (QFileInfo(absolutePathOf(file)).size() > largestSourceFile) {
        throw InputError(fill(tr("%1 is larger than 4 MB, which is the limit."), file));
    }
    const QByteArray bytes = SafeFile::read(absolutePathOf(file));
    return m_texts[file] =
               withSourceInErrors(file, [&] { return DecodedText::of(bytes, m_encoding); });
}

QStringList SourceTree::filesRead() const
{
    QStringList files;
    for (const auto& [file, contents] : m_texts) {
        files << file;
    }
    return files;
}

} // namespace grownups::io
