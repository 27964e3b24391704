#include "views/growth/growth_page.h"

#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/growth/map_text.h"
#include "text/species/labels.h"
#include "views/widgets/card.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/view_controls.h"
#include "views/widgets/widget_painting.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

QComboBox* makeComparisonBox(Document& document)
{
    auto* box = new QComboBox;
    box->setObjectName("compareWith");
    box->setMaxVisibleItems(20);
    giveName(box, [] { return GrowthPage::tr("Game to compare with"); });
    QObject::connect(box, &QComboBox::activated, box, [&document, box] {
        const QVariant game = box->currentData();
        document.updateView([&](ViewState& view) {
            view.comparedGame = game.isValid() ? std::optional(game.value<GameId>()) : std::nullopt;
        });
    });
    follow(document, Change::View | Change::Scenario, box, [&document, box] {
        const std::optional<GameId> compared = document.view().comparedGame;
        const bool compares = compared && *compared != document.scenario().game;
        std::vector<ComboItem> items{
            {compares ? GrowthPage::tr("No comparison") : GrowthPage::tr("Compare with…")}};
        for (const GameId game : gamesToOffer(document.catalog(), document.scenario(),
                                              compared.value_or(defaultGame))) {
            if (game != document.scenario().game) {
                items.push_back({box->fontMetrics().elidedText(
                                     text::toText(document.catalog().info(game).title),
                                     Qt::ElideRight, box->fontMetrics().height() * 10),
                                 {},
                                 QVariant::fromValue(game)});
            }
        }
        setItems(box, items, compares ? QVariant::fromValue(*compared) : QVariant());
    });
    return box;
}

} // namespace

GrowthPage::GrowthPage(const PageContext& context) : Page(context.document)
{
    QTabBar* views = asSwitch(viewTabs(
        document(), &ViewState::growthView, u"growthView"_s,
        [] { return tr("How to draw the families"); },
        [] {
            return QStringList{tr("Map"), tr("Cards")};
        }));
    auto* families = new Card;
    auto* layout = new QVBoxLayout(families);
    layout->setContentsMargins(2, 1, 2, 2);
    layout->setSpacing(0);
    layout->addWidget(makeToolBar(views));
    layout->addWidget(
        lazyStack(
            document(), [this] { return static_cast<int>(document().view().growthView); },
            [this](int view) {
                return place(static_cast<GrowthView>(view) == GrowthView::Map ? ExhibitId::Map
                                                                              : ExhibitId::Cards);
            }),
        1);
    families->setMinimumHeight(fontMetrics().height() * 14);

    QWidget* thresholds = place(ExhibitId::Thresholds);
    QWidget* caps = place(ExhibitId::Caps);
    QWidget* charts = row({{makeDiceOrOdds(), 9}, {thresholds, 10}, {caps, 13}});
    auto* stage = new QSplitter(Qt::Vertical);
    stage->setObjectName("mapAndCharts");
    stage->setHandleWidth(cardGap);
    stage->addWidget(families);
    stage->addWidget(charts);
    stage->setCollapsible(0, false);
    stage->setStretchFactor(0, 2);
    stage->setStretchFactor(1, 1);
    stage->setSizes({6400, 3600});
    setStage(stage);
    setTabs(views);

    setSidePanel(context.inspector());
    follow(document(), Change::View, this, [this, charts, inspector = sidePanel()] {
        const bool isWhole = document().view().showsWholeMap;
        charts->setVisible(!isWhole);
        setSidePanel(isWhole ? nullptr : inspector);
    });
}

/// A followed pet has no dice to show, and its odds stand in their place.
QWidget* GrowthPage::makeDiceOrOdds()
{
    QWidget* dice = place(ExhibitId::NumberLine);
    QWidget* holder = row({dice});
    follow(document(), Change::Results, holder,
           [this, holder, dice, odds = static_cast<QWidget*>(nullptr)]() mutable {
               const bool isFollowed = document().results().pet() != nullptr;
               if (isFollowed && odds == nullptr) {
                   holder->layout()->addWidget(odds = place(ExhibitId::PetOdds));
               }
               dice->setVisible(!isFollowed);
               if (odds != nullptr) {
                   odds->setVisible(isFollowed);
               }
           });
    return holder;
}

std::vector<ExhibitId> GrowthPage::pictures() const
{
    using enum ExhibitId;
    return {Map,        Cards, Family, document().results().pet() != nullptr ? PetOdds : NumberLine,
            Thresholds, Caps};
}

std::vector<ExhibitId> GrowthPage::numberedCharts() const
{
    return {ExhibitId::Thresholds, ExhibitId::Caps};
}

bool GrowthPage::showsSearchResults() const
{
    return document().view().growthView == GrowthView::Map;
}

QWidget* GrowthPage::makeToolBar(QTabBar* views)
{
    QComboBox* scope = viewChoice(
        document(), &ViewState::mapScope, u"mapScope"_s, [] { return tr("Which species to show"); },
        [] { return text::labels<MapScope>(text::MapText::label); });
    QComboBox* order = viewChoice(
        document(), &ViewState::mapOrder, u"mapOrder"_s, [] { return tr("Order of the families"); },
        [] { return text::labels<MapOrder>(text::MapText::label); });
    QComboBox* comparison = makeComparisonBox(document());
    for (QComboBox* box : {scope, order, comparison}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    QWidget* mapChoices = row({scope, order, comparison}, 6);

    auto* showAll = new QAction(this);
    showAll->setCheckable(true);
    addAction(showAll);
    connect(showAll, &QAction::triggered, this,
            [this](bool on) { UserActions(document()).showAllFamilies(on); });
    QPushButton* button = makeButton(u"showAll"_s, [] { return tr("Show all"); });
    button->setCheckable(true);
    connect(button, &QPushButton::clicked, showAll, &QAction::trigger);

    QWidget* bar = row({views, mapChoices, nullptr, button}, 6);
    bar->setContentsMargins(6, 5, 6, 3);
    follow(document(), Change::View, bar, [=, this] {
        const ViewState& view = document().view();
        mapChoices->setVisible(view.growthView == GrowthView::Map);
        showAll->setText(tr("&Show All Families"));
        showAll->setChecked(view.showsWholeMap);
        button->setChecked(view.showsWholeMap);
        button->setToolTip(tr("Give the families the whole page"));
    });
    return leaveOutOfPictures(bar);
}

} // namespace grownups
