#include "protocol/embedding.h"

#include "multiply/subgroup.h"
#include "point/encoding.h"
#include "protocol/sha2.h"

enum { TRIES_PER_COFACTOR = 64 };

static void apply_pad(uint8_t *to, const uint8_t *from, uint32_t length, uint8_t attempt) {
  uint8_t pad[SHA2_MOST_DIGEST_BYTES];
  NO_UNROLL for (uint32_t i = 0; i < length; i++) {
    if (i % sizeof pad == 0) {
      sha2 hash;
      sha2_start(&hash, sizeof pad);
      sha2_update(&hash, (uint8_t[]){attempt, (uint8_t)(i / sizeof pad)}, 2);
      sha2_finish(&hash, pad);
    }
    to[i] = from[i] ^ pad[i % sizeof pad];
  }
}

// For points (X : Z) of y^2 = x^3 + a2 x^2 + ax + b, with u = X1 X2, v = Z1 Z2, s = X1 Z2 + X2 Z1:
// r = 2s(u + av) + 4v(bv + a2 u). Over (X1 Z2 - X2 Z1)^2 this is x(P + Q) + x(P - Q), and for P = Q
// it is the denominator of x(2P). See Brier and Joye, "Weierstrass Elliptic Curves and Side-Channel
// Attacks".
static void sum_of_abscissas(const curve *E, word *r, const word *u, const word *v, const word *s) {
  const field *F = E->F;
  ELEMENTS(F, t, 2);
  fe_mul_const(F, t[0], v, &E->b);
  if (E->a2) {
    fe_mul(F, t[1], u, E->a2);
    fe_add(F, t[0], t[0], t[1]);
  }
  fe_mul(F, t[0], t[0], v);
  fe_mul_const(F, t[1], v, &E->a);
  fe_add(F, t[1], t[1], u);
  fe_mul(F, t[1], t[1], s);
  fe_combine(F, r, 4, t[0], 2, t[1]);
}

// P = P + Q, where P - Q has the abscissa x. A point is X and then Z.
static void add_abscissas(const curve *E, word *p, const word *q, const word *x) {
  const field *F = E->F;
  word *z = p + F->words;
  ELEMENTS(F, t, 4);
  fe_mul(F, t[0], p, q);
  fe_mul(F, t[1], z, q + F->words);
  fe_mul(F, t[2], p, q + F->words);
  fe_mul(F, t[3], z, q);
  fe_sub(F, z, t[2], t[3]);
  fe_sqr(F, z, z);
  fe_add(F, t[2], t[2], t[3]);
  sum_of_abscissas(E, p, t[0], t[1], t[2]);
  fe_mul(F, t[0], x, z);
  fe_sub(F, p, p, t[0]);
}

// The numerator of x(2P) is (u - av)^2 - 4bv(s + a2 v).
static void double_abscissa(const curve *E, word *p) {
  const field *F = E->F;
  word *z = p + F->words;
  ELEMENTS(F, t, 4);
  fe_sqr(F, t[0], p);
  fe_sqr(F, t[1], z);
  fe_mul(F, t[2], p, z);
  fe_add(F, t[2], t[2], t[2]);
  sum_of_abscissas(E, z, t[0], t[1], t[2]);
  if (E->a2) {
    fe_mul(F, t[3], t[1], E->a2);
    fe_add(F, t[2], t[2], t[3]);
  }
  fe_mul_const(F, t[3], t[1], &E->b);
  fe_mul(F, t[2], t[2], t[3]);
  fe_mul_const(F, t[3], t[1], &E->a);
  fe_sub(F, p, t[0], t[3]);
  fe_sqr(F, p, p);
  fe_combine(F, p, 1, p, -4, t[2]);
}

// A ladder over the public order, whose formulas have no exceptions for points of any order.
static mask is_killed_by_order(const curve *E, const word *point) {
  const field *F = E->F;
  const word *x = X_OF(point);
  _Alignas(16) word rungs[2][2 * F->words];
  fe_copy(F, rungs[0], F->one);
  fe_zero(F, rungs[0] + F->words);
  fe_copy(F, rungs[1], x);
  fe_copy(F, rungs[1] + F->words, F->one);
  for (uint32_t i = E->order_bits; i-- > 0;) {
    word bit = E->order[i / WORD_BITS] >> (i % WORD_BITS) & 1;
    add_abscissas(E, rungs[1 - bit], rungs[bit], x);
    double_abscissa(E, rungs[bit]);
  }
  return fe_is_zero(F, rungs[0] + F->words);
}

static mask is_in_subgroup(const curve *E, const word *point) {
  if (E->cofactor[0] == 1) return MASK_TRUE;
  return E->F->kind == FIELD_BINARY ? subgroup_contains_binary(E, point)
                                    : is_killed_by_order(E, point);
}

mask embedding_to_point(const curve *E, word *point, const uint8_t *payload) {
  E = E->plain->secret;
  uint32_t length = embedding_payload_bytes(E), n = E->F->order_words;
  uint8_t bytes[length + 1];
  word integer[n];
  ELEMENT(E->F, x);
  AFFINE_POINT(E, candidate);
  mask found = 0;
  words_zero(point, AFFINE_WORDS(E));
  for (uint32_t attempt = 0; attempt < TRIES_PER_COFACTOR * E->cofactor[0]; attempt++) {
    bytes[length] = (uint8_t)attempt;
    apply_pad(bytes, payload, length, bytes[length]);
    words_from_bytes(integer, n, bytes, length + 1);
    fe_from_integer(E->F, x, integer);
    mask fits = point_from_x(E, candidate, x, 0);
    fits &= is_in_subgroup(E, candidate);
    words_move_if(point, candidate, AFFINE_WORDS(E), fits & ~found);
    found |= fits;
  }
  return found;
}

mask embedding_from_point(const curve *E, uint8_t *payload, const word *point) {
  uint32_t length = embedding_payload_bytes(E), end = point_encoded_bytes(E, true) - 1;
  uint8_t encoded[end + 1], excess = 0;
  point_encode(E->secret, encoded, point, true);
  NO_UNROLL for (uint32_t i = 1; i < end - length; i++) excess |= encoded[i];
  apply_pad(payload, encoded + end - length, length, encoded[end]);
  return mask_if_zero(excess) & ~point_at_infinity(point);
}
