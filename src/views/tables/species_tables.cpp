#include "views/tables/species_tables.h"

#include "core/tables/filter.h"
#include "document/tables/table_values.h"
#include "models/tables/table_fields.h"
#include "text/fill.h"
#include "views/fields/field_form.h"
#include "views/tables/view_toggle.h"
#include "views/widgets/follower.h"

#include <QPushButton>

namespace grownups {

namespace {

bool isEdited(SpeciesId id, const GameOverview& overview)
{
    return overview.edits.isOwn(id) || overview.game.genocided.contains(id);
}

std::vector<bool> editedFamilies(const GameOverview& overview)
{
    std::vector<bool> edited;
    std::ranges::transform(
        overview.families, std::back_inserter(edited), [&](const Family& family) {
            return std::ranges::any_of(family.members,
                                       [&](SpeciesId id) { return isEdited(id, overview); });
        });
    return edited;
}

/// An edit of one form also moves the caps of those that grow into it.
std::vector<bool> editedCaps(const text::Table& caps, const GameOverview& overview,
                             const Results* unedited)
{
    std::vector<bool> edited;
    std::ranges::transform(caps.subjects, std::back_inserter(edited), [&](SpeciesId id) {
        return isEdited(id, overview)
               || (unedited != nullptr && overview.capOf(id) != unedited->overview->capOf(id));
    });
    return edited;
}

} // namespace

SpeciesTables::SpeciesTables(Document& document, Venue venue)
    : ReportView(document, document.tables().species, venue)
{
    if (venue == Venue::Page) {
        addControl(new FieldForm(
            document, [] { return Fields{TableFields::onlyLikelyPets()}; }, Qt::Horizontal));
        addControl(makeFilterButton());
        addFootControl(new FieldForm(
            document, [] { return Fields{TableFields::victimLevel()}; }, Qt::Horizontal));
    }
    follow(document.tables().species, this, [this] { refresh(); });
    follow(document, anyState, this, [this] { refresh(); });
}

QString SpeciesTables::titleOf(TableKind kind)
{
    return entryFor(kind, std::array{tr("Where each species stops growing"),
                                     tr("How far each family grows"), tr("What grows into what"),
                                     tr("What each species' body allows"),
                                     tr("The game's figures for each species")});
}

QWidget* SpeciesTables::makeFilterButton()
{
    auto* button = new QPushButton;
    button->setObjectName("filter");
    follow(document(), Change::Scenario, button, [this, button] {
        const int conditions = conditionsIn(document().scenario().tables.filter);
        button->setText(conditions == 0 ? tr("Filter") : text::fill(tr("Filter (%1)"), conditions));
    });
    return asViewToggle(button, document(), &ViewState::showsFilters);
}

void SpeciesTables::refresh()
{
    const std::shared_ptr<const text::Table> current = document().tables().species.current();
    if (!current) {
        return;
    }
    const std::optional<TableKind> chosen = tableKindOf(document().view().tablesTab);
    const TableKind kind = chosen.value_or(TableKind::Caps);
    const std::shared_ptr<const GameOverview> overview = document().results().overview;
    if (std::exchange(m_shown, current) != current) {
        text::Table marked = *current;
        if (kind == TableKind::Families) {
            marked.edited = editedFamilies(*overview);
        } else if (kind == TableKind::Caps) {
            marked.edited = editedCaps(marked, *overview, document().uneditedResults().get());
        }
        setTable(chosen ? document().view().tablesTab : TablesTab::Caps, titleOf(kind),
                 std::move(marked), overview);
    }
    const std::shared_ptr<const std::set<SpeciesId>> matches =
        document().tables().matches.current();
    if (kind == TableKind::Families) {
        showFamilies(*matches);
    } else {
        showSpecies(*matches);
    }
}

void SpeciesTables::showSpecies(const std::set<SpeciesId>& matches)
{
    std::vector<bool> shown;
    std::ranges::transform(table().subjects, std::back_inserter(shown),
                           [&](SpeciesId id) { return matches.contains(id); });
    showRows(std::move(shown), document().results().monster().species);
}

/// A family is shown if any of its forms matches. The table has them in the overview's order.
void SpeciesTables::showFamilies(const std::set<SpeciesId>& matches)
{
    const GameOverview& overview = *document().results().overview;
    const bool onlyPets = document().scenario().tables.onlyLikelyPets;
    std::vector<bool> shown;
    std::ranges::transform(overview.families, std::back_inserter(shown), [&](const Family& family) {
        return (!onlyPets || isLikelyPet(family, overview.game))
               && std::ranges::any_of(family.members,
                                      [&](SpeciesId id) { return matches.contains(id); });
    });
    showRows(std::move(shown),
             familyOf(document().results().monster().species, overview.families).members.front());
}

} // namespace grownups
