// Extension fields. Each operation overwrites its first operand with the result.
#include "base/arena.h"
#include "field/extension/extension.h"
#include "wasm/export.h"

EXPORT(const field *, extension_field_create)
(const word *p, uint32_t p_words, uint32_t degree, const word *modulus) {
  return extension_field_create(p, p_words, degree, modulus);
}

EXPORT(void, field_mul_subfield)(const field *F, word *a, const word *canonical) {
  word *c = arena_words(F->subfield->words);
  fe_from_canonical(F->plain->subfield, c, canonical);
  fe_mul_subfield(F, a, a, c);
}

EXPORT(void, field_frobenius)(const field *F, word *a, uint32_t power) {
  fe_frobenius(F, a, a, power);
}

// Writes the norm in canonical form.
EXPORT(void, field_pseudo_inv)(const field *F, word *a, word *canonical) {
  word *norm = arena_words(F->subfield->words);
  fe_pseudo_inv(F, a, norm, a);
  fe_to_canonical(F->plain->subfield, canonical, norm);
}
