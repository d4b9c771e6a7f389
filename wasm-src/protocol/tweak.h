// Keys shifted by a scalar, the tweak, as BIP 32 and Taproot derive one key from another.
//
// A tweak is written like a secret key and is as secret, but it may also be zero. For one that is
// not below the order, the status is PROTOCOL_BAD_SECRET_KEY. Results are written only on success.
#ifndef FC_PROTOCOL_TWEAK_H
#define FC_PROTOCOL_TWEAK_H

#include "protocol/domain.h"

// result = key + tweak, or key - tweak, modulo the order. PROTOCOL_AT_INFINITY if that is zero.
protocol_status secret_key_tweak(const domain *D, uint8_t *result, const uint8_t *secret_key,
                                 const uint8_t *tweak, bool subtracts);

// result = order - key.
protocol_status secret_key_negate(const domain *D, uint8_t *result, const uint8_t *secret_key);

// result = key + tweak G, encoded. PROTOCOL_AT_INFINITY if that is the sum. Uses `base`.
protocol_status public_key_tweak(const domain *D, uint8_t *result, bool compressed,
                                 byte_string public_key, const uint8_t *tweak);

#endif
