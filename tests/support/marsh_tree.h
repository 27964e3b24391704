#pragma once

#include "io/safe_file.h"

#include <QDir>
#include <QTemporaryDir>

#include <map>

namespace grownups::test {

/// An entry of a monster table with 13 arguments. It takes one line.
inline QByteArray monEntry(const QByteArray& name, const QByteArray& level,
                           const QByteArray& symbol = "S_DOG")
{
    return "MON(\"" + name + "\", " + symbol + ", LVL(" + level
           + ", 14, 7, 0, -2), (G_GENO | 2), A(ATTK(AT_BITE, AD_PHYS, 1, 4), NO_ATTK), "
             "SIZ(120, 90, MS_BARK, MZ_SMALL), 0, MR_COLD, M1_SWIM | M1_NOLIMBS, 0, 0, 3, "
             "CLR_BROWN),\n";
}

/// What comes before the entries, in five lines.
inline const QByteArray tableHead =
    "#define MON(nam, sym, lvl, gen, atk, siz, mr1, mr2, f1, f2, f3, d, col) \\\n"
    "    { nam, sym, lvl, gen, atk, siz, mr1, mr2, f1, f2, f3, d, col }\n"
    "#define LVL(a, b, c, d, e) a, b, c, d, e\n"
    "#define NO_ATTK { 0, 0, 0, 0 }\n"
    "struct permonst mons[] = {\n";

/// A small source tree on the disk. Its three species are on lines 6 to 8 of src/monst.c, and its
/// two pairs on lines 2 and 3 of src/mondata.c.
class MarshTree
{
public:
    MarshTree()
    {
        write("include/config.h", "#define ELDER_LEVEL 8\n");
        write("src/monst.c", tableHead + monEntry("marsh pup", "2") + monEntry("marsh hound", "5")
                                 + monEntry("marsh elder", "ELDER_LEVEL") + "};\n");
        write("src/mondata.c", "static const short grownups[][2] = {\n"
                               "    { PM_MARSH_PUP, PM_MARSH_HOUND },\n"
                               "    { PM_MARSH_HOUND, PM_MARSH_ELDER },\n"
                               "    { NON_PM, NON_PM }\n};\n");
    }

    QString path(const QString& file = {}) const
    {
        return QDir::cleanPath(m_folder.filePath("Marsh/" + file));
    }
    void write(const QString& file, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(path(file)).path());
        io::SafeFile::write(path(file), bytes);
    }
    void change(const QString& file, const QByteArray& from, const QByteArray& to) const
    {
        write(file, io::SafeFile::read(path(file)).replace(from, to));
    }

private:
    QTemporaryDir m_folder;
};

} // namespace grownups::test
