// Ed25519 on signatures that the input builds from points of any order, and then damages. Single,
// batched and prepared verdicts must be those of the plain definition.
#include "curves.h"
#include "protocol/ed25519.h"

enum { MOST_ITEMS = 24 };

static const domain *ed25519_domain(void) {
  static domain D;
  if (!D.E) {
    D.E = named_curve_create("edwards25519");
    D.Fn = prime_field_create(D.E->order, D.E->scalar_words, REDUCTION_FASTEST);
    D.base = base_table_create(D.E, D.E->generator);
    D.mul_add = comb_table_create(D.E, D.E->generator);
  }
  return &D;
}

// Most parts stay whole, so that many signatures are valid.
static void damage(uint8_t *bytes, uint32_t length) {
  if (next_byte() >= 200) __builtin_memcpy(bytes, damaged(bytes, length), length);
}

// Writes kG plus, if the input names one, a point of small order.
static void write_mixed_point(const domain *D, uint8_t *bytes, const word *k) {
  const curve *E = D->E;
  uint8_t y[ED25519_BYTES] = {next_byte()};
  AFFINE_POINT(E, point);
  AFFINE_POINT(E, torsion);
  AFFINE_POINT(E, multiple);
  point_mul_vartime(E, multiple, E->generator, k, E->scalar_words);
  if (y[0] > 128 && ed25519_decode_vartime(E, point, y)) {
    point_mul_vartime(E, torsion, point, E->order, E->scalar_words);
    point_add_affine(E, multiple, multiple, torsion);
  }
  ed25519_encode(E, bytes, multiple);
  damage(bytes, ED25519_BYTES);
}

// s = r + ea, for whatever R and the key have become.
static signed_message next_built_item(const domain *D) {
  uint8_t *signature = arena_take_zeroed(ED25519_SIGNATURE_BYTES), *key = arena_take(ED25519_BYTES);
  const word *r = next_scalar(D->E), *a = next_scalar(D->E);
  write_mixed_point(D, signature, r);
  write_mixed_point(D, key, a);
  uint32_t length = next_below(4);
  signed_message item = {signature, key, next_bytes(length), length};
  SCALAR(D->E, s);
  SCALAR(D->E, e);
  ELEMENT(D->Fn, total);
  ELEMENT(D->Fn, term);
  ed25519_zip215_scheme.read_scalars(&ed25519_zip215_scheme, D, s, e, &item);
  domain_to_element(D, total, e);
  domain_to_element(D, term, a);
  fe_mul(D->Fn, total, total, term);
  domain_to_element(D, term, r);
  fe_add(D->Fn, total, total, term);
  domain_to_scalar(D, s, total);
  words_to_little_endian(signature + ED25519_BYTES, s, CURVE25519_WORDS);
  damage(signature + ED25519_BYTES, ED25519_BYTES);
  return item;
}

static signed_message next_honest_item(const domain *D) {
  uint8_t *signature = arena_take(ED25519_SIGNATURE_BYTES), *key = arena_take(ED25519_BYTES);
  const uint8_t *secret_key = (const uint8_t *)next_scalar(D->E);
  uint32_t length = next_byte();
  byte_string message = {next_bytes(length), length};
  ed25519_public_key(D, key, secret_key);
  ed25519_sign(D, signature, message, secret_key);
  return (signed_message){signature, key, message.bytes, length};
}

// A point of the curve, or NULL. Just the canonical bytes come back when it is encoded.
static word *decoded(const curve *E, const uint8_t *bytes, bool *is_canonical) {
  word *point = arena_words(AFFINE_WORDS(E));
  uint8_t again[ED25519_BYTES];
  if (!ed25519_decode_vartime(E, point, bytes)) return NULL;
  ed25519_encode(E, again, point);
  *is_canonical = are_same(again, bytes, ED25519_BYTES);
  REQUIRE(point_is_on_curve(E, point) && *is_canonical == ed25519_is_canonical_vartime(E, bytes));
  return point;
}

static bool has_small_order(const curve *E, const word *point) {
  return point_at_infinity(plain_multiple(E, point, E->cofactor, E->cofactor_words));
}

static bool is_signed(const domain *D, const signed_message *item, bool strictly) {
  const curve *E = D->E;
  bool is_canonical[2];
  word *R = decoded(E, item->signature, &is_canonical[0]);
  word *A = decoded(E, item->public_key, &is_canonical[1]);
  SCALAR(E, s);
  SCALAR(E, e);
  if (!R || !A || !ed25519_zip215_scheme.read_scalars(&ed25519_zip215_scheme, D, s, e, item)) {
    return false;
  }
  if (strictly && (!is_canonical[0] || !is_canonical[1] || has_small_order(E, A))) return false;
  point_negate_affine(E, A, A);
  point_negate_affine(E, R, R);
  point_add_affine(E, R, R, plain_sum(E, s, E->generator, e, A));
  return has_small_order(E, R);
}

static bool verdict_alone(const signature_scheme *scheme, const domain *D,
                          const signed_message *item) {
  uint8_t verdict = 0;
  signatures_verify_vartime(scheme, D, &verdict, item, 1, NULL);
  return verdict;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  input_start(data, size);
  const domain *D = ed25519_domain();
  void *mark = arena_mark();
  bool strictly = next_flag(), expected[2] = {true};
  const signature_scheme *scheme = strictly ? &ed25519_strict_scheme : &ed25519_zip215_scheme;
  uint32_t count = next_below(MOST_ITEMS), pattern = next_below(1 << 16);
  signed_message kinds[] = {next_honest_item(D), next_built_item(D)};
  expected[1] = is_signed(D, &kinds[1], strictly);
  for (uint32_t i = 0; i < 2; i++) REQUIRE(verdict_alone(scheme, D, &kinds[i]) == expected[i]);

  signed_message items[MOST_ITEMS];
  uint8_t verdicts[MOST_ITEMS];
  for (uint32_t i = 0; i < count; i++) items[i] = kinds[pattern >> i % 16 & 1];
  signatures_verify_vartime(scheme, D, verdicts, items, count, NULL);
  for (uint32_t i = 0; i < count; i++) REQUIRE(verdicts[i] == expected[pattern >> i % 16 & 1]);

  bool is_canonical;
  const word *key = decoded(D->E, kinds[1].public_key, &is_canonical);
  if (key && count % 4 == 0) {
    domain prepared = *D;
    prepared.peer = comb_table_create(D->E, key);
    REQUIRE(verdict_alone(scheme, &prepared, &kinds[1]) == expected[1]);
  }
  arena_release(mark);
  return 0;
}
