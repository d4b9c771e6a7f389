// Solinas's windowed tau-adic form on Koblitz curves: squaring the coordinates takes the place of
// every doubling.
#include "base/arena.h"
#include "multiply/walk.h"
#include "scalar/tau_adic.h"

static bool fits(const curve *E, const coordinates *C) {
  return curve_has_endomorphism(E, ENDOMORPHISM_TAU) && can_add(E, C);
}

static void settle(const curve *E, method *m) { signed_window.settle(E, m); }

static recoding recode(const task *t, scalar k) {
  return recode_tau_adic_vartime(t->E, k, t->m->window);
}

typedef struct {
  const task *t;
  const tau_integer *values;
  word *points; // the values times P, in the method's coordinates
  bool *is_known;
  const word *plus, *minus; // P and -P as addends
} table_builder;

// r = a P for an odd a. By the non-adjacent form a = +-1 + tau^j rest, and rest is often a value
// of the table already, which leaves one addition.
static void multiple_of_point(const table_builder *builder, word *r, tau_integer a) {
  const curve *E = builder->t->E;
  const method *m = builder->t->m;
  int32_t mu = tau_mu(E), digit = tau_residue(a, mu, m->window);
  uint32_t index = (uint32_t)digit / 2;
  bool is_value = digit > 0 && builder->values[index].u == a.u && builder->values[index].v == a.v;
  word *stored = is_value ? builder->points + (size_t)index * point_words(E, m->C) : NULL;
  if (is_value && builder->is_known[index]) {
    point_copy(E, m->C, r, stored);
    return;
  }
  int32_t unit = tau_residue(a, mu, 1);
  tau_integer rest = {a.u - unit, a.v};
  point_set_infinity(E, m->C, r);
  if (rest.u != 0 || rest.v != 0) {
    uint32_t shift = 0;
    for (; rest.u % 2 == 0; shift++) rest = tau_divide(rest, mu);
    multiple_of_point(builder, r, rest);
    point_tau(E, m->C, r, shift);
  }
  point_add_mixed_vartime(E, m->C, r, r, unit > 0 ? builder->plus : builder->minus);
  if (is_value) {
    point_copy(E, m->C, stored, r);
    builder->is_known[index] = true;
  }
}

static void tabulate(const task *t, UNUSED const recoding *digits) {
  const curve *E = t->E;
  const coordinates *C = t->m->C;
  uint32_t entries = t->m->row_entries;
  AFFINE_POINT(E, plus);
  AFFINE_POINT(E, minus);
  POINT(E, multiple);
  affine_copy(E, plus, t->point);
  points_to_addends(E, C, plus, 1);
  addend_negate(E, C, minus, plus);
  word *points = arena_words((size_t)entries * point_words(E, C));
  const tau_integer *values = tau_digit_values(tau_mu(E), t->m->window);
  table_builder builder = {t, values, points, arena_take_zeroed(entries), plus, minus};
  for (uint32_t i = 0; i < entries; i++) multiple_of_point(&builder, multiple, values[i]);
  points_to_affine(E, C, t->entries, points, entries);
  arena_release(points);
}

const description tau_naf_description = {
    .name = "tau-naf",
    .requirement = "a Koblitz curve",
    EXPLANATION("On a Koblitz curve, squaring both coordinates multiplies a point by a number τ. "
                "Writing the scalar in base τ replaces every doubling by squarings.",
                "Solinas, Efficient Arithmetic on Koblitz Curves")};

const algorithm tau_naf = {
    .traits = NEEDS_SUBGROUP | TAKES_WINDOW | ODD_DIGITS | STEPS_BY_TAU,
    .fits = fits,
    .settle = settle,
    .recode = recode,
    .tabulate = tabulate,
    .evaluate = walk_vartime,
};
