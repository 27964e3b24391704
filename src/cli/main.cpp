#include "cli/command_line.h"
#include "text/translations.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    grownups::text::installTranslations();

    const grownups::cli::Reply reply = grownups::cli::run(QCoreApplication::arguments().mid(1));
    std::cerr << reply.error.toStdString();
    if (!(std::cout << reply.output.toStdString() << std::flush)) {
        std::cerr << QCoreApplication::translate("Cli", "grownups-cli: cannot write the answer.\n")
                         .toStdString();
        return static_cast<int>(grownups::cli::ExitStatus::BadInput);
    }
    return static_cast<int>(reply.status);
}
