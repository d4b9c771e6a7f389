#include "protocol/x25519.h"

#include "base/words.h"
#include "point/encoding.h"
#include "protocol/scalars.h"

enum { WORDS = X25519_BYTES / 4, BITS = 255 };

// Little-endian, without the top bit.
static void read_integer(word *integer, const uint8_t *bytes) {
  words_zero(integer, WORDS);
  NO_UNROLL for (int i = 0; i < X25519_BYTES; i++) integer[i / 4] |= (word)bytes[i]
                                                                     << (8 * (i % 4));
  integer[WORDS - 1] &= 0x7fffffff;
}

static void read_scalar(word *k, const uint8_t *bytes) {
  read_integer(k, bytes);
  k[0] &= ~(word)7;
  k[WORDS - 1] |= 0x40000000;
}

static void write_u(const field *F, uint8_t *bytes, const word *u) {
  word integer[WORDS];
  fe_to_canonical(F, integer, u);
  NO_UNROLL for (int i = 0; i < X25519_BYTES; i++) {
    bytes[i] = (uint8_t)(integer[i / 4] >> (8 * (i % 4)));
  }
}

protocol_status x25519_multiply(const curve *E, uint8_t *result, const uint8_t *secret_key,
                                const uint8_t *u) {
  const field *F = E->F->plain->secret;
  word k[WORDS], integer[WORDS], reduced[WORDS];
  ELEMENTS(F, t, 2);
  read_scalar(k, secret_key);
  read_integer(integer, u);
  word borrow = words_sub(reduced, integer, F->p, WORDS);
  words_move_if(reduced, integer, WORDS, mask_from_bit(borrow));
  fe_from_canonical(F, t[0], reduced);
  montgomery_mul_u(E, t[1], t[0], k, BITS);
  write_u(F, result, t[1]);
  return reveal(fe_is_zero(F, t[1])) ? PROTOCOL_AT_INFINITY : PROTOCOL_OK;
}

// The scalar is 8j with 0 < j < 2^252 < order, so it is not 0 modulo the order.
void x25519_multiply_base(const curve *E, const point_table *base, uint8_t *result,
                          const uint8_t *secret_key) {
  word k[WORDS];
  AFFINE_POINT(E, product);
  ELEMENTS(E->F, uv, 2);
  read_scalar(k, secret_key);
  scalar_reduce(k, k, WORDS, E->order, WORDS);
  subgroup_mul_base(E, product, base, k, 1);
  point_to_xy(E->secret, uv[0], uv[1], product);
  write_u(E->F->plain->secret, result, uv[0]);
}
