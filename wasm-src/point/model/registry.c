// Which model serves a form over a kind of field.
#include "base/families.h"
#include "point/model/model.h"

const curve_model *curve_model_for(curve_form form, const field *F) {
  static const curve_model *const odd[CURVE_FORMS] = {
      [CURVE_WEIERSTRASS] = IF_WEIERSTRASS(&weierstrass_model),
      // The module of Ed25519 has X25519 too.
      [CURVE_MONTGOMERY] = IF_EDWARDS(&montgomery_model),
      [CURVE_EDWARDS] = IF_EDWARDS(&edwards_model),
  };
  static const curve_model *const binary[CURVE_FORMS] = {
      [CURVE_WEIERSTRASS] = IF_BINARY(&binary_model),
  };
  return (F->kind == FIELD_BINARY ? binary : odd)[form];
}
