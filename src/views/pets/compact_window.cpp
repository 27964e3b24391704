#include "views/pets/compact_window.h"

#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/growth/event_text.h"
#include "text/tool_tip.h"
#include "views/growth/inspector/monster_header.h"
#include "views/growth/inspector/roster_box.h"
#include "views/pets/misfit_notice.h"
#include "views/pets/pet_panel.h"
#include "views/pets/sighting_buttons.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/notice.h"
#include "views/widgets/tool_button.h"

#include <QShortcut>
#include <QShowEvent>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

void selectLatest(Document& document)
{
    UserActions(document).selectRow(document.results().timeline.size() - 1);
}

} // namespace

CompactWindow::CompactWindow(Document& document, const PetCommands& commands)
    : QWidget(nullptr, Qt::Window | Qt::WindowStaysOnTopHint), m_document(document)
{
    setObjectName("compactWindow");
    setAttribute(Qt::WA_QuitOnClose, false);
    fillLikeCard(this);
    keepTranslated(this, [this] { setWindowTitle(tr("My Pet – Grownups")); });
    auto* roster = new RosterBox(document);
    auto* header = new MonsterHeader(document);
    header->keepTwoLinesForForecast(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(4);
    layout->addWidget(roster);
    layout->addWidget(header);
    layout->addWidget(PetPanel::makeOdds(document));
    layout->addWidget(new SightingButtons(document));
    layout->addWidget(PetPanel::makePasteButton(commands));
    layout->addWidget(new MisfitNotice(document));
    layout->addWidget(makeLastEntry(document));
    layout->addStretch();
    m_notice = new Notice(this);

    new QShortcut(QKeySequence::Undo, this, &document.undoStack(), &QUndoStack::undo);
    new QShortcut(QKeySequence::Redo, this, &document.undoStack(), &QUndoStack::redo);
    follow(document, Change::Results, this, [this, &document, roster] {
        roster->setVisible(document.results().roster.size() > 1
                           || document.results().pet() == nullptr);
        announce({});
    });
}

void CompactWindow::showEvent(QShowEvent* event)
{
    if (!event->spontaneous()) {
        selectLatest(m_document);
        // Only now have the parts that it does not need been hidden.
        finishLayouts();
        const int breadth = fontMetrics().height() * 21;
        resize(breadth, heightForWidth(breadth));
    }
}

QWidget* CompactWindow::makeLastEntry(Document& document)
{
    QLabel* entry = makeLabel(LabelStyle::Note);
    entry->setObjectName("lastEntry");
    QToolButton* undo = makeIconButton(u"undoEntry"_s, u"undo"_s, [] { return tr("Undo"); });
    undo->setEnabled(document.undoStack().canUndo());
    connect(undo, &QToolButton::clicked, &document.undoStack(), &QUndoStack::undo);
    connect(&document.undoStack(), &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    QPushButton* latest = makeButton(u"latestEntry"_s, [] { return tr("Back to now"); });
    connect(latest, &QPushButton::clicked, latest, [&document] { selectLatest(document); });
    follow(document, Change::Results, entry, [&document, entry, latest] {
        const Results& results = document.results();
        latest->setVisible(results.pet() != nullptr && results.row + 1 < results.timeline.size());
        entry->setText(results.pet() == nullptr
                           ? tr("This monster is not followed. Choose your pet above.")
                           : text::fill(tr("Entry %1: %2"), static_cast<int>(results.row),
                                        text::EventText::headline(results, results.row)));
        entry->setToolTip(
            text::toolTip(text::EventText::details(results, results.row).join(u'\n')));
    });
    return row({{entry, 1}, latest, undo});
}

void CompactWindow::announce(const QString& message)
{
    m_notice->setMessage(message, Notice::Tone::News);
}

} // namespace grownups
