#include "cli/health_options.h"

#include "io/input_error.h"
#include "text/fill.h"

namespace grownups::cli {

Health HealthOptions::read(const Request& request, int usualMaxHp, std::optional<int> usualHp) const
{
    const std::optional<int> given = request.number(hp, hpRange);
    const int most =
        request.number(maxHp, hpRange).value_or(std::max(usualMaxHp, given.value_or(0)));
    const int current = given.value_or(std::min(usualHp.value_or(most), most));
    if (current > most) {
        throw io::InputError(text::fill(
            Cli::tr("--hp: %1 is above the maximum of %2 given by --max-hp."), current, most));
    }
    return {current, most};
}

} // namespace grownups::cli
