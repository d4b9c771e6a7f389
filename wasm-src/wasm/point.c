// Curves and affine points. Results are in new arena memory.
#include "base/arena.h"
#include "multiply/steps.h"
#include "multiply/subgroup.h"
#include "point/encoding.h"
#include "wasm/export.h"

static word *new_point(const curve *E) { return arena_words(AFFINE_WORDS(E)); }

EXPORT(const curve *, curve_create)(const curve_definition *definition) {
  return curve_create(definition);
}

EXPORT(const field *, curve_field)(const curve *E) { return E->F->plain; }

// NULL if (x, y) is not on the curve.
EXPORT(word *, point_from_xy)(const curve *E, const word *xy) {
  word *r = new_point(E);
  point_from_xy(E->secret, r, xy, xy + E->F->words);
  return point_is_on_curve(E->secret, r) ? r : NULL;
}

// NULL if there is no such point.
EXPORT(word *, point_from_x)(const curve *E, const word *x, uint32_t sign) {
  word *r = new_point(E);
  return point_from_x(E, r, x, mask_from_bit(sign)) ? r : NULL;
}

EXPORT(word *, point_to_xy)(const curve *E, const word *point) {
  word *xy = arena_words(2 * E->F->words);
  point_to_xy(E->secret, xy, xy + E->F->words, point);
  return xy;
}

EXPORT(uint8_t *, point_encode)(const curve *E, const word *point, bool compressed) {
  uint8_t *bytes = arena_take(point_encoded_bytes(E, compressed));
  point_encode(E->secret, bytes, point, compressed);
  return bytes;
}

EXPORT(point_verdict, point_decode)
(const curve *E, word *r, const uint8_t *bytes, uint32_t length) {
  return point_decode_vartime(E, r, bytes, length);
}

EXPORT(mask, point_equal)(const curve *E, const word *p, const word *q) {
  return point_equal(E->secret, p, q);
}

EXPORT(bool, point_in_subgroup)(const curve *E, const word *point) {
  return subgroup_contains_vartime(E, point);
}

// These overwrite their first operand with the result.

EXPORT(void, point_add)(const curve *E, word *p, const word *q) { point_add_affine(E, p, p, q); }

EXPORT(void, point_negate)(const curve *E, word *p) { point_negate_affine(E->secret, p, p); }

EXPORT(void, point_take_steps)
(const curve *E, word *points, uint32_t count, uint32_t doubles, uint32_t subtracts) {
  point_take_steps(E, points, count, doubles, subtracts);
}
