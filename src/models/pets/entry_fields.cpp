#include "models/pets/entry_fields.h"

#include "text/growth/event_words.h"

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

/// What the first row of a followed pet's history says.
struct Start {
    Monster monster;
    std::optional<Birthplace> bornAt;

    static Start of(const Results& results)
    {
        return {results.timeline.front().monster, results.bornAt};
    }
};

template <class Entry>
std::optional<Entry> selectedEntry(const Results& results)
{
    if constexpr (std::is_same_v<Entry, Start>) {
        return results.pet() != nullptr && results.row == 0 ? std::optional(Start::of(results))
                                                            : std::nullopt;
    } else {
        const Entry* entry = std::get_if<Entry>(results.timeline[results.row].observation());
        return entry != nullptr ? std::optional(*entry) : std::nullopt;
    }
}

template <class Entry>
using ReadEntry = std::function<FieldState(const Entry&, const Document&)>;
template <class Entry>
using ChangeEntry = std::function<void(Entry&, const QVariant&, const ScenarioEditor&)>;

/// A field that applies while the selected row is an Entry.
template <class Entry>
Field entryField(const QString& key, const QString& label, FieldKind kind,
                 const ReadEntry<Entry>& read, const ChangeEntry<Entry>& change)
{
    return {.key = u"entry_"_s + key,
            .label = label,
            .kind = kind,
            .read =
                [read](const Document& document) {
                    const std::optional<Entry> entry = selectedEntry<Entry>(document.results());
                    FieldState state = read(entry.value_or(Entry()), document);
                    state.applies = state.applies && entry;
                    return state;
                },
            .write =
                [change](ScenarioEditor& editor, const QVariant& value) {
                    std::optional<Entry> entry = selectedEntry<Entry>(editor.shown());
                    if (!entry) {
                        return;
                    }
                    change(*entry, value, editor);
                    if constexpr (std::is_same_v<Entry, Start>) {
                        editor.correctStart(entry->monster, entry->bornAt);
                    } else {
                        editor.correct(*entry, editor.shown().row);
                    }
                }};
}

/// `figureOf` finds the number in an entry, or gives null if this one has none.
template <class Entry>
Field figureField(const QString& key, const QString& label, Range range, Range usualRange,
                  const std::function<int*(Entry&)>& figureOf)
{
    return entryField<Entry>(
        key, label, FieldKind::Number,
        [=](Entry entry, const Document&) {
            const int* figure = figureOf(entry);
            return FieldState{.value = figure != nullptr ? *figure : range.min,
                              .range = range,
                              .usualRange = usualRange,
                              .applies = figure != nullptr};
        },
        [=](Entry& entry, const QVariant& value, const ScenarioEditor&) {
            if (int* figure = figureOf(entry)) {
                *figure = value.toInt();
            }
        });
}

FieldState namedSpeciesState(const Document& document, const QString& none)
{
    const PetState* pet = document.results().pet();
    return speciesState(document, pet != nullptr ? pet->named : std::nullopt, none);
}

std::optional<SpeciesRef> refOf(const QVariant& value, const ScenarioEditor& editor)
{
    return editor.refTo(value.value<std::optional<SpeciesId>>());
}

/// The place in the history of its first run of kills.
std::optional<std::size_t> rowOfKills(const Results& results)
{
    for (std::size_t row = 1; row < results.timeline.size(); ++row) {
        const auto* events = std::get_if<seen::Events>(results.timeline[row].observation());
        if (events != nullptr && events->isKills()) {
            return row;
        }
    }
    return std::nullopt;
}

constexpr Range usualPetLevels{0, 20};
constexpr Range usualPetHp{1, 100};
constexpr Range usualCounts{1, 30};

} // namespace

