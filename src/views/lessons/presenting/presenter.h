#pragma once

#include "document/lessons/presentation.h"

#include <QElapsedTimer>
#include <QPointer>

class QKeyEvent;
class QMenu;
class QScreen;

namespace grownups {

class ClassScreen;
class PresentingWindow;
class TeacherScreen;

/// Gives a lesson: it puts a window on the class's screen, and one on the teacher's if there is a
/// second, and turns keys into steps. It works on a copy of the lesson.
class Presenter : public QObject
{
    Q_OBJECT

public:
    Presenter(Lesson lesson, int first, const GameCatalog& catalog, QObject* parent = nullptr);
    ~Presenter() override;
    Q_DISABLE_COPY_MOVE(Presenter)

    /// Spreads the windows over these screens, of which the first is the teacher's unless the
    /// teacher has chosen otherwise. It is called again whenever one comes or goes.
    void useScreens(const QList<QScreen*>& screens);

    Presentation& presentation() { return m_presentation; }
    ClassScreen& classScreen() const { return *m_class; }
    /// Null while there is only one screen.
    TeacherScreen* teacherScreen() const { return m_teacher.get(); }

Q_SIGNALS:
    void ended();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<PresentingWindow*> windows() const;
    QWidget* makeButtons();
    void fillMenu(QMenu& menu);
    QString nextStepName() const;

    bool takeKey(const QKeyEvent& key, const QWidget& window);
    bool takeCharacter(int key);
    void forward();
    void back();
    void setBlank(bool blank);
    void setTextPercent(int percent);
    void giveClassScreen(qsizetype place);
    void placeWindows();
    void askToEnd();
    void end();

    Presentation m_presentation;
    QElapsedTimer m_sinceStart;
    QList<QPointer<QScreen>> m_screens;
    // Places among the screens.
    qsizetype m_classPlace = 0;
    qsizetype m_teacherPlace = 0;
    int m_textPercent;
    bool m_hasEnded = false;
    std::unique_ptr<ClassScreen> m_class;
    std::unique_ptr<TeacherScreen> m_teacher;
};

} // namespace grownups
