#include "views/widgets/messages.h"

#include "core/progress.h"
#include "io/input_error.h"

#include <QFileDialog>
#include <QMessageBox>

namespace grownups {

bool attempt(QWidget* parent, const QString& failureTitle, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const WorkCancelled&) {
        return false;
    } catch (const io::InputError& error) {
        QMessageBox box(QMessageBox::Warning, failureTitle, error.message(), QMessageBox::Ok,
                        parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const std::vector<FileKind>& kinds)
{
    QStringList filters;
    for (const FileKind& kind : kinds) {
        filters << QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffix);
    }
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.front().suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(
            kinds.at(static_cast<std::size_t>(std::max<qsizetype>(0, filters.indexOf(filter))))
                .suffix);
    });
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        if (std::ranges::any_of(kinds, [&](const FileKind& kind) {
                return path.endsWith(u'.' + kind.suffix, Qt::CaseInsensitive);
            })) {
            return path;
        }
        // Qt takes the end of "my pet v1.2" for a suffix. If the whole name exists, the dialog has
        // to ask about it.
        path += u'.' + dialog.defaultSuffix();
        if (!QFileInfo::exists(path)) {
            return path;
        }
        dialog.selectFile(path);
    }
    return {};
}

} // namespace grownups
