// The HMAC_DRBG of RFC 6979, over SHA-2.
#ifndef FC_PROTOCOL_NONCE_H
#define FC_PROTOCOL_NONCE_H

#include "protocol/sha.h"

// An HMAC key, as the chaining values after its two padded blocks.
typedef struct {
  sha_chain inner, outer;
} hmac_key;

typedef struct {
  hmac_key key;
  uint8_t value[SHA_MOST_DIGEST_BYTES];
  uint32_t digest_bytes;
  bool has_drawn;
} nonce_generator;

// Steps b to g of section 3.2. The seed is the secret key, the reduced digest and any extra
// entropy.
void nonce_start(nonce_generator *generator, uint32_t digest_bytes, const uint8_t *seed,
                 uint32_t seed_bytes);

// Step h: the first `length` bytes of the next candidate T.
void nonce_draw(nonce_generator *generator, uint8_t *candidate, uint32_t length);

#endif
