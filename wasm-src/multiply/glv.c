// Gallant, Lambert and Vanstone: kP = uP + v phi(P) with u and v of half the length, which halves
// the doublings. Row 0 of the table belongs to P, and row 1 to phi(P) = (beta x, y).
#include "multiply/secret_digits.h"
#include "multiply/tables.h"
#include "multiply/walk.h"
#include "scalar/endomorphism.h"

#define NEEDS_CUBE_ROOT "a curve y^2 = x^3 + b of prime order over GF(p) with p = 1 mod 3"
static bool fits(const curve *E, const coordinates *C) {
  return curve_has_endomorphism(E, ENDOMORPHISM_GLV) && can_add(E, C);
}

static void settle_like(const algorithm *one_row, const curve *E, method *m) {
  one_row->settle(E, m);
  m->rows = 2;
}

// Fills row 1 from row 0, in the tables of `count` points.
static void map_first_row(const task *t, uint32_t count) {
  const curve *E = t->E;
  for (uint32_t i = 0; i < count * t->m->row_entries; i++) {
    word *image = task_entry(t, count, i);
    affine_copy(E, image, task_entry(t, 0, i));
    fe_mul_const(E->F, X_OF(image), X_OF(image), &(field_constant){E->beta, 0});
  }
}

// ---- With sliding signed windows ----

static void settle_sliding(const curve *E, method *m) { settle_like(&signed_window, E, m); }

static recoding recode_sliding(const task *t, scalar k) {
  const endomorphism *phi = t->E->endomorphism;
  recoding r = recoding_create(2, phi->bits + 1);
  word pair[2][phi->words];
  endomorphism_split(t->E, pair[0], k);
  for (uint32_t row = 0; row < 2; row++) {
    bool negative = take_magnitude(pair[row], phi->words);
    scalar half = {pair[row], phi->words};
    recode_signed_window_vartime(recoding_row(&r, row), half, t->m->window, negative);
  }
  return r;
}

static void tabulate_together(const task *t, uint32_t count) {
  signed_window.tabulate_together(t, count);
  map_first_row(t, count);
}

static void tabulate_sliding(const task *t, UNUSED const recoding *digits) {
  tabulate_together(t, 1);
}

const description glv_description = {
    .name = "glv",
    .requirement = NEEDS_CUBE_ROOT,
    EXPLANATION("One product maps P to a known multiple of it, which splits the scalar into two "
                "halves. They share their doublings, so half are saved.",
                GALLANT_LAMBERT_VANSTONE)};

const algorithm glv = {
    .traits = NEEDS_SUBGROUP | TAKES_WINDOW | ODD_DIGITS,
    .fits = fits,
    .settle = settle_sliding,
    .recode = recode_sliding,
    .tabulate = tabulate_sliding,
    .tabulate_together = tabulate_together,
    .evaluate = walk_vartime,
};

// ---- In constant time ----

static void settle_fixed(const curve *E, method *m) { settle_like(&fixed_window, E, m); }

static recoding recode_fixed(const task *t, scalar k) {
  const endomorphism *phi = t->E->endomorphism;
  recoding r = recoding_create(2, divide_up(phi->bits, t->m->window));
  word pair[2][phi->words];
  endomorphism_split(t->E, pair[0], k);
  endomorphism_make_odd(phi, pair[0]);
  for (uint32_t row = 0; row < 2; row++) {
    mask negative = take_magnitude(pair[row], phi->words);
    scalar half = {pair[row], phi->words};
    recode_odd_digits(recoding_row(&r, row), r.length, half, t->m->window, negative);
  }
  return r;
}

static void tabulate_fixed(const task *t, const recoding *digits) {
  tabulate_secret(t, digits);
  map_first_row(t, 1);
}

// An addition collides only if the sum plus or minus the term is a lattice point. That pair is not
// (0, 0), since one of its entries is odd, so its norm u^2 - uv + v^2 is at least the order and an
// entry is at least sqrt(order/3) > 2^(order_bits/2 - 2). In column c both entries are below
// 2^(bits - c window) + 2^(window + 1), and a regular task's order dwarfs the second part.
static void evaluate_fixed(const task *t, word *r, const recoding *digits) {
  uint32_t excess = t->E->endomorphism->bits + 3 - t->E->order_bits / 2;
  walk_secret(t, r, digits, divide_up(excess, t->m->window));
}

const description glv_fixed_window_description = {
    .name = "glv-fixed-window",
    .requirement = NEEDS_CUBE_ROOT,
    EXPLANATION("The two half-length scalars of GLV in constant time. Every digit is odd, and each "
                "look-up reads the whole table.",
                GALLANT_LAMBERT_VANSTONE)};

const algorithm glv_fixed_window = {
    .traits = CONSTANT_TIME | NEEDS_SUBGROUP | TAKES_WINDOW | ODD_DIGITS,
    .fits = fits,
    .settle = settle_fixed,
    .recode = recode_fixed,
    .tabulate = tabulate_fixed,
    .evaluate = evaluate_fixed,
};
