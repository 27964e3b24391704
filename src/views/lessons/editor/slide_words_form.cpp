#include "views/lessons/editor/slide_words_form.h"

#include "document/lessons/lesson_edits.h"
#include "document/lessons/slide_figures.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/pages/exhibit.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tool_button.h"

#include <QMenu>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

std::vector<FigureGroup> figureGroupsFor(const Slide& slide)
{
    using enum FigureGroup;
    if (slide.kind != SlideKind::Picture) {
        constexpr auto all = allOf<FigureGroup>();
        return {all.begin(), all.end()};
    }
    switch (exhibitOf(slide.exhibit).topic) {
    case Exhibit::Topic::Colony:
    case Exhibit::Topic::Farm: return {Colony};
    case Exhibit::Topic::OneGremlin: return {OneGremlin};
    case Exhibit::Topic::Theft: return {Theft};
    default: return {Monster, Die, Forecast, Body};
    }
}

} // namespace

SlideWordsForm::SlideWordsForm(Document& document, std::shared_ptr<LiveSlide> preview,
                               QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(std::move(preview))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (const Box& box : {Box{u"slideTitle"_s, &Slide::title, [] { return tr("Title"); }, 1},
                           {u"slideCaption"_s, &Slide::caption, [] { return tr("Text"); }, 6},
                           {u"slideQuestion"_s, &Slide::question, [] { return tr("Question"); }, 5},
                           {u"slideAnswer"_s, &Slide::answer, [] { return tr("Answer"); }, 5},
                           {u"slideNotes"_s, &Slide::notes, [] { return tr("Your notes"); }, 5}}) {
        layout->addWidget(makeBox(box));
    }
}

QWidget* SlideWordsForm::makeBox(const Box& box)
{
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(box.key);
    giveName(edit, box.name);
    edit->setTabChangesFocus(true);
    if (box.words == &Slide::title) {
        setFocusProxy(edit);
    }
    edit->setFixedHeight(box.lines * fontMetrics().lineSpacing() + 14);
    QLabel* note = makeLabel(LabelStyle::Warning);
    note->setObjectName(box.key + u"Note"_s);

    QToolButton* figures = makeToolButton(box.key + u"Figures"_s, [name = box.name] {
        return text::fill(tr("Insert a figure into “%1”"), name());
    });
    keepTranslated(figures, [figures] { figures->setText(tr("Insert a figure")); });
    figures->setPopupMode(QToolButton::InstantPopup);
    figures->setMenu(new QMenu(figures));
    connect(figures->menu(), &QMenu::aboutToShow, this,
            [this, figures, edit] { fillFigureMenu(*figures->menu(), *edit); });

    connect(edit, &QPlainTextEdit::textChanged, this, [=, this] { takeWords(box, *edit, *note); });
    QWidget* all =
        column({row({{makeLabel(LabelStyle::Plain, box.name), 1}, figures}), edit, note}, 1);
    follow(m_document, Change::Lesson | Change::View, all, [=, this] {
        const Slide* slide = LessonEdits(m_document).current();
        const std::string words = slide != nullptr ? slide->*box.words : std::string();
        if (text::toText(words) != edit->toPlainText()) {
            const QSignalBlocker quiet(edit);
            edit->setPlainText(text::toText(words));
        }
        constexpr qsizetype longestFault = 200;
        setOptionalText(
            note,
            SlideFigures::fillIn(words, m_preview->document()).faults.value(0).left(longestFault));
    });
    return all;
}

void SlideWordsForm::takeWords(const Box& box, QPlainTextEdit& edit, QLabel& note)
{
    LessonEdits edits(m_document);
    const QString typed = edit.toPlainText();
    if (typed.size() <= longestSlideText) {
        edits.changeSlide([&](Slide& slide) { slide.*box.words = typed.toStdString(); }, box.key);
        return;
    }
    // The box's own undo would take back a whole run of typing, not only the last key.
    const QString before = text::toText(edits.current()->*box.words);
    const qsizetype afterCursor = typed.size() - edit.textCursor().position();
    const QSignalBlocker quiet(edit);
    edit.setPlainText(before);
    QTextCursor cursor = edit.textCursor();
    cursor.setPosition(static_cast<int>(std::max<qsizetype>(0, before.size() - afterCursor)));
    edit.setTextCursor(cursor);
    setOptionalText(
        &note,
        text::fill(
            tr("That was not added: it would make %1 characters, and a box holds at most %2."),
            static_cast<int>(typed.size()), longestSlideText));
}

void SlideWordsForm::fillFigureMenu(QMenu& menu, QPlainTextEdit& edit)
{
    constexpr qsizetype longestValue = 28;
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto offer = [&edit](QMenu& into, const QString& name, const QString& value,
                               const QString& inserted) {
        const QString shown = value.size() > longestValue ? value.left(longestValue) + u'…' : value;
        into.addAction(text::withoutMnemonics(name + u'\t' + shown), &edit, [&edit, inserted] {
            edit.insertPlainText(inserted);
            edit.setFocus();
        });
    };
    const std::vector<FigureGroup> groups = figureGroupsFor(m_preview->slide());
    QString example;
    for (const FigureGroup group : groups) {
        QMenu& into = groups.size() == 1 ? menu : *menu.addMenu(SlideFigures::label(group));
        for (const Figure& figure : SlideFigures::in(group)) {
            const text::FigureValue value = figure.value(m_preview->document());
            offer(into, figure.meaning, value.words, u'{' + figure.name.toString() + u'}');
            if (example.isEmpty() && value.number) {
                example = figure.name.toString();
            }
        }
    }
    menu.addSeparator();
    for (const auto& [name, pattern] : {std::pair(tr("A calculation"), u"{%1 * 2 + 1}"_s),
                                        {tr("A word for one and for many"), u"{%1: a|b}"_s},
                                        {tr("A condition"), u"{if %1 > 1}a{else}b{end}"_s}}) {
        offer(menu, name, {}, pattern.arg(example));
    }
}

} // namespace grownups
