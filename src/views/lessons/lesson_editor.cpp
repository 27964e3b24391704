#include "views/lessons/lesson_editor.h"

#include "document/forecast/forecast_values.h"
#include "text/fill.h"
#include "text/lessons/captions.h"
#include "text/lessons/slide_figures.h"
#include "text/species/labels.h"
#include "text/tool_tip.h"
#include "ui_lesson_editor.h"
#include "views/lessons/slide_document.h"
#include "views/pages/exhibit.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"

#include <QApplication>
#include <QMenu>
#include <QScopedValueRollback>

namespace grownups {

using text::Captions;

namespace {

using TextBoxes = std::array<std::pair<QPlainTextEdit*, std::string Slide::*>, 5>;

TextBoxes textBoxesOf(const Ui::LessonEditor& ui)
{
    return {{{ui.slideTitle, &Slide::title},
             {ui.slideCaption, &Slide::caption},
             {ui.slideQuestion, &Slide::question},
             {ui.slideAnswer, &Slide::answer},
             {ui.slideNotes, &Slide::notes}}};
}

} // namespace

LessonEditor::LessonEditor(Document& document, std::function<Slide()> currentView, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_currentView(std::move(currentView)),
      m_ui(std::make_unique<Ui::LessonEditor>()),
      m_preview(document.catalog())
{
    setUpForm(*m_ui, this);
    resize(QSize(58, 44) * fontMetrics().height());
    grownups::setStyle(m_ui->limitNote, LabelStyle::Warning);
    m_ui->limitNote->hide();
    grownups::setStyle(m_ui->preview, LabelStyle::Note);
    grownups::setStyle(m_ui->unknownFigures, LabelStyle::Warning);
    m_ui->insertFigure->setMenu(new QMenu(this));
    connect(m_ui->insertFigure->menu(), &QMenu::aboutToShow, this, &LessonEditor::fillFigureMenu);
    m_lastBox = m_ui->slideCaption;
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (auto* box = qobject_cast<QPlainTextEdit*>(now); box != nullptr && isAncestorOf(box)) {
            m_lastBox = box;
        }
    });
    setChoices(m_ui->exhibit, [] {
        QStringList titles;
        for (const Exhibit& exhibit : allExhibits()) {
            titles << exhibit.title();
        }
        return titles;
    });
    keepTranslated(this, [this] {
        const QSignalBlocker quiet(m_ui->controls);
        for (const Control control : allOf<Control>()) {
            if (std::cmp_equal(m_ui->controls->count(), indexOf(control))) {
                (new QListWidgetItem(m_ui->controls))->setCheckState(Qt::Unchecked);
            }
            m_ui->controls->item(static_cast<int>(control))->setText(Captions::label(control));
        }
    });
    connectButtons();
    connectFields();
    follow(document, Change::Slides, this, [this] { refresh(); });
    connect(&m_preview.forecasts().killsToGoal, &DerivedValue::changed, this, [this] {
        if (!m_shown.empty()) {
            showFigures(m_shown[static_cast<std::size_t>(m_row)]);
        }
    });
}

LessonEditor::~LessonEditor() = default;

void LessonEditor::connectButtons()
{
    const auto onClick = [this](QPushButton* button, const std::function<void()>& action) {
        connect(button, &QPushButton::clicked, this, [this, action] {
            commit();
            action();
        });
    };
    const auto move = [this](int step) {
        change(
            tr("Move slide"),
            [step](Slides& slides, std::size_t row) {
                const Slides moved{slides[row]};
                slides.erase(row);
                slides.insert(step < 0 ? row - 1 : row + 1, moved);
            },
            m_row + step);
    };
    onClick(m_ui->addSlide, [this] { addCurrentView(); });
    onClick(m_ui->moveUp, [move] { move(-1); });
    onClick(m_ui->moveDown, [move] { move(1); });
    onClick(m_ui->deleteSlide, [this] {
        change(
            tr("Delete slide"), [](Slides& slides, std::size_t row) { slides.erase(row); }, m_row);
    });
    onClick(m_ui->takeState, [this] {
        change(
            tr("Update slide"),
            [this](Slides& slides, std::size_t row) {
                slides.edit(row).scenario = m_document.scenario();
                slides.edit(row).view = m_document.view();
            },
            m_row);
    });
    onClick(m_ui->showState, [this] {
        m_document.goTo(tr("Show slide"), Slide(m_shown[static_cast<std::size_t>(m_row)]));
    });
    onClick(m_ui->presentFrom, [this] { Q_EMIT presentRequested(m_row); });
    onClick(m_ui->undoSlide, [this] { m_document.undoStack().undo(); });
}

