// Binary fields.
#include "field/binary/binary.h"
#include "wasm/export.h"

EXPORT(const field *, binary_field_create)(const uint32_t *exponents, uint32_t terms) {
  return binary_field_create(exponents, terms);
}

EXPORT(const field *, binary_normal_field_create)(uint32_t degree, uint32_t type) {
  return binary_normal_field_create(degree, type);
}

EXPORT(const basis_change *, binary_basis_change_create)(const field *F) {
  return binary_basis_change_create(F);
}

EXPORT(void, binary_convert)(const basis_change *from, const basis_change *to, word *a) {
  binary_convert(from, to, a, a);
}

EXPORT(bool, binary_is_irreducible)(const uint32_t *exponents, uint32_t terms) {
  return binary_is_irreducible_vartime(exponents, terms);
}

EXPORT(uint32_t, binary_standard_polynomial)(uint32_t *exponents, uint32_t degree) {
  return binary_standard_polynomial(exponents, degree);
}

EXPORT(mask, field_trace)(const field *F, const word *a) { return fe_trace(F, a); }

EXPORT(mask, field_solve_quadratic)(const field *F, word *a) { return fe_solve_quadratic(F, a, a); }
