// BIP 340 in batches that the input damages, and tweaks of keys, judged by the plain definitions.
#include "curves.h"
#include "protocol/ecdsa.h"
#include "protocol/schnorr.h"
#include "protocol/sha.h"
#include "protocol/tweak.h"

enum { MOST_ITEMS = 64, MOST_SIGNERS = 16, POINT_BYTES = 1 + SCHNORR_BYTES };

static const domain *secp256k1(void) {
  static domain D;
  if (!D.E) D.E = named_curve_create("secp256k1");
  return with_tables(&D);
}

static uint8_t *as_bytes(const domain *D, const word *k) {
  uint8_t *bytes = arena_take(SCHNORR_BYTES);
  words_to_bytes(bytes, SCHNORR_BYTES, k, D->E->scalar_words);
  return bytes;
}

static const word *lifted(const curve *E, const uint8_t *x) {
  uint8_t encoded[POINT_BYTES] = {2};
  __builtin_memcpy(encoded + 1, x, SCHNORR_BYTES);
  word *point = arena_words(AFFINE_WORDS(E));
  return point_decode_vartime(E, point, encoded, POINT_BYTES) == POINT_VALID ? point : NULL;
}

static const word *challenge(const domain *D, const signed_message *item) {
  static const char TAG[] = "BIP0340/challenge";
  uint8_t digest[SHA_MOST_DIGEST_BYTES];
  sha hash;
  sha_start(&hash, SCHNORR_BYTES);
  sha_update(&hash, (const uint8_t *)TAG, sizeof TAG - 1);
  sha_finish(&hash, digest);
  sha_start(&hash, SCHNORR_BYTES);
  const uint8_t *parts[] = {digest, digest, item->signature, item->public_key};
  for (size_t i = 0; i < COUNT_OF(parts); i++) sha_update(&hash, parts[i], SCHNORR_BYTES);
  sha_update(&hash, item->message, item->message_bytes);
  sha_finish(&hash, digest);
  word *e = arena_words(D->E->scalar_words);
  ecdsa_reduce_digest(D, e, (byte_string){digest, SCHNORR_BYTES});
  return e;
}

// sG = R + eA.
static bool is_signed(const domain *D, const signed_message *item) {
  const curve *E = D->E;
  const word *R = lifted(E, item->signature), *A = lifted(E, item->public_key);
  SCALAR(E, s);
  if (!R || !A || !domain_read_scalar(D, s, item->signature + SCHNORR_BYTES)) return false;
  word *right = plain_multiple(E, A, challenge(D, item), E->scalar_words);
  point_add_affine(E, right, right, R);
  return point_equal(E, plain_multiple(E, E->generator, s, E->scalar_words), right);
}

// Zero is no key, and becomes 1.
static const uint8_t *next_secret_key(const domain *D) {
  word *k = next_scalar(D->E);
  k[0] |= words_is_zero(k, D->E->scalar_words) & 1;
  return as_bytes(D, k);
}

static signed_message next_signed(const domain *D) {
  const uint8_t *secret_key = next_secret_key(D);
  uint32_t length = next_below(4) * 31;
  byte_string message = {next_bytes(length), length};
  uint8_t *signature = arena_take(SCHNORR_SIGNATURE_BYTES), *point = arena_take(POINT_BYTES);
  REQUIRE(public_keys_derive(D, point, secret_key, 1, true) == PROTOCOL_OK);
  REQUIRE(schnorr_sign(D, signature, message, secret_key, point) == PROTOCOL_OK);
  return (signed_message){signature, point + 1, message.bytes, length};
}

// The items repeat a few signed messages, which makes equal points meet in the sum.
static void check_batch(const domain *D) {
  uint32_t count = next_below(MOST_ITEMS + 1), signers = 1 + next_below(MOST_SIGNERS);
  uint8_t damage = next_byte() / 2, verdicts[MOST_ITEMS];
  signed_message items[MOST_ITEMS], originals[MOST_SIGNERS];
  bool expected[MOST_ITEMS];
  for (uint32_t i = 0; i < min_u32(signers, count); i++) originals[i] = next_signed(D);
  for (uint32_t i = 0; i < count; i++) {
    signed_message *item = &items[i];
    *item = originals[i % signers];
    expected[i] = true;
    if (i > 0 && next_byte() <= UINT8_MAX - damage) continue;
    item->signature = damaged(item->signature, SCHNORR_SIGNATURE_BYTES);
    if (next_flag()) item->public_key = damaged(item->public_key, SCHNORR_BYTES);
    expected[i] = is_signed(D, item);
  }
  const uint8_t *entropy = next_flag() ? next_bytes(BATCH_ENTROPY_BYTES) : NULL;
  signatures_verify_vartime(&schnorr_scheme, D, verdicts, items, count, entropy);
  for (uint32_t i = 0; i < count; i++) REQUIRE(verdicts[i] == expected[i]);
}

// Tweaking commutes with taking the public key, and subtracting undoes adding.
static void check_tweaks(const domain *D) {
  const uint8_t *key = next_secret_key(D);
  const uint8_t *tweak = damaged(as_bytes(D, next_scalar(D->E)), SCHNORR_BYTES);
  uint8_t sum[SCHNORR_BYTES], point[POINT_BYTES], moved[POINT_BYTES];
  REQUIRE(public_keys_derive(D, point, key, 1, true) == PROTOCOL_OK);
  protocol_status status = secret_key_tweak(D, sum, key, tweak, false);
  REQUIRE(status == public_key_tweak(D, moved, true, (byte_string){point, POINT_BYTES}, tweak));
  if (status == PROTOCOL_AT_INFINITY) {
    REQUIRE(secret_key_negate(D, sum, key) == PROTOCOL_OK && are_same(sum, tweak, sizeof sum));
  }
  if (status != PROTOCOL_OK) return;
  REQUIRE(public_keys_derive(D, point, sum, 1, true) == PROTOCOL_OK);
  REQUIRE(are_same(point, moved, POINT_BYTES));
  REQUIRE(secret_key_tweak(D, sum, sum, tweak, true) == PROTOCOL_OK);
  REQUIRE(are_same(sum, key, sizeof sum));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  input_start(data, size);
  const domain *D = secp256k1();
  void *mark = arena_mark();
  (next_flag() ? check_batch : check_tweaks)(D);
  arena_release(mark);
  return 0;
}
