#include "views/theme/motion.h"

#include "io/word_setting.h"

namespace grownups {

namespace {
constexpr io::WordSetting<Motion> setting{u"motion"};
int stillnesses = 0;
} // namespace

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
    if (stillnesses > 0) {
        return 0;
    }
    return entryFor(motion(), std::array{0, normalMs * 5 / 2, normalMs, normalMs / 2});
}

Stillness::Stillness()
{
    ++stillnesses;
}

Stillness::~Stillness()
{
    --stillnesses;
}

} // namespace grownups
