#include "field/inversion/safegcd.h"

#include "base/words.h"

// With delta starting at 1/2, g reaches 0 within (9437 bits + 1)/4096 division steps, rounded up.
static uint32_t batches_for(uint32_t bits) {
  return divide_up(9437 * bits / 4096 + 2, BATCH_STEPS);
}

// A division step takes (delta, f, g) to
//   (1 - delta, g, (g - f)/2)          if delta > 0 and g is odd
//   (1 + delta, f, (g + (g mod 2)f)/2) otherwise.
// The low bits of f and g decide a batch. `level` is -delta - 1/2, negative when delta is positive.
static transition divide_steps(int64_t *start_level, uint64_t f, uint64_t g) {
  uint64_t f_row = F_ROW, g_row = G_ROW;
  int64_t level = *start_level;
  NO_UNROLL for (int group = 0; group < BATCH_STEPS / 5; group++) {
    UNROLL for (int step = 0; step < 5; step++) {
      uint64_t positive = opaque_wide((uint64_t)(level >> 63)), odd = opaque_wide(0 - (g & 1));
      uint64_t swap = positive & odd;
      uint64_t next = g + (((f ^ positive) - positive) & odd);
      f ^= (f ^ g) & swap;
      g = next >> 1;
      g_row += ((f_row ^ positive) - positive) & odd;
      f_row = 2 * (f_row + (g_row & swap));
      level = (level ^ (int64_t)swap) - 1;
    }
  }
  *start_level = level;
  return transition_from_rows(f_row, g_row);
}

void words_invert(word *r, const word *x, const word *p, uint32_t n) {
  int32_t space[GCD_SPACE(n)];
  gcd_state s = gcd_start(space, x, p, n);
  int64_t level = -1;
  for (uint32_t left = batches_for(s.bits); left > 0; left--) {
    transition t = divide_steps(&level, (uint64_t)s.f[0], (uint64_t)s.g[0]);
    gcd_update_remainders(&s, &t, s.limbs);
    gcd_update_cofactors(&s, &t);
  }
  CHECK(words_is_zero((const word *)s.g, s.limbs));
  // Now f = 1 or -1; or, for x = 0, d = 0.
  gcd_finish(&s, r, n, mask_from_bit((uint32_t)s.f[s.limbs - 1] >> 31));
}

static void invert(const field *F, word *r, const word *a) {
  invert_as_integer(F, r, a, words_invert);
}

static void install(field *F, UNUSED uint32_t parameter) { F->ops.inv = invert; }

const field_algorithm inversion_safegcd = {FIELD_INV, "safegcd", true, NULL, install};
