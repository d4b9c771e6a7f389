// Arithmetic modulo a polynomial f over GF(2) that does not need f to be irreducible.
#ifndef FC_FIELD_BINARY_MODULUS_H
#define FC_FIELD_BINARY_MODULUS_H

#include "field/binary/bits.h"

// Residues have degree below that of f, in `blocks` blocks.
typedef struct modulus modulus;
struct modulus {
  uint32_t degree, blocks;
  uint32_t terms;
  const uint32_t *exponents; // descending, from the degree to 0

  // r = wide mod f, for 2 degree bits in 2 `blocks` blocks. r must not overlap it.
  void (*reduce)(const modulus *f, block *r, const block *wide);
  // r = a^(2^times), for times >= 1. r may be a.
  void (*square)(const modulus *f, block *r, const block *a, uint32_t times);
};

// `exponents` is not copied.
modulus modulus_from_exponents(const uint32_t *exponents, uint32_t terms);

// Writes f itself, in f->blocks blocks.
void modulus_to_bits(const modulus *f, block *r);

#endif
