#include "views/lessons/editor/slide_panel.h"

#include "document/lessons/lesson_edits.h"
#include "text/fill.h"
#include "views/lessons/editor/slide_controls_form.h"
#include "views/lessons/editor/slide_words_form.h"
#include "views/pages/exhibit.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/tabs.h"

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

/// What a slide can show, in the order of the list that offers it.
std::vector<std::pair<SlideKind, const Exhibit*>> pictureChoices()
{
    std::vector<std::pair<SlideKind, const Exhibit*>> choices{{SlideKind::Title, nullptr},
                                                              {SlideKind::Text, nullptr}};
    for (const Exhibit& exhibit : allExhibits()) {
        choices.emplace_back(SlideKind::Picture, &exhibit);
    }
    return choices;
}

void changePicture(Slide& slide, SlideKind kind, const Exhibit* exhibit)
{
    slide.kind = kind;
    if (exhibit == nullptr) {
        return;
    }
    slide.exhibit = exhibit->id;
    if (slide.hidden == Hidden::AnswersPart
        && exhibit->content != Exhibit::Content::PictureWithAnswer) {
        slide.hidden = Hidden::Picture;
    }
    for (const Control control : slide.controls.values()) {
        slide.controls.set(control, exhibit->suits(control));
    }
    std::erase_if(slide.limits,
                  [&slide](const auto& limit) { return !slide.controls.has(limit.first); });
}

QComboBox* makeWideBox(const QString& key, const Phrase& name)
{
    auto* box = new QComboBox;
    box->setObjectName(key);
    giveName(box, name);
    box->setMaxVisibleItems(24);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace

SlidePanel::SlidePanel(Document& document, const std::shared_ptr<LiveSlide>& preview,
                       QWidget* parent)
    : QWidget(parent), m_document(document), m_words(new SlideWordsForm(document, preview))
{
    const auto heading = [](const Phrase& words) { return makeLabel(LabelStyle::Section, words); };
    QWidget* controls = column({makeRule(), heading([] { return tr("Controls on the slide"); }),
                                new SlideControlsForm(document, preview)},
                               6);
    QWidget* picture = sidePanelOf({makePictureChoice(), makeHiddenChoice(), controls, makeRule(),
                                    heading([] { return tr("Its monster and inputs"); }),
                                    makeStateButtons(), nullptr});
    follow(document, Change::Lesson | Change::View, picture, [&document, controls] {
        const Slide* slide = LessonEdits(document).current();
        controls->setVisible(slide != nullptr && slide->kind != SlideKind::Title);
    });
    QStackedWidget* parts = sizelessStack();
    parts->addWidget(sidePanelOf({m_words, nullptr}));
    parts->addWidget(picture);
    m_tabs = makeTabs(
        u"slideTabs"_s, [] { return tr("Parts of the slide"); },
        [] {
            return QStringList{tr("Words"), tr("Picture and controls")};
        },
        [parts](int tab) { parts->setCurrentIndex(tab); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    layout->addWidget(parts, 1);
}

void SlidePanel::beginTyping()
{
    m_tabs->setCurrentIndex(0);
    m_words->setFocus();
}

QWidget* SlidePanel::makePictureChoice()
{
    const auto name = [] { return tr("The slide shows"); };
    QComboBox* box = makeWideBox(u"slidePictureChoice"_s, name);
    setChoices(box, [] {
        QStringList titles;
        for (const auto& [kind, exhibit] : pictureChoices()) {
            if (exhibit != nullptr) {
                titles << text::fill(tr("%1: %2"), titleOf(exhibit->page), exhibit->title());
            } else {
                titles << (kind == SlideKind::Title ? tr("A large title") : tr("Words alone"));
            }
        }
        return titles;
    });
    connect(box, &QComboBox::activated, this, [this](int index) {
        LessonEdits(m_document)
            .changeSlide([choice = pictureChoices().at(static_cast<std::size_t>(index))](
                             Slide& slide) { changePicture(slide, choice.first, choice.second); });
    });
    follow(m_document, Change::Lesson | Change::View, box, [this, box] {
        if (const Slide* slide = LessonEdits(m_document).current()) {
            const Exhibit* exhibit =
                slide->kind == SlideKind::Picture ? &exhibitOf(slide->exhibit) : nullptr;
            const auto choices = pictureChoices();
            box->setCurrentIndex(static_cast<int>(
                std::ranges::find(choices, std::pair(slide->kind, exhibit)) - choices.begin()));
        }
    });
    return column({makeLabel(LabelStyle::Plain, name), box}, 2);
}

QWidget* SlidePanel::makeHiddenChoice()
{
    const auto name = [] { return tr("Until the answer, the question hides"); };
    QComboBox* box = makeWideBox(u"slideHides"_s, name);
    connect(box, &QComboBox::activated, this, [this, box] {
        LessonEdits(m_document).changeSlide([box](Slide& slide) {
            slide.hidden = static_cast<Hidden>(box->currentData().toInt());
        });
    });
    QWidget* part = column({makeLabel(LabelStyle::Plain, name), box}, 2);
    QWidget* always = column({part});
    follow(m_document, Change::Lesson | Change::View, always, [this, box, part] {
        const Slide* slide = LessonEdits(m_document).current();
        part->setVisible(slide != nullptr && slide->asks() && slide->kind == SlideKind::Picture);
        if (part->isHidden()) {
            return;
        }
        const auto item = [](const QString& words, Hidden hidden) {
            return ComboItem{words, {}, static_cast<int>(hidden)};
        };
        std::vector items{item(tr("the whole picture"), Hidden::Picture),
                          item(tr("nothing of the picture"), Hidden::Nothing)};
        const bool hasPart =
            exhibitOf(slide->exhibit).content == Exhibit::Content::PictureWithAnswer;
        if (hasPart) {
            items.insert(items.begin() + 1,
                         item(tr("the answer in the picture"), Hidden::AnswersPart));
        }
        const bool hidesNothing = !hasPart && slide->hidden == Hidden::AnswersPart;
        setItems(box, items, static_cast<int>(hidesNothing ? Hidden::Nothing : slide->hidden));
    });
    return always;
}

QWidget* SlidePanel::makeStateButtons()
{
    QPushButton* open = makeButton(u"showState"_s, [] { return tr("Open them in the window"); });
    connect(open, &QPushButton::clicked, this, [this] {
        Slide slide = *LessonEdits(m_document).current();
        slide.view.page = exhibitOf(slide.exhibit).page;
        m_document.goTo(tr("Show slide"), slide);
    });
    QPushButton* take = makeButton(u"takeState"_s, [] { return tr("Take those of the window"); });
    connect(take, &QPushButton::clicked, this, [this] {
        LessonEdits(m_document).changeSlide([this](Slide& slide) {
            slide.scenario = m_document.scenario();
            slide.view = m_document.view();
        });
    });
    const auto explanation = [] {
        return tr("Each slide keeps its own. To change them, open them, work on any page, come "
                  "back, and take them.");
    };
    return column({makeLabel(LabelStyle::Note, explanation), open, take}, 4);
}

} // namespace grownups
