// Classical ElGamal, which needs a prime field.
#include "protocol/classical_elgamal.h"
#include "wasm/export.h"

// The exponent replaces the start of the seed.
EXPORT(void, classical_exponent_from_seed)(const field *F, uint8_t *seed, uint32_t length) {
  classical_exponent_from_seed(F, seed, seed, length);
}

EXPORT(protocol_status, classical_public_key)
(const field *F, uint8_t *public_key, const uint8_t *secret_key) {
  return classical_public_key(F, public_key, secret_key);
}

EXPORT(protocol_status, classical_encrypt)
(const field *F, uint8_t *ciphertext, const uint8_t *payload, const uint8_t *public_key,
 const uint8_t *nonce) {
  return classical_encrypt(F, ciphertext, payload, public_key, nonce);
}

EXPORT(protocol_status, classical_decrypt)
(const field *F, uint8_t *payload, const uint8_t *ciphertext, const uint8_t *secret_key) {
  return classical_decrypt(F, payload, ciphertext, secret_key);
}
