// Binary fields.
#include "field/binary/binary.h"
#include "wasm/export.h"

EXPORT(const field *, binary_field_create)(const uint32_t *exponents, uint32_t terms) {
  return binary_field_create(exponents, terms);
}

EXPORT(bool, binary_is_irreducible)(const uint32_t *exponents, uint32_t terms) {
  return binary_is_irreducible_vartime(exponents, terms);
}

EXPORT(uint32_t, binary_standard_polynomial)(uint32_t *exponents, uint32_t degree) {
  return binary_standard_polynomial(exponents, degree);
}

EXPORT(mask, field_trace)(const field *F, const word *a) { return fe_trace(F, a); }

EXPORT(mask, field_solve_quadratic)(const field *F, word *a) { return fe_solve_quadratic(F, a, a); }
