// What the two integer inversions share. Each works on a pair of remainders (f, g) with f odd, and
// on cofactors (d, e) with f = dx and g = ex modulo p. It finds a batch of binary steps from a few
// bits of f and g, and then applies the whole batch to both pairs as one matrix.
#ifndef FC_FIELD_INVERSION_TRANSITION_H
#define FC_FIELD_INVERSION_TRANSITION_H

#include "field/field.h"

// Integers are limbs of as many bits as a batch has steps. Only the top limb is signed.
enum { BATCH_STEPS = 30, BATCH_MASK = (1 << BATCH_STEPS) - 1 };

// (f, g) becomes (ff f + fg g, gf f + gg g) / 2^30. Each row totals at most 2^30 in magnitude.
typedef struct {
  int32_t ff, fg, gf, gg;
} transition;

// `opaque`, for a mask of 64 bits.
ALWAYS_INLINE int64_t opaque_wide(int64_t value) {
  __asm__("" : "+r"(value));
  return value;
}

typedef struct {
  int32_t *f, *g, *d, *e, *p; // d and e stay in (-2p, p)
  uint32_t limbs, bits;       // of p
  uint32_t p_inverse;         // modulo 2^30
} gcd_state;

// Room for the state of a modulus of n words.
#define GCD_SPACE(n) (5 * ((n)*WORD_BITS / BATCH_STEPS + 1))

// (f, g, d, e) = (p, x, 0, 1).
gcd_state gcd_start(int32_t *space, const word *x, const word *p, uint32_t n);

void gcd_limbs_from_words(int32_t *r, uint32_t limbs, const word *a, uint32_t n);
void gcd_negate_if(int32_t *a, uint32_t limbs, mask negate);

// `limbs` may be fewer than p has, if f and g fit them.
void gcd_update_remainders(const gcd_state *s, const transition *t, uint32_t limbs);
void gcd_update_cofactors(const gcd_state *s, const transition *t);

// r = d or -d modulo p, in n words.
void gcd_finish(const gcd_state *s, word *r, uint32_t n, mask negate);

// r = 1/x modulo an odd p, for x < p and prime to it, and 0 for x = 0. All have n words, and r may
// be x.
typedef void words_inversion(word *r, const word *x, const word *p, uint32_t n);

// The inverse in a prime field, by way of the canonical form.
void invert_as_integer(const field *F, word *r, const word *a, words_inversion *invert);

#endif
