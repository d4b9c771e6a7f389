// ElGamal on a curve: (c1, c2) = (kG, M + kQ), for the public key Q and a nonce k that comes from
// a random seed as secret keys do.
#ifndef FC_PROTOCOL_ELGAMAL_H
#define FC_PROTOCOL_ELGAMAL_H

#include "protocol/domain.h"

// A `pair` is two consecutive affine points of the subgroup, which like `message` may be at
// infinity. Encryption uses `base`.
protocol_status elgamal_encrypt_point(const domain *D, word *pair, const word *message,
                                      byte_string public_key, byte_string seed);
protocol_status elgamal_decrypt_point(const domain *D, word *message, const word *pair,
                                      const uint8_t *secret_key);

// A payload is as in protocol/embedding.h, and a ciphertext is two compressed points. If c2 is at
// infinity, encryption gives PROTOCOL_NO_NONCE and needs another seed.
protocol_status elgamal_encrypt(const domain *D, uint8_t *ciphertext, const uint8_t *payload,
                                byte_string public_key, byte_string seed);
protocol_status elgamal_decrypt(const domain *D, uint8_t *payload, const uint8_t *ciphertext,
                                const uint8_t *secret_key);

#endif
