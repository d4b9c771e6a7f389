#include "multiply/in_step.h"

#include "base/arena.h"
#include "multiply/walk.h"

// One change of a sum. The operand is a table's entry, or for a doubling the sum itself, or for a
// Frobenius map NULL.
typedef struct {
  const word *operand;
  bool subtracts;
} move;

typedef struct {
  const move *next, *end;
} plan;

// The moves of one sum by Horner's rule, in new arena memory.
static plan plan_sum(const task *tasks, const word *sum, const recoding *digits, uint32_t terms) {
  uint32_t length = 0, rows = 0;
  for (uint32_t i = 0; i < terms; i++) {
    length = max_u32(length, digits[i].length);
    rows += digits[i].rows;
  }
  move *first = arena_take((size_t)length * (rows + 1) * sizeof(move)), *end = first;
  for (uint32_t column = length; column-- > 0;) {
    if (end != first) *end++ = (move){method_has(tasks->m, STEPS_BY_TAU) ? NULL : sum, false};
    for (uint32_t i = 0; i < terms; i++) {
      for (uint32_t row = 0; column < digits[i].length && row < digits[i].rows; row++) {
        int32_t digit = recoding_row(&digits[i], row)[column];
        if (digit != 0) *end++ = (move){entry_of_digit(&tasks[i], row, digit), digit < 0};
      }
    }
  }
  // Keeps only the start of the block, which the moves have filled.
  arena_release(first);
  arena_take((size_t)(end - first) * sizeof(move));
  return (plan){first, end};
}

void walk_in_step_vartime(const task *tasks, word *r, const recoding *digits, uint32_t terms,
                          uint32_t count) {
  const curve *E = tasks->E;
  uint32_t stride = AFFINE_WORDS(E);
  plan *plans = arena_take(count * sizeof(plan));
  affine_sum *sums = arena_take((size_t)2 * count * sizeof(affine_sum));
  word *negated = arena_words((size_t)count * stride);
  for (uint32_t i = 0; i < count; i++) {
    plans[i] = plan_sum(tasks + i * terms, r + i * stride, digits + i * terms, terms);
    affine_set_infinity(E, r + i * stride);
  }
  // A round's doublings fill `sums` from its middle downwards, and its additions upwards. With the
  // two kinds apart, the processor can predict the branches of the formulas.
  for (uint32_t low = 0, high = 1; low < high;) {
    low = high = count;
    for (uint32_t i = 0; i < count; i++) {
      plan *p = &plans[i];
      word *sum = r + i * stride;
      for (; p->next < p->end && !p->next->operand; p->next++) {
        point_tau(E, &affine_coordinates, sum, 1);
      }
      if (p->next == p->end) continue;
      move now = *p->next++;
      if (now.subtracts) {
        point_negate_affine(E, negated + i * stride, now.operand);
        now.operand = negated + i * stride;
      }
      bool doubles = now.operand == sum;
      low -= doubles;
      sums[doubles ? low : high] = (affine_sum){sum, sum, now.operand};
      high += !doubles;
    }
    affine_add_batch_vartime(E, sums + low, high - low);
  }
  arena_release(plans);
}
