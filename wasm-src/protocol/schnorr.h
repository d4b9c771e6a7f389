// Schnorr signatures on secp256k1, as BIP 340 defines them.
//
// A public key is the x of a point with even y, in 32 bytes. A signature is the x of another such
// point, R, and then the scalar s. Messages have any length.
#ifndef FC_PROTOCOL_SCHNORR_H
#define FC_PROTOCOL_SCHNORR_H

#include "protocol/signature_batch.h"

enum { SCHNORR_BYTES = 32, SCHNORR_SIGNATURE_BYTES = 64 };

// `auxiliary` has SCHNORR_BYTES bytes, which should be random but may be anything. The signature
// must not overlap the message, and is written only on success. Uses `base`.
protocol_status schnorr_sign(const domain *D, uint8_t *signature, byte_string message,
                             const uint8_t *secret_key, const uint8_t *auxiliary);

// For signatures_verify_vartime.
extern const signature_scheme schnorr_scheme;

#endif
