#include "views/pets/other_game_notice.h"

#include "document/fights/fight_actions.h"
#include "text/fill.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

namespace grownups {

namespace {

/// The game in which the pet on show is followed, if that is not the current one.
std::optional<GameId> otherGameOfPet(const Document& document)
{
    const Scenario& scenario = document.scenario();
    for (const RosterMonster& each : scenario.roster) {
        if (each.id == document.results().monsterId && each.following
            && each.game != scenario.game) {
            return each.game;
        }
    }
    return std::nullopt;
}

} // namespace

OtherGameNotice::OtherGameNotice(Document& document, QWidget* parent) : QWidget(parent)
{
    QLabel* label = makeLabel(LabelStyle::Warning);
    label->setObjectName("otherGame");
    QPushButton* back = makeButton(QStringLiteral("backToItsGame"), [] { return tr("Go back"); });
    connect(back, &QPushButton::clicked, this, [&document] {
        if (const std::optional<GameId> own = otherGameOfPet(document)) {
            FightActions(document).switchTo(*own);
        }
    });
    QWidget* content = row({{label, 1}, back});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content);

    follow(document, Change::Results, this, [&document, label, content] {
        const std::optional<GameId> own = otherGameOfPet(document);
        content->setVisible(own.has_value());
        if (own) {
            label->setText(
                text::fill(tr("This pet is from %1. Here it has grown by the rules of %2, "
                              "so its level and HP may not be its real ones."),
                           document.catalog().info(*own).title, document.results().game().title));
        }
    });
}

} // namespace grownups
