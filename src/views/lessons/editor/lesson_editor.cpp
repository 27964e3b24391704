#include "views/lessons/editor/lesson_editor.h"

#include "document/lessons/lesson_edits.h"
#include "text/fill.h"
#include "views/lessons/editor/slide_list.h"
#include "views/lessons/slide/slide_view.h"
#include "views/pages/exhibit.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tool_button.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace grownups {

LessonEditor::LessonEditor(Document& document, const LessonCommands& commands, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_preview(std::make_shared<LiveSlide>(document.catalog())),
      m_list(new SlideList(document)),
      m_slide(new SlideView(m_preview))
{
    QLabel* empty = makeLabel(LabelStyle::Plain, [] {
        return tr("There are no slides yet. Choose “Add a slide”, or press Ctrl+M on any page to "
                  "turn what it shows into one. To start from a finished lesson, choose “Edit a "
                  "copy” in the gallery.");
    });
    empty->setObjectName("noSlides");
    empty->setAlignment(Qt::AlignCenter);
    empty->setMargin(fontMetrics().height() * 4);
    QWidget* preview = column({{new SlideFrame(m_slide), 1}, makePreviewButtons(commands)});
    QWidget* slides = onCard(column({{m_list, 1}, makeSlideButtons()}, 4));
    slides->layout()->setContentsMargins(5, 5, 3, 6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->addWidget(makeTitleRow(commands));
    layout->addWidget(row({slides, {preview, 1}, {empty, 1}}), 1);
    follow(document, Change::Lesson | Change::View, this, [this, empty, preview] {
        const bool hasSlides = LessonEdits(m_document).count() > 0;
        showCurrentSlide();
        empty->setVisible(!hasSlides);
        preview->setVisible(hasSlides);
    });
}

void LessonEditor::finishPictures()
{
    m_list->finishPictures();
    m_preview->finishedWords();
}

QWidget* LessonEditor::makeTitleRow(const LessonCommands& commands)
{
    auto* title = new QLineEdit;
    title->setObjectName("lessonTitle");
    title->setFont(scaled(font(), 1.15, QFont::Bold));
    title->setMaxLength(longestLessonTitle);
    keepTranslated(title, [title] {
        title->setPlaceholderText(tr("The lesson's title"));
        title->setAccessibleName(title->placeholderText());
    });
    connect(title, &QLineEdit::textEdited, this, [this, title](const QString& words) {
        LessonEdits(m_document)
            .changeLesson([&](Lesson& lesson) { lesson.title = words.toStdString(); },
                          title->objectName());
    });
    QPushButton* print = makeButton(u"printLesson"_s, [] { return tr("Print…"); });
    connect(print, &QPushButton::clicked, this,
            [this, commands] { commands.print(m_document.lesson()); });
    follow(m_document, Change::Lesson, title, [this, title, print] {
        if (const QString words = text::toText(m_document.lesson().title); words != title->text()) {
            title->setText(words);
        }
        print->setEnabled(!m_document.lesson().slides.empty());
    });
    return row({{title, 1}, print});
}

QWidget* LessonEditor::makeSlideButtons()
{
    QPushButton* add = makeButton(u"addSlide"_s, [] { return tr("Add a slide"); });
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillAddMenu(*add->menu()); });

    const auto button = [this](const QString& key, const QString& icon, const Phrase& name,
                               const std::function<void(LessonEdits)>& edit) {
        QToolButton* made = makeIconButton(key, icon, name);
        connect(made, &QToolButton::clicked, this, [this, edit] { edit(LessonEdits(m_document)); });
        return made;
    };
    QToolButton* up = button(
        u"moveUp"_s, u"up"_s, [] { return tr("Move it up (Ctrl+Up)"); },
        [](LessonEdits edits) { edits.move(edits.place(), edits.place() - 1); });
    QToolButton* down = button(
        u"moveDown"_s, u"down"_s, [] { return tr("Move it down (Ctrl+Down)"); },
        [](LessonEdits edits) { edits.move(edits.place(), edits.place() + 1); });
    QToolButton* copy = button(
        u"duplicateSlide"_s, u"copy"_s, [] { return tr("Duplicate the slide"); },
        &LessonEdits::duplicate);
    QToolButton* remove = button(
        u"deleteSlide"_s, u"trash"_s, [] { return tr("Delete the slide"); }, &LessonEdits::remove);
    QLabel* full = makeLabel(LabelStyle::Warning, [] {
        return text::fill(tr("A lesson holds at most %1 slides."), static_cast<int>(mostSlides));
    });
    full->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* all = column({full, add, row({up, down, nullptr, copy, remove}, 2)}, 4);
    follow(m_document, Change::Lesson | Change::View, all, [=, this] {
        const LessonEdits edits(m_document);
        full->setVisible(!edits.hasRoom());
        add->setEnabled(edits.hasRoom());
        up->setEnabled(edits.place() > 0);
        down->setEnabled(edits.place() + 1 < edits.count());
        copy->setEnabled(edits.count() > 0 && edits.hasRoom());
        remove->setEnabled(edits.count() > 0);
    });
    return all;
}

