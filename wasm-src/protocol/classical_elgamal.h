// ElGamal among the squares modulo a safe prime p = 2q + 1 with p = 7 mod 8, which 2 generates.
//
// Every value is big-endian, in field_bytes(F) bytes, and a ciphertext is two values. A secret key
// lies in [1, q). A payload m lies in [1, q], and travels as whichever of m and -m is a square.
#ifndef FC_PROTOCOL_CLASSICAL_ELGAMAL_H
#define FC_PROTOCOL_CLASSICAL_ELGAMAL_H

#include "field/field.h"
#include "protocol/status.h"

// An exponent in [1, q), for a secret key or a nonce, as scalar_from_seed makes it.
void classical_exponent_from_seed(const field *F, uint8_t *exponent, const uint8_t *seed,
                                  uint32_t seed_bytes);

protocol_status classical_public_key(const field *F, uint8_t *public_key,
                                     const uint8_t *secret_key);

protocol_status classical_encrypt(const field *F, uint8_t *ciphertext, const uint8_t *payload,
                                  const uint8_t *public_key, const uint8_t *nonce);

protocol_status classical_decrypt(const field *F, uint8_t *payload, const uint8_t *ciphertext,
                                  const uint8_t *secret_key);

#endif
