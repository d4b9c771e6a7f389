// A constant-time comb for a fixed point. Each window of the scalar has a row of the table, the odd
// multiples of 2^(window row) G, so there is one addition for each and no doubling.
#include "base/arena.h"
#include "multiply/secret_digits.h"
#include "multiply/tables.h"

enum { DEFAULT_TABLE_BYTES = 1 << 20, LEAST_BATCH = 24 };

static void set_shape(method *m) {
  m->rows = divide_up(m->bits, m->window);
  m->row_entries = 1U << (m->window - 1);
}

static void settle(const curve *E, method *m) {
  uint32_t most_entries = DEFAULT_TABLE_BYTES / (sizeof(word) * AFFINE_WORDS(E));
  if (!m->window) {
    m->window = min_u32(6, m->bits);
    for (set_shape(m); m->window > 2 && m->rows * m->row_entries > most_entries; set_shape(m)) {
      m->window--;
    }
  }
  set_shape(m);
}

static void tabulate(const task *t, UNUSED const recoding *digits) {
  uint32_t rows = t->m->rows;
  uint32_t *shifts = arena_words(rows);
  for (uint32_t row = 0; row < rows; row++) shifts[row] = row * t->m->window;
  const word *bases = shifted_points_vartime(t, shifts, rows);
  for (uint32_t row = 0; row < rows; row++) {
    affine_copy(t->E, task_entry(t, row, 0), bases + row * AFFINE_WORDS(t->E));
  }
  arena_release(shifts);
  fill_odd_multiples_vartime(t, rows);
}

// The sum of the rows below is smaller in magnitude than this row's term, and the two together are
// below 2^(window (row + 1)). Until that reaches the order they are neither equal nor opposite.
static uint32_t first_exposed_row(const task *t) { return (t->E->order_bits - 1) / t->m->window; }

// r = addend + the terms from `row` on.
static void add_rows_from(const task *t, word *r, const word *addend, const recoding *digits,
                          uint32_t row) {
  point_lift(t->E, t->m->C, r, addend);
  for (; row < digits->length; row++) {
    add_secret_digit(t, r, row, digits->digits[row], row >= first_exposed_row(t));
  }
}

static void evaluate(const task *t, word *r, const recoding *digits) {
  AFFINE_POINT(t->E, first);
  look_up_secret(t, first, 0, digits->digits[0]);
  add_rows_from(t, r, first, digits, 1);
  undo_overshoot(t, r, digits);
}

// As LL-SM, but without its branches: the rows that cannot collide are affine additions that share
// an inversion across the scalars.
static bool evaluate_together(const task *t, word *r, const recoding *digits, uint32_t count) {
  const curve *E = t->E;
  const coordinates *C = t->m->C;
  if (!t->is_regular || count < LEAST_BATCH || C->to_addends) return false;
  uint32_t stride = AFFINE_WORDS(E), safe_rows = first_exposed_row(t);
  word *terms = arena_words((size_t)count * stride);
  affine_sum *sums = arena_take(count * sizeof(affine_sum));
  for (uint32_t i = 0; i < count; i++) {
    look_up_secret(t, r + i * stride, 0, digits[i].digits[0]);
    sums[i] = (affine_sum){r + i * stride, r + i * stride, terms + i * stride};
  }
  for (uint32_t row = 1; row < safe_rows; row++) {
    for (uint32_t i = 0; i < count; i++) {
      look_up_secret(t, terms + i * stride, row, digits[i].digits[row]);
    }
    affine_add_batch_distinct(E, sums, count);
  }
  word *points = arena_words((size_t)count * point_words(E, C));
  for (uint32_t i = 0; i < count; i++) {
    add_rows_from(t, points + i * point_words(E, C), r + i * stride, &digits[i], safe_rows);
  }
  points_to_affine(E, C, r, points, count);
  arena_release(terms);
  return true;
}

const algorithm signed_comb = {
    .traits = CONSTANT_TIME | FIXED_BASE | TAKES_WINDOW | ODD_DIGITS,
    .fits = can_add,
    .settle = settle,
    .recode = recode_secret,
    .tabulate = tabulate,
    .evaluate = evaluate,
    .evaluate_batch = evaluate_together,
};
