// BIP 340. A call starts with protocol_domain; the contracts are in protocol/.
#include "protocol/schnorr.h"
#include "protocol/sha.h"
#include "wasm/export.h"

EXPORT(protocol_status, schnorr_sign)
(const domain *D, uint8_t *signature, const uint8_t *message, uint32_t length,
 const uint8_t *secret_key, const uint8_t *auxiliary) {
  return schnorr_sign(D, signature, (byte_string){message, length}, secret_key, auxiliary);
}

EXPORT(void, schnorr_verify)
(const domain *D, uint8_t *verdicts, const signed_message *items, uint32_t count,
 const uint8_t *entropy) {
  signatures_verify_vartime(&schnorr_scheme, D, verdicts, items, count, entropy);
}
