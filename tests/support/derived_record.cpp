#include "support/derived_record.h"

#include "document/document.h"
#include "document/fights/fight_values.h"
#include "document/gremlins/gremlin_values.h"
#include "document/growth/growth_values.h"
#include "support/games.h"
#include "text/fill.h"

#include <QTest>
#include <QTextStream>

namespace grownups::test {
namespace {

template <class Value>
auto awaited(Value& value)
{
    value.startWatching();
    if (!QTest::qWaitFor([&] { return value.isCurrent(); }, 120'000)) {
        throw std::runtime_error(value.status().toStdString());
    }
    return value.current();
}

void recordPets(QTextStream& out, const Results& results)
{
    for (const RosterLine& line : results.roster) {
        for (const HistoryRow& entry : line.timeline) {
            if (entry.pet) {
                out << "pet: " << entry.pet->unseenKills << " unseen kills, mean HP "
                    << entry.pet->states.oddsOf(&Monster::maxHp).mean() << '\n';
            }
        }
    }
}

void recordDerived(QTextStream& out, const Scenario& scenario, const ViewState& view)
{
    Document document(catalog());
    document.replace({scenario, view, {}});
    recordPets(out, document.results());

    out << "tries:";
    for (const TryTally::Try& each : awaited(document.growth().tries)->tries) {
        out << ' ' << each.total;
    }
    out << '\n';
    if (const auto watched = awaited(document.fights().watched); watched->duel) {
        const RolledDuel& duel = watched->duel->result;
        out << "duel: " << text::keyOf(duel.end) << " after " << duel.turns << " turns, "
            << duel.pet.hp << " HP against " << duel.foe.hp << '\n';
    }
    // A farm is slow to work out, so it counts only where it was set up.
    if (scenario.gremlins.farm != FarmInputs()) {
        const FarmCount last = awaited(document.gremlins().farm)->value().own.counts.back();
        out << "farm: " << last.population << " alive, " << last.harvested << " harvested, "
            << last.corpses << " corpses\n";
    }
    out << "legion:";
    for (const Legion::Recruit& recruit : awaited(document.gremlins().legion)->second.rolled) {
        out << ' ' << recruit.monster.level << '/' << recruit.monster.maxHp;
    }
    out << '\n';
}

} // namespace

QString derivedRecordOf(const io::SavedWork& work)
{
    QString record;
    QTextStream out(&record);
    recordDerived(out, work.scenario, work.view);
    for (const Slide& slide : work.lesson.slides) {
        out << "slide " << text::keyOf(slide.kind) << " hiding " << text::keyOf(slide.hidden);
        for (const auto& [control, limits] : slide.limits) {
            out << ", " << text::keyOf(control) << ' ' << limits.min << " to " << limits.max;
        }
        for (const int press : slide.presses) {
            out << ", press " << press;
        }
        out << '\n';
        recordDerived(out, slide.scenario, slide.view);
    }
    return record;
}

} // namespace grownups::test
