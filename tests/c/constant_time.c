// Runs every protocol under Valgrind with its secrets marked undefined, so that a branch or an
// address that depends on one is an error. `npm run test:constant-time` builds and runs it.
//
//   constant_time [curve ...]   the protocols, on these curves or on a sample of every kernel
//   constant_time --controls    variable-time code, all of which must be flagged
#include <string.h>
#include <valgrind/memcheck.h>

#include "base/words.h"
#include "check.h"
#include "field/binary/binary.h"
#include "field/extension/extension.h"
#include "field/extension/kernel.h"
#include "field/prime/kernel.h"
#include "multiply/steps.h"
#include "native/named.h"
#include "primes.h"
#include "protocol/agreement.h"
#include "protocol/classical_elgamal.h"
#include "protocol/ecdsa.h"
#include "protocol/ed25519.h"
#include "protocol/elgamal.h"
#include "protocol/schnorr.h"
#include "protocol/sha.h"
#include "protocol/tweak.h"
#include "protocol/x25519.h"

static const char *const SAMPLE[] = {
    // Prime fields: each special modulus, general Montgomery kernels, and a cofactor.
    "P-192", "P-224", "P-256", "P-384", "P-521", "secp256k1", "curve25519", "edwards25519",
    "secp160r1", "secp112r2", "brainpoolP256r1", "brainpoolP512r1",
    // Extensions, from vector kernels to wide coefficients.
    "limhwang-p13", "limhwang-p12", "limhwang-p11", "limhwang-p10", "limhwang-p7", "limhwang-p6",
    "limhwang-p5", "limhwang-p3", "limhwang-p2", "hoshino-p5", "smart-e2", "FourQ",
    // Binary fields: polynomial bases of odd and even degree, and a normal basis.
    "sect163k1", "sect233r1", "sect283k1", "sect571r1", "limhwang-b162", "c2onb191v4"};

enum { ROOM = 1024, BATCH = 3, LARGE_BATCH = 70 };

static const char *subject;

static uint8_t *random_bytes(uint32_t length) {
  uint8_t *bytes = arena_take(length);
  for (uint32_t i = 0; i < length; i++) bytes[i] = (uint8_t)random_word();
  return bytes;
}

static void *classify(void *bytes, size_t length) {
  VALGRIND_MAKE_MEM_UNDEFINED(bytes, length);
  return bytes;
}

static uint8_t *secret_bytes(uint32_t length) { return classify(random_bytes(length), length); }

// Judges what ran since the last verdict. The result must carry the secret's mark, or else the
// check would say nothing. It is public from here on.
static void judge(const char *operation, protocol_status status, void *result, uint32_t length) {
  static unsigned errors_before;
  unsigned errors = VALGRIND_COUNT_ERRORS;
  EXPECT(errors == errors_before, "%s on %s depends on a secret", operation, subject);
  EXPECT(status == PROTOCOL_OK, "%s on %s gave the status %d", operation, subject, status);
  errors_before = errors;
  if (!result) return;
  word marks[ROOM] = {0};
  bool is_marked = VALGRIND_GET_VBITS(result, marks, length) == 1 && !words_is_zero(marks, ROOM);
  EXPECT(is_marked, "no secret reached the result of %s on %s", operation, subject);
  DECLASSIFY(result, length);
}

static domain create_domain(const char *name) {
  subject = name;
  const curve *E = named_curve_create(name);
  if (!E) {
    printf("unknown curve %s\n", name);
    exit(EXIT_FAILURE);
  }
  const field *Fn = prime_field_create(E->order, E->scalar_words, REDUCTION_FASTEST);
  return (domain){E, Fn, base_table_create(E, E->generator), NULL, NULL};
}

static byte_string secret_seed(const domain *D) {
  uint32_t length = 2 * domain_scalar_bytes(D);
  return (byte_string){secret_bytes(length), length};
}

typedef struct {
  const uint8_t *secret_key;
  byte_string public_key;
} key_pair;

// Returns the first pair of `count`.
static key_pair check_keys(const domain *D, uint32_t count, bool compressed) {
  uint32_t size = domain_scalar_bytes(D), length = point_encoded_bytes(D->E, compressed);
  uint8_t *secret_keys = arena_take(count * size), *public_keys = arena_take(count * length);
  for (uint32_t i = 0; i < count; i++)
    secret_key_from_seed(D, secret_keys + i * size, secret_seed(D));
  judge("key generation", public_keys_derive(D, public_keys, secret_keys, count, compressed),
        public_keys, length);
  return (key_pair){secret_keys, {public_keys, length}};
}

