// Ed25519 on signatures that the input builds from points of any order, and then damages. Single,
// batched and prepared verdicts must be those of the plain definition.
#include "curves.h"
#include "protocol/ed25519.h"

enum { MOST_ITEMS = 24, FEW_ITEMS = 4, TORSION_POINTS = 8 };

static const domain *ed25519_domain(void) {
  static domain D;
  if (!D.E) {
    D.E = named_curve_create("edwards25519");
    D.Fn = prime_field_create(D.E->order, D.E->scalar_words, REDUCTION_FASTEST);
    D.base = base_table_create(D.E, D.E->generator);
    D.mul_add = mul_add_table_create(D.E, D.E->generator);
  }
  return &D;
}

// G's table for prepared keys. It lasts.
static const point_table *generator_comb(const curve *E) {
  static const point_table *comb;
  if (!comb) comb = comb_table_create(E, E->generator);
  return comb;
}

// Most parts stay whole, so that many signatures are valid.
static void damage(uint8_t *bytes, uint32_t length) {
  if (next_byte() >= 200) __builtin_memcpy(bytes, damaged(bytes, length), length);
}

// The eight points of small order, as the multiples of one that has order 8. They last.
static const word *torsion_points(const curve *E) {
  static word *points;
  if (points) return points;
  size_t size = AFFINE_WORDS(E);
  points = arena_words(TORSION_POINTS * size);
  AFFINE_POINT(E, any);
  for (uint8_t y[ED25519_BYTES] = {2};; y[0]++) {
    if (!ed25519_decode_vartime(E, any, y)) continue;
    const word *first = plain_multiple(E, any, E->order, E->scalar_words);
    affine_set_infinity(E, points);
    for (size_t i = 1; i < TORSION_POINTS; i++) {
      point_add_affine(E, points + i * size, points + (i - 1) * size, first);
    }
    if (!point_at_infinity(points + TORSION_POINTS / 2 * size)) return points;
  }
}

// Gives a point of small order an encoding that is not canonical, where it has one: y + p for y = 0
// or 1, or the other sign for x = 0.
static void respell(uint8_t *bytes) {
  static const uint8_t ZEROS[ED25519_BYTES - 2];
  uint8_t *last = &bytes[ED25519_BYTES - 1];
  if (bytes[0] > 1 || !are_same(bytes + 1, ZEROS, sizeof ZEROS) || next_flag()) {
    *last ^= 0x80;
    return;
  }
  bytes[0] += 0xed;
  __builtin_memset(bytes + 1, 0xff, sizeof ZEROS);
  *last |= 0x7f;
}

// Zero is common, since only it leaves a point of small order.
static const word *next_multiplier(const curve *E) {
  return next_byte() >= 192 ? arena_take_zeroed(E->scalar_words * sizeof(word)) : next_scalar(E);
}

// Writes kG plus, if the input names one, a point of small order.
static void write_mixed_point(const domain *D, uint8_t *bytes, const word *k) {
  const curve *E = D->E;
  AFFINE_POINT(E, point);
  affine_set_infinity(E, point);
  if (!words_is_zero(k, E->scalar_words)) subgroup_mul_base(E, point, D->base, k, 1);
  size_t torsion = next_flag() ? next_below(TORSION_POINTS) : 0;
  point_add_affine(E, point, point, torsion_points(E) + torsion * AFFINE_WORDS(E));
  ed25519_encode(E, bytes, point);
  if (next_flag() && words_is_zero(k, E->scalar_words)) respell(bytes);
  damage(bytes, ED25519_BYTES);
}

// s = r + ea, for whatever R and the key have become.
static signed_message next_built_item(const domain *D) {
  uint8_t *signature = arena_take_zeroed(ED25519_SIGNATURE_BYTES), *key = arena_take(ED25519_BYTES);
  const word *r = next_multiplier(D->E), *a = next_multiplier(D->E);
  write_mixed_point(D, signature, r);
  write_mixed_point(D, key, a);
  uint32_t length = next_below(4);
  signed_message item = {signature, key, next_bytes(length), length};
  SCALAR(D->E, s);
  SCALAR(D->E, e);
  ELEMENT(D->Fn, total);
  ELEMENT(D->Fn, term);
  ed25519_zip215_scheme.read_scalars(D, s, e, &item);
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
  if (!R || !A || !ed25519_zip215_scheme.read_scalars(D, s, e, item)) {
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

// A batch of an item whose verdict is known, mixed with one that is valid.
static void check_batch(const signature_scheme *scheme, const domain *D, signed_message item,
                        bool expected) {
  uint32_t count = next_below(next_byte() >= 192 ? MOST_ITEMS : FEW_ITEMS);
  uint32_t pattern = next_below(1 << 16);
  signed_message honest = next_honest_item(D), items[MOST_ITEMS];
  uint8_t verdicts[MOST_ITEMS];
  for (uint32_t i = 0; i < count; i++) items[i] = pattern >> i % 16 & 1 ? item : honest;
  signatures_verify_vartime(scheme, D, verdicts, items, count, NULL);
  for (uint32_t i = 0; i < count; i++) {
    REQUIRE(verdicts[i] == (pattern >> i % 16 & 1 ? expected : true));
  }
}

static void check_prepared(const signature_scheme *scheme, const domain *D, signed_message item,
                           bool expected) {
  bool is_canonical;
  const word *key = decoded(D->E, item.public_key, &is_canonical);
  if (!key) return;
  domain prepared = *D;
  prepared.mul_add = generator_comb(D->E);
  prepared.peer = comb_table_create(D->E, key);
  REQUIRE(verdict_alone(scheme, &prepared, &item) == expected);
}

// Each input takes one way to verify, so that a mutation pays only for the way that it explores.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  enum { BATCH = 1, PREPARED = 2, WAYS = 6 };
  input_start(data, size);
  const domain *D = ed25519_domain();
  torsion_points(D->E);
  generator_comb(D->E);
  void *mark = arena_mark();
  bool strictly = next_flag();
  const signature_scheme *scheme = strictly ? &ed25519_strict_scheme : &ed25519_zip215_scheme;
  uint32_t way = next_below(WAYS);
  signed_message item = next_built_item(D);
  bool expected = is_signed(D, &item, strictly);
  if (way == BATCH) {
    check_batch(scheme, D, item, expected);
  } else if (way == PREPARED) {
    check_prepared(scheme, D, item, expected);
  } else {
    REQUIRE(verdict_alone(scheme, D, &item) == expected);
  }
  arena_release(mark);
  return 0;
}
