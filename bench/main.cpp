#include "app/offscreen.h"
#include "io/game_data.h"
#include "measure.h"
#include "text/translations.h"
#include "views/theme/theme.h"

#include <QApplication>

using namespace grownups;

/// Runs the groups that the arguments name, or all.
int main(int argc, char* argv[])
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        useNoDisplay();
    }
    const QApplication application(argc, argv);
    text::installTranslations();
    applyTheme();
    const Catalog catalog = io::loadCatalog();
    const QStringList wanted = QApplication::arguments().mid(1);
    const std::vector<std::pair<QString, void (*)(const Catalog&)>> groups{
        {"growth", bench::benchGrowth}, {"forecast", bench::benchForecast},
        {"tables", bench::benchTables}, {"gremlins", bench::benchGremlins},
        {"files", bench::benchFiles},
    };
    for (const auto& [name, run] : groups) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            run(catalog);
        }
    }
}
