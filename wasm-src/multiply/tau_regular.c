// The tau-adic window in constant time, for Koblitz curves: every digit is odd, so each `window`
// Frobenius maps meet one addition.
//
// Which additions can be exceptional? If a P is infinite for an a in Z[tau], so is a's norm times
// P, and the order divides that norm. So a nonzero a of smaller norm never vanishes. The formulas
// fail on a P + b P only if a + b or a - b vanishes, or an operand does. Here a is always a
// multiple of tau and b is odd, so a + b and a - b are odd, and not zero. It remains to see where
// they are small.
#include "multiply/secret_digits.h"
#include "multiply/tau_table.h"
#include "scalar/tau_adic.h"

// The expansion is as long as the degree even where the order is short. The rival is the ladder,
// which takes about twice as long for each bit of the order, and needs no table.
static bool pays(const curve *E) { return 3 * E->order_bits > 2 * E->F->degree + 48; }

static void settle(const curve *E, method *m) {
  uint32_t degree = E->F->degree;
  if (!m->window) m->window = degree > 400 ? 6 : degree > 150 ? 5 : degree > 64 ? 4 : 3;
  m->window = max_u32(m->window, TAU_REGULAR_LEAST_WINDOW);
  fixed_window.settle(E, m);
}

static recoding recode(const task *t, scalar k) {
  return recode_tau_regular(t->E, k, t->m->window);
}

static void add_any_one_by_one(const curve *E, const affine_sum *sums, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) point_add_affine(E, sums[i].r, sums[i].p, sums[i].q);
}

// In the table the norms are below 2^(window + 4), which a regular task's order dwarfs.
static void tabulate(const task *t, UNUSED const recoding *digits) {
  tabulate_tau_values(t, t->is_regular ? affine_add_batch_distinct : add_any_one_by_one);
}

// In column c, a + b is the rest that the recoding had after c steps, and a - b differs from it by
// twice a digit's value. By the bounds of recode_tau_regular, the roots of their norms are below
// 2^((norm_bits - c window)/2) + 2^(window/2 + 2). In a regular task the second term is under a
// tenth of the order's root. The first is under 0.71 of it once norm_bits - c window is
// order_bits - 2 or less.
static void evaluate(const task *t, word *r, const recoding *digits) {
  uint32_t excess = tau_regular_norm_bits(t->E) + 2 - t->E->order_bits;
  walk_secret(t, r, digits, divide_up(excess, t->m->window));
}

const description tau_regular_description = {
    .name = "tau-regular",
    .requirement = NEEDS_KOBLITZ_CURVE,
    EXPLANATION("Base τ in constant time: every digit is odd, so each w maps τ meet exactly one "
                "addition. Each look-up reads the whole table.",
                "Oliveira, Aranha, López and Rodríguez-Henríquez, Fast Point Multiplication "
                "Algorithms for Binary Elliptic Curves with and without Precomputation")};

const algorithm tau_regular = {
    .traits = CONSTANT_TIME | NEEDS_SUBGROUP | TAKES_WINDOW | ODD_DIGITS | STEPS_BY_TAU,
    .fits = tau_fits,
    .pays = pays,
    .settle = settle,
    .recode = recode,
    .tabulate = tabulate,
    .evaluate = evaluate,
};
