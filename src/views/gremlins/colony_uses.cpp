#include "views/gremlins/colony_uses.h"

#include "document/fights/fight_actions.h"
#include "document/gremlins/gremlin_values.h"
#include "models/fights/fight_fields.h"
#include "models/gremlins/farm_fields.h"
#include "models/gremlins/legion_model.h"
#include "models/growth/victim_fields.h"
#include "text/fights/fight_text.h"
#include "text/gremlins/farm_text.h"
#include "text/polymorph/polymorph_text.h"
#include "views/fields/field_form.h"
#include "views/fights/fights_gate.h"
#include "views/species/species_delegate.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/widget_painting.h"
#include "views/widgets/work_notice.h"

#include <QLabel>
#include <QListView>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace grownups {

ExhibitView ColonyUses::clearing(Document& document, Venue /*venue*/)
{
    auto& clearings = document.gremlins().clearings;
    QLabel* answer = makeLabel(LabelStyle::Plain);
    answer->setObjectName("clearingAnswer");
    answer->setForegroundRole(QPalette::Link);
    QLabel* note = makeLabel(LabelStyle::Note);
    auto* table = new TableView(
        u"clearings"_s, [] { return tr("Clearing the colony, pet by pet"); }, 7);
    auto* pet = new FieldForm(document, FarmFields::pet, Qt::Horizontal);
    QWidget* words =
        scrolling(column({makeLabel(LabelStyle::Title, [] { return tr("Clear them with a pet"); }),
                          leaveOutOfPictures(pet), answer, note, nullptr},
                         4));
    QWidget* card = onCard(row({{words, 2}, {table, 5}}, 12));
    coverWhileOutdated(clearings, card);
    followValue(clearings, card, [=, &document](const GremlinValues::Clearings& shown) {
        const Colony& colony = shown.turn->colony;
        const Game& game = *colony.setup().game;
        table->setTable(text::FarmText::table(shown.byPet, game));
        note->setText(table->table().note);
        if (shown.byPet.empty()) {
            answer->setText(whyNoClearing(colony));
            return;
        }
        const Clearing& own = shown.byPet.front();
        const std::string name =
            document.scenario().gremlins.pet ? std::string() : document.results().name;
        answer->setText(text::FarmText::answer(text::FightText::who(name, game[own.pet.species]),
                                               own, colony.population()));
    });
    return {FightsGate::around(card, document, FightsGate::Subject::Gremlins),
            [table] { return table->table(); }};
}

QString ColonyUses::whyNoClearing(const Colony& colony)
{
    if (colony.population() == 0) {
        return tr("None is left to clear.");
    }
    return colony.inputs().attitude == Attitude::Tame
               ? tr("These gremlins are tame, and a pet never attacks another.")
               : tr("Your monster is dead. Choose another pet.");
}

ExhibitView ColonyUses::legion(Document& document, Venue /*venue*/)
{
    auto& legion = document.gremlins().legion;
    QLabel* answer = makeLabel(LabelStyle::Plain);
    answer->setObjectName("legionAnswer");
    answer->setForegroundRole(QPalette::Link);
    QLabel* note = makeLabel(LabelStyle::Note);
    note->setObjectName("legionNote");
    auto* list = new QListView;
    auto* model = new LegionModel(list);
    list->setObjectName("legion");
    giveName(list, [] { return tr("One throw of the luck"); });
    list->setModel(model);
    list->setItemDelegate(new SpeciesDelegate(list));
    list->setFrameShape(QFrame::NoFrame);
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    QPushButton* keep = makeButton(u"chooseKeepers"_s, [] { return tr("Forms to keep…"); });
    QObject::connect(keep, &QPushButton::clicked, keep,
                     [&document] { FightActions(document).showPolymorphOdds(); });
    auto* inputs = new FieldForm(
        document,
        [] {
            return Fields{FightFields::polymorphSource(), VictimFields::depth(),
                          VictimFields::heroLevel()};
        },
        Qt::Horizontal);

    QWidget* header =
        row({{makeLabel(LabelStyle::Title, [] { return tr("Polymorph them all"); }), 2},
             {leaveOutOfPictures(inputs), 5},
             keep},
            12);
    QWidget* card = onCard(column({header, answer, {list, 1}, note}, 4));
    coverWhileOutdated(legion, card);
    followValue(legion, card, [=, &document](const auto& shown) {
        const auto& [turn, rolled] = shown;
        const std::shared_ptr<const Game>& game = turn->colony.setup().game;
        model->setLegion(rolled.rolled, game);
        answer->setText(
            text::FarmText::answer(rolled, !document.scenario().polymorph.kept->empty()));
        QStringList notes{tr("The list is one throw of the luck."),
                          text::PolymorphText::cost(document.place(), *game)};
        if (turn->colony.inputs().attitude != Attitude::Tame) {
            notes << tr("These gremlins are not tame, and would stay so. Their attitude is under "
                        "“The first gremlins”.");
        }
        note->setText(notes.join(u' '));
    });
    return {FightsGate::around(card, document, FightsGate::Subject::Gremlins), [&legion] {
                const auto shown = legion.current();
                return shown ? text::FarmText::table(shown->second,
                                                     *shown->first->colony.setup().game)
                             : text::Table();
            }};
}

} // namespace grownups
