#include "config.h"

static const short grownups[][2] = {
    { PM_MARSH_PUP, PM_MARSH_HOUND },
#ifdef MARSH_ELDERS
    { PM_MARSH_HOUND, PM_MARSH_ELDER },
#endif
    { NON_PM, NON_PM }
};
