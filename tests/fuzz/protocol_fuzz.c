// The protocols on bytes: valid messages that the input damages, judged by the plain definitions.
#include "curves.h"
#include "protocol/agreement.h"
#include "protocol/ecdsa.h"
#include "protocol/elgamal.h"
#include "protocol/embedding.h"
#include "protocol/x25519.h"

// In either form, damaged, and now and then cut short.
static byte_string damaged_point(const curve *E, const word *point) {
  bool compressed = next_flag();
  uint32_t length = point_encoded_bytes(E, compressed);
  uint8_t *bytes = arena_take(length);
  point_encode(E, bytes, point, compressed);
  bytes = damaged(bytes, length);
  if (next_byte() > 240) length = next_below(length);
  return (byte_string){arena_copy(bytes, length), length};
}

typedef struct {
  word *scalar, *point;
  uint8_t *secret_key;
  byte_string public_key;
} key_pair;

static key_pair next_keys(const domain *D) {
  const curve *E = D->E;
  uint32_t size = domain_scalar_bytes(D), length = point_encoded_bytes(E, false);
  uint8_t *public_key = arena_take(length);
  key_pair keys = {
      next_scalar(E), arena_words(AFFINE_WORDS(E)), arena_take(size), {public_key, length}};
  if (words_is_zero(keys.scalar, E->scalar_words)) keys.scalar[0] = 1;
  words_to_bytes(keys.secret_key, size, keys.scalar, E->scalar_words);
  REQUIRE(public_keys_derive(D, public_key, keys.secret_key, 1, false) == PROTOCOL_OK);
  REQUIRE(point_decode_vartime(E, keys.point, public_key, length) == POINT_VALID);
  return keys;
}

// The point of a valid public key, or NULL. Whatever decodes must encode to the same bytes.
static const word *decoded_key(const curve *E, byte_string key) {
  word *point = arena_words(AFFINE_WORDS(E));
  if (point_decode_vartime(E, point, key.bytes, key.length) != POINT_VALID) return NULL;
  uint8_t *again = arena_take(key.length);
  point_encode(E, again, point, key.length == point_encoded_bytes(E, true));
  REQUIRE(point_is_on_curve(E, point) && are_same(again, key.bytes, key.length));
  return !point_at_infinity(point) && is_in_subgroup(E, point) ? point : NULL;
}

static void check_decoding(const domain *D) {
  uint32_t length = next_flag() ? point_encoded_bytes(D->E, true) : next_byte();
  byte_string key = next_flag() ? damaged_point(D->E, D->E->generator)
                                : (byte_string){next_bytes(length), length};
  AFFINE_POINT(D->E, point);
  bool is_valid = domain_read_point_vartime(D, point, key) == PROTOCOL_OK;
  REQUIRE(is_valid == (decoded_key(D->E, key) != NULL));
}

static word *quotient(const domain *D, const word *numerator, const word *denominator) {
  ELEMENTS(D->Fn, t, 2);
  domain_to_element(D, t[0], numerator);
  domain_to_element(D, t[1], denominator);
  fe_inv(D->Fn, t[1], t[1]);
  fe_mul(D->Fn, t[0], t[0], t[1]);
  word *k = arena_words(D->E->scalar_words);
  domain_to_scalar(D, k, t[0]);
  return k;
}

static bool is_signed(const domain *D, const uint8_t *signature, const word *digest,
                      byte_string key) {
  const curve *E = D->E;
  const word *point = decoded_key(E, key);
  SCALAR(E, r);
  SCALAR(E, s);
  if (!point || !domain_read_scalar(D, r, signature + 1)) return false;
  if (!domain_read_scalar(D, s, signature + 1 + domain_scalar_bytes(D))) return false;
  const word *sum = plain_sum(E, quotient(D, digest, s), E->generator, quotient(D, r, s), point);
  if (point_at_infinity(sum)) return false;
  domain_reduce_x_vartime(D, s, sum);
  return are_same(r, s, sizeof r);
}

// A good signature and a damaged one in one batch, and the damaged one alone.
static void check_signatures(const domain *D) {
  static const uint32_t HASHES[] = {28, 32, 48, 64};
  const curve *E = D->E;
  key_pair keys = next_keys(D);
  uint32_t n = E->scalar_words, length = ecdsa_signature_bytes(D), hash_bytes = next_below(80);
  word *digests = arena_words(2 * (size_t)n);
  ecdsa_reduce_digest(D, digests, (byte_string){next_bytes(hash_bytes), hash_bytes});
  words_copy(digests + n, next_flag() ? next_scalar(E) : digests, n);
  ecdsa_nonce_source source = {.digest_bytes = HASHES[next_below(4)]};
  source.entropy_bytes = next_flag() ? next_byte() : 0;
  source.entropy = next_bytes(source.entropy_bytes);
  uint8_t *signatures = arena_take(2 * (size_t)length), *other = signatures + length, verdicts[3];
  uint32_t flags = next_below(4);
  REQUIRE(ecdsa_sign(D, signatures, digests, 1, keys.secret_key, flags, &source) == PROTOCOL_OK);
  __builtin_memcpy(other, damaged(signatures, length), length);
  byte_string public_keys[] = {keys.public_key, damaged_point(E, keys.point)};
  ecdsa_verify_vartime(D, verdicts, signatures, digests, public_keys, 2, 0);
  ecdsa_verify_vartime(D, verdicts + 2, other, digests + n, public_keys + 1, 1, 0);
  REQUIRE(verdicts[0] == 1 && verdicts[1] == verdicts[2]);
  REQUIRE(verdicts[1] == is_signed(D, other, digests + n, public_keys[1]));

  uint8_t *signer = arena_take(keys.public_key.length);
  if (ecdsa_recover_vartime(D, signer, other, digests + n, false) != PROTOCOL_OK) return;
  REQUIRE(is_signed(D, other, digests + n, (byte_string){signer, keys.public_key.length}));
}

