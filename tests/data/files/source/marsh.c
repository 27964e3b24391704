#define WT_BOG (100 + 20)
#define G_GENO 0x20
#define M1_SWIM (1L << 1)
#define DEF_DOG 'd'
enum sizes { MZ_TINY, MZ_SMALL = 1 };
#define MON(nam, sym, lvl, gen, atk, siz, mr1, mr2, f1, f2, d, col) \
    { nam, sym, lvl, gen, atk, siz, mr1, mr2, f1, f2, d, col }
#define A(...) { __VA_ARGS__ }
#define NAMED(kind, level) "marsh " #kind, S_DOG, LVL(level, 14, 7, 0, -2)
#define PAIR(a, b) { PM_##a, PM_##b }
struct permonst mons[] = {
    MON(NAMED(pup, 2), (G_GENO | 2), A(ATTK(AT_BITE, AD_PHYS, 1, 4), NO_ATTK),
        SIZ(WT_BOG, 90, MS_BARK, MZ_SMALL), 0, MR_COLD, M1_SWIM, 0, 3, CLR_BROWN), // young
#if defined(DEEP) || WT_BOG * 2 > 200 ? 1 : 0
    MON(NAMS("marsh dog", "marsh dam", "marsh hound"), S_DOG, LVL(5, 14, 0, 0), 1,
        DEF(NAT_AC(3)), A({ AT_CLAW, AD_ODD, 2, 4 }), SIZ(400, 90, 0, MS_BARK, 3), MR_FIRE, 0, M2_ODD, 93),
#else
#include "fen.h" /* older */
#endif
    MON("werenewt", S_HUMAN, LVL(1, 6, 8, 0, 0), 0, A(), SIZ(9, 9, 0, MZ_TINY), 0, 0, 0, 0, 1, 2),
    MON("werenewt", S_LIZARD, LVL(1, 6, 8, 0, 0), 0, A(), SIZ(9, 9, 0, MZ_TINY), 0, 0, 0, 0, 1, 2),
};
static const short grownups[][2] = {
    PAIR(MARSH_PUP, MARSH_HOUND), { PM_MARSH_PUP, PM_HUMAN_WERENEWT }, { NON_PM, NON_PM }
};
