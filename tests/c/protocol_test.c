// The protocols agree with themselves on every named curve, in each native build. Blocks are no
// larger than the contracts ask, so that the sanitizers see any access past them.
#include <string.h>

#include "base/words.h"
#include "check.h"
#include "field/prime/prime.h"
#include "native/named.h"
#include "protocol/agreement.h"
#include "protocol/ecdsa.h"
#include "protocol/elgamal.h"
#include "protocol/embedding.h"
#include "protocol/nonce.h"

enum { COUNT = 2, SEED_BYTES = 128, MOST_EMBEDDING_BITS = 165 };

static const char *name;

static byte_string fill_randomly(uint8_t *bytes, uint32_t length) {
  for (uint32_t i = 0; i < length; i++) bytes[i] = (uint8_t)random_word();
  return (byte_string){bytes, length};
}

// RFC 6979, A.2.5: the first bytes of k for the message "sample", with SHA-256.
static void check_nonce(void) {
  static const word KEY[] = {0x120f6721, 0x7b8a622b, 0x36e89b12, 0x4e50c3db,
                             0x67b1d693, 0x6b5c2157, 0x45ba7516, 0xc9afa9d8};
  uint8_t seed[32 + SHA_MOST_DIGEST_BYTES], k[8];
  words_to_bytes(seed, 32, KEY, COUNT_OF(KEY));
  sha hash;
  sha_start(&hash, 32);
  sha_update(&hash, (const uint8_t *)"sample", 6);
  sha_finish(&hash, seed + 32);
  nonce_generator generator;
  nonce_start(&generator, 32, seed, 64);
  nonce_draw(&generator, k, sizeof k);
  EXPECT(memcmp(k, "\xa6\xe3\xc5\x7d\xd0\x1a\xbe\x90", sizeof k) == 0, "the nonce differs");
}

static void check_signatures(const domain *D, const uint8_t *secret_key, const byte_string *keys) {
  uint32_t length = ecdsa_signature_bytes(D), n = D->E->scalar_words;
  uint8_t signatures[COUNT * length], hash[SEED_BYTES], verdicts[COUNT], recovered[keys[0].length];
  word digests[COUNT * n];
  for (uint32_t i = 0; i < COUNT; i++)
    ecdsa_reduce_digest(D, digests + i * n, fill_randomly(hash, sizeof hash));
  ecdsa_nonce_source source = {48, hash, 8, 8};
  EXPECT(!ecdsa_sign(D, signatures, digests, COUNT, secret_key, ECDSA_LOW_S | ECDSA_RECOVERABLE,
                     &source),
         "%s", name);
  for (uint32_t count = 1; count <= COUNT; count++) {
    ecdsa_verify_vartime(D, verdicts, signatures, digests, keys, count, ECDSA_LOW_S);
    EXPECT(verdicts[0] == 1, "%s refuses its signature", name);
  }
  EXPECT(verdicts[1] == 0, "%s accepts another key", name);
  if (D->E->F->bits > D->E->order_bits) return;
  EXPECT(!ecdsa_recover_vartime(D, recovered, signatures, digests, true) &&
             memcmp(recovered, keys[0].bytes, sizeof recovered) == 0,
         "%s recovers another key", name);
}

static void check_agreement(const domain *D, const uint8_t *a, const uint8_t *b,
                            const byte_string *keys) {
  uint8_t shared[2][point_encoded_bytes(D->E, false)];
  EXPECT(!ecdh_agree(D, shared[0], false, a, keys[1], true) &&
             !ecdh_agree(D, shared[1], false, b, keys[0], true) &&
             memcmp(shared[0], shared[1], sizeof shared[0]) == 0,
         "ECDH on %s", name);
  EXPECT(!mqv_agree(D, shared[0], a, b, keys[1], keys[1]) &&
             !mqv_agree(D, shared[1], b, b, keys[0], keys[1]) &&
             memcmp(shared[0], shared[1], sizeof shared[0]) == 0,
         "MQV on %s", name);
}

static void check_elgamal(const domain *D, const uint8_t *secret_key, byte_string key) {
  uint32_t length = embedding_payload_bytes(D->E);
  uint8_t payload[length], decrypted[length], ciphertext[2 * key.length], seed[SEED_BYTES];
  fill_randomly(payload, length);
  EXPECT(!elgamal_encrypt(D, ciphertext, payload, key, fill_randomly(seed, sizeof seed)) &&
             !elgamal_decrypt(D, decrypted, ciphertext, secret_key) &&
             memcmp(payload, decrypted, length) == 0,
         "ElGamal on %s", name);
}

static void check_curve(void) {
  const curve *E = named_curve_create(name);
  const field *Fn = prime_field_create(E->order, E->scalar_words, REDUCTION_FASTEST);
  domain D = {E, Fn, base_table_create(E, E->generator), mul_add_table_create(E, E->generator),
              NULL};
  uint32_t length = point_encoded_bytes(E, true);
  uint8_t secret_keys[COUNT][domain_scalar_bytes(&D)], public_keys[COUNT][length], seed[SEED_BYTES];
  for (uint32_t i = 0; i < COUNT; i++)
    secret_key_from_seed(&D, secret_keys[i], fill_randomly(seed, sizeof seed));
  EXPECT(!public_keys_derive(&D, public_keys[0], secret_keys[0], COUNT, true), "%s", name);
  byte_string keys[] = {{public_keys[0], length}, {public_keys[1], length}};
  if (!curve_is_edwards(E)) check_signatures(&D, secret_keys[0], keys);
  check_agreement(&D, secret_keys[0], secret_keys[1], keys);
  bool has_small_cofactor =
      words_bit_length_vartime(E->cofactor, E->cofactor_words) <= 3 && E->cofactor[0] <= 4;
  if (has_small_cofactor && E->F->bits <= MOST_EMBEDDING_BITS)
    check_elgamal(&D, secret_keys[0], keys[0]);
}

int main(void) {
  checks_start();
  check_nonce();
  for (size_t i = 0; named_curve_name(i); i++) {
    name = named_curve_name(i);
    check_curve();
  }
  return checks_finish();
}
