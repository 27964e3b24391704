/* Three invented species, in the shape of a variant's monster table. */
#include "config.h"

#define MON(nam, sym, lvl, gen, atk, siz, mr1, mr2, flags, d, col) \
    { nam, sym, lvl, gen, atk, siz, mr1, mr2, flags, d, col }

struct permonst mons[] = {
    MON("marsh pup", S_DOG, LVL(2, 14, 7, 0, 0), (G_GENO | 2), A(ATTK(AT_BITE, AD_PHYS, 1, 4)),
        SIZ(120, 90, MS_BARK, MZ_SMALL), 0, 0, M1_SWIM | M1_NOHANDS, 3, CLR_BROWN),
    MON("marsh hound", S_DOG, LVL(5, 14, 6, 0, 0), (G_GENO | 1), A(ATTK(AT_BITE, AD_PHYS, 2, 4)),
        SIZ(450, 250, MS_BARK, MZ_MEDIUM), MR_COLD, 0, M1_SWIM | M1_NOHANDS, 6, CLR_GREEN),
#ifdef MARSH_ELDERS
    MON("marsh elder", S_DOG, LVL(8, 12, 4, 10, 0), (G_GENO | 1), A(ATTK(AT_BITE, AD_DRST, 2, 6)),
        SIZ(900, 400, MS_BARK, MZ_LARGE), MR_COLD, 0, M1_SWIM | M1_NOHANDS, 10, CLR_CYAN),
#endif
};
