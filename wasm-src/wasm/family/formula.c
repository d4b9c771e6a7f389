// A user's own coordinates and digits.
#include "multiply/given_digits.h"
#include "point/formula/system.h"
#include "wasm/export.h"

EXPORT(const algorithm *, given_digits)(void) { return &given_digits; }

EXPORT(const coordinates *, formula_coordinates)(uint32_t size) {
  return formula_coordinates(size);
}

// The `small` of a constant.
EXPORT(int32_t, formula_small)(const field *F, const word *value) {
  return field_constant_vartime(F, value).small;
}

EXPORT(void, formula_attach)(curve *E, formula_system *system) { formula_attach(E, system); }

// Reads `has_failed`, and clears it.
EXPORT(uint32_t, formula_take_failure)(const curve *E) {
  uint32_t has_failed = E->formulas->has_failed;
  E->formulas->has_failed = false;
  return has_failed;
}
