#define LOOPED_SHAPES
#include "field/prime/common.h"

#include "field/prime/linear.h"

void limbs_from_words(limb *r, int n, int w, const word *a, uint32_t count) {
  unsigned_wide pending = 0;
  int held = 0;
  uint32_t next = 0;
  NO_UNROLL for (int i = 0; i < n; i++, held -= w, pending >>= w) {
    for (; held < w && next < count; held += WORD_BITS) pending |= (unsigned_wide)a[next++] << held;
    r[i] = low_bits((wide)pending, w);
  }
}

static void limbs_to_words(word *r, uint32_t count, const limb *a, int n, int w) {
  unsigned_wide pending = 0;
  int held = 0, next = 0;
  NO_UNROLL for (uint32_t i = 0; i < count; i++, held -= WORD_BITS, pending >>= WORD_BITS) {
    for (; held < WORD_BITS && next < n; held += w) pending |= (unsigned_wide)a[next++] << held;
    r[i] = (word)pending;
  }
}

// The functions here call the kernel directly, so that a counting view does not count them.

void prime_from_canonical(const field *F, word *r, const word *canonical) {
  const prime_modulus *M = modulus_of(F);
  limbs_from_words((limb *)r, M->shape.words / LIMB_WORDS, M->shape.w, canonical,
                   F->coefficient_words);
  // Montgomery's product with R^2 takes a to aR.
  if (M->r_squared) M->ops->mul(F, r, r, M->r_squared);
}

// a += sign p if `take`, with carries.
static void add_modulus_if(const prime_modulus *M, limb *a, int sign, mask take) {
  int top = M->shape.n - 1, w = M->shape.w;
  digit carry = 0, chosen = (int32_t)take;
  NO_UNROLL for (int i = 0; i < top; i++) {
    carry += a[i] + (sign * M->p[i] & chosen);
    a[i] = low_bits(carry, w);
    carry >>= w;
  }
  a[top] += carry + (sign * M->p[top] & chosen);
}

static mask is_negative(const prime_modulus *M, const limb *a) {
  return opaque((mask)(a[M->shape.n - 1] >> (LIMB_BITS - 1)));
}

void prime_to_canonical(const field *F, word *canonical, const word *a) {
  const prime_modulus *M = modulus_of(F);
  ELEMENT(F, element);
  limb *value = (limb *)element;
  if (M->r_squared) {
    fe_zero(F, element);
    value[0] = 1;
    M->ops->mul(F, element, element, a); // Montgomery's product with 1 takes aR to a
  } else {
    fe_copy(F, element, a);
  }
  // Subtracting p takes (-p/2, 3p/2) to (-3p/2, p/2). Two conditional additions then reach [0, p).
  add_modulus_if(M, value, -1, MASK_TRUE);
  add_modulus_if(M, value, 1, is_negative(M, value));
  add_modulus_if(M, value, 1, is_negative(M, value));
  limbs_to_words(canonical, F->coefficient_words, value, M->shape.n, M->shape.w);
}

void prime_add(const field *F, word *r, const word *a, const word *b) {
  modulus_of(F)->ops->combine(F, r, 1, a, 1, b);
}

void prime_sub(const field *F, word *r, const word *a, const word *b) {
  modulus_of(F)->ops->combine(F, r, 1, a, -1, b);
}

void prime_neg(const field *F, word *r, const word *a) {
  modulus_of(F)->ops->combine(F, r, -1, a, 0, a);
}

void prime_inv(const field *F, word *r, const word *a) { F->ops.inv(F, r, a); }

void prime_scale(const prime_modulus *M, limb *r, int32_t k, const limb *a) {
  limbs_scale(looped_shape(M), M, r, k, a);
}

mask prime_is_zero(const prime_modulus *M, const limb *a) {
  return limbs_is_zero(looped_shape(M), M, a);
}
