// The subfield's operations, and those that serve an extension and its subfield alike.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_SUBFIELD_H
#define FC_FIELD_EXTENSION_TEMPLATE_SUBFIELD_H

#include "field/extension/template/linear.h"

static void neg(UNUSED const field *F, word *r, const word *a) {
#ifdef NEGATES_BY_LIMBS
  NO_UNROLL for (uint32_t i = 0; i < FIELD_WORDS(F); i += 4) {
    vector_store(r + i, (u32x4) - (limb_vector)vector_load(a + i));
  }
#else
  ELEMENT(F, zero);
  fe_zero(F, zero);
  fe_sub(F->plain, r, zero, a);
#endif
}

static void from_canonical(const field *F, word *r, const word *canonical) {
  fe_zero(F, r);
  NO_UNROLL for (uint32_t i = 0, size = F->coefficient_words; i < F->coefficients; i++) {
    coef c;
    coef_from_canonical(extension_of(F), &c, canonical + i * size, size);
    coef_store(extension_of(F), r, i, &c);
  }
}

static void to_canonical(const field *F, word *canonical, const word *a) {
  NO_UNROLL for (uint32_t i = 0, size = F->coefficient_words; i < F->coefficients; i++) {
    coef c;
    coef_load(extension_of(F), &c, a, i);
    coef_to_canonical(extension_of(F), canonical + i * size, size, &c);
  }
}

static void subfield_add(const field *F, word *r, const word *a, const word *b) {
  elements_add(extension_of(F), r, a, b, 1);
}

static void subfield_sub(const field *F, word *r, const word *a, const word *b) {
  elements_sub(extension_of(F), r, a, b, 1);
}

static void subfield_combine(const field *F, word *r, int32_t ka, const word *a, int32_t kb,
                             const word *b) {
  elements_combine(extension_of(F), r, ka, a, kb, b, 1);
}

STEP void mul_alone(CONSTANTS, word *r, const word *a, const word *b) {
  coef x, y;
  coef_load(K, &x, a, 0);
  coef_load(K, &y, b, 0);
  coef_mul(K, &x, &x, &y);
  store_alone(K, r, &x);
}

static void subfield_mul(const field *F, word *r, const word *a, const word *b) {
  mul_alone(extension_of(F), r, a, b);
}

static void subfield_sqr(const field *F, word *r, const word *a) {
  mul_alone(extension_of(F), r, a, a);
}

#endif
