#include "field/inversion/simultaneous.h"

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
