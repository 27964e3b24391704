#include "cli/health_options.h"
#include "core/gremlins/colony_run.h"
#include "io/arguments.h"
#include "io/games/game_data.h"
#include "text/figures.h"
#include "text/gremlins/gremlin_text.h"
#include "text/gremlins/theft_text.h"

#include <QJsonObject>

namespace grownups {

namespace {
enum class GremlinQuestion : std::uint8_t { Divide, Light, Theft, Colony };
}
template <>
inline constexpr auto enumWords<GremlinQuestion> =
    std::to_array<std::string_view>({"divide", "light", "theft", "colony"});

namespace cli {
namespace {

using namespace text;
using namespace Qt::StringLiterals;
using io::Arguments;
using io::InputError;

struct GremlinOptions {
    HealthOptions health;
    QCommandLineOption species{u"species"_s, Cli::tr("Another species in place of the gremlin."),
                               u"NAME"_s};
    QCommandLineOption extinct{u"extinct"_s, Cli::tr("divide, colony: its species is extinct.")};
    QCommandLineOption source{u"source"_s, Cli::tr("light: zap, broken-wand, camera or sunsword."),
                              u"SOURCE"_s};
    QCommandLineOption charges{
        u"charges"_s, Cli::tr("light: the broken wand's charges, 1 to 15. Default: 1."), u"N"_s};
    QCommandLineOption withLight{u"with-light"_s,
                                 Cli::tr("light: add the broken wand's light to its flash.")};
    QCommandLineOption distance{
        u"distance"_s, Cli::tr("light: the squares from FIQHack's camera, 1 to 14. Default: 1."),
        u"N"_s};
    QCommandLineOption has{u"has"_s,
                           Cli::tr("theft: the hero's intrinsics, such as fire-resistance,speed."),
                           u"LIST"_s};
    QCommandLineOption hour{u"hour"_s, Cli::tr("theft: the hour, 0 to 23. Default: 0."), u"N"_s};
    QCommandLineOption turns{
        u"turns"_s, Cli::tr("colony: the turns in a pool, 0 to 100000. Default: 10."), u"N"_s};

    QList<QCommandLineOption> ofSomeQuestions() const
    {
        return {extinct, source, charges, withLight, distance, has, hour, turns};
    }
};

class GremlinAnswer
{
public:
    GremlinAnswer(GremlinQuestion question, const Request& request, const GremlinOptions& options)
        : m_question(question),
          m_request(request),
          m_options(options),
          m_setup(GremlinSetup::in(std::make_shared<const Game>(request.game), io::builtInGames()))
    {
        if (request.has(options.species)) {
            m_setup = {m_setup.game,
                       Arguments::species(flagOf(options.species),
                                          request.parser.value(options.species), request.game)
                           .id};
        }
        // The default is the same in every game: 20 HP for a gremlin.
        const RuleSet& classic = io::builtInGames().info(classicGame).rules;
        m_health = options.health.read(request, typicalMonster(m_setup.species(), classic).maxHp);
    }

    QString divide() const
    {
        const auto json = [](Health health) {
            return QJsonObject{{u"hp"_s, health.hp}, {u"max_hp"_s, health.maxHp}};
        };
        if (const auto obstacle =
                obstacleToDivision(m_setup.species(), m_health, m_request.has(m_options.extinct))) {
            return reply({{u"gremlins"_s, QJsonArray{json(m_health)}}},
                         {GremlinText::obstacleToDivision(*obstacle)});
        }
        const auto [parent, clone] = halve(m_health);
        return reply(
            {{u"gremlins"_s, QJsonArray{json(parent), json(clone)}}},
            {fill(Cli::tr("The parent keeps %1/%2 HP. The clone takes half, rounded down: %3/%4."),
                  parent.hp, parent.maxHp, clone.hp, clone.maxHp)});
    }

    QString light() const
    {
        const QString flag = flagOf(m_options.source);
        if (!m_request.has(m_options.source)) {
            throw InputError(
                fill(Cli::tr("Give %1: %2."), flag, Arguments::choices<LightSource>().join(u", ")));
        }
        const Light light{
            Arguments::choice<LightSource>(flag, m_request.parser.value(m_options.source)),
            m_request.number(m_options.charges, chargesRange).value_or(1),
            m_request.has(m_options.withLight),
            m_request.number(m_options.distance, distanceRange).value_or(1)};
        const LightDamage damage =
            damageOf(light, {m_health.hp}, m_setup.species(), m_setup.rules());
        QJsonArray outcomes;
        QStringList lines{
            fill(Cli::tr("%1: %2"), GremlinText::label(light.source), GremlinText::damage(damage))};
        for (const auto& [hp, odds] : hpLeftBy(damage, m_health.hp)) {
            outcomes << QJsonObject{
                {u"hp"_s, hp}, {u"odds"_s, toText(odds)}, {u"probability"_s, odds.toDouble()}};
            lines << oddsLine(odds.toDouble(),
                              hp == 0 ? Cli::tr("dead") : fill(Cli::tr("%1 HP left"), hp));
        }
        return reply({{u"outcomes"_s, outcomes}}, lines);
    }

