// MQV and ElGamal. A call starts with protocol_domain; the contracts are in protocol/.
#include "protocol/agreement.h"
#include "protocol/elgamal.h"
#include "wasm/export.h"

EXPORT(protocol_status, mqv_agree)
(const domain *D, uint8_t *shared, const uint8_t *secret_key, const uint8_t *ephemeral_secret_key,
 const byte_string *peer_keys) {
  return mqv_agree(D, shared, secret_key, ephemeral_secret_key, peer_keys[0], peer_keys[1]);
}

EXPORT(protocol_status, elgamal_encrypt_point)
(const domain *D, word *pair, const word *message, const byte_string *key_and_seed) {
  return elgamal_encrypt_point(D, pair, message, key_and_seed[0], key_and_seed[1]);
}

EXPORT(protocol_status, elgamal_decrypt_point)
(const domain *D, word *message, const word *pair, const uint8_t *secret_key) {
  return elgamal_decrypt_point(D, message, pair, secret_key);
}

EXPORT(protocol_status, elgamal_encrypt)
(const domain *D, uint8_t *ciphertext, const uint8_t *payload, const byte_string *key_and_seed) {
  return elgamal_encrypt(D, ciphertext, payload, key_and_seed[0], key_and_seed[1]);
}

EXPORT(protocol_status, elgamal_decrypt)
(const domain *D, uint8_t *payload, const uint8_t *ciphertext, const uint8_t *secret_key) {
  return elgamal_decrypt(D, payload, ciphertext, secret_key);
}
