// Prime fields.
#ifndef FC_FIELD_PRIME_PRIME_H
#define FC_FIELD_PRIME_PRIME_H

#include "field/field.h"

typedef enum {
  REDUCTION_FASTEST,
  REDUCTION_MONTGOMERY,
  REDUCTION_BARRETT,
  REDUCTION_PSEUDO_MERSENNE,
  REDUCTION_SOLINAS
} prime_reduction;

// A lasting GF(p) for an odd prime of up to 4,096 bits, or NULL if the reduction does not fit p.
// p is copied. Every module has the general Montgomery kernels, which serve for scalars and for
// subfields.
const field *prime_field_create(const word *p, uint32_t p_words, prime_reduction reduction);

// The reduction that prime_field_create would use, or REDUCTION_FASTEST where it would fail.
prime_reduction prime_field_reduction(const word *p, uint32_t p_words, prime_reduction reduction);

#endif
