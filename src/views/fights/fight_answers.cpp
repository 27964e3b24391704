#include "views/fights/fight_answers.h"

#include "document/fights/fight_values.h"
#include "document/polymorph/polymorph_values.h"
#include "text/fights/fight_text.h"
#include "text/fill.h"
#include "text/polymorph/polymorph_text.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/work_notice.h"

#include <QLabel>

namespace grownups {

using text::FightText;
using text::PolymorphText;

namespace {

QLabel* makeAnswer(const char* key, DerivedValue& value)
{
    QLabel* answer = makeLabel(LabelStyle::Heading);
    answer->setObjectName(key);
    answer->setForegroundRole(QPalette::Link);
    clearWhileOutdated(value, answer);
    return answer;
}

/// It keeps room for so many lines, so that what is under it stays where it is.
QLabel* makeSteadyNote(const char* key, int lines)
{
    QLabel* note = makeLabel(LabelStyle::Note);
    note->setObjectName(key);
    note->setAlignment(Qt::AlignTop);
    note->setMinimumHeight(lines * note->fontMetrics().lineSpacing());
    return note;
}

} // namespace

QWidget* FightAnswers::floor(Document& document)
{
    auto& floor = document.fights().floor;
    QLabel* answer = makeAnswer("floorAnswer", floor);
    QLabel* note = makeSteadyNote("floorNote", 2);
    QWidget* all = column({answer, note}, 3);
    const auto refresh = [&document, &floor, answer, note] {
        if (const auto here = floor.current()) {
            const Results& results = document.results();
            const Game& game = results.game();
            answer->setText(FightText::floorAnswer(
                FightText::who(results.name, game[results.monster().species]), here->foes, game));
            const QString example =
                results.monsterId ? QString()
                                  : text::fill(tr("This is an example with %1 HP. A pet that has "
                                                  "grown has more, so set its HP at the side."),
                                               results.monster().maxHp);
            note->setText(
                (example + u' '
                 + tr("One duel each, against a hostile newborn with its usual gear. It is "
                      "not the chance to survive the dungeon.")
                 + u' ' + FightText::floorDoubts(here->foes, game))
                    .trimmed());
        }
    };
    follow(floor, all, refresh);
    follow(document, Change::Results, all, refresh);
    return all;
}

QWidget* FightAnswers::polymorph(Document& document)
{
    auto& prospects = document.polymorph().prospects;
    QLabel* answer = makeAnswer("polymorphAnswer", prospects);
    QLabel* comparison = makeLabel(LabelStyle::Plain);
    comparison->setObjectName("polymorphComparison");
    QLabel* note = makeSteadyNote("polymorphNote", 3);
    QWidget* all = column({answer, comparison, note}, 3);
    followValue(prospects, all, [=](const PolymorphValues::Prospects& shown) {
        const Game& game = shown.of.overview->game;
        const Monster& monster = shown.of.states.likeliest();
        const bool canChange = !shown.odds.forms.empty();
        QStringList words{PolymorphText::why(monster, shown.of.source, shown.of.place.heroLevel,
                                             shown.odds, game)};
        if (canChange) {
            words << PolymorphText::cost(shown.of.place, game) << PolymorphText::leftOut();
        }
        answer->setText(PolymorphText::answer(shown.odds));
        comparison->setText(canChange ? PolymorphText::comparison(monster, shown.forms, game)
                                      : QString());
        note->setText(words.join(u' '));
    });
    return all;
}

} // namespace grownups
