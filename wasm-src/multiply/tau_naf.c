// Solinas's windowed tau-adic form on Koblitz curves: squaring the coordinates takes the place of
// every doubling.
#include "multiply/tau_table.h"
#include "multiply/walk.h"
#include "scalar/tau_adic.h"

static void settle(const curve *E, method *m) { signed_window.settle(E, m); }

static recoding recode(const task *t, scalar k) {
  return recode_tau_adic_vartime(t->E, k, t->m->window);
}

static void tabulate(const task *t, UNUSED const recoding *digits) {
  tabulate_tau_values(t, affine_add_batch_vartime);
}

const description tau_naf_description = {
    .name = "tau-naf",
    .requirement = NEEDS_KOBLITZ_CURVE,
    EXPLANATION("On a Koblitz curve, squaring both coordinates multiplies a point by a number τ. "
                "Writing the scalar in base τ replaces every doubling by squarings.",
                "Solinas, Efficient Arithmetic on Koblitz Curves")};

const algorithm tau_naf = {
    .traits = NEEDS_SUBGROUP | TAKES_WINDOW | ODD_DIGITS | STEPS_BY_TAU,
    .fits = tau_fits,
    .settle = settle,
    .recode = recode,
    .tabulate = tabulate,
    .evaluate = walk_vartime,
};
