#include "multiply/in_step.h"

#include "base/arena.h"
#include "multiply/walk.h"

// One sum, and the place of the next digit that it will look at.
typedef struct {
  const task *tasks;
  const recoding *digits;
  word *sum, *negated; // `negated` has room for the opposite of a table's entry
  uint32_t column, term, row;
} walker;

// The next point to add within the walker's column, or NULL at the column's end.
static const word *next_in_column(walker *w, uint32_t terms) {
  for (; w->term < terms; w->term++, w->row = 0) {
    const task *t = &w->tasks[w->term];
    const recoding *digits = &w->digits[w->term];
    while (w->column < digits->length && w->row < digits->rows) {
      uint32_t row = w->row++;
      int32_t digit = recoding_row(digits, row)[w->column];
      if (digit == 0) continue;
      if (digit > 0) return entry_of_digit(t, row, digit);
      point_negate_affine(t->E, w->negated, entry_of_digit(t, row, digit));
      return w->negated;
    }
  }
  return NULL;
}

// What to add to the sum next: a term, or for a doubling the sum itself. NULL when it is finished.
static const word *next_operand(walker *w, uint32_t terms) {
  for (;;) {
    const word *term = next_in_column(w, terms);
    if (term || w->column == 0) return term;
    w->column--;
    w->term = 0;
    if (point_at_infinity(w->sum)) continue;
    if (!method_has(w->tasks->m, STEPS_BY_TAU)) return w->sum;
    point_tau(w->tasks->E, &affine_coordinates, w->sum, 1);
  }
}

void walk_in_step_vartime(const task *tasks, word *r, const recoding *digits, uint32_t terms,
                          uint32_t count) {
  const curve *E = tasks->E;
  uint32_t stride = AFFINE_WORDS(E), length = 0;
  walker *walkers = arena_take(count * sizeof(walker));
  affine_sum *sums = arena_take(count * sizeof(affine_sum));
  word *spare = arena_words((size_t)count * stride);
  for (uint32_t i = 0; i < count * terms; i++) length = max_u32(length, digits[i].length);
  for (uint32_t i = 0; i < count; i++) {
    walkers[i] = (walker){.tasks = tasks + i * terms,
                          .digits = digits + i * terms,
                          .sum = r + i * stride,
                          .negated = spare + i * stride,
                          .column = length};
    affine_set_infinity(E, walkers[i].sum);
  }
  for (uint32_t busy = count; busy > 0;) {
    busy = 0;
    for (uint32_t i = 0; i < count; i++) {
      const word *operand = next_operand(&walkers[i], terms);
      if (operand) sums[busy++] = (affine_sum){walkers[i].sum, walkers[i].sum, operand};
    }
    affine_add_batch_vartime(E, sums, busy);
  }
  arena_release(walkers);
}