static void check_signing(const domain *D, key_pair keys, uint32_t count, uint32_t digest_bytes) {
  uint32_t n = D->E->scalar_words, length = ecdsa_signature_bytes(D);
  uint32_t flags = ECDSA_LOW_S | ECDSA_RECOVERABLE;
  uint8_t *signatures = arena_take(count * length), digest[SHA_MOST_DIGEST_BYTES];
  word *digests = arena_words(count * n);
  for (uint32_t i = 0; i < count; i++) {
    sha hash;
    sha_start(&hash, digest_bytes);
    sha_update(&hash, secret_bytes(200), 200);
    sha_finish(&hash, digest);
    ecdsa_reduce_digest(D, digests + i * n, (byte_string){digest, digest_bytes});
  }
  ecdsa_nonce_source source = {digest_bytes, secret_bytes(count * 16), 16, 16};
  judge("signing", ecdsa_sign(D, signatures, digests, count, keys.secret_key, flags, &source),
        signatures, length);

  protocol_status status;
  do {
    status =
        ecdsa_sign_with_nonce(D, signatures, digests, keys.secret_key, flags, secret_bytes(length));
  } while (status == PROTOCOL_NO_NONCE);
  judge("signing with a given nonce", status, signatures, length);
}

static void check_agreement(const domain *D, key_pair own, key_pair peer) {
  uint8_t shared[ROOM];
  uint32_t length = point_encoded_bytes(D->E, true);
  judge("ECDH", ecdh_agree(D, shared, true, own.secret_key, peer.public_key, false), shared,
        length);
  judge("cofactor ECDH", ecdh_agree(D, shared, false, own.secret_key, peer.public_key, true),
        shared, length);
  domain with_table = *D;
  with_table.peer = D->base; // the peer's key is the generator
  judge("ECDH under a prepared key",
        ecdh_agree(&with_table, shared, true, own.secret_key, (byte_string){0}, false), shared,
        length);
  judge("MQV",
        mqv_agree(D, shared, own.secret_key, peer.secret_key, peer.public_key, own.public_key),
        shared, length);
}

// Ciphertexts are declassified where they are made, so the mark is sought after decryption.
static void check_elgamal(const domain *D, key_pair keys) {
  const curve *E = D->E;
  uint32_t point_bytes = AFFINE_WORDS(E) * sizeof(word);
  word *point = classify(arena_copy(E->generator, point_bytes), point_bytes);
  word *pair = arena_take(2 * (size_t)point_bytes);
  judge("encrypting a point",
        elgamal_encrypt_point(D, pair, point, keys.public_key, secret_seed(D)), NULL, 0);
  judge("decrypting a point", elgamal_decrypt_point(D, point, pair, keys.secret_key), point,
        point_bytes);
  if (words_bit_length_vartime(E->cofactor, E->cofactor_words) > 3 || E->cofactor[0] > 4) return;

  uint8_t ciphertext[ROOM], *payload = secret_bytes(ROOM), decrypted[ROOM];
  judge("encryption", elgamal_encrypt(D, ciphertext, payload, keys.public_key, secret_seed(D)),
        NULL, 0);
  judge("decryption", elgamal_decrypt(D, decrypted, ciphertext, keys.secret_key), decrypted, 8);
}

// What Point's methods do to a secret point.
static void check_points(const domain *D, key_pair keys) {
  const curve *E = D->E;
  uint32_t point_bytes = AFFINE_WORDS(E) * sizeof(word);
  SCALAR(E, k);
  AFFINE_POINT(E, product);
  words_from_bytes(k, E->scalar_words, keys.secret_key, domain_scalar_bytes(D));
  word *point = classify(arena_copy(E->generator, point_bytes), point_bytes);
  point_table base = {method_default(E, FOR_SECRET, false, 0), point, NULL};
  multiply(E, product, &base, k, E->scalar_words, 1, false);
  judge("multiplying any point", PROTOCOL_OK, product, point_bytes);

  // A point that is known to be in the subgroup gets the endomorphisms, by default or by name.
  for (const algorithm_entry *entry = algorithm_registry; entry->about; entry++) {
    const uint32_t wanted = CONSTANT_TIME | NEEDS_SUBGROUP;
    base.m = (method){.algorithm = entry->algorithm, .is_default = true};
    if ((entry->algorithm->traits & wanted) != wanted) continue;
    if (!method_complete(E, &base.m, FOR_SECRET, true)) continue;
    for (int ordinary = 0; ordinary < 2; ordinary++) {
      multiply(E, product, &base, k, E->scalar_words, 1, ordinary);
      judge(entry->about->name, PROTOCOL_OK, product, point_bytes);
    }
  }

  // A chain that adds, doubles, subtracts and adds.
  word *chain = arena_words(5 * AFFINE_WORDS(E));
  for (int i = 0; i < 5; i++) affine_copy(E, chain + i * AFFINE_WORDS(E), i ? point : product);
  point_take_steps(E, chain, 4, 2, 4);
  judge("a chain of sums", PROTOCOL_OK, chain, point_bytes);

  point_add_affine(E, product, product, point);
  point_double(E->secret, &affine_coordinates, product, product, 1);
  point_negate_affine(E->secret, product, product);
  mask verdict = point_equal(E->secret, product, point) & point_is_on_curve(E->secret, product);
  judge("point arithmetic", PROTOCOL_OK, &verdict, sizeof verdict);
}

