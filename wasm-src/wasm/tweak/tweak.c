// Tweaks of keys. A call starts with protocol_domain; the contracts are in protocol/.
#include "protocol/tweak.h"
#include "wasm/export.h"

// The result replaces the key, in this function and the next.
EXPORT(protocol_status, secret_key_tweak)
(const domain *D, uint8_t *secret_key, const uint8_t *tweak, bool subtracts) {
  return secret_key_tweak(D, secret_key, secret_key, tweak, subtracts);
}

EXPORT(protocol_status, secret_key_negate)(const domain *D, uint8_t *secret_key) {
  return secret_key_negate(D, secret_key, secret_key);
}

EXPORT(protocol_status, public_key_tweak)
(const domain *D, uint8_t *result, bool compressed, const uint8_t *public_key, uint32_t length,
 const uint8_t *tweak) {
  return public_key_tweak(D, result, compressed, (byte_string){public_key, length}, tweak);
}
