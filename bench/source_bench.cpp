#include "document/games/source_link.h"
#include "groups.h"
#include "io/input_error.h"
#include "report.h"
#include "support/games.h"
#include "support/marsh_tree.h"

namespace grownups::bench {

namespace {

/// The games' headers come to about a megabyte, and both C files include them.
void writeHeaders(const test::MarshTree& tree)
{
    QByteArray includes;
    for (int file = 0; file < 40; ++file) {
        QByteArray header;
        for (int line = 0; line < 250; ++line) {
            header += QString("#define NAME_%1_%2 (%2 + 1) /* A comment of the usual length. */\n"
                              "extern int function_%1_%2(int, char [NAME_%1_%2]);\n")
                          .arg(file)
                          .arg(line)
                          .toUtf8();
        }
        tree.write(QString("include/header%1.h").arg(file), header);
        includes += QString("#include \"header%1.h\"\n").arg(file).toUtf8();
    }
    tree.write("include/config.h", includes);
}

/// In chains of three.
void writeSpecies(const test::MarshTree& tree, int count)
{
    QByteArray table = test::tableHead;
    QByteArray pairs = "static const short grownups[][2] = {\n";
    for (int number = 0; number < count; ++number) {
        table +=
            "/* A comment between two entries. */\n"
            + test::monEntry("imp " + QByteArray::number(number),
                             QByteArray::number(2 + number % 3 * 3))
                  .replace("NO_ATTK",
                           "ATTK(AT_CLAW, AD_FIRE, 2, 6), NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK")
                  .replace("0, 0, 3",
                           "M2_HOSTILE | M2_STRONG | M2_NASTY | M2_COLLECT, M3_INFRAVISIBLE, 3");
        if (number % 3 > 0) {
            pairs += QString("{ PM_IMP_%1, PM_IMP_%2 },\n").arg(number - 1).arg(number).toUtf8();
        }
    }
    tree.write("src/monst.c", table + "};\n");
    tree.write("src/mondata.c", pairs + "};\n");
}

} // namespace

void benchSource(const GameCatalog& catalog)
{
    constexpr int species = 1500;
    const test::MarshTree tree;
    writeHeaders(tree);
    writeSpecies(tree, species);
    const SourceLink link{"Marsh", tree.path(), test::nethack367, io::Unlisted::Dropped};
    SourceReading reading;
    const Timing whole = measure(5, [&](int) { reading = link.read(catalog, neverStop); });
    if (catalog[reading.variant].bestiary.size() != species) {
        qFatal("The tree was not read whole");
    }
    const Timing decoding = measure(5, [&](int) {
        for (const QString& file : reading.source->files) {
            io::decodeText(io::SafeFile::read(file));
        }
    });
    const Baseline baseline{decoding.median,
                            "only reading and decoding the files of the large tree"};
    report("a source tree of 1,500 species, read and checked, median", whole.median, 1000,
           baseline);

    QByteArray doubling = "#define M0 x\n";
    for (int step = 1; step <= 40; ++step) {
        doubling += QString("#define M%1 M%2 M%2\n").arg(step).arg(step - 1).toUtf8();
    }
    tree.write("include/config.h", doubling + "M40");
    const Timing refusal = measure(5, [&](int) {
        try {
            link.read(catalog, neverStop);
        } catch (const io::InputError&) {
            return;
        }
        qFatal("The macro was not refused");
    });
    report("refusing a macro that doubles 40 times, median", refusal.median, 1000, baseline);
}

} // namespace grownups::bench