static void check_ecdh(const domain *D) {
  const curve *E = D->E;
  key_pair own = next_keys(D);
  byte_string peer = damaged_point(E, next_keys(D).point);
  bool compressed = next_flag(), with_cofactor = next_flag();
  uint32_t length = point_encoded_bytes(E, compressed);
  uint8_t *shared = arena_take(length), *expected = arena_take(length);
  protocol_status status = ecdh_agree(D, shared, compressed, own.secret_key, peer, with_cofactor);
  const word *point = decoded_key(E, peer);
  REQUIRE((status == PROTOCOL_OK) == (point != NULL));
  if (!point) return;
  if (with_cofactor) point = plain_multiple(E, point, E->cofactor, E->cofactor_words);
  point_encode(E, expected, plain_multiple(E, point, own.scalar, E->scalar_words), compressed);
  REQUIRE(are_same(shared, expected, length));
}

static void check_mqv(const domain *D) {
  key_pair keys[4];
  for (uint32_t i = 0; i < COUNT_OF(keys); i++) keys[i] = next_keys(D);
  uint32_t length = keys[0].public_key.length;
  uint8_t *first = arena_take(length), *second = arena_take(length);
  protocol_status status = mqv_agree(D, first, keys[0].secret_key, keys[1].secret_key,
                                     keys[2].public_key, keys[3].public_key);
  REQUIRE(status == mqv_agree(D, second, keys[2].secret_key, keys[3].secret_key, keys[0].public_key,
                              keys[1].public_key));
  REQUIRE(status == PROTOCOL_OK ? are_same(first, second, length) : status == PROTOCOL_AT_INFINITY);
  byte_string peer = damaged_point(D->E, keys[3].point);
  status = mqv_agree(D, first, keys[0].secret_key, keys[1].secret_key, keys[2].public_key, peer);
  REQUIRE(status != PROTOCOL_OK || decoded_key(D->E, peer));
}

static void check_elgamal(const domain *D) {
  const curve *E = D->E;
  if (words_bit_length_vartime(E->cofactor, E->cofactor_words) > 3 || E->cofactor[0] > 4) return;
  key_pair keys = next_keys(D);
  uint32_t size = embedding_payload_bytes(E), length = 2 * point_encoded_bytes(E, true);
  uint8_t *ciphertext = arena_take(length), *decrypted = arena_take(size);
  byte_string seed = {damaged(keys.public_key.bytes, length / 2), length / 2};
  const uint8_t *payload = damaged(keys.public_key.bytes, size);
  protocol_status status = elgamal_encrypt(D, ciphertext, payload, keys.public_key, seed);
  if (status == PROTOCOL_NO_NONCE) return;
  REQUIRE(status == PROTOCOL_OK);
  const uint8_t *received = damaged(ciphertext, length);
  status = elgamal_decrypt(D, decrypted, received, keys.secret_key);
  if (!are_same(received, ciphertext, length)) return;
  REQUIRE(status == PROTOCOL_OK && are_same(decrypted, payload, size));
}

// Two multiplications commute, for any u of the curve or its twist.
static void check_x25519(const curve *E) {
  word values[3][X25519_BYTES / sizeof(word)];
  for (uint32_t i = 0; i < 3; i++) next_integer(values[i], COUNT_OF(values[i]));
  uint8_t results[2][X25519_BYTES];
  for (uint32_t i = 0; i < 2; i++) {
    x25519_multiply(E, results[i], (uint8_t *)values[i], (uint8_t *)values[2]);
    x25519_multiply(E, results[i], (uint8_t *)values[1 - i], results[i]);
  }
  REQUIRE(are_same(results[0], results[1], X25519_BYTES));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static void (*const CHECKS[])(const domain *) = {check_decoding, check_signatures, check_ecdh,
                                                   check_mqv, check_elgamal};
  input_start(data, size);
  uint32_t kind = next_below(COUNT_OF(CHECKS));
  const domain *D = next_domain(CHECKS[kind] != check_decoding);
  void *mark = arena_mark();
  if (D->E->montgomery && D->E->F->bits == 255 && next_flag()) {
    check_x25519(D->E);
  } else if (!curve_is_edwards(D->E) || CHECKS[kind] != check_signatures) {
    CHECKS[kind](D);
  }
  arena_release(mark);
  return 0;
}
