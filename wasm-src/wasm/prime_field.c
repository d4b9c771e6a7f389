// Prime fields. Every module has them, for scalars and subfields.
#include "field/prime/prime.h"
#include "wasm/export.h"

EXPORT(const field *, prime_field_create)
(const word *p, uint32_t words, prime_reduction reduction) {
  return prime_field_create(p, words, reduction);
}

EXPORT(prime_reduction, prime_field_reduction)
(const word *p, uint32_t words, prime_reduction reduction) {
  return prime_field_reduction(p, words, reduction);
}