Fields EntryFields::ofSelectedRow()
{
    Fields all = ofStart();
    for (const Fields& more : {ofEvents(), ofEvidence()}) {
        all.insert(all.end(), more.begin(), more.end());
    }
    all.push_back(figureField<seen::Place>(u"depth"_s, tr("Depth"), depthRange, {},
                                           [](seen::Place& at) { return &at.place.depth; }));
    all.push_back(figureField<seen::Place>(u"hero_level"_s, tr("Hero's level"), heroLevelRange, {},
                                           [](seen::Place& at) { return &at.place.heroLevel; }));
    return all;
}

Fields EntryFields::ofStart()
{
    return {
        entryField<Start>(
            u"first_form"_s, tr("Species"), FieldKind::Species,
            [](const Start& start, const Document& document) {
                return speciesState(document, start.monster.species, {});
            },
            [](Start& start, const QVariant& value, const ScenarioEditor& editor) {
                const Species& species =
                    editor.shown().game()[value.value<std::optional<SpeciesId>>().value_or(
                        start.monster.species)];
                start.monster.species = species.id;
                start.monster.sex = species.hasEitherSex() ? start.monster.sex : species.usualSex();
            }),
        figureField<Start>(
            u"birth_depth"_s, tr("Born at depth"), depthRange, {},
            [](Start& start) { return start.bornAt ? &start.bornAt->depth : nullptr; }),
        figureField<Start>(
            u"birth_hero_level"_s, tr("Hero's level"), heroLevelRange, {},
            [](Start& start) { return start.bornAt ? &start.bornAt->heroLevel : nullptr; }),
        figureField<Start>(
            u"first_level"_s, tr("Level"), levelRange, usualPetLevels,
            [](Start& start) { return start.bornAt ? nullptr : &start.monster.level; }),
        figureField<Start>(
            u"first_max_hp"_s, tr("Max HP"), hpRange, usualPetHp,
            [](Start& start) { return start.bornAt ? nullptr : &start.monster.maxHp; }),
    };
}

Fields EntryFields::ofEvents()
{
    using seen::Events;
    return {
        entryField<Events>(
            u"event"_s, tr("Event"), FieldKind::Choice,
            [](const Events& events, const Document&) {
                FieldState state{.value = static_cast<int>(events.kind)};
                for (const EventKind kind : allOf<EventKind>()) {
                    state.choices << text::EventWords::of(kind).sentence;
                }
                return state;
            },
            [](Events& events, const QVariant& value, const ScenarioEditor&) {
                if (const auto kind = static_cast<EventKind>(value.toInt()); kind != events.kind) {
                    events = {.kind = kind, .count = events.count};
                    events.count = events.countRange().clamp(events.count);
                }
            }),
        entryField<Events>(
            u"victim"_s, tr("Victim"), FieldKind::Species,
            [](const Events& events, const Document& document) {
                FieldState state = namedSpeciesState(document, tr("Unknown"));
                state.applies = events.isKills();
                return state;
            },
            [](Events& events, const QVariant& value, const ScenarioEditor& editor) {
                events.victim = refOf(value, editor);
                events.victimLevel.reset();
            }),
        figureField<Events>(
            u"victim_level"_s, tr("Victim's level"), levelRange, usualPetLevels,
            [](Events& events) { return events.victimLevel ? &*events.victimLevel : nullptr; }),
        entryField<Events>(
            u"count"_s, tr("How many"), FieldKind::Number,
            [](const Events& events, const Document&) {
                return FieldState{
                    .value = events.count, .range = events.countRange(), .usualRange = usualCounts};
            },
            [](Events& events, const QVariant& value, const ScenarioEditor&) {
                events.count = value.toInt();
            }),
    };
}

