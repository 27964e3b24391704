#include "app/workspace.h"

#include "app/pages.h"
#include "app/top_bar.h"
#include "text/growth/event_text.h"
#include "views/games/source_bar.h"
#include "views/growth/inspector/inspector.h"
#include "views/pages/page_banner.h"
#include "views/species/species_search.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/notice.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

namespace grownups {

Workspace::Workspace(Document& document, LessonCommands lessons, PetCommands pets, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_lessons(std::move(lessons)),
      m_pets(std::move(pets)),
      m_search(new SpeciesSearch(
          document, [this] { return currentPage().showsSearchResults(); }, this)),
      m_topBar(new TopBar(document, m_search->box())),
      m_banner(new PageBanner(document)),
      m_pages(lazyStack(
          document, [&document] { return Pages::placeOf(document.view().page); },
          [this](int place) { return makePage(place); })),
      m_sidePanels(sizelessStack()),
      m_columns(new QSplitter)
{
    const int line = fontMetrics().height();
    m_pages->setMinimumSize(QSize(34, 24) * line);
    m_sidePanels->setMinimumWidth(line * 18);
    fillLikeCard(m_sidePanels);
    QWidget* page = column({m_banner, {m_pages, 1}}, 6);
    m_notice = new Notice(page);
    QWidget* stage = column({{page, 1}, new SourceBar(document)}, 6);
    stage->setContentsMargins(cardGap, 6, cardGap, cardGap);

    m_columns->setObjectName("stageAndPanel");
    m_columns->setHandleWidth(1);
    m_columns->setChildrenCollapsible(false);
    m_columns->addWidget(stage);
    m_columns->addWidget(m_sidePanels);
    m_columns->setStretchFactor(0, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_topBar);
    layout->addWidget(makeRule());
    layout->addWidget(m_columns, 1);

    connect(m_pages, &QStackedWidget::currentChanged, this, &Workspace::showSidePanel);
    follow(document, anyState, this, [this] {
        m_banner->setIntroduction(
            Pages::all()
                .at(static_cast<std::size_t>(Pages::placeOf(m_document.view().page)))
                .introduction);
        showTrouble();
    });
}

Page& Workspace::currentPage() const
{
    return dynamic_cast<Page&>(*m_pages->currentWidget());
}

void Workspace::focusSearch()
{
    m_search->box()->setFocus(Qt::ShortcutFocusReason);
    m_search->box()->selectAll();
}

void Workspace::allowSidePanel(bool allowed)
{
    m_allowsSidePanel = allowed;
    showSidePanel();
}

void Workspace::announce(const QString& message)
{
    m_notice->setMessage(message, Notice::Tone::News);
}

void Workspace::setTrouble(const QString& message)
{
    if (std::exchange(m_trouble, message) != message) {
        showTrouble();
    }
}

void Workspace::showEvent(QShowEvent* /*event*/)
{
    if (!std::exchange(m_sized, true)) {
        const int line = fontMetrics().height();
        const int side = std::clamp(width() * 23 / 100, line * 20, line * 24);
        m_columns->setSizes({width() - side, side});
    }
}

Page* Workspace::makePage(int place)
{
    const auto inspector = [this] {
        if (m_inspector == nullptr) {
            m_inspector = new Inspector(m_document, m_pets);
            m_sidePanels->addWidget(m_inspector);
        }
        return m_inspector;
    };
    Page* page =
        Pages::all().at(static_cast<std::size_t>(place)).make({m_document, inspector, m_lessons});
    connect(page, &Page::sidePanelChanged, this, &Workspace::showSidePanel);
    Q_EMIT pageMade(page);
    return page;
}

void Workspace::showSidePanel()
{
    QWidget* panel = m_pages->count() > 0 ? currentPage().sidePanel() : nullptr;
    if (panel != nullptr) {
        if (m_sidePanels->indexOf(panel) < 0) {
            m_sidePanels->addWidget(panel);
        }
        m_sidePanels->setCurrentWidget(panel);
    }
    m_sidePanels->setVisible(panel != nullptr && m_allowsSidePanel);
}

void Workspace::showTrouble()
{
    const Results& results = m_document.results();
    m_notice->setMessage(results.missingSpecies
                             ? text::EventText::missingSpecies(*results.missingSpecies, results)
                             : m_trouble,
                         Notice::Tone::Trouble);
}

} // namespace grownups
