#include "app/offscreen.h"
#include "groups.h"
#include "io/games/game_data.h"
#include "report.h"
#include "text/translations.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QTemporaryDir>

using namespace grownups;

/// Runs the groups that the arguments name, or all.
int main(int argc, char* argv[])
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        useNoDisplay();
    }
    // The user's settings must not change a figure, nor an aborted run leave them work to recover.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    text::installTranslations();
    applyTheme();
    const GameCatalog& catalog = io::builtInGames();
    const QStringList wanted = QApplication::arguments().mid(1);
    const std::vector<std::pair<QString, void (*)(const GameCatalog&)>> groups{
        {"growth", bench::benchGrowth},         {"pets", bench::benchPets},
        {"games", bench::benchGames},           {"sliders", bench::benchSliders},
        {"forecast", bench::benchForecast},     {"fights", bench::benchFights},
        {"tables", bench::benchTables},         {"gremlins", bench::benchGremlins},
        {"files", bench::benchFiles},           {"source", bench::benchSource},
        {"pages", bench::benchPages},           {"lessons", bench::benchLessons},
        {"cancelling", bench::benchCancelling}, {"processes", bench::benchProcesses},
        {"endurance", bench::benchEndurance},
    };
    QStringList names;
    for (const auto& group : groups) {
        names << group.first;
    }
    if (!std::ranges::all_of(wanted, [&](const QString& name) { return names.contains(name); })) {
        QTextStream(stderr) << "The groups are " << names.join(", ") << ".\n";
        return 2;
    }
    QTextStream(stdout) << "Times are 95th percentiles, unless a row says otherwise. Frames are "
                           "drawn on Qt's platform \""
                        << QApplication::platformName() << "\";\nprocesses start on "
                        << (qEnvironmentVariableIsSet("DISPLAY") ? "the X display" : "the same")
                        << ".\n";
    for (const auto& [name, run] : groups) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            bench::reportHeading(name);
            run(catalog);
        }
    }
}
