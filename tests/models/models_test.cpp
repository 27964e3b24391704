#include "models/fields/field_model.h"
#include "models/games/rule_fields.h"
#include "models/growth/history_model.h"
#include "models/growth/monster_fields.h"
#include "models/growth/roll_model.h"
#include "models/species/species_fields.h"
#include "models/species/species_search_model.h"
#include "support/games.h"
#include "support/random_use.h"
#include "support/suite.h"
#include "text/fill.h"

#include <QAbstractItemModelTester>

using namespace grownups;
using namespace grownups::test;

class ModelsTest : public QObject
{
    Q_OBJECT

    static Fields speciesFields()
    {
        using enum SpeciesFields::Group;
        Fields fields;
        for (const auto group : {Growth, SpecialForms, Stats, Attacks, Traits, Appearance}) {
            std::ranges::copy(SpeciesFields::of(group), std::back_inserter(fields));
        }
        return fields;
    }

private Q_SLOTS:
    void everyModelPassesTheTesterAndUndoLeadsBackToTheStart()
    {
        Document document(catalog());
        SpeciesListModel list(document);
        SpeciesSearchModel search(document);
        search.setQuery("dog");
        search.sort(SpeciesListModel::CapColumn);
        HistoryModel history(document);
        RollModel rolls(document);
        FieldModel monster(document, MonsterFields::monster());
        FieldModel rules(document, RuleFields::of(RuleGroup::Limits));
        FieldModel identity(document, MonsterFields::identity());
        FieldModel species(document, speciesFields());
        for (QAbstractItemModel* model : std::initializer_list<QAbstractItemModel*>{
                 &list, &search, &history, &rolls, &monster, &identity, &rules, &species}) {
            new QAbstractItemModelTester(model, model);
        }

        Random random(7);
        for (int step = 0; step < 150; ++step) {
            useAtRandom(document, random);
            QCOMPARE(history.rowCount(), std::ssize(document.results().timeline));
            QCOMPARE(list.rowCount(), std::ssize(document.results().game().bestiary));
        }
        QVERIFY(document.undoStack().index() > 30);
        document.undoStack().setIndex(0);
        QVERIFY(document.scenario() == Scenario());
    }

    void everyColumnOfASpeciesHasOneField()
    {
        const Fields fields = speciesFields();
        for (const SpeciesField column : allOf<SpeciesField>()) {
            QCOMPARE(std::ranges::count(fields, text::keyOf(column), &Field::key), 1);
        }
    }

    void writingBackWhatWasReadIsNoEdit()
    {
        Document document(catalog(), hackEm);
        FieldModel model(document, speciesFields());
        for (const char* name : {"ghost", "killer bee", "iron golem", "Demogorgon"}) {
            document.preview(idOf(document.results().game(), name));
            for (int row = 0; row < model.rowCount(); ++row) {
                const QModelIndex value = model.index(row, FieldModel::ValueColumn);
                QCOMPARE(model.setData(value, value.data(Qt::EditRole)),
                         value.flags().testFlag(Qt::ItemIsEditable));
            }
        }
        QCOMPARE(document.undoStack().count(), 0);
    }

    void aValueOutOfRangeIsRefusedWithItsRange()
    {
        Document document(catalog());
        FieldModel model(document, {SpeciesFields::of(SpeciesField::BaseLevel)});
        const QModelIndex note = model.index(0, FieldModel::NoteColumn);
        for (const QVariant& value : {QVariant(128), QVariant(-1), QVariant("many")}) {
            QVERIFY(!model.setData(model.index(0, FieldModel::ValueColumn), value));
            QCOMPARE(note.data().toString(), "It must be a whole number from 0 to 127.");
            QVERIFY(model.setData(model.index(0, FieldModel::ValueColumn), 2));
            QCOMPARE(note.data().toString(), "");
        }
    }
};

const bool addedModelsTest = addSuite<ModelsTest>();
#include "models_test.moc"
