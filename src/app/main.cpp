#include "app/launch.h"
#include "app/lessons/lesson_actions.h"
#include "app/main_window.h"
#include "app/offscreen.h"
#include "app/preferences.h"
#include "app/scenario/file_actions.h"
#include "io/games/game_data.h"
#include "io/input_error.h"
#include "text/translations.h"
#include "views/theme/theme.h"

#include <QApplication>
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
    const GameCatalog& catalog = io::builtInGames();
    Document document(catalog);
    text::installTranslations(launch.language());
    applyTheme(launch.theme());
    MainWindow window(document, launch.theme());
    // A picture must not depend on what was last looked at.
    launch.setUp(window, document, launch.exports() ? defaultGame : Preferences::game());
    if (launch.exports()) {
        launch.exportFile(window, document);
        return 0;
    }
    if (!canShow) {
        throw io::InputError(
            Launch::tr("There is no display. --export and grownups-cli need none."));
    }
    Preferences::restoreLayout(window);
    QMetaObject::invokeMethod(
        &window,
        [&] {
            if (const auto line = launch.openQuestion(document)) {
                window.files().paste(*line);
            }
            if (launch.presents()) {
                window.lessons().presentOwn();
                return;
            }
            window.files().offerRecovery();
        },
        Qt::QueuedConnection);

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
    QApplication::setOrganizationName(QStringLiteral("grownups"));
    QApplication::setApplicationName(QStringLiteral("grownups"));
    QApplication::setApplicationVersion(QStringLiteral(GROWNUPS_VERSION));
    QApplication::setDesktopFileName(QStringLiteral(GROWNUPS_APP_ID));
    text::installTranslations();
    try {
        return run(Launch(QApplication::arguments()), canShow);
    } catch (const io::InputError& error) {
        QTextStream(stderr) << "grownups: " << error.message() << '\n';
        return badInputStatus;
    }
}
