// Runs many walks side by side, so that they share their inversions. See in_step.h.
#include "multiply/in_step.h"

#include "base/arena.h"
#include "base/families.h"
#include "multiply/walk.h"

// A nonzero digit: the entry that it names, and where it stands.
typedef struct {
  const word *entry;
  uint32_t column;
  bool subtracts;
} term;

// How far a sum has come in Horner's rule.
typedef struct {
  const term *next; // the next term to add; the list ends with one of column 0 and no entry
  uint32_t steps;   // the doublings or Frobenius maps that must come before it
} walker;

// The terms of one sum from the highest column down, in new arena memory.
static const term *list_terms(const task *tasks, const recoding *digits, uint32_t count) {
  uint32_t length = 0, rows = 0;
  for (uint32_t i = 0; i < count; i++) {
    length = max_u32(length, digits[i].length);
    rows += digits[i].rows;
  }
  term *first = arena_take(((size_t)length * rows + 1) * sizeof(term)), *end = first;
  for (uint32_t column = length; column-- > 0;) {
    for (uint32_t i = 0; i < count; i++) {
      for (uint32_t row = 0; column < digits[i].length && row < digits[i].rows; row++) {
        int32_t digit = recoding_row(&digits[i], row)[column];
        if (digit != 0) *end++ = (term){entry_of_digit(&tasks[i], row, digit), column, digit < 0};
      }
    }
  }
  *end++ = (term){NULL, 0, false};
  // Keeps only the start of the block, which the terms have filled.
  arena_release(first);
  return arena_take((size_t)(end - first) * sizeof(term));
}

void walk_in_step_vartime(const task *tasks, word *r, const recoding *digits, uint32_t terms,
                          uint32_t count) {
  const curve *E = tasks->E;
  uint32_t stride = AFFINE_WORDS(E);
  bool steps_by_tau = HAS_BINARY && method_has(tasks->m, STEPS_BY_TAU);
  walker *walkers = arena_take(count * sizeof(walker));
  affine_sum *sums = arena_take((size_t)2 * count * sizeof(affine_sum));
  word *negated = arena_words((size_t)count * stride);
  for (uint32_t i = 0; i < count; i++) {
    walkers[i] = (walker){list_terms(tasks + i * terms, digits + i * terms, terms), 0};
    affine_set_infinity(E, r + i * stride);
  }
  // In a round, each unfinished walk does its next doubling or addition. The doublings fill `sums`
  // from its middle downwards, and the additions upwards. With the two kinds apart, the processor
  // can predict the branches of the formulas.
  for (uint32_t low = 0, high = 1; low < high;) {
    low = high = count;
    for (uint32_t i = 0; i < count; i++) {
      walker *w = &walkers[i];
      word *sum = r + i * stride, *opposite = negated + i * stride;
      if (steps_by_tau) {
        point_tau(E, &affine_coordinates, sum, w->steps);
        w->steps = 0;
      }
      if (w->steps > 0) {
        w->steps--;
        sums[--low] = (affine_sum){sum, sum, sum};
      } else if (w->next->entry) {
        const term *now = w->next++;
        w->steps = now->column - w->next->column;
        if (now->subtracts) point_negate_affine(E, opposite, now->entry);
        sums[high++] = (affine_sum){sum, sum, now->subtracts ? opposite : now->entry};
      }
    }
    affine_add_batch_vartime(E, sums + low, high - low);
  }
  arena_release(walkers);
}