void LessonEditor::fillAddMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto offer = [this](QMenu& into, const QString& name,
                              const std::function<Slide()>& make) {
        into.addAction(name, this, [this, make] {
            LessonEdits(m_document).add(make());
            Q_EMIT slideAdded();
        });
    };
    const auto ofWords = [this](SlideKind kind, const std::string& title) {
        return Slide{.scenario = m_document.scenario(),
                     .view = m_document.view(),
                     .exhibit = ExhibitId::NumberLine,
                     .title = title,
                     .kind = kind};
    };
    offer(menu, tr("Title slide"),
          [=, this] { return ofWords(SlideKind::Title, m_document.lesson().title); });
    offer(menu, tr("Text slide"), [=] { return ofWords(SlideKind::Text, {}); });
    menu.addSeparator();
    std::map<PageId, QMenu*> pages;
    for (const Exhibit& exhibit : allExhibits()) {
        QMenu*& page = pages[exhibit.page];
        page = page != nullptr ? page : menu.addMenu(titleOf(exhibit.page));
        offer(*page, exhibit.title(), [this, &exhibit] {
            return exhibit.slideOf(m_document.scenario(), m_document.view());
        });
    }
}

QWidget* LessonEditor::makePreviewButtons(const LessonCommands& commands)
{
    auto* reveal = new QCheckBox;
    reveal->setObjectName("revealAnswer");
    keepTranslated(reveal, [reveal] { reveal->setText(tr("Show the answer")); });
    connect(reveal, &QCheckBox::clicked, m_preview.get(), &LiveSlide::setRevealed);

    QPushButton* keep =
        makeButton(u"keepPreview"_s, [] { return tr("Start the slide like this"); });
    connect(keep, &QPushButton::clicked, this, [this] {
        LessonEdits(m_document).changeSlide([state = m_preview->state()](Slide& slide) {
            slide.scenario = state.scenario;
            slide.view = state.view;
        });
    });
    QPushButton* reset = makeButton(u"resetPreview"_s, [] { return tr("Reset"); });
    connect(reset, &QPushButton::clicked, m_preview.get(), &LiveSlide::restart);
    QWidget* whenMoved = row({keep, reset, nullptr}, 6);
    QSizePolicy keepsItsRoom = whenMoved->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    whenMoved->setSizePolicy(keepsItsRoom);

    QPushButton* present = makeButton(u"presentFrom"_s, [] { return tr("Present from here"); });
    connect(present, &QPushButton::clicked, this, [this, commands] {
        commands.present(m_document.lesson(), LessonEdits(m_document).place());
    });
    connect(m_preview.get(), &LiveSlide::changed, this, [this, reveal, whenMoved] {
        const Slide& slide = m_preview->slide();
        const LiveSlide::State now = m_preview->state();
        reveal->setVisible(slide.asks());
        reveal->setChecked(now.isRevealed);
        whenMoved->setVisible(now.scenario != slide.scenario || now.view != slide.view);
    });
    return column({whenMoved, row({reveal, nullptr, present}, 6)}, 4);
}

void LessonEditor::showCurrentSlide()
{
    const LessonEdits edits(m_document);
    if (const Slide* slide = edits.current()) {
        m_slide->setFooter(m_document.lesson(), edits.place());
        if (slide->scenario.edits != m_preview->slide().scenario.edits) {
            // The window's own results are likely to be nearer than the last slide's.
            m_preview->document().prepare(m_document.sharedResults());
        }
        m_preview->update(*slide);
    }
}

} // namespace grownups
