#include "groups.h"
#include "inputs.h"
#include "io/safe_file.h"
#include "report.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace grownups::bench {

namespace {

QString pathOf(const QString& program)
{
    return QCoreApplication::applicationDirPath() + '/' + program;
}

struct Visit {
    double firstFrameMs = 0;
    double idleCpuMs = 0;
    double peakMegabytes = 0;
};

/// Starts a program with the probe in it, on the display if there is one.
Visit visit(const QString& program, bool idles)
{
    static const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (environment.contains("DISPLAY")) {
        environment.remove("QT_QPA_PLATFORM");
    }
    environment.insert("XDG_CONFIG_HOME", home.path());
    environment.insert("XDG_DATA_HOME", home.path());
    environment.insert("QT_PLUGIN_PATH", pathOf("../probe"));
    environment.insert("QT_QPA_GENERIC_PLUGINS", idles ? "probe:idle" : "probe");
    QProcess process;
    process.setProcessEnvironment(environment);
    QElapsedTimer timer;
    timer.start();
    process.start(pathOf(program), {});
    if (!process.waitForReadyRead() || !process.readLine().startsWith("painted")) {
        qFatal("%s never painted: %s", qPrintable(program), process.readAllStandardError().data());
    }
    const double firstFrameMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit) {
        qFatal("%s did not end well", qPrintable(program));
    }
    const QByteArrayList figures = process.readAll().simplified().split(' ');
    return {firstFrameMs, figures.value(0).toDouble(), figures.value(1).toDouble()};
}

void benchStartUp()
{
    // By turns, so that both meet the same load on the machine.
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < 21; ++round) {
        ours.push_back(visit("grownups", false).firstFrameMs);
        theirs.push_back(visit("empty-window", false).firstFrameMs);
    }
    const QString what = "a window with a chart and a text box";
    const double plain = timingOf(theirs).median;
    report("launch to first frame, median", timingOf(ours).median, 2 * plain, {plain, what});

    const Visit idle = visit("grownups", true);
    const Visit plainIdle = visit("empty-window", true);
    report("peak memory", idle.peakMegabytes, 2 * plainIdle.peakMegabytes,
           {plainIdle.peakMegabytes, what}, "MB");
    // Each redraws its text cursor twice a second.
    report("CPU in five idle seconds", idle.idleCpuMs, 2 * plainIdle.idleCpuMs,
           {plainIdle.idleCpuMs, what});
}

double commandTime(const QString& program, const QStringList& arguments, int rounds = 41)
{
    return measure(
               rounds,
               [&](int) {
                   QProcess process;
                   process.start(pathOf(program), arguments);
                   if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit
                       || process.exitCode() != 0) {
                       qFatal("%s failed, or took over 30 s: %s", qPrintable(arguments.join(' ')),
                              process.readAllStandardError().data());
                   }
               })
        .median;
}

void benchLargeTable(Shape shape)
{
    const QTemporaryDir folder;
    const auto timeFor = [&](int species) {
        const QString path = folder.filePath("bestiary.csv");
        io::SafeFile::write(path, bestiaryInOne(shape, species));
        return commandTime("grownups-cli", {"table", "caps", "--bestiary", path}, 5);
    };
    const double tenth = timeFor(2000);
    report(QString("table caps, a %1 of 20,000 species, median")
               .arg(shape == Shape::Chain ? "chain" : "ring"),
           timeFor(20'000), 12 * tenth, {tenth, "the same with 2,000"});
}

} // namespace

void benchProcesses(const GameCatalog& /*catalog*/)
{
    benchStartUp();
    const Baseline plain{commandTime("empty-command", {}), "an empty Qt command"};
    for (const QString line : {"show dog", "step dog --kill 2",
                               "forecast dog --depth 8 --hero-level 6 --pet --kills 50"}) {
        for (const QString game : {"5.0.0", "notdnethack"}) {
            report(QString("grownups-cli %1, %2, median").arg(line.section(' ', 0, 0), game),
                   commandTime("grownups-cli", QProcess::splitCommand(line + " --game " + game)),
                   3 * plain.figure, plain);
        }
    }
    benchLargeTable(Shape::Chain);
    benchLargeTable(Shape::Ring);
}

} // namespace grownups::bench
