// A constant-time window: every digit is odd, so each `window` doublings meet one addition.
#include "multiply/secret_digits.h"

static void settle(UNUSED const curve *E, method *m) {
  if (!m->window) m->window = m->bits > 200 ? 5 : m->bits > 32 ? 4 : 2;
  m->rows = 1;
  m->row_entries = 1U << (m->window - 1);
}

// Before the last column the sum is a nonzero multiple of 2^window far below the order, and no
// odd digit can equal it or its negative.
static void evaluate(const task *t, word *r, const recoding *digits) {
  walk_secret(t, r, digits, 1);
  undo_overshoot(t, r, digits);
}

const description fixed_window_description = {
    .name = "fixed-window",
    .requirement = NEEDS_ADDITIONS,
    EXPLANATION("Constant-time: every digit is odd, so each w doublings meet exactly one addition. "
                "Each look-up reads the whole table.",
                "Joye and Tunstall, Exponent Recoding and Regular Exponentiation Algorithms")};

const algorithm fixed_window = {
    .traits = CONSTANT_TIME | TAKES_WINDOW | ODD_DIGITS,
    .fits = can_add,
    .settle = settle,
    .recode = recode_secret,
    .tabulate = tabulate_secret,
    .evaluate = evaluate,
};
