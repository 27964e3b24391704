#pragma once

#include "document/document.h"

#include <QDialog>
#include <QTimer>

class QPlainTextEdit;

namespace grownups {

namespace Ui {
class LessonEditor;
}

/// The slides of the open file, to add to, reword and reorder. Each change is an undo step.
class LessonEditor : public QDialog
{
    Q_OBJECT

public:
    /// `currentView` makes a slide of what the window shows.
    LessonEditor(Document& document, std::function<Slide()> currentView, QWidget* parent = nullptr);
    ~LessonEditor() override;

    void addCurrentView();
    /// Takes what has been typed in the last moment.
    void commit();

Q_SIGNALS:
    void presentRequested(int slide);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void connectButtons();
    void connectFields();
    void takeFields();
    /// Goes back to the words that it had before, if it is now past the limit, and says so.
    void enforceLimit(QPlainTextEdit& box, const QString& before);
    void change(const QString& label, const std::function<void(Slides&, std::size_t)>& edit,
                int rowAfter, const QString& typingIn = {});
    void refresh();
    void showSlide();
    void showFigures(const Slide& slide);
    void fillFigureMenu();

    Document& m_document;
    std::function<Slide()> m_currentView;
    std::unique_ptr<Ui::LessonEditor> m_ui;
    Slides m_shown;
    Document m_preview; ///< In the state of the slide being edited, for its figures.

    QTimer m_pause;
    QPlainTextEdit* m_lastBox = nullptr; ///< Where a figure is inserted.
    int m_row = 0;
    bool m_following = false;
};

} // namespace grownups
