#include "cli/games/game_options.h"

#include "io/arguments.h"
#include "io/games/game_data.h"
#include "io/games/rule_values.h"
#include "text/fill.h"

namespace grownups::cli {

using namespace Qt::StringLiterals;
using io::InputError;
using text::fill;

namespace {

/// Each circumstance has an option of its own, under its key with hyphens.
std::vector<std::pair<Rule, QCommandLineOption>> circumstanceOptions()
{
    const auto optionFor = [](Rule rule, const QString& help, const QString& value = {}) {
        return std::pair(rule,
                         QCommandLineOption(text::keyOf(rule).replace(u'_', u'-'), help, value));
    };
    return {
        optionFor(Rule::HealerBonus, Cli::tr("dNetHacks: the bonus of a Healer's pet, 0 to 15."),
                  u"N"_s),
        optionFor(Rule::BeastMastery, Cli::tr("notdNetHack: unskilled, basic, skilled or expert."),
                  u"WORD"_s),
        optionFor(Rule::Insight, Cli::tr("dNetHacks: the hero's Insight, 0 to 999."), u"N"_s),
        optionFor(Rule::OneCredit,
                  Cli::tr("FIQHack: kills give one credit, as those by missiles do.")),
        optionFor(Rule::Untamed, Cli::tr("The monster is no pet.")),
    };
}

} // namespace

GameOptions::GameOptions()
    : m_game(u"game"_s,
             fill(Cli::tr("One of %1. Default: the first."),
                  io::Arguments::keysOf(io::builtInGames().games())),
             u"ID"_s),
      m_variant(u"variant"_s, Cli::tr("A saved variant, in place of --game."), u"FILE"_s),
      m_rule(u"rule"_s, Cli::tr("Change a rule that the rules command lists. May be repeated."),
             u"KEY=VALUE"_s)
{
}

QList<QCommandLineOption> GameOptions::all() const
{
    QList<QCommandLineOption> options{m_game, m_variant, m_rule};
    for (const auto& [rule, option] : circumstanceOptions()) {
        options << option;
    }
    return options;
}

std::optional<GameId> GameOptions::game(const QCommandLineParser& parser) const
{
    const auto valueOf = [&parser](const QCommandLineOption& option) {
        return parser.isSet(option) ? std::optional(parser.value(option)) : std::nullopt;
    };
    return io::Arguments::gameOrVariant(valueOf(m_game), valueOf(m_variant));
}

GameOptions::Rules GameOptions::rules(const QCommandLineParser& parser, const GameInfo& game) const
{
    const RuleSet& builtIn = io::builtInGames().info(game.id.builtIn()).rules;
    Rules asked;
    const auto take = [&](Rule rule, const QString& source, const QString& typed) {
        const std::optional<int> value = io::RuleValues::read(rule, typed);
        if (!value) {
            throw InputError(fill(Cli::tr("%1: \"%2\" does not fit; %3."), source, typed,
                                  io::RuleValues::wrongValue(rule)));
        }
        if (appliesTo(isCircumstance(rule) ? withEdits(game.rules, asked.values) : builtIn, rule)) {
            asked.values[rule] = *value;
        } else {
            asked.notes << fill(Cli::tr("%1 means nothing in %2, and is left aside."), source,
                                game.title);
        }
    };
    for (const QString& setting : parser.values(m_rule)) {
        const QString key = setting.section(u'=', 0, 0).trimmed();
        const std::optional<Rule> rule =
            fromWord<Rule>(key.toLower().replace(u'-', u'_').toStdString());
        if (!rule) {
            throw InputError(
                fill(u"%1: %2."_s, flagOf(m_rule), io::RuleValues::wrongKey(key, [&](Rule each) {
                         return appliesTo(builtIn, each);
                     })));
        }
        take(*rule, flagOf(m_rule) + u' ' + key, setting.section(u'=', 1));
    }
    for (const auto& [rule, option] : circumstanceOptions()) {
        if (parser.isSet(option)) {
            take(rule, flagOf(option),
                 option.valueName().isEmpty() ? u"true"_s : parser.value(option));
        }
    }
    return asked;
}

} // namespace grownups::cli
