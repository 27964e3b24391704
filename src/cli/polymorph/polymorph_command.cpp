#include "cli/fights/modelled_game.h"
#include "cli/growth/monster_options.h"
#include "cli/growth/place_options.h"
#include "io/arguments.h"
#include "text/figures.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/species_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace grownups::cli {

using text::fill;
using text::PolymorphText;

namespace {

QString allForms(const Request& request, const Monster& monster, const Polymorph& polymorph,
                 const Game& game)
{
    const PolymorphProspects prospects =
        prospectsOf(monster, polymorph.source, polymorph.place, game);
    if (prospects.isShapeshifter) {
        throw io::InputError(PolymorphText::shapeshifterNote());
    }
    if (request.format == Format::Json) {
        QJsonArray forms;
        for (const PolymorphProspects::Form& form : prospects.forms) {
            forms << QJsonObject{{u"species"_s, text::toText(game[form.species].name)},
                                 {u"level"_s, form.level},
                                 {u"probability"_s, form.chance}};
        }
        return jsonText(QJsonObject{{u"unchanged"_s, prospects.unchanged},
                                    {u"dies"_s, prospects.dies},
                                    {u"forms"_s, forms},
                                    {u"notes"_s, QJsonArray{PolymorphText::leftOut()}}});
    }
    const QStringList lines{
        describe(monster, game), PolymorphText::answer(prospects) + u'.',
        PolymorphText::why(monster, polymorph.source, polymorph.place.heroLevel, prospects, game)};
    if (prospects.forms.empty()) {
        return linesText(lines);
    }
    return linesText(lines
                     + QStringList{PolymorphText::cost(polymorph.place, game),
                                   PolymorphText::leftOut(),
                                   {}})
           + text::toPlainText(PolymorphText::forms(prospects, game));
}

QString oneForm(const Request& request, const Monster& monster, const Polymorph& polymorph,
                const Game& game)
{
    const SpeciesId form = polymorph.form->id;
    const bool isSame = form == monster.species;
    const PossibleStates after =
        isSame ? monster : PossibleStates(statesAsForm(monster, form, polymorph.place, game));
    QStringList notes;
    if (const PolymorphProspects prospects =
            prospectsOf(monster, polymorph.source, polymorph.place, game);
        prospects.forms.empty()) {
        notes << PolymorphText::answer(prospects) + u'.';
    } else if (isSame) {
        notes << PolymorphText::sentence({PolymorphEnd::SameForm});
    } else if (std::ranges::count(polymorphPool(game), form) == 0) {
        notes << Cli::tr("No polymorph gives this form in the game.");
    }
    QJsonObject json{{u"level"_s, after.likeliest().level},
                     {u"notes"_s, QJsonArray::fromStringList(notes)}};
    QStringList lines{describe(monster, game),
                      fill(Cli::tr("As %1: level %2"), text::SpeciesText::withArticle(game[form]),
                           after.likeliest().level)};
    for (const auto& [key, title, figure] :
         {std::tuple(u"max_hp"_s, Cli::tr("Max HP"), &Monster::maxHp),
          {u"hp"_s, Cli::tr("HP"), &Monster::hp}}) {
        const Distribution odds = after.oddsOf(figure);
        json.insert(key, QJsonObject{{u"min"_s, odds.range().min},
                                     {u"max"_s, odds.range().max},
                                     {u"mean"_s, odds.mean()}});
        lines << fill(Cli::tr("%1: %2 to %3, on average %4"), title, odds.range().min,
                      odds.range().max, text::Figures::decimal(odds.mean()));
    }
    return request.format == Format::Json ? jsonText(json) : linesText(lines + notes);
}

} // namespace

Command polymorphCommand()
{
    const MonsterOptions options;
    const PlaceOptions place;
    const QCommandLineOption source(u"source"_s,
                                    Cli::tr("trap (the default), wand, potion or spell."),
                                    u"WORD"_s, text::keyOf(PolymorphSource::Trap));
    const QCommandLineOption into(u"into"_s, Cli::tr("Give its level and HP as this form."),
                                  u"NAME"_s);
    return {
        .name = u"polymorph"_s,
        .argument = u"MONSTER"_s,
        .summary = Cli::tr("What a polymorph risks, and the forms that it may give."),
        .example =
            u"polymorph gremlin --game 3.6.7 --depth 12 --hero-level 10 --into \"red dragon\""_s,
        .options = QList{source, into} + place.all() + options.all(),
        .run =
            [=](const Request& request) {
                requireFights(request.game);
                const Game game = options.game(request);
                Polymorph polymorph{io::Arguments::choice<PolymorphSource>(
                                        flagOf(source), request.parser.value(source)),
                                    place.read(request)};
                if (request.has(into)) {
                    polymorph.form = {
                        game.id,
                        io::Arguments::species(flagOf(into), request.parser.value(into), game).id};
                }
                return (polymorph.form ? oneForm : allForms)(request, options.monster(request),
                                                             polymorph, game);
            },
    };
}

} // namespace grownups::cli
