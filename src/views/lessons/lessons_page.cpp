#include "views/lessons/lessons_page.h"

#include "document/lessons/lesson_edits.h"
#include "views/lessons/editor/lesson_editor.h"
#include "views/lessons/editor/slide_panel.h"
#include "views/lessons/gallery.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/view_controls.h"

using namespace Qt::StringLiterals;

namespace grownups {

LessonsPage::LessonsPage(const PageContext& context) : Page(context.document)
{
    QTabBar* tabs = viewTabs(
        document(), &ViewState::lessonsTab, u"lessonsTabs"_s, [] { return tr("Lessons"); },
        [] {
            return QStringList{tr("Gallery"), tr("Your slides")};
        });
    const auto makeTab = [this, commands = context.lessons](int tab) -> QWidget* {
        if (static_cast<LessonsTab>(tab) == LessonsTab::Gallery) {
            auto* gallery = new Gallery(document().catalog(), commands);
            m_finishers.emplace_back([gallery] { gallery->finishPictures(); });
            return gallery;
        }
        auto* editor = new LessonEditor(document(), commands);
        m_finishers.emplace_back([editor] { editor->finishPictures(); });
        auto* panel = new SlidePanel(document(), editor->preview(), this);
        connect(editor, &LessonEditor::slideAdded, panel, &SlidePanel::beginTyping);
        m_slidePanel = panel;
        m_slidePanel->hide();
        return editor;
    };
    QWidget* stage = lazyStack(
        document(), [this] { return static_cast<int>(document().view().lessonsTab); }, makeTab);
    setStage(stage, tabs);
    // After the stage's own follower, which makes the panel.
    follow(document(), Change::View | Change::Lesson, stage, [this] {
        const bool edits = document().view().lessonsTab == LessonsTab::Slides;
        setSidePanel(edits && LessonEdits(document()).count() > 0 ? m_slidePanel : nullptr);
    });
}

void LessonsPage::finishPictures()
{
    for (const std::function<void()>& finish : m_finishers) {
        finish();
    }
}

} // namespace grownups
