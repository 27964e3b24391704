#pragma once

#include "document/document.h"
#include "views/lessons/lesson_commands.h"

#include <QPointer>
#include <QWidget>

class QMenu;

namespace grownups {

class FileActions;
class Presenter;

/// What the Lessons menu and the buttons of the Lessons page do.
class LessonActions : public QObject
{
    Q_OBJECT

public:
    LessonActions(Document& document, FileActions& files, std::function<Slide()> currentView,
                  QWidget* window);

    LessonCommands commands();
    void fillMenu(QMenu& menu);

    /// The file's slides; without any, what the window shows. A lesson that has just been left goes
    /// on instead, since one button of many clickers sends Esc and F5 in turn.
    void presentOwn();
    /// Puts a copy in place of the open work, without asking.
    void openCopy(const Lesson& lesson);
    /// Null unless a lesson is being presented.
    Presenter* presenter() const { return m_presenter; }

private:
    struct LeftLesson {
        Lesson lesson;
        int place = 0;
    };

    void listLessons(QMenu* menu, const std::function<void(const Lesson&)>& use);
    void present(const Lesson& lesson, int first);
    void print(const Lesson& lesson);
    void addCurrentView();

    Document& m_document;
    FileActions& m_files;
    std::function<Slide()> m_currentView;
    QWidget* m_window;
    Presenter* m_presenter = nullptr;
    std::optional<LeftLesson> m_justLeft; ///< Until anything is done in the window.
};

} // namespace grownups
