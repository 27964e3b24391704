#include "views/fights/fights_gate.h"

#include "document/fights/fight_actions.h"
#include "text/fights/fight_text.h"
#include "text/fill.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace grownups {

namespace {

const GameInfo& gameOf(const Document& document, FightsGate::Subject subject)
{
    const Scenario& scenario = document.scenario();
    return document.catalog().info(subject == FightsGate::Subject::Gremlins
                                       ? scenario.gremlins.ownGame.value_or(scenario.game)
                                       : scenario.game);
}

} // namespace

QWidget* FightsGate::around(QWidget* content, Document& document, Subject subject)
{
    QLabel* dead = makeLabel(LabelStyle::Plain, [] {
        return tr(
            "This monster is dead. Select an earlier row of its history, or another monster.");
    });
    QWidget* notice = onCard(column({makeOffer(document, subject), dead, nullptr}));
    QStackedWidget* stack = sizelessStack();
    stack->addWidget(notice);
    stack->addWidget(content);
    stack->setFocusProxy(content);
    follow(document, Change::Scenario | Change::Results, stack, [=, &document] {
        const bool hasFights = gameOf(document, subject).hasFights();
        const bool isDead = subject == Subject::Monster && document.results().monster().dead;
        dead->setVisible(hasFights);
        stack->setCurrentWidget(hasFights && !isDead ? content : notice);
    });
    return stack;
}

ExhibitView FightsGate::around(ExhibitView view, Document& document, Subject subject, Venue venue)
{
    if (venue == Venue::Slide) {
        view.widget = around(view.widget, document, subject);
    }
    return view;
}

QWidget* FightsGate::makeOffer(Document& document, Subject subject)
{
    QLabel* words = makeLabel(LabelStyle::Plain);
    words->setObjectName("notModelled");
    auto* button = new QPushButton;
    button->setObjectName("nearestGame");
    QObject::connect(button, &QPushButton::clicked, button, [&document, subject] {
        FightActions(document).switchTo(gameOf(document, subject).rules.fights.knownIn);
    });
    QWidget* offer = column({words, row({button, nullptr})});
    QWidget* holder = column({offer});
    follow(document, Change::Scenario, holder, [=, &document] {
        const GameInfo& game = gameOf(document, subject);
        words->setText(text::FightText::notModelled(game, document.catalog()));
        button->setText(text::fill(tr("Switch to %1"),
                                   document.catalog().info(game.rules.fights.knownIn).title));
        offer->setVisible(!game.hasFights());
    });
    return holder;
}

} // namespace grownups
