#include "app/top_bar.h"

#include "app/pages.h"
#include "views/games/game_chooser.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tabs.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

QTabBar* makePageTabs(Document& document)
{
    QTabBar* tabs = makeTabs(
        u"pageTabs"_s, [] { return TopBar::tr("Pages"); },
        [] {
            QStringList titles;
            for (const Pages::Entry& page : Pages::all()) {
                titles << titleOf(page.id);
            }
            return titles;
        },
        [&document](int index) {
            document.updateView([index](ViewState& view) {
                view.page = Pages::all().at(static_cast<std::size_t>(index)).id;
            });
        });
    tabs->setFont(scaled(tabs->font(), 1.15));
    follow(document, Change::View, tabs,
           [&document, tabs] { setTab(tabs, Pages::placeOf(document.view().page)); });
    return tabs;
}

QToolButton* makeUndoButton(const char* key)
{
    auto* button = new QToolButton;
    button->setObjectName(key);
    button->setAutoRaise(true);
    return button;
}

} // namespace

TopBar::TopBar(Document& document, QWidget* search)
    : m_undo(makeUndoButton("undo")), m_redo(makeUndoButton("redo"))
{
    fillLikeCard(this);
    QPushButton* present = makeButton(u"present"_s, [] { return tr("Present"); });
    present->setIcon(lineIcon(u"play"_s));
    keepTranslated(present, [present] {
        present->setToolTip(tr("Show your slides, or else this view, on the whole screen (F5)"));
    });
    connect(present, &QPushButton::clicked, this, &TopBar::presentRequested);

    const int line = fontMetrics().height();
    // The search gives way where the pages need the room.
    search->setMinimumWidth(line * 6);
    search->setMaximumWidth(line * 14);
    setFixedHeight(line * 3);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(cardGap, 0, cardGap, 0);
    layout->setSpacing(cardGap);
    layout->addWidget(new GameChooser(document));
    layout->addWidget(search, 100);
    QTabBar* pages = makePageTabs(document);
    pages->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    setFocusProxy(pages);
    layout->addWidget(pages, 1, Qt::AlignBottom);
    layout->addWidget(row({m_undo, m_redo}, 0));
    layout->addWidget(present);
}

void TopBar::setUndoActions(QAction* undo, QAction* redo)
{
    m_undo->setDefaultAction(undo);
    m_redo->setDefaultAction(redo);
}

} // namespace grownups
