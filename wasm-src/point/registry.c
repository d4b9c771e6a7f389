#include "base/families.h"
#include "point/direct.h"

#define SHORT_WEIERSTRASS "a curve y^2 = x^3 + ax + b over a prime or extension field"
#define X_ONLY "a binary curve or one in Montgomery form"

const coordinates_entry coordinates_registry[] = {
    {"affine", "", &affine_coordinates},
    {"jacobian", SHORT_WEIERSTRASS, IF_ODD(&jacobian)},
    {"jacobian-2y", SHORT_WEIERSTRASS, IF_ODD(&jacobian_2y)},
    {"modified-jacobian", SHORT_WEIERSTRASS, IF_ODD(&modified_jacobian)},
    {"chudnovsky", SHORT_WEIERSTRASS, IF_ODD(&chudnovsky)},
    {"compressed-jacobian", "an extension field", IF_EXTENSION(&compressed_jacobian)},
    {"projective-complete", SHORT_WEIERSTRASS ", with a known odd order",
     IF_ODD(&projective_complete)},
    {"affine-2s", "a binary field", IF_BINARY(&affine_two_squares)},
    {"lopez-dahab", "a binary field", IF_BINARY(&lopez_dahab)},
    {"lambda", "a binary field and a known odd order", IF_BINARY(&lambda_projective)},
    {"x-only", X_ONLY, IF_ODD(&montgomery_x_only)},
    {"x-only", X_ONLY, IF_BINARY(&binary_x_only)},
    {NULL, NULL, NULL},
};

const direct_formulas *direct_formulas_for(const field *F) {
  static const direct_formulas *const known[] = {
      IF_PRIME(&p256_formulas),      IF_PRIME(&p384_formulas),   IF_PRIME(&p521_formulas),
      IF_PRIME(&secp256k1_formulas), IF_PRIME(&any256_formulas), IF_EXTENSION(&p61_n5_formulas)};
  for (uint32_t i = 0; i < COUNT_OF(known); i++) {
    if (known[i] && known[i]->serves(F)) return known[i];
  }
  return NULL;
}