    QString theft() const
    {
        TheftInputs inputs{.has = {},
                           .hour = m_request.number(m_options.hour, hourRange).value_or(0)};
        for (const QString& word :
             m_request.parser.values(m_options.has).join(u',').split(u',', Qt::SkipEmptyParts)) {
            inputs.has.set(Arguments::choice<Intrinsic>(flagOf(m_options.has),
                                                        word.simplified().replace(u' ', u'-')));
        }
        QJsonArray outcomes;
        QStringList lines{TheftText::answer(inputs, m_setup), TheftText::method(m_setup.rules())};
        for (const auto& [lost, probability, odds] : theftOutcomes(inputs.has, m_setup.rules())) {
            outcomes << QJsonObject{{u"lost"_s, lost ? keyOf(*lost) : QJsonValue()},
                                    {u"odds"_s, odds ? toText(*odds) : QJsonValue()},
                                    {u"probability"_s, probability}};
            lines << oddsLine(probability, lost ? GremlinText::label(*lost) : Cli::tr("nothing"));
        }
        return reply(
            {{u"chance"_s,
              toText(obstacleToTheft(inputs, m_setup.species(), m_setup.rules()) ? Fraction()
                                                                                 : oddsOfTheft)},
             {u"outcomes"_s, outcomes}},
            lines);
    }

    QString colony() const
    {
        if (m_health.hp > floorCapacity) {
            throw InputError(fill(Cli::tr("--hp: %1 HP could fill a floor, which holds %2 "
                                          "monsters. The mean is exact only up to that."),
                                  m_health.hp, floorCapacity));
        }
        const ColonyInputs inputs{
            .hp = m_health.hp,
            .maxHp = m_health.maxHp,
            .extinct = m_request.has(m_options.extinct),
            .turns = m_request.number(m_options.turns, turnsRange.including(0)).value_or(10)};
        QJsonArray means;
        QStringList lines{
            Cli::tr("The mean population in a pool, with no healing, after each turn:")};
        for (const double mean : meanPopulation(Colony(m_setup, inputs, Random(0)))) {
            if (m_request.format != Format::Json) {
                lines << QString::number(means.size()).rightJustified(6)
                             + Figures::decimal(mean, 4).rightJustified(12);
            }
            means << mean;
        }
        return reply({{u"mean_population"_s, means}}, lines);
    }

private:
    static QString oddsLine(double odds, const QString& what)
    {
        return Figures::odds(odds).rightJustified(9) + u"  "_s + what;
    }

    /// Those that were given, and belong to another question.
    QStringList strayFlags() const
    {
        using Options = QList<QCommandLineOption>;
        const GremlinOptions& all = m_options;
        const Options own = entryFor(
            m_question, std::array{Options{all.extinct},
                                   Options{all.source, all.charges, all.withLight, all.distance},
                                   Options{all.has, all.hour}, Options{all.extinct, all.turns}});
        QStringList flags;
        for (const QCommandLineOption& option : all.ofSomeQuestions()) {
            if (m_request.has(option)
                && std::ranges::find(own, flagOf(option), flagOf) == own.end()) {
                flags << flagOf(option);
            }
        }
        return flags;
    }

    QString reply(QJsonObject json, QStringList lines) const
    {
        const QString caveat = GremlinText::caveat(m_setup);
        QStringList notes = caveat.isEmpty() ? QStringList() : QStringList(caveat);
        for (const QString& flag : strayFlags()) {
            notes << fill(Cli::tr("%1 means nothing to \"%2\", and is left aside."), flag,
                          wordOf(m_question));
        }
        if (m_question == GremlinQuestion::Light && m_request.has(m_options.distance)
            && m_setup.rules().camera != GremlinRules::Camera::ByDistance) {
            notes << fill(Cli::tr("%1 means nothing in %2, and is left aside."),
                          flagOf(m_options.distance), m_setup.game->title);
        }
        json.insert(u"notes", QJsonArray::fromStringList(notes));
        return m_request.format == Format::Json ? jsonText(json) : linesText(lines << notes);
    }

    GremlinQuestion m_question;
    const Request& m_request;
    const GremlinOptions& m_options;
    GremlinSetup m_setup;
    Health m_health;
};

} // namespace

Command gremlinCommand()
{
    const GremlinOptions options;
    const QString questions = Arguments::choices<GremlinQuestion>().join(u'|');
    return {
        .name = u"gremlin"_s,
        .argument = questions,
        .summary = Cli::tr("Division, light, theft and colonies."),
        .example = u"gremlin light --source camera --hp 2"_s,
        .options = QList{options.health.hp, options.health.maxHp, options.species}
                   + options.ofSomeQuestions(),
        .run =
            [=](const Request& request) {
                if (request.argument.isEmpty()) {
                    throw InputError(fill(Cli::tr("Say what to work out: %1."), questions));
                }
                constexpr std::array answers{&GremlinAnswer::divide, &GremlinAnswer::light,
                                             &GremlinAnswer::theft, &GremlinAnswer::colony};
                const auto question =
                    Arguments::choice<GremlinQuestion>(u"gremlin"_s, request.argument);
                return (GremlinAnswer(question, request, options).*entryFor(question, answers))();
            },
    };
}

} // namespace cli

} // namespace grownups