static void check_arithmetic(const field *F) {
  ELEMENTS(F, t, 3);
  uint8_t *bytes = secret_bytes(field_bytes(F));
  fe_from_bytes(F, t[0], bytes);
  fe_sqr(F, t[1], t[0]);
  fe_add(F, t[2], t[0], t[1]);
  fe_mul(F, t[1], t[1], t[2]);
  fe_sub(F, t[0], t[1], t[0]);
  fe_mul_sub(F, t[2], t[0], t[1], t[2], t[0]);
  if (F->p) fe_combine(F, t[2], 3, t[2], -8, t[0]);
  fe_neg(F, t[2], t[2]);
  fe_inv(F, t[2], t[2]);
  fe_move_if(F, t[0], t[2], fe_sqrt(F, t[1], t[2]) | fe_is_zero(F, t[2]));
  if (F->subfield) fe_pseudo_inv(F, t[0], t[1], t[0]);
  if (F->subfield) fe_add_subfield(F, t[0], t[0], t[1]);
  fe_to_bytes(F, bytes, t[0]);
}

// A field's definition may choose any of its algorithms. Secrets must stay safe under each.
static void check_field(const char *name, const field *F) {
  subject = name;
  EXPECT(F, "%s does not exist", name);
  if (!F) return;
  for (const field_algorithm *const *each = F->algorithms; *each; each++) {
    if ((*each)->fits && !(*each)->fits(F)) continue;
    check_arithmetic(field_with(F, *each, 0)->secret);
    judge((*each)->name, PROTOCOL_OK, NULL, 0);
  }
}

static void check_curve(const char *name) {
  domain D = create_domain(name);
  key_pair own = check_keys(&D, 1, true), peer = check_keys(&D, BATCH, false);
  check_keys(&D, LARGE_BATCH, true);
  check_signing(&D, own, 1, SHA1_DIGEST_BYTES);
  check_signing(&D, own, 1, 32);
  check_signing(&D, own, BATCH, 64);
  check_agreement(&D, own, peer);
  check_elgamal(&D, own);
  check_points(&D, own);
  check_field(name, D.E->F);
}

static void check_x25519(void) {
  domain D = create_domain("edwards25519");
  const curve *montgomery = named_curve_create("curve25519");
  uint8_t u[X25519_BYTES];
  x25519_multiply_base(D.E, D.base, u, secret_bytes(X25519_BYTES));
  judge("an X25519 public key", PROTOCOL_OK, u, sizeof u);
  judge("X25519", x25519_multiply(montgomery, u, secret_bytes(X25519_BYTES), u), u, sizeof u);
}

static void check_ed25519(void) {
  domain D = create_domain("edwards25519");
  const uint8_t *key = secret_bytes(ED25519_BYTES);
  uint8_t result[ED25519_SIGNATURE_BYTES];
  ed25519_expand(result, key);
  judge("expanding an Ed25519 key", PROTOCOL_OK, result, sizeof result);
  ed25519_public_key(&D, result, key);
  judge("an Ed25519 public key", PROTOCOL_OK, result, ED25519_BYTES);
  ed25519_sign(&D, result, (byte_string){secret_bytes(200), 200}, key);
  judge("Ed25519 signing", PROTOCOL_OK, result, sizeof result);
}

static void check_schnorr_and_tweaks(void) {
  domain D = create_domain("secp256k1");
  key_pair keys = check_keys(&D, 1, true);
  const uint8_t *tweak = check_keys(&D, 1, true).secret_key, *key = keys.secret_key;
  uint8_t result[SCHNORR_SIGNATURE_BYTES];
  byte_string message = {secret_bytes(100), 100};
  judge("Schnorr signing", schnorr_sign(&D, result, message, key, secret_bytes(SCHNORR_BYTES)),
        result, sizeof result);
  judge("adding a tweak", secret_key_tweak(&D, result, key, tweak, false), result, SCHNORR_BYTES);
  judge("subtracting one", secret_key_tweak(&D, result, key, tweak, true), result, SCHNORR_BYTES);
  judge("negating a key", secret_key_negate(&D, result, key), result, SCHNORR_BYTES);
  judge("tweaking a public key", public_key_tweak(&D, result, true, keys.public_key, tweak), result,
        keys.public_key.length);
}