Fields EntryFields::ofEvidence()
{
    using seen::Form;
    using seen::Reading;
    return {
        entryField<Form>(
            u"form"_s, tr("Form"), FieldKind::Species,
            [](const Form&, const Document& document) { return namedSpeciesState(document, {}); },
            [](Form& sight, const QVariant& value, const ScenarioEditor& editor) {
                sight = {refOf(value, editor).value_or(sight.form), {}, sight.isNew};
            }),
        entryField<Form>(
            u"is_new"_s, tr("It grew into it just now"), FieldKind::Flag,
            [](const Form& sight, const Document&) { return FieldState{.value = sight.isNew}; },
            [](Form& sight, const QVariant& value, const ScenarioEditor&) {
                sight.isNew = value.toBool();
            }),
        entryField<seen::Polymorph>(
            u"new_form"_s, tr("Form"), FieldKind::Species,
            [](const seen::Polymorph&, const Document& document) {
                return namedSpeciesState(document, {});
            },
            [](seen::Polymorph& polymorph, const QVariant& value, const ScenarioEditor& editor) {
                polymorph.form = refOf(value, editor).value_or(polymorph.form);
            }),
        entryField<Reading>(
            u"read_form"_s, tr("Form"), FieldKind::Species,
            [](const Reading&, const Document& document) {
                return namedSpeciesState(document, tr("Unknown"));
            },
            [](Reading& reading, const QVariant& value, const ScenarioEditor& editor) {
                reading.form = refOf(value, editor);
            }),
        figureField<Reading>(u"level"_s, tr("Level"), levelRange, usualPetLevels,
                             [](Reading& reading) { return &reading.vitals.level; }),
        entryField<Reading>(
            u"max_hp"_s, tr("Max HP"), FieldKind::Number,
            [](const Reading& reading, const Document&) {
                return FieldState{
                    .value = reading.vitals.maxHp, .range = hpRange, .usualRange = usualPetHp};
            },
            [](Reading& reading, const QVariant& value, const ScenarioEditor&) {
                Vitals& vitals = reading.vitals;
                vitals.hp =
                    vitals.hp == vitals.maxHp ? value.toInt() : std::min(vitals.hp, value.toInt());
                vitals.maxHp = value.toInt();
            }),
        entryField<Reading>(
            u"hp"_s, tr("HP"), FieldKind::Number,
            [](const Reading& reading, const Document&) {
                return FieldState{.value = reading.vitals.hp,
                                  .range = {1, reading.vitals.maxHp},
                                  .isPartOfWhole = true};
            },
            [](Reading& reading, const QVariant& value, const ScenarioEditor&) {
                reading.vitals.hp = value.toInt();
            }),
    };
}

Field EntryFields::killsSeen()
{
    const auto killsIn = [](const Results& results, std::size_t row) {
        return std::get<seen::Events>(*results.timeline[row].observation());
    };
    return {.key = u"kills_seen"_s,
            .label = tr("Kills seen"),
            .read =
                [killsIn](const Document& document) {
                    const std::optional<std::size_t> row = rowOfKills(document.results());
                    const seen::Events kills =
                        row ? killsIn(document.results(), *row) : seen::Events();
                    return FieldState{.value = kills.count,
                                      .range = kills.countRange(),
                                      .usualRange = usualCounts,
                                      .applies = row.has_value()};
                },
            .write =
                [killsIn](ScenarioEditor& editor, const QVariant& value) {
                    if (const std::optional<std::size_t> row = rowOfKills(editor.shown())) {
                        seen::Events kills = killsIn(editor.shown(), *row);
                        kills.count = value.toInt();
                        editor.correct(kills, *row);
                    }
                }};
}

Field EntryFields::startHp()
{
    return {.key = u"start_hp"_s,
            .label = tr("HP at the start"),
            .read =
                [](const Document& document) {
                    const Start start = Start::of(document.results());
                    return FieldState{.value = start.monster.maxHp,
                                      .range = hpRange,
                                      .usualRange = usualPetHp,
                                      .applies =
                                          document.results().pet() != nullptr && !start.bornAt};
                },
            .write =
                [](ScenarioEditor& editor, const QVariant& value) {
                    Monster start = Start::of(editor.shown()).monster;
                    start.hp = start.maxHp = value.toInt();
                    editor.correctStart(start, std::nullopt);
                }};
}

} // namespace grownups
