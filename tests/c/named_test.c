// The catalogue as native programs get it: fields, generators, orders and endomorphisms.
#include "check.h"
#include "multiply/subgroup.h"
#include "native/named.h"
#include "scalar/endomorphism.h"

static bool are_equal(const curve *E, const word *first, const word *second) {
  return !point_at_infinity(first) && !point_at_infinity(second) &&
         fe_equal(E->F, COORDINATE(E, first, 0), COORDINATE(E, second, 0)) &&
         fe_equal(E->F, COORDINATE(E, first, 1), COORDINATE(E, second, 1));
}

static void check_curve(const char *name) {
  const curve *E = named_curve_create(name);
  AFFINE_POINT(E, plain);
  AFFINE_POINT(E, fast);
  point_mul_vartime(E, plain, E->generator, E->order, E->scalar_words);
  EXPECT(point_at_infinity(plain), "%s", name);

  // Multiplying in the subgroup uses the endomorphism, if there is one.
  word *k = arena_take_zeroed(E->scalar_words * sizeof(word));
  for (uint32_t i = 0; i < (E->order_bits - 1) / 32; i++) k[i] = random_word();
  point_mul_vartime(E, plain, E->generator, k, E->scalar_words);
  subgroup_mul(E, fast, E->generator, k);
  EXPECT(are_equal(E, plain, fast), "%s", name);
}

int main(void) {
  checks_start();
  size_t count = 0;
  for (; named_curve_name(count); count++) check_curve(named_curve_name(count));
  EXPECT(count > 100, "%zu curves", count);
  EXPECT(named_curve_create("PRIME256v1")->order_bits == 256, "an alias");
  EXPECT(curve_has_endomorphism(named_curve_create("secp256k1"), ENDOMORPHISM_GLV), "GLV");
  EXPECT(curve_has_endomorphism(named_curve_create("k163"), ENDOMORPHISM_TAU), "tau");
  EXPECT(curve_has_endomorphism(named_curve_create("hoshino-p5"), ENDOMORPHISM_FROBENIUS), "phi");
  EXPECT(!named_curve_create("P-25") && !named_curve_create(""), "unknown names");
  return checks_finish();
}
