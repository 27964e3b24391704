#include "views/tables/filter_panel.h"

#include "models/tables/table_fields.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tool_button.h"

#include <QGridLayout>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace grownups {

QWidget* FilterPanel::make(Document& document)
{
    QPushButton* clear = makeButton(u"clearFilter"_s, [] { return tr("Clear the filter"); });
    QObject::connect(clear, &QPushButton::clicked, clear, [&document] {
        document.edit(tr("Clear filter"),
                      [](ScenarioEditor& editor) { editor.scenario().tables.filter = {}; });
    });
    follow(document, Change::Scenario, clear, [&document, clear] {
        clear->setEnabled(document.scenario().tables.filter != SpeciesFilter());
    });
    return sidePanelOf({
        makeLabel(LabelStyle::Title, [] { return tr("Show only some species"); }),
        makeConditions(document),
        makeRule(),
        makeLabel(LabelStyle::Section, [] { return tr("Numbers"); }),
        makeRanges(document),
        makeRule(),
        row({clear, nullptr}),
        nullptr,
    });
}

/// One grid for all the groups, so that each label is level with its value and all values line up.
QWidget* FilterPanel::makeConditions(Document& document)
{
    auto* conditions = new QWidget;
    auto* grid = new QGridLayout(conditions);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    const auto addAcross = [grid](QWidget* widget) {
        grid->addWidget(widget, grid->rowCount(), 0, 1, 2);
    };
    const auto addFields = [&](Fields (*fields)()) {
        for (std::size_t place = 0; place < fields().size(); ++place) {
            QLabel* label = makeLabel(LabelStyle::Plain, [=] { return fields().at(place).label; });
            label->setWordWrap(false);
            label->setMinimumWidth(0);
            const int line = grid->rowCount();
            grid->addWidget(label, line, 0);
            grid->addWidget(
                new FieldForm(
                    document, [=] { return Fields{fields().at(place)}; }, Qt::Horizontal),
                line, 1);
        }
    };
    addFields(TableFields::kinds);
    addAcross(makeRule());
    addAcross(makeLabel(LabelStyle::Section, [] { return tr("Traits"); }));
    addFields(TableFields::traits);
    addAcross(makeRule());
    addAcross(makeLabel(LabelStyle::Section, [] { return tr("What its body allows"); }));
    addFields(TableFields::verdicts);
    return conditions;
}

QWidget* FilterPanel::makeRanges(Document& document)
{
    QPushButton* add = makeButton(u"bound_add"_s, [] { return TableFields::bounds().addLabel; });
    QObject::connect(add, &QPushButton::clicked, add, [&document, add] {
        document.edit(add->text(), TableFields::bounds().append);
    });
    QWidget* ranges = column({});
    for (std::size_t place = 0; place < mostBounds; ++place) {
        ranges->layout()->addWidget(makeRange(place, document));
    }
    ranges->layout()->addWidget(row({add, nullptr}));
    follow(document, Change::Scenario, ranges, [&document, ranges, add] {
        const std::size_t count = document.scenario().tables.filter.bounds.size();
        for (std::size_t place = 0; place < mostBounds; ++place) {
            ranges->layout()->itemAt(static_cast<int>(place))->widget()->setVisible(place < count);
        }
        add->setEnabled(count < mostBounds);
    });
    return ranges;
}

/// The number's name stands over its two limits, since the panel is too narrow for one line.
QWidget* FilterPanel::makeRange(std::size_t place, Document& document)
{
    QToolButton* remove = makeIconButton(u"bound_remove"_s, u"close"_s,
                                         [] { return TableFields::bounds().removeLabel; });
    remove->setAutoRaise(true);
    QObject::connect(remove, &QToolButton::clicked, remove, [&document, place] {
        const FieldList list = TableFields::bounds();
        document.edit(list.removeLabel,
                      [&](ScenarioEditor& editor) { list.remove(editor, place); });
    });
    const auto form = [&document, place](std::ptrdiff_t first, std::ptrdiff_t count) {
        const auto part = [=] {
            const Fields all = TableFields::bounds().fieldsAt(place);
            return Fields(all.begin() + first, all.begin() + first + count);
        };
        return new FieldForm(document, part, Qt::Horizontal);
    };
    return column({row({{form(0, 1), 1}, remove}, 2), row({form(1, 2), nullptr})}, 4);
}

} // namespace grownups
