#pragma once

#include "document/document.h"

#include <QPointer>
#include <QWidget>

class QMenu;

namespace grownups {

class FileActions;
class LessonEditor;
class Presenter;

/// What the Lessons menu does.
class LessonActions : public QObject
{
    Q_OBJECT

public:
    LessonActions(Document& document, FileActions& files, std::function<Slide()> currentView,
                  QWidget* window);
    ~LessonActions() override;

    /// The file's slides; without any, what the window shows.
    void present(int first = 0);
    void fillMenu(QMenu& menu);

    /// Lets what is half typed in the editor be saved too.
    void commit();

private:
    /// A menu of the lessons that come with the product. Choosing one presents it.
    void fillLessons(QMenu& menu);
    LessonEditor& editor();
    void show(Slides slides, int first);
    void exportHandout(bool withAnswers);

    Document& m_document;
    FileActions& m_files;
    std::function<Slide()> m_currentView;
    QWidget* m_window;
    QPointer<LessonEditor> m_editor;
    QPointer<Presenter> m_presenter;
};

} // namespace grownups
