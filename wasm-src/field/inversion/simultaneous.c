#include "field/inversion/simultaneous.h"

#include "base/arena.h"

void fe_inv_batch_nonzero(const field *F, word *elements, uint32_t count) {
  if (count == 0) return;
  uint32_t n = F->words;
  word *products = arena_words((size_t)count * n); // products[i] = elements[0] ... elements[i]
  fe_copy(F, products, elements);
  for (uint32_t i = 1; i < count; i++) {
    fe_mul(F, products + i * n, products + (i - 1) * n, elements + i * n);
  }
  fe_inv(F, products + (count - 1) * n, products + (count - 1) * n);
  ELEMENT(F, inverse);
  for (uint32_t i = count - 1; i > 0; i--) {
    word *element = elements + i * n, *current = products + i * n, *previous = current - n;
    fe_mul(F, inverse, current, previous);
    fe_mul(F, previous, current, element);
    fe_copy(F, element, inverse);
  }
  fe_copy(F, elements, products);
  arena_release(products);
}

void fe_inv_batch(const field *F, word *elements, uint32_t count) {
  mask *was_zero = arena_words(count);
  for (uint32_t i = 0; i < count; i++) {
    was_zero[i] = fe_is_zero(F, elements + i * F->words);
    fe_move_if(F, elements + i * F->words, F->one, was_zero[i]);
  }
  fe_inv_batch_nonzero(F, elements, count);
  ELEMENT(F, zero);
  fe_zero(F, zero);
  for (uint32_t i = 0; i < count; i++) fe_move_if(F, elements + i * F->words, zero, was_zero[i]);
  arena_release(was_zero);
}
