#include "point/curve.h"

#include "base/arena.h"
#include "base/words.h"
#include "point/direct.h"
#include "point/encoding.h"

static word *new_element(const field *F) { return arena_words(F->words); }

static constant_shape shape_of(const field *F, const field_constant *c) {
  if (fe_is_zero(F, c->value)) return CONSTANT_ZERO;
  if (fe_equal(F, c->value, F->one)) return CONSTANT_ONE;
  return c->small == -3 ? CONSTANT_MINUS_THREE : CONSTANT_GENERAL;
}

// r = a/k, or 0 if the characteristic divides k.
static void divide_small(const field *F, word *r, const word *a, int32_t k) {
  ELEMENT(F, inverse);
  fe_scale(F, inverse, k, F->one);
  fe_inv(F, inverse, inverse);
  fe_mul(F, r, a, inverse);
}

// Scaling gives y^2 = x^3 + AB x^2 + B^2 x. With s = AB/3, the shift leaves a = B^2 - 3s^2 and
// b = s (2s^2 - B^2).
static void convert_montgomery(curve *E, const word *A, const word *B) {
  const field *F = E->F;
  word *a = new_element(F), *b = new_element(F), *a2 = new_element(F), *a24 = new_element(F);
  word *shift = new_element(F), *inverse = new_element(F), *two_a = new_element(F);
  ELEMENT(F, shift_squared);
  fe_mul(F, a2, A, B);
  divide_small(F, shift, a2, 3);
  fe_sqr(F, shift_squared, shift);
  fe_sqr(F, a, B);
  fe_combine(F, b, 2, shift_squared, -1, a);
  fe_mul(F, b, b, shift);
  fe_combine(F, a, 1, a, -3, shift_squared);
  fe_combine(F, a2, 1, a2, -3, shift);
  fe_inv(F, inverse, B);
  fe_scale(F, two_a, 2, A);
  fe_combine(F, a24, 1, A, 2, F->one);
  divide_small(F, a24, a24, 4);

  montgomery_form form = {B, inverse, shift, two_a, field_constant_vartime(F, a24)};
  E->montgomery = arena_copy(&form, sizeof form);
  E->a.value = a;
  E->b.value = b;
  E->a2 = fe_is_zero(F, a2) ? NULL : a2;
}

static const word *as_subfield_element(const field *F, const word *a) {
  word canonical[field_canonical_words(F)];
  fe_to_canonical(F, canonical, a);
  uint32_t width = F->coefficient_words;
  if (!words_is_zero(canonical + width, field_canonical_words(F) - width)) return NULL;
  word *element = new_element(F->subfield);
  fe_from_canonical(F->subfield, element, canonical);
  return element;
}

static void derive_constants(curve *E) {
  const field *F = E->F;
  E->a = field_constant_vartime(F, E->a.value);
  E->b = field_constant_vartime(F, E->b.value);
  E->a_shape = shape_of(F, &E->a);
  E->b_shape = shape_of(F, &E->b);
  word *derived = new_element(F);
  if (F->kind == FIELD_BINARY) {
    fe_sqrt(F, derived, E->b.value);
    E->root_b = field_constant_vartime(F, derived);
  } else {
    fe_scale(F, derived, 3, E->b.value);
    E->b3 = field_constant_vartime(F, derived);
    word *half = new_element(F);
    divide_small(F, half, F->one, 2);
    E->half = half;
  }
  if (F->kind == FIELD_EXTENSION) E->a_in_subfield = as_subfield_element(F, E->a.value);
}

static const word *padded(const word *integer, uint32_t words, uint32_t padded_words) {
  word *copy = arena_words(padded_words);
  words_resize(copy, padded_words, integer, words);
  return copy;
}

static void set_group(curve *E, const curve_definition *definition) {
  E->order_bits = words_bit_length_vartime(definition->order, definition->order_words);
  E->scalar_words = round_up(words_for_bits(E->order_bits ? E->order_bits : E->F->bits + 1), 2);
  E->order_is_prime = definition->order_is_prime;
  if (E->order_bits) E->order = padded(definition->order, definition->order_words, E->scalar_words);
  if (definition->cofactor_words) {
    E->cofactor_words = max_u32(definition->cofactor_words, E->scalar_words);
    E->cofactor = padded(definition->cofactor, definition->cofactor_words, E->cofactor_words);
  }
  E->has_odd_size = E->order && E->cofactor && (E->order[0] & E->cofactor[0] & 1);
  if (definition->generator) {
    word *generator = arena_words(AFFINE_WORDS(E));
    point_from_xy(E, generator, definition->generator, definition->generator + E->F->words);
    E->generator = generator;
  }
}

const curve *curve_create(const curve_definition *definition) {
  enum { SECRET = 1, COUNTING = 2, TUNED = 4, VIEWS = 8 };
  curve *views = arena_take_zeroed(VIEWS * sizeof(curve));
  curve *E = views;
  E->F = definition->F;
  E->plain = E;
  E->a.value = definition->a;
  E->b.value = definition->b;
  E->endomorphism = definition->endomorphism;
  E->beta = definition->beta;
  if (definition->is_montgomery) convert_montgomery(E, definition->a, definition->b);
  derive_constants(E);
  set_group(E, definition);

  for (int i = 0; i < VIEWS; i++) {
    if (i > 0) views[i] = *E;
    const field *F = i & SECRET ? definition->F->secret : definition->F;
    views[i].F = i & COUNTING ? F->counting : F;
    views[i].secret = &views[i | SECRET];
    views[i].counting = &views[i | COUNTING];
    views[i].plain = &views[i & ~COUNTING];
    views[i].tuned = &views[i | TUNED];
    views[i].direct = i & TUNED ? direct_formulas_for(views[i].F) : NULL;
  }
  return views;
}