static void check_classical_elgamal(void) {
  static const word MODP_768[] = {0xffffffff, 0xffffffff, 0xa63a3620, 0xf44c42e9, 0x625e7ec6,
                                  0xe485b576, 0x6d51c245, 0x4fe1356d, 0xf25f1437, 0x302b0a6d,
                                  0xcd3a431b, 0xef9519b3, 0x8e3404dd, 0x514a0879, 0x3b139b22,
                                  0x020bbea6, 0x8a67cc74, 0x29024e08, 0x80dc1cd1, 0xc4c6628b,
                                  0x2168c234, 0xc90fdaa2, 0xffffffff, 0xffffffff};
  subject = "modp768";
  const field *F = prime_field_create(MODP_768, COUNT_OF(MODP_768), REDUCTION_FASTEST);
  uint32_t size = field_bytes(F);
  uint8_t secret_key[ROOM], nonce[ROOM], public_key[ROOM], ciphertext[ROOM];
  uint8_t *payload = secret_bytes(size);
  payload[0] = 0;
  classical_exponent_from_seed(F, secret_key, secret_bytes(2 * size), 2 * size);
  classical_exponent_from_seed(F, nonce, secret_bytes(2 * size), 2 * size);
  judge("key generation", classical_public_key(F, public_key, secret_key), public_key, size);
  judge("encryption", classical_encrypt(F, ciphertext, payload, public_key, nonce), ciphertext,
        2 * size);
  judge("decryption", classical_decrypt(F, payload, ciphertext, secret_key), payload, size);
}

// Kernels that no named curve chooses.
static void check_other_fields(void) {
  static const char *const PRIMES[] = {"secp112r1", "secp160r1", "P-192", "P-224",
                                       "P-256",     "secp256k1", "P-384", "P-521"};
  for (size_t i = 0; i < COUNT_OF(PRIMES); i++) {
    const field *F = named_curve_create(PRIMES[i])->F;
    for (prime_reduction way = REDUCTION_MONTGOMERY; way <= REDUCTION_SOLINAS; way++) {
      const field *other = prime_field_create(F->p, F->coefficient_words, way);
      if (other) check_field(PRIMES[i], other);
    }
  }

  // Modulo 2^bits - 1, x^3 + cubic and x^4 + x + quartic are irreducible.
  static const struct {
    uint32_t bits, cubic, quartic;
  } EXTENSIONS[] = {{31, 5, 1}, {61, 5, 1}, {89, 3, 5}, {127, 5, 3}};
  for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
    uint32_t n = round_up(words_for_bits(EXTENSIONS[i].bits), 2);
    word p[4] = {0}, modulus[16] = {EXTENSIONS[i].cubic};
    for (uint32_t bit = 0; bit < EXTENSIONS[i].bits; bit++)
      p[bit / WORD_BITS] |= 1U << bit % WORD_BITS;
    check_field("a cubic extension", extension_field_create(p, n, 3, modulus));
    modulus[0] = EXTENSIONS[i].quartic;
    modulus[n] = 1;
    check_field("a quartic extension", extension_field_create(p, n, 4, modulus));
  }

  check_field("a normal basis of type 1", binary_normal_field_create(162, 1));
  check_field("a normal basis of type 4", binary_normal_field_create(163, 4));
  check_field("a reversed trinomial", binary_field_create((const uint32_t[]){233, 159, 0}, 3));
  check_field("GF(2^1279)", binary_field_create((const uint32_t[]){1279, 216, 0}, 3));
}

static void check_kernel(const field *F) {
  subject = F->kernel.name;
  check_arithmetic(F->secret);
  judge("arithmetic", PROTOCOL_OK, NULL, 0);
}

