#pragma once

#include <QDialog>

#include <memory>

namespace grownups {

namespace Ui {
class ManualWindow;
}
class ManualBrowser;

/// The manual, with its contents and a search of all its pages.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
    ~ManualWindow() override;

    /// Opens the one manual of this window at a page such as "body.md". One that is open already
    /// only comes to the front.
    static void showFor(QWidget* window, const QString& page);

private:
    void findNext();
    void markChapter(const QUrl& page);

    std::unique_ptr<Ui::ManualWindow> m_ui;
    ManualBrowser* m_browser;
};

} // namespace grownups
