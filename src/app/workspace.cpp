#include "app/workspace.h"

#include "app/pages.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/growth/event_text.h"
#include "ui_workspace.h"
#include "views/growth/events/events_panel.h"
#include "views/growth/events/history_panel.h"
#include "views/growth/inspector/inspector.h"
#include "views/species/species_browser.h"
#include "views/species/species_menu.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/translation.h"
#include "views/widgets/view_controls.h"

namespace grownups {

namespace {

QWidget* makeRule()
{
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    return rule;
}

} // namespace

Workspace::Workspace(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_ui(std::make_unique<Ui::Workspace>()),
      m_species(new SpeciesBrowser(document)),
      m_pages(lazyStack(
          document, [&document] { return static_cast<int>(document.view().page); },
          [this](int page) { return makePage(static_cast<Page>(page)); }))
{
    setUpForm(*m_ui, this);
    setUpSpeciesPanel();
    setUpPlayPanel();
    m_ui->columns->addWidget(new Inspector(document));

    fillLikeCard(m_ui->topBar);
    QTabBar* tabs = viewTabs(
        document, &ViewState::page, QStringLiteral("pageTabs"), [] { return tr("Pages"); },
        Pages::titles);
    tabs->setFont(scaled(font(), 1.12));
    m_ui->topRow->insertWidget(0, tabs, 0, Qt::AlignBottom);
    m_ui->centreColumn->insertWidget(1, makeRule());

    grownups::setStyle(m_ui->notice, LabelStyle::Plain);

    m_ui->centreColumn->addWidget(m_pages, 1);
    m_pages->setMinimumSize(QSize(30, 20) * fontMetrics().height());

    m_ui->columns->setStretchFactor(1, 1);
    m_ui->columns->setCollapsible(1, false);

    m_ui->left->setSizes({3400, 6600});
    follow(document, anyState, this, [this] { refresh(); });
}

Workspace::~Workspace() = default;

void Workspace::setUndoActions(QAction* undo, QAction* redo)
{
    m_ui->undo->setDefaultAction(undo);
    m_ui->redo->setDefaultAction(redo);
}

void Workspace::showEvent(QShowEvent* /*event*/)
{
    if (!std::exchange(m_sized, true)) {
        const int line = fontMetrics().height();
        const int side = std::clamp(width() / 5, line * 20, line * 24);
        m_ui->columns->setSizes({side, width() - 2 * side, side});
    }
}

void Workspace::resizeEvent(QResizeEvent* /*event*/)
{
    arrangePanels();
}

void Workspace::showPanels(bool shown)
{
    m_panelsShown = shown;
    arrangePanels();
}

void Workspace::arrangePanels()
{
    // The lab needs the room more than the species list, which it does not use.
    const bool cramped =
        m_document.view().page == Page::Gremlins && width() < 78 * fontMetrics().height();
    m_ui->left->setVisible(m_panelsShown && !cramped);
    m_ui->columns->widget(2)->setVisible(m_panelsShown);
}

void Workspace::announce(const QString& message)
{
    m_ui->notice->setForegroundRole(QPalette::Link);
    setOptionalText(m_ui->notice, message);
}

void Workspace::setTrouble(const QString& message)
{
    if (std::exchange(m_trouble, message) != message) {
        refresh();
    }
}

void Workspace::focusSearch()
{
    m_species->focusSearch();
}

QWidget* Workspace::currentPage() const
{
    return m_pages->currentWidget();
}

void Workspace::setUpSpeciesPanel()
{
    fillLikeCard(m_ui->speciesPanel);
    m_ui->speciesColumn->addWidget(m_species);
    for (const GameId gameId : m_document.catalog().games()) {
        m_ui->game->addItem(text::toText(m_document.catalog().info(gameId).title),
                            text::keyOf(gameId));
    }
    connect(m_ui->game, &QComboBox::activated, this, [this](int index) {
        UserActions(m_document)
            .switchGame(m_document.catalog().games().at(static_cast<std::size_t>(index)));
    });

    const auto preview = [this](NamedSpecies species) {
        m_document.preview(species.id, species.sex);
    };
    connect(m_species, &SpeciesBrowser::browsed, this, preview);
    connect(m_species, &SpeciesBrowser::chosen, this, preview);
    connect(m_species, &SpeciesBrowser::menuRequested, this,
            [this](SpeciesId id, const QPoint& position) {
                SpeciesMenu::popUp(m_document, id, position, this);
            });
}

void Workspace::setUpPlayPanel()
{
    fillLikeCard(m_ui->playPanel);
    m_ui->playColumn->addWidget(new EventsPanel(m_document));
    m_ui->playColumn->addWidget(makeRule());
    m_ui->playColumn->addWidget(new HistoryPanel(m_document), 1);
}

QWidget* Workspace::makePage(Page page)
{
    QWidget* framed = column({Pages::make(page, m_document)});
    framed->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    return framed;
}

void Workspace::refresh()
{
    const Results& results = m_document.results();
    m_ui->game->setCurrentIndex(m_ui->game->findData(text::keyOf(results.game().id)));
    m_species->setCurrent(results.monster().species);
    arrangePanels();
    m_ui->notice->setForegroundRole(QPalette::LinkVisited);
    setOptionalText(m_ui->notice, results.missingSpecies ? text::EventText::missingSpecies(
                                      *results.missingSpecies, results)
                                                         : m_trouble);
}

} // namespace grownups
