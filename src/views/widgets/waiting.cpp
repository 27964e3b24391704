#include "views/widgets/waiting.h"

#include "io/input_error.h"

#include <QCoreApplication>
#include <QProgressDialog>

namespace grownups {

void waitFor(Worker& worker, QWidget* window, Cancelling cancelling)
{
    while (worker.state() == Worker::State::Busy) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents
                                        | QEventLoop::WaitForMoreEvents);
    }
    if (worker.isBusy()) {
        QProgressDialog dialog(QCoreApplication::translate("Waiting", "Working on the file…"),
                               cancelling == Cancelling::Allowed
                                   ? QCoreApplication::translate("Waiting", "Cancel")
                                   : QString(),
                               0, 0, window);
        dialog.setWindowTitle(QStringLiteral("Grownups"));
        QObject::connect(&worker, &Worker::stateChanged, &dialog, &QDialog::accept);
        while (worker.isBusy()) {
            if (dialog.exec() != QDialog::Accepted && cancelling == Cancelling::Allowed) {
                throw WorkCancelled();
            }
        }
    }
    if (worker.state() == Worker::State::Failed) {
        throw io::InputError(worker.failure());
    }
}

} // namespace grownups