void LessonEditor::connectFields()
{
    // What is typed is taken at each pause, and the takes from one box merge into one undo step.
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, &LessonEditor::takeFields);
    for (const auto& [box, member] : textBoxesOf(*m_ui)) {
        connect(box, &QPlainTextEdit::textChanged, this,
                [this, typedIn = box, before = QString()]() mutable {
                    if (!m_following) {
                        m_lastBox = typedIn;
                        enforceLimit(*typedIn, std::exchange(before, {}));
                        m_pause.start();
                    }
                    before = typedIn->toPlainText();
                });
    }
    connect(m_ui->exhibit, &QComboBox::activated, this, &LessonEditor::takeFields);
    connect(m_ui->controls, &QListWidget::itemChanged, this, [this] {
        if (!m_following) {
            takeFields();
        }
    });
    connect(m_ui->slides, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_following && row >= 0) {
            commit();
            m_row = row;
            refresh();
        }
    });
}

void LessonEditor::addCurrentView()
{
    const int count = static_cast<int>(m_document.slides().size());
    if (std::cmp_greater_equal(count, mostSlides)) {
        setOptionalText(m_ui->limitNote,
                        text::fill(tr("A lesson holds at most %1 slides."), count));
        return;
    }
    Slide slide = m_currentView();
    slide.title = exhibitOf(slide.exhibit).title().toStdString();
    change(
        tr("Add slide"), [&](Slides& slides, std::size_t) { slides.push_back(slide); }, count);
}

void LessonEditor::commit()
{
    if (m_pause.isActive()) {
        takeFields();
    }
}

void LessonEditor::hideEvent(QHideEvent* /*event*/)
{
    commit();
}

void LessonEditor::enforceLimit(QPlainTextEdit& box, const QString& before)
{
    const qsizetype length = box.toPlainText().size();
    if (length > longestSlideText) {
        const QScopedValueRollback following(m_following, true);
        // The box's own undo would take back a whole run of typing, not only the last key.
        const qsizetype afterCursor = length - box.textCursor().position();
        box.setPlainText(before);
        QTextCursor cursor = box.textCursor();
        cursor.setPosition(static_cast<int>(std::max<qsizetype>(0, before.size() - afterCursor)));
        box.setTextCursor(cursor);
    }
    setOptionalText(
        m_ui->limitNote,
        length > longestSlideText ? text::fill(
            tr("That was not added: it would make %1 characters, and a box holds at most %2."),
            static_cast<int>(length), longestSlideText)
                                  : QString());
}

void LessonEditor::takeFields()
{
    const QString typingIn =
        m_pause.isActive() ? QString::number(m_row) + m_lastBox->objectName() : QString();
    m_pause.stop();
    change(
        tr("Edit slide"),
        [this](Slides& slides, std::size_t row) {
            Slide& slide = slides.edit(row);
            for (const auto& [box, member] : textBoxesOf(*m_ui)) {
                slide.*member = box->toPlainText().toStdString();
            }
            slide.exhibit =
                allExhibits().at(static_cast<std::size_t>(m_ui->exhibit->currentIndex())).id;
            for (const Control control : allOf<Control>()) {
                slide.controls.set(
                    control, exhibitOf(slide.exhibit).suits(control)
                                 && m_ui->controls->item(static_cast<int>(control))->checkState()
                                        == Qt::Checked);
            }
        },
        m_row, typingIn);
}

