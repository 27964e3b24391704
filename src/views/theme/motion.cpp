#include "views/theme/motion.h"

#include "io/word_setting.h"

namespace grownups {

namespace {
constexpr io::WordSetting<Motion> setting{u"motion"};
}

Motion motion()
{
    return setting.valueOr(Motion::Normal);
}

void setMotion(Motion motion)
{
    setting.set(motion);
}

int pacedMs(int normalMs)
{
    return std::array{0, normalMs * 5 / 2, normalMs, normalMs / 2}.at(indexOf(motion()));
}

} // namespace grownups
