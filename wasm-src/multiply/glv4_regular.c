// FourQ's four-dimensional decomposition, in constant time. The scalar becomes four parts of 63
// bits for the maps 1, phi, psi and psi phi, which multiply/sign_sums.h walks as one row.
//
// Costello and Longa give every part the signs of the first, which takes 65 columns and a table of
// 7 additions. Here all four are odd and have signs of their own: 63 columns, and 14 additions.
#include "base/arena.h"
#include "multiply/sign_sums.h"
#include "point/fourq.h"
#include "scalar/endomorphism.h"

enum { PARTS = 4 };

static bool fits(const curve *E, const coordinates *C) {
  return curve_has_endomorphism(E, ENDOMORPHISM_FOURQ) && can_add(E, C);
}

static void settle(const curve *E, method *m) {
  m->h = PARTS;
  settle_sign_sums(E, m);
}

static void tabulate(const task *t, UNUSED const recoding *digits) {
  word *teeth = arena_words((size_t)PARTS * AFFINE_WORDS(t->E));
  fourq_images(t->E, teeth, t->point);
  tabulate_sign_sums(t, 0, teeth);
  arena_release(teeth);
}

const description glv4_regular_description = {
    .name = "glv4-regular",
    .requirement = "the curve FourQ",
    EXPLANATION("Two endomorphisms split the scalar into four parts of 63 bits, which share their "
                "doublings. Each doubling meets one addition, so it takes constant time.",
                "Costello and Longa, FourQ: Four-Dimensional Decompositions on a Q-curve over the "
                "Mersenne Prime")};

const algorithm glv4_regular = {
    .traits = CONSTANT_TIME | NEEDS_SUBGROUP | ODD_DIGITS | SIGN_COLUMNS,
    .fits = fits,
    .settle = settle,
    .recode = recode_signs,
    .tabulate = tabulate,
    .evaluate = walk_sign_columns,
};