void LessonEditor::change(const QString& label,
                          const std::function<void(Slides&, std::size_t)>& edit, int rowAfter,
                          const QString& typingIn)
{
    Slides slides = m_document.slides();
    edit(slides, static_cast<std::size_t>(std::exchange(m_row, rowAfter)));
    const bool isSame = slides == m_document.slides();
    m_document.setSlides(label, std::move(slides), typingIn);
    // Swapping two equal slides changes nothing in the document, but it does change the row.
    if (isSame) {
        refresh();
    }
}

void LessonEditor::refresh()
{
    const QScopedValueRollback following(m_following, true);
    if (m_pause.isActive() && m_shown == m_document.slides()) {
        // Only the language or the theme is new, and what is half typed must stay.
        return;
    }
    m_pause.stop();
    m_shown = m_document.slides();
    const int count = static_cast<int>(m_shown.size());
    m_row = std::clamp(m_row, 0, std::max(0, count - 1));
    while (m_ui->slides->count() > count) {
        delete m_ui->slides->takeItem(count);
    }
    for (int row = 0; row < count; ++row) {
        if (row == m_ui->slides->count()) {
            m_ui->slides->addItem(QString());
        }
        m_ui->slides->item(row)->setText(
            text::fill(tr("%1. %2"), row + 1, m_shown[static_cast<std::size_t>(row)].title));
    }
    m_ui->slides->setCurrentRow(m_row);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_ui->fields, m_ui->deleteSlide, m_ui->presentFrom}) {
        widget->setEnabled(count > 0);
    }

    m_ui->moveUp->setEnabled(m_row > 0);
    m_ui->moveDown->setEnabled(m_row + 1 < count);
    showSlide();
}

void LessonEditor::showSlide()
{
    const Slide slide = m_shown.empty() ? Slide() : m_shown[static_cast<std::size_t>(m_row)];
    for (const auto& [box, member] : textBoxesOf(*m_ui)) {
        if (const QString words = text::toText(slide.*member); words != box->toPlainText()) {
            box->setPlainText(words);
        }
    }
    m_ui->exhibit->setCurrentIndex(
        static_cast<int>(&exhibitOf(slide.exhibit) - allExhibits().data()));
    for (const Control control : allOf<Control>()) {
        QListWidgetItem* item = m_ui->controls->item(static_cast<int>(control));
        item->setCheckState(slide.controls.has(control) ? Qt::Checked : Qt::Unchecked);
        item->setHidden(!exhibitOf(slide.exhibit).suits(control) && !slide.controls.has(control));
    }
    if (!m_shown.empty()) {
        m_preview.prepare(m_preview.scenario().edits == slide.scenario.edits
                              ? nullptr
                              : m_document.sharedResults());
        m_preview.replace({slide.scenario, slide.view});
    }
    showFigures(slide);
}

void LessonEditor::showFigures(const Slide& slide)
{
    constexpr qsizetype longestPreview = 240;
    QStringList texts;
    for (const auto& [box, member] : textBoxesOf(*m_ui)) {
        if (const QString words = text::toText(slide.*member); words.contains(u'{')) {
            texts << words.simplified();
        }
    }
    const QString words = texts.join(u" · ");
    setOptionalText(
        m_ui->preview,
        words.isEmpty()
            ? QString()
            : text::fill(tr("Reads now: %1"),
                         withFigures(words.toStdString(), m_preview).left(longestPreview)));
    const QStringList unknown = text::SlideFigures::unknownIn(words);
    setOptionalText(m_ui->unknownFigures, unknown.isEmpty()
                                              ? QString()
                                              : text::fill(tr("No figure is called %1."),
                                                           unknown.front().left(longestPreview)));
}

void LessonEditor::fillFigureMenu()
{
    commit();
    const Slide& slide = m_shown[static_cast<std::size_t>(m_row)];
    QMenu& menu = *m_ui->insertFigure->menu();
    menu.clear();
    for (const text::SlideFigures::Name& name : text::SlideFigures::names()) {
        if (name.ofGremlins == exhibitOf(slide.exhibit).isOfGremlins()) {
            const QString braced = u'{' + name.word + u'}';
            menu.addAction(text::withoutMnemonics(name.meaning) + u'\t' + braced, this,
                           [this, braced] {
                               m_lastBox->insertPlainText(braced);
                               m_lastBox->setFocus();
                           });
        }
    }
}

} // namespace grownups
