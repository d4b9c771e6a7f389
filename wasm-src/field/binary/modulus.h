// Arithmetic modulo a polynomial f over GF(2) that does not need f to be irreducible.
#ifndef FC_FIELD_BINARY_MODULUS_H
#define FC_FIELD_BINARY_MODULUS_H

#include "field/binary/bits.h"
#include "field/field.h"

// The polynomials that people choose reduce without a loop. Their middle exponents k are at most
// m/2.
typedef enum {
  LOW_TRINOMIAL,   // and none of m, k and m - k is a multiple of 64
  LOW_PENTANOMIAL, // and all are below 64
  OTHER_POLYNOMIAL
} polynomial_form;

// Residues have degree below that of f, in `blocks` blocks.
typedef struct modulus modulus;

// r = wide mod f, for 2 degree bits in 2 `blocks` blocks. r must not overlap it.
typedef void modulus_reduction(const modulus *f, block *r, const block *wide);
// r = a^(2^times), for times >= 1. r may be a.
typedef void modulus_squaring(const modulus *f, block *r, const block *a, uint32_t times);

struct modulus {
  uint32_t degree, blocks;
  uint32_t terms;
  const uint32_t *exponents; // descending, from the degree to 0
  polynomial_form form;
  block top_mask; // the bits below the degree, in the block that has that bit

  field_kernel kernel;
  modulus_reduction *reduce;
  modulus_squaring *square;
};

// The most terms of a polynomial that a tuned kernel takes.
enum { SPARSE_TERMS = 5 };

// A row of scripts/build/kernel-table.ts.
typedef struct {
  field_kernel about;
  uint32_t degree;           // the greatest; the least has as many whole limbs
  const uint32_t *exponents; // of its one polynomial, or NULL for any sparse one
  modulus_reduction *reduce;
  modulus_squaring *square;
} modulus_kernel;

// `exponents` is not copied.
modulus modulus_from_exponents(const uint32_t *exponents, uint32_t terms);

// Writes f itself, in f->blocks blocks.
void modulus_to_bits(const modulus *f, block *r);

#endif
