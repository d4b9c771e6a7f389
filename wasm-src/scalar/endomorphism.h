// Scalars in Z[phi], for a curve with a cheap endomorphism phi.
//
// The pairs (u, v) for which u + v phi is zero on the subgroup form a lattice (scalar/lattice.h).
// Subtracting from (k, 0) the nearest of its points leaves a pair of about half k's length with the
// same effect.
// Signed integers here are two's complement, in `words` words.
#ifndef FC_SCALAR_ENDOMORPHISM_H
#define FC_SCALAR_ENDOMORPHISM_H

#include "point/curve.h"
#include "scalar/recoding.h"

typedef enum {
  ENDOMORPHISM_GLV,       // (x, y) -> (beta x, y), with phi^2 + phi + 1 = 0
  ENDOMORPHISM_FROBENIUS, // of a curve over the subfield GF(p), with phi^2 = trace phi - p
  ENDOMORPHISM_TAU,       // the same for a Koblitz curve, with p = 2
  ENDOMORPHISM_FOURQ      // the two of point/fourq.h, which have parts but no pairs
} endomorphism_kind;

// ts/group/endomorphism.ts derives it.
typedef struct endomorphism {
  endomorphism_kind kind;
  uint32_t words;
  uint32_t bits;               // |u| and |v| are below 2^bits, also after endomorphism_make_odd
  uint32_t kernel_is_subgroup; // the subgroup is the kernel of 1 + phi + ... + phi^(degree - 1)

  // For scalar/sign_columns.h. All are 0 if the curve does not allow that form.
  uint32_t parts, part_words;
  uint32_t columns;      // every part is below 2^columns in magnitude
  uint32_t safe_columns; // from the top, where no addition is exceptional: multiply/sign_sums.c
  uint32_t parts_at;     // where their share of `data` starts

  // Bases and coordinates are as scalar/lattice.h has them, with scalar_words + 1 words of
  // fraction. For pairs: the basis u1, v1, u2, v2; the trace; and the coordinates. For parts: the
  // negated sum of the maps' eigenvalues modulo the order, in scalar_words words; the basis; the
  // coordinates.
  word data[];
} endomorphism;

ALWAYS_INLINE bool curve_has_endomorphism(const curve *E, endomorphism_kind kind) {
  return E->endomorphism && E->endomorphism->kind == kind;
}

ALWAYS_INLINE const word *endomorphism_trace(const endomorphism *phi) {
  return phi->data + 4 * phi->words;
}

// pair = u, then v, for k below the order.
void endomorphism_split(const curve *E, word *pair, scalar k);

// Adds a lattice point that makes u and v odd. The order must be odd.
void endomorphism_make_odd(const endomorphism *phi, word *pair);

// Replaces a signed integer by its magnitude, and tells whether it was negative.
mask take_magnitude(word *value, uint32_t words);

// The degree signed coefficients of k in base phi, one after another in new arena memory. They are
// about p/2 at most.
word *base_phi_expand_vartime(const curve *E, scalar k);

#endif
