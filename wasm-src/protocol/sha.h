// SHA-1, SHA-224, SHA-256, SHA-384 and SHA-512 (FIPS 180-4). A hash is named by its digest's size
// in bytes.
#ifndef FC_PROTOCOL_SHA_H
#define FC_PROTOCOL_SHA_H

#include "base/simd.h"

enum { SHA1_DIGEST_BYTES = 20, SHA_MOST_DIGEST_BYTES = 64, SHA_MOST_BLOCK_BYTES = 128 };

// The chaining value: all that a hash keeps between blocks.
typedef union {
  uint32_t narrow[8];
  uint64_t wide[8];
} sha_chain;

typedef struct {
  sha_chain chain;
  uint8_t block[SHA_MOST_BLOCK_BYTES];
  uint64_t length;
  uint32_t digest_bytes;
} sha;

ALWAYS_INLINE uint32_t sha_block_bytes(uint32_t digest_bytes) {
  return digest_bytes > 32 ? 128 : 64;
}

// digest_bytes is 20, 28, 32, 48 or 64.
void sha_start(sha *hash, uint32_t digest_bytes);

// Starts as if one block, which left `chain`, had been hashed.
void sha_resume(sha *hash, uint32_t digest_bytes, const sha_chain *chain);

void sha_update(sha *hash, const uint8_t *bytes, uint32_t length);

// `digest` needs room for SHA_MOST_DIGEST_BYTES; what follows the digest there has no meaning.
void sha_finish(sha *hash, uint8_t *digest);

#endif
