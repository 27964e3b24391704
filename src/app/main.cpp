#include "app/launch.h"
#include "app/main_window.h"
#include "app/offscreen.h"
#include "io/game_data.h"
#include "io/input_error.h"
#include "text/translations.h"
#include "views/export/picture.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QScreen>
#include <QTextStream>

#include <span>

using namespace grownups;

namespace {

constexpr int badInputStatus = 2;

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int run(const Launch& launch, bool canShow)
{
    if (const auto reply = launch.reply()) {
        QTextStream(stdout) << *reply;
        return 0;
    }
    const Catalog catalog = io::loadCatalog();
    const std::unique_ptr<Document> document = launch.openDocument(catalog);
    applyTheme();
    MainWindow window(*document);
    if (const auto path = launch.picturePath()) {
        window.resize(1600, 900);
        window.show();
        QCoreApplication::processEvents();
        Picture::save(*window.currentPage(), *path);
        return 0;
    }
    if (!canShow) {
        throw io::InputError(
            Launch::tr("There is no display. --export and grownups-cli need none."));
    }
    window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize()));
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc))) {
        arguments << QString::fromLocal8Bit(argument);
    }
    // Qt aborts without a display, even when none is needed.
    const bool canShow = hasDisplay();
    if (Launch::isHeadless(arguments) || !canShow) {
        useNoDisplay();
    }

    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("grownups"));
    QApplication::setApplicationVersion(QStringLiteral(GROWNUPS_VERSION));
    text::installTranslations();
    try {
        return run(Launch(QApplication::arguments()), canShow);
    } catch (const io::InputError& error) {
        QTextStream(stderr) << "grownups: " << error.message() << '\n';
        return badInputStatus;
    }
}