// The moduli 2^bits - 2^(bits/2) - 1 and 2^bits - 1001 need not be prime. Both are 3 modulo 4, so a
// square root is a plain power.
static void check_prime_kernels(void) {
  enum { MOST_WORDS = 24 };
  for (const prime_kernel *const *entry = prime_kernels; *entry; entry++) {
    const shape *S = (*entry)->shape;
    if (!S || S->terms) continue;
    const uint32_t bits = (uint32_t)longest_modulus(*S), whole = bits / 64 * 64;
    word near_power[MOST_WORDS], sparse[MOST_WORDS], term[MOST_WORDS] = {1001};
    words_set_power_of_two(near_power, MOST_WORDS, bits);
    words_sub(near_power, near_power, term, MOST_WORDS);
    words_set_power_of_two(sparse, MOST_WORDS, whole);
    words_set_power_of_two(term, MOST_WORDS, whole / 2);
    term[0] |= 1;
    words_sub(sparse, sparse, term, MOST_WORDS);
    for (prime_reduction way = REDUCTION_MONTGOMERY; way <= REDUCTION_SOLINAS; way++) {
      if (!(*entry)->variants[way].name) continue;
      check_kernel(
          prime_field_create(way == REDUCTION_SOLINAS ? sparse : near_power, MOST_WORDS, way));
    }
  }
}

// x^degree + c over p, for the first c from `from` on that makes it irreducible.
static const field *binomial_field(const word *p, uint32_t degree, word from) {
  word modulus[EXTENSION_MOST_DEGREE * WORDS] = {from};
  const field *F;
  while (!(F = extension_field_create(p, WORDS, degree, modulus))) modulus[0]++;
  return F;
}

// Each at the longest p that it takes, under an omega that is small and one that is not.
static void check_extension_kernels(void) {
  for (const extension_kernel *const *entry = extension_kernels; *entry; entry++) {
    const extension_shape *S = &(*entry)->shape;
    bool is_reached = S->degree == 0 || S->offset != 0;
    for (uint32_t bits = S->bits; !is_reached; bits--) {
      void *mark = arena_mark();
      integer p;
      find_prime(p, S->degree, bits, GREATEST);
      const field *both[] = {binomial_field(p, S->degree, 2), binomial_field(p, S->degree, 3000)};
      is_reached = both[0]->kernel.name == (*entry)->name || both[1]->kernel.name == (*entry)->name;
      for (size_t i = 0; is_reached && i < COUNT_OF(both); i++) check_kernel(both[i]);
      arena_release(mark);
    }
  }
}

// A standard polynomial of each size and form, and its reverse.
static void check_binary_kernels(void) {
  for (uint32_t degree = 56; degree < 640; degree += degree % 64 == 56 ? 1 : 63) {
    uint32_t exponents[5], reversed[5], terms = binary_standard_polynomial(exponents, degree);
    for (uint32_t i = 0; i < terms; i++) reversed[i] = degree - exponents[terms - 1 - i];
    check_kernel(binary_field_create(exponents, terms));
    check_kernel(binary_field_create(reversed, terms));
  }
}

static void check_controls(void) {
  static const char *const CURVES[] = {"P-256", "hoshino-p5", "sect163k1"};
  for (size_t i = 0; i < COUNT_OF(CURVES); i++) {
    const curve *E = named_curve_create(CURVES[i]);
    AFFINE_POINT(E, product);
    const point_table *table = mul_add_table_create(E, E->generator);
    SCALAR(E, k);
    words_from_bytes(k, E->scalar_words, secret_bytes(8), 8);
    unsigned before = VALGRIND_COUNT_ERRORS;
    subgroup_mul_add_vartime(E, product, table, k, E->generator, k, 1);
    EXPECT(VALGRIND_COUNT_ERRORS > before, "a variable-time product on %s passed", CURVES[i]);
  }
  static volatile uint8_t table[256];
  unsigned before = VALGRIND_COUNT_ERRORS;
  table[0] = table[*secret_bytes(1)];
  EXPECT(VALGRIND_COUNT_ERRORS > before, "a secret index passed");
}

int main(int argc, char **argv) {
  checks_start();
  EXPECT(RUNNING_ON_VALGRIND, "this program needs Valgrind");
  if (argc == 1) {
    for (size_t i = 0; i < COUNT_OF(SAMPLE); i++) check_curve(SAMPLE[i]);
    check_x25519();
    check_ed25519();
    check_schnorr_and_tweaks();
    check_classical_elgamal();
    check_other_fields();
    check_prime_kernels();
    check_extension_kernels();
    check_binary_kernels();
  } else if (strcmp(argv[1], "--controls") == 0) {
    check_controls();
  } else {
    for (int i = 1; i < argc; i++) {
      check_curve(argv[i]);
      if (strcmp(argv[i], "secp256k1") == 0) check_schnorr_and_tweaks();
      if (strcmp(argv[i], "curve25519") == 0) check_x25519();
      if (strcmp(argv[i], "edwards25519") == 0) check_ed25519();
    }
  }
  return checks_finish();
}
