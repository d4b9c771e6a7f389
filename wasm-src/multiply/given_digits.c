// Walks digits that a user's recoding made. It is in no registry, since no name can stand for it.
//
// In place of a scalar it takes the digits themselves, one signed word each and the lowest first.
// Each is zero or odd. The method's v is the number of odd multiples that they need.
#include "multiply/given_digits.h"

#include "multiply/walk.h"

static void settle(UNUSED const curve *E, method *m) {
  m->rows = 1;
  m->row_entries = m->v;
}

static recoding recode(UNUSED const task *t, scalar k) {
  recoding r = {.rows = 1, .length = k.words, .digits = (int32_t *)k.value};
  while (r.length > 0 && r.digits[r.length - 1] == 0) r.length--;
  return r;
}

static void tabulate(const task *t, const recoding *digits) { signed_window.tabulate(t, digits); }

const algorithm given_digits = {
    .traits = TAKES_V | ODD_DIGITS,
    .fits = can_add,
    .settle = settle,
    .recode = recode,
    .tabulate = tabulate,
    .evaluate = walk_vartime,
};
