// X25519 and Ed25519. The contracts are in protocol/.
#include "base/arena.h"
#include "protocol/ed25519.h"
#include "protocol/x25519.h"
#include "wasm/export.h"

EXPORT(protocol_status, x25519_multiply)
(const curve *E, uint8_t *result, const uint8_t *scalar, const uint8_t *u) {
  return x25519_multiply(E, result, scalar, u);
}

EXPORT(void, x25519_multiply_base)
(const curve *E, const point_table *base, uint8_t *result, const uint8_t *scalar) {
  x25519_multiply_base(E, base, result, scalar);
}

EXPORT(void, ed25519_encode)(const curve *E, uint8_t *bytes, const word *point) {
  ed25519_encode(E, bytes, point);
}

// The point that the bytes name, in new arena memory, or NULL.
EXPORT(word *, ed25519_decode)(const curve *E, const uint8_t *bytes) {
  word *point = arena_words(AFFINE_WORDS(E));
  return ed25519_decode_vartime(E, point, bytes) ? point : NULL;
}

EXPORT(bool, ed25519_is_canonical)(const curve *E, const uint8_t *bytes) {
  return ed25519_is_canonical_vartime(E, bytes);
}

// The X25519 key of a point other than the neutral one.
EXPORT(void, ed25519_to_montgomery)(const curve *E, uint8_t *u, const word *point) {
  curve25519_write_u_of(E->F, u, Y_OF(point), E->F->one);
}

EXPORT(void, ed25519_expand)(uint8_t *expanded, const uint8_t *secret_key) {
  ed25519_expand(expanded, secret_key);
}

EXPORT(void, ed25519_public_key)(const domain *D, uint8_t *public_key, const uint8_t *secret_key) {
  ed25519_public_key(D, public_key, secret_key);
}

EXPORT(void, ed25519_sign)
(const domain *D, uint8_t *signature, const uint8_t *message, uint32_t length,
 const uint8_t *secret_key) {
  ed25519_sign(D, signature, (byte_string){message, length}, secret_key);
}

EXPORT(void, ed25519_verify)
(const domain *D, uint8_t *verdicts, const signed_message *items, uint32_t count,
 const uint8_t *entropy, bool zip215) {
  const signature_scheme *scheme = zip215 ? &ed25519_zip215_scheme : &ed25519_strict_scheme;
  signatures_verify_vartime(scheme, D, verdicts, items, count, entropy);
}
