#include "point/encoding.h"

#include "base/arena.h"
#include "field/inversion/simultaneous.h"

void point_x_from_form(const curve *E, word *r, const word *x) {
  const field *F = E->F->plain;
  if (!E->montgomery) {
    fe_copy(F, r, x);
    return;
  }
  fe_mul(F, r, x, E->montgomery->scale);
  fe_add(F, r, r, E->montgomery->shift);
}

void point_from_xy(const curve *E, word *point, const word *x, const word *y) {
  const field *F = E->F->plain;
  point_mark(point, 0);
  point_x_from_form(E, X_OF(point), x);
  fe_copy(F, Y_OF(point), y);
  for (int i = 0; E->montgomery && i < 2; i++) {
    fe_mul(F, Y_OF(point), Y_OF(point), E->montgomery->scale);
  }
}

void point_to_xy(const curve *E, word *x, word *y, const word *point) {
  const field *F = E->F->plain;
  fe_copy(F, x, X_OF(point));
  fe_copy(F, y, Y_OF(point));
  if (!E->montgomery) return;
  fe_sub(F, x, x, E->montgomery->shift);
  fe_mul(F, x, x, E->montgomery->scale_inverse);
  for (int i = 0; i < 2; i++) fe_mul(F, y, y, E->montgomery->scale_inverse);
}

// The right side of the curve's equation.
static void cubic(const curve *E, word *r, const word *x) {
  const field *F = E->F;
  bool is_binary = F->kind == FIELD_BINARY;
  const word *quadratic = is_binary ? E->a.value : E->a2;
  fe_copy(F, r, x);
  if (quadratic) fe_add(F, r, r, quadratic);
  fe_mul(F, r, r, x);
  if (!is_binary) fe_add(F, r, r, E->a.value);
  fe_mul(F, r, r, x);
  fe_add(F, r, r, E->b.value);
}

mask point_is_on_curve(const curve *E, const word *point) {
  E = E->plain;
  const field *F = E->F;
  ELEMENT(F, left);
  ELEMENT(F, right);
  fe_copy(F, left, Y_OF(point));
  if (F->kind == FIELD_BINARY) fe_add(F, left, left, X_OF(point));
  fe_mul(F, left, left, Y_OF(point));
  cubic(E, right, X_OF(point));
  return point_at_infinity(point) | fe_equal(F, left, right);
}

mask point_equal(const curve *E, const word *p, const word *q) {
  mask same = fe_equal(E->F, X_OF(p), X_OF(q)) & fe_equal(E->F, Y_OF(p), Y_OF(q));
  return choose(point_at_infinity(p) | point_at_infinity(q),
                point_at_infinity(p) & point_at_infinity(q), same);
}

// A binary point's sign is the last bit of y/x, and 0 for x = 0.
static mask binary_sign(const curve *E, const word *point, word *x_inverse) {
  fe_mul(E->F->plain, x_inverse, x_inverse, Y_OF(point));
  return fe_is_odd(E->F->plain, x_inverse);
}

mask point_sign(const curve *E, const word *point) {
  const field *F = E->F->plain;
  ELEMENT(F, x);
  ELEMENT(F, y);
  point_to_xy(E, x, y, point);
  if (F->kind != FIELD_BINARY) return fe_is_odd(F, y);
  fe_inv(F, x, x);
  return binary_sign(E, point, x);
}

// With y = xz the equation is z^2 + z = cubic(x)/x^2, and the sign is z's last bit. The last bit of
// 1 is set in either basis, so adding 1 gives the other sign.
static mask solve_binary(const curve *E, word *point, mask sign) {
  const field *F = E->F;
  word *x = X_OF(point), *y = Y_OF(point);
  ELEMENT(F, z);
  ELEMENT(F, other);
  fe_sqr(F, other, x);
  fe_inv(F, other, other);
  cubic(E, z, x);
  fe_mul(F, other, other, z);
  mask exists = fe_solve_quadratic(F, z, other), at_zero = fe_is_zero(F, x);
  fe_add(F, other, z, F->one);
  fe_move_if(F, z, other, fe_is_odd(F, z) ^ sign);
  fe_mul(F, y, x, z);
  fe_move_if(F, y, E->root_b.value, at_zero);
  return choose(at_zero, ~sign, exists);
}

static mask solve_odd(const curve *E, word *point, mask sign) {
  const field *F = E->F;
  word *y = Y_OF(point);
  ELEMENT(F, other);
  cubic(E, other, X_OF(point));
  mask exists = fe_sqrt(F, y, other);
  fe_neg(F, other, y);
  fe_move_if(F, y, other, point_sign(E, point) ^ sign);
  return exists & ~(sign & fe_is_zero(F, y));
}

mask point_from_x(const curve *E, word *point, const word *x, mask sign) {
  E = E->plain;
  point_mark(point, 0);
  point_x_from_form(E, X_OF(point), x);
  return E->F->kind == FIELD_BINARY ? solve_binary(E, point, sign) : solve_odd(E, point, sign);
}

enum { EVEN = 2, ODD = 3, UNCOMPRESSED = 4 };

void point_encode(const curve *E, uint8_t *bytes, const word *point, bool compressed) {
  const field *F = E->F->plain;
  ELEMENT(F, x);
  ELEMENT(F, y);
  point_to_xy(E, x, y, point);
  bytes[0] = compressed ? (uint8_t)choose(point_sign(E, point), ODD, EVEN) : UNCOMPRESSED;
  fe_to_bytes(F, bytes + 1, x);
  if (!compressed) fe_to_bytes(F, bytes + 1 + field_bytes(F), y);
}

void points_encode(const curve *E, uint8_t *bytes, const word *points, uint32_t count,
                   bool compressed) {
  const field *F = E->F->plain;
  uint32_t size = point_encoded_bytes(E, compressed), stride = AFFINE_WORDS(E);
  if (!compressed || F->kind != FIELD_BINARY) {
    for (uint32_t i = 0; i < count; i++)
      point_encode(E, bytes + i * size, points + i * stride, compressed);
    return;
  }
  word *xs = arena_words((size_t)count * F->words);
  for (uint32_t i = 0; i < count; i++) {
    fe_copy(F, xs + i * F->words, X_OF(points + i * stride));
    fe_to_bytes(F, bytes + i * size + 1, xs + i * F->words);
  }
  fe_inv_batch(F, xs, count);
  for (uint32_t i = 0; i < count; i++) {
    bytes[i * size] =
        (uint8_t)choose(binary_sign(E, points + i * stride, xs + i * F->words), ODD, EVEN);
  }
  arena_release(xs);
}

point_verdict point_decode_vartime(const curve *E, word *point, const uint8_t *bytes,
                                   uint32_t length) {
  const field *F = E->F->plain;
  if (length == 0 || bytes[0] < EVEN || bytes[0] > UNCOMPRESSED) return POINT_BAD_FORMAT;
  bool compressed = bytes[0] != UNCOMPRESSED;
  if (length != point_encoded_bytes(E, compressed)) return POINT_BAD_FORMAT;
  ELEMENT(F, x);
  ELEMENT(F, y);
  if (!fe_from_bytes(F, x, bytes + 1)) return POINT_OUT_OF_RANGE;
  if (compressed) {
    return point_from_x(E, point, x, mask_if_equal(bytes[0], ODD)) ? POINT_VALID : POINT_OFF_CURVE;
  }
  if (!fe_from_bytes(F, y, bytes + 1 + field_bytes(F))) return POINT_OUT_OF_RANGE;
  point_from_xy(E, point, x, y);
  return point_is_on_curve(E, point) ? POINT_VALID : POINT_OFF_CURVE;
}
