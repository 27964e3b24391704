#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QProgressDialog>
#include <QTest>
#include <QTimer>

namespace grownups::test {

/// Clicks these buttons, one in each dialog that `work` opens.
inline void answering(QStringList buttons, const std::function<void()>& work)
{
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        QWidget* dialog = QApplication::activeModalWidget();
        // A slow disk brings up a progress dialog, which asks nothing and goes by itself.
        if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr) {
            return;
        }
        for (auto* button : dialog->findChildren<QAbstractButton*>()) {
            if (!buttons.isEmpty() && button->text().remove('&').contains(buttons.front())) {
                buttons.removeFirst();
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        buttons << "an unexpected dialog: " + dialog->windowTitle();
        dialog->close();
    });
    timer.start(5);
    work();
    QCOMPARE(buttons, QStringList());
}

} // namespace grownups::test
