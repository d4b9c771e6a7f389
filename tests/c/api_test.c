// The public C functions, through the public header and library alone.
#include <string.h>

#include "check.h"
#include "include/fieldcurves.h"

enum { ROOM = 256, UNTOUCHED = 0xa5 };

static uint8_t workspace[FC_WORKSPACE_BYTES + 1];

typedef struct {
  uint8_t bytes[ROOM];
  size_t length;
} buffer;

#define BYTES(b) (b).bytes, (b).length

static buffer from_hex(const char *hex) {
  buffer b = {.length = strlen(hex) / 2};
  for (size_t i = 0; i < b.length; i++) {
    b.bytes[i] = (uint8_t)strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
  }
  return b;
}

static buffer random_buffer(size_t length) {
  buffer b = {.length = length};
  for (size_t i = 0; i < length; i++) b.bytes[i] = (uint8_t)random_word();
  return b;
}

static bool are_equal(buffer a, buffer b) {
  return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

// The workspace is misaligned on purpose.
static fc_curve *open_curve(const char *name) {
  fc_curve *c = NULL;
  memset(workspace, UNTOUCHED, sizeof workspace);
  EXPECT(fc_curve_open(&c, name, workspace + 1, FC_WORKSPACE_BYTES) == FC_OK, "%s", name);
  return c;
}

static size_t workspace_used(void) {
  static uint8_t untouched[4096];
  memset(untouched, UNTOUCHED, sizeof untouched);
  size_t used = FC_WORKSPACE_BYTES;
  while (used > 0 &&
         memcmp(workspace + used - sizeof untouched, untouched, sizeof untouched) == 0) {
    used -= sizeof untouched;
  }
  return used;
}

// RFC 6979, A.2.5 and A.2.6, for the message "sample". Its s may be high, so only r is compared.
static void check_known_signature(const char *name, const char *key, const char *r, const char *s) {
  fc_curve *c = open_curve(name);
  fc_lengths lengths = fc_curve_lengths(c);
  buffer secret = from_hex(key), known = from_hex(r), made = {.length = lengths.signature};
  buffer public_key = {.length = lengths.compressed_point};
  const uint8_t *message = (const uint8_t *)"sample";
  EXPECT(fc_sign(c, BYTES(made), message, 6, BYTES(secret)) == FC_OK, "%s", name);
  EXPECT(memcmp(made.bytes, known.bytes, lengths.scalar) == 0, "%s", name);
  EXPECT(fc_multiply(c, BYTES(public_key), NULL, 0, BYTES(secret)) == FC_OK, "%s", name);
  EXPECT(fc_verify(c, BYTES(made), message, 6, BYTES(public_key)) == FC_OK, "%s", name);
  memcpy(made.bytes + lengths.scalar, from_hex(s).bytes, lengths.scalar);
  EXPECT(fc_verify(c, BYTES(made), message, 6, BYTES(public_key)) == FC_OK, "%s", name);
}

static void check_methods(fc_curve *c, const char *name, buffer point, buffer k, buffer expected) {
  // Each list ends with NULL, which leaves that choice to the library.
  size_t algorithms = 1, systems = 1, allowed = 0;
  while (fc_algorithm_name(algorithms - 1)) algorithms++;
  while (fc_coordinates_name(systems - 1)) systems++;
  for (size_t i = 0; i < algorithms * systems; i++) {
    const char *algorithm = fc_algorithm_name(i / systems),
               *system = fc_coordinates_name(i % systems);
    buffer product = {.length = expected.length};
    fc_status status =
        fc_multiply_vartime(c, BYTES(product), BYTES(point), BYTES(k), algorithm, system);
    allowed += status == FC_OK;
    EXPECT(status == FC_UNSUPPORTED || (status == FC_OK && are_equal(product, expected)),
           "%s, method %zu", name, i);
  }
  EXPECT(allowed >= 20, "%s allows %zu methods", name, allowed);
}

// The largest curves and a sample of each family meet every method.
static bool meets_every_method(const char *name) {
  return strstr(" P-521 brainpoolP512r1 secp256k1 curve25519 edwards25519 "
                "hoshino-p5 limhwang-p13 sect571k1 ",
                name);
}

static void check_curve(const char *name) {
  fc_curve *c = open_curve(name);
  fc_lengths n = fc_curve_lengths(c);
  buffer secrets[2] = {{.length = n.scalar}, {.length = n.scalar}};
  buffer publics[2] = {{.length = n.compressed_point}, {.length = n.uncompressed_point}};
  buffer shared[2] = {{.length = n.shared_secret}, {.length = n.shared_secret}};
  for (int i = 0; i < 2; i++) {
    buffer seed = random_buffer(n.seed);
    EXPECT(fc_keygen(c, BYTES(secrets[i]), BYTES(publics[i]), BYTES(seed)) == FC_OK, "%s", name);
  }
  for (int i = 0; i < 2; i++) {
    EXPECT(fc_ecdh(c, BYTES(shared[i]), BYTES(secrets[i]), BYTES(publics[1 - i])) == FC_OK, "%s",
           name);
  }
  EXPECT(are_equal(shared[0], shared[1]), "%s", name);

  buffer product = {.length = n.compressed_point}, again = product;
  EXPECT(fc_multiply(c, BYTES(product), BYTES(publics[1]), BYTES(secrets[0])) == FC_OK, "%s", name);
  EXPECT(memcmp(product.bytes + 1, shared[0].bytes, n.shared_secret) == 0, "%s", name);
  fc_multiply_vartime(c, BYTES(again), NULL, 0, BYTES(secrets[0]), NULL, NULL);
  EXPECT(are_equal(again, publics[0]), "%s", name);
  if (meets_every_method(name)) check_methods(c, name, publics[1], secrets[0], product);

  buffer message = random_buffer(40), signature = {.length = n.signature};
  fc_status signing = fc_sign(c, BYTES(signature), BYTES(message), BYTES(secrets[0]));
  bool is_edwards = strstr(" edwards25519 FourQ ", name) != NULL;
  EXPECT(signing == (is_edwards ? FC_UNSUPPORTED : FC_OK), "%s", name);
  EXPECT(workspace_used() <= FC_WORKSPACE_BYTES / 2, "%s takes %zu bytes", name, workspace_used());
  if (is_edwards) return;
  EXPECT(fc_verify(c, BYTES(signature), BYTES(message), BYTES(publics[0])) == FC_OK, "%s", name);
  EXPECT(fc_verify(c, BYTES(signature), BYTES(message), BYTES(publics[1])) == FC_INVALID_SIGNATURE,
         "%s", name);
  EXPECT(workspace_used() <= FC_WORKSPACE_BYTES / 2, "%s takes %zu bytes", name, workspace_used());
}

static void check_opening(void) {
  fc_curve *c = NULL;
  EXPECT(fc_curve_open(NULL, "P-256", workspace, sizeof workspace) == FC_INVALID_ARGUMENT,
         "no result");
  EXPECT(fc_curve_open(&c, NULL, workspace, sizeof workspace) == FC_INVALID_ARGUMENT, "no name");
  EXPECT(fc_curve_open(&c, "P-256", NULL, sizeof workspace) == FC_INVALID_ARGUMENT, "no workspace");
  EXPECT(fc_curve_open(&c, "P-256", workspace, 1000) == FC_WORKSPACE_TOO_SMALL, "little room");
  EXPECT(fc_curve_open(&c, "P-255", workspace, sizeof workspace) == FC_UNKNOWN_NAME, "unknown");
  EXPECT(!c && fc_curve_lengths(c).scalar == 0, "no curve");
  EXPECT(strstr(fc_status_message(FC_INVALID_POINT), "point") && fc_status_message(99), "messages");
}

static void check_bad_input(void) {
  fc_curve *c = open_curve("secp256k1");
  buffer one = {.length = 32}, zero = one, out = random_buffer(33), before = out;
  buffer order = from_hex("fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141");
  buffer g = {.length = 65}, signature = {.length = 64};
  one.bytes[31] = 1;
  EXPECT(fc_multiply(c, BYTES(g), NULL, 0, BYTES(one)) == FC_OK && g.bytes[1] == 0x79,
         "the generator");
  buffer off = g;
  off.bytes[64] ^= 1;

  EXPECT(fc_multiply(NULL, BYTES(out), BYTES(g), BYTES(one)) == FC_INVALID_ARGUMENT, "no curve");
  EXPECT(fc_multiply(c, out.bytes, 32, BYTES(g), BYTES(one)) == FC_INVALID_ARGUMENT,
         "short output");
  EXPECT(fc_multiply(c, BYTES(out), NULL, 65, BYTES(one)) == FC_INVALID_ARGUMENT, "no point");
  EXPECT(fc_multiply(c, BYTES(out), BYTES(g), BYTES(zero)) == FC_INVALID_SCALAR, "zero");
  EXPECT(fc_multiply(c, BYTES(out), NULL, 0, BYTES(order)) == FC_INVALID_SCALAR, "the order");
  EXPECT(fc_multiply(c, BYTES(out), BYTES(off), BYTES(one)) == FC_INVALID_POINT, "off the curve");
  EXPECT(fc_multiply(c, BYTES(out), g.bytes + ROOM, 0, BYTES(one)) == FC_INVALID_POINT, "empty");
  EXPECT(fc_multiply_vartime(c, BYTES(out), BYTES(g), BYTES(order), NULL, NULL) ==
             FC_POINT_AT_INFINITY,
         "infinity");
  EXPECT(fc_multiply_vartime(c, BYTES(out), BYTES(off), BYTES(one), NULL, NULL) == FC_INVALID_POINT,
         "off the curve");
  EXPECT(fc_multiply_vartime(c, BYTES(out), BYTES(g), BYTES(one), "nfa", NULL) == FC_UNKNOWN_NAME,
         "algorithm");
  EXPECT(fc_multiply_vartime(c, BYTES(out), BYTES(g), BYTES(one), NULL, "polar") == FC_UNKNOWN_NAME,
         "coordinates");
  EXPECT(fc_multiply_vartime(c, BYTES(out), BYTES(g), BYTES(one), "tau-naf", NULL) ==
             FC_UNSUPPORTED,
         "method");
  EXPECT(fc_ecdh(c, out.bytes, 32, BYTES(one), g.bytes, 64) == FC_INVALID_POINT, "a short key");
  EXPECT(fc_keygen(c, out.bytes, 32, BYTES(out), BYTES(one)) == FC_INVALID_ARGUMENT,
         "a short seed");
  EXPECT(are_equal(out, before), "a failed call wrote its output");

  EXPECT(fc_sign(c, BYTES(signature), NULL, 0, BYTES(zero)) == FC_INVALID_SCALAR, "a zero key");
  EXPECT(fc_sign(c, BYTES(signature), NULL, 1, BYTES(one)) == FC_INVALID_ARGUMENT, "no message");
  EXPECT(fc_verify(c, BYTES(signature), NULL, 0, BYTES(g)) == FC_INVALID_SIGNATURE, "zeros");
  EXPECT(fc_sign(c, BYTES(signature), NULL, 0, BYTES(one)) == FC_OK, "an empty message");
  EXPECT(fc_verify(c, BYTES(signature), NULL, 0, BYTES(g)) == FC_OK, "an empty message");
  EXPECT(fc_verify(c, signature.bytes, 63, NULL, 0, BYTES(g)) == FC_INVALID_SIGNATURE, "short");
  EXPECT(fc_verify(c, BYTES(signature), NULL, 0, BYTES(off)) == FC_INVALID_SIGNATURE, "a bad key");
  for (int i = 31, borrow = 0; i >= 0; i--) {
    int difference = order.bytes[i] - signature.bytes[32 + i] - borrow;
    signature.bytes[32 + i] = (uint8_t)difference;
    borrow = difference < 0;
  }
  EXPECT(fc_verify(c, BYTES(signature), NULL, 0, BYTES(g)) == FC_INVALID_SIGNATURE, "a high s");
}

static buffer filled(uint8_t byte, size_t length) {
  buffer b = {.length = length};
  memset(b.bytes, byte, length);
  return b;
}

// The known answers are those of libsecp256k1.
static void check_schnorr(void) {
  buffer key = filled(1, 32), message = filled(2, 32), auxiliary = filled(3, 32);
  buffer zero = filled(0, 32), x = zero, signature = filled(0, 64);
  fc_curve *c = open_curve("P-256");
  EXPECT(fc_schnorr_public_key(c, BYTES(x), BYTES(key)) == FC_UNSUPPORTED, "another curve");
  EXPECT(fc_schnorr_verify(c, BYTES(signature), NULL, 0, BYTES(x)) == FC_UNSUPPORTED, "likewise");
  c = open_curve("secp256k1");
  EXPECT(fc_schnorr_sign(c, BYTES(signature), NULL, 0, BYTES(zero), BYTES(zero)) ==
             FC_INVALID_SCALAR,
         "a zero key");
  EXPECT(fc_schnorr_sign(c, BYTES(signature), NULL, 0, BYTES(key), NULL, 0) == FC_INVALID_ARGUMENT,
         "no auxiliary bytes");
  EXPECT(are_equal(signature, filled(0, 64)), "a failed call wrote its output");
  EXPECT(fc_schnorr_public_key(c, BYTES(x), BYTES(key)) == FC_OK, "a public key");
  EXPECT(are_equal(x, from_hex("1b84c5567b126440995d3ed5aaba0565d71e1834604819ff9c17f5e9d5dd078f")),
         "a public key");
  EXPECT(fc_schnorr_sign(c, BYTES(signature), BYTES(message), BYTES(key), BYTES(auxiliary)) ==
             FC_OK,
         "a signature");
  EXPECT(are_equal(signature,
                   from_hex("b070aafcea439a4f6f1bbfc2eb66d29d24b0cab74d6b745c3cfb009cc8fe4aa8"
                            "0e066c34819936549ff49b6fd4d41edfc401a367b87ddd59fee38177961c225f")),
         "a signature");
  EXPECT(fc_schnorr_verify(c, BYTES(signature), BYTES(message), BYTES(x)) == FC_OK, "a signature");
  EXPECT(fc_schnorr_verify(c, BYTES(signature), NULL, 0, BYTES(x)) == FC_INVALID_SIGNATURE,
         "another message");
}

// More items than one sum takes, under distinct keys, which need the most workspace.
static void check_schnorr_batch(void) {
  enum { COUNT = 600, CHANGED = 7, SHORT = 100, LAST = COUNT - 1 };
  static uint8_t signatures[COUNT][64], keys[COUNT][32], verdicts[COUNT];
  static fc_signed_message items[COUNT];
  fc_curve *c = open_curve("secp256k1");
  for (size_t i = 0; i < COUNT; i++) {
    buffer secret = random_buffer(32);
    items[i] = (fc_signed_message){signatures[i], 64, keys[i], i % 32, keys[i], 32};
    fc_schnorr_public_key(c, keys[i], 32, BYTES(secret));
    fc_schnorr_sign(c, signatures[i], 64, keys[i], i % 32, BYTES(secret), keys[i], 32);
  }
  EXPECT(fc_schnorr_verify_batch(c, NULL, NULL, 0, NULL, 0) == FC_OK, "an empty batch");
  EXPECT(fc_schnorr_verify_batch(c, verdicts, items, 1, keys[0], 31) == FC_INVALID_ARGUMENT,
         "short entropy");
  EXPECT(fc_schnorr_verify_batch(c, verdicts, items, COUNT, keys[0], 32) == FC_OK, "all valid");
  signatures[CHANGED][63] ^= 1;
  items[SHORT].signature_length--;
  items[LAST].message_length++;
  EXPECT(fc_schnorr_verify_batch(c, verdicts, items, COUNT, NULL, 0) == FC_INVALID_SIGNATURE,
         "three invalid");
  for (size_t i = 0; i < COUNT; i++) {
    EXPECT(verdicts[i] == (i != CHANGED && i != SHORT && i != LAST), "item %zu", i);
  }
  EXPECT(workspace_used() < FC_WORKSPACE_BYTES / 4 * 3, "%zu bytes of workspace", workspace_used());
}

// The known answers are those of OpenSSL.
static void check_ed25519(void) {
  buffer key = filled(1, 32), message = filled(2, 64), public_key = filled(0, 32);
  buffer signature = message;
  fc_curve *c = open_curve("curve25519");
  EXPECT(fc_ed25519_public_key(c, BYTES(public_key), BYTES(key)) == FC_UNSUPPORTED, "a curve");
  c = open_curve("Ed25519");
  EXPECT(fc_ed25519_sign(c, BYTES(signature), NULL, 0, key.bytes, 64) == FC_INVALID_ARGUMENT,
         "a long key");
  EXPECT(fc_ed25519_public_key(c, BYTES(public_key), BYTES(key)) == FC_OK, "a public key");
  EXPECT(are_equal(public_key,
                   from_hex("8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c")),
         "a public key");
  EXPECT(fc_ed25519_sign(c, BYTES(signature), BYTES(signature), BYTES(key)) == FC_OK, "in place");
  EXPECT(are_equal(signature,
                   from_hex("b5ec25e332a80ac13e43f8f840077fc37e4fbf591ce3cd9898418bbdd3189ce2"
                            "47fb202bf3f995752e7d19a6e28748f3af473eb3273f4423d5faef6f01214e06")),
         "a signature");
  for (fc_ed25519_rules rules = FC_ED25519_ZIP215; rules <= FC_ED25519_STRICT; rules++) {
    EXPECT(fc_ed25519_verify(c, BYTES(signature), BYTES(message), BYTES(public_key), rules) ==
               FC_OK,
           "a signature");
    EXPECT(fc_ed25519_verify(c, BYTES(signature), NULL, 0, BYTES(public_key), rules) ==
               FC_INVALID_SIGNATURE,
           "another message");
    // With y = 0 both R and the key have order 4, so s = 0 satisfies the equation.
    buffer zeros = filled(0, 64);
    EXPECT(fc_ed25519_verify(c, BYTES(zeros), NULL, 0, zeros.bytes, 32, rules) ==
               (rules == FC_ED25519_STRICT ? FC_INVALID_SIGNATURE : FC_OK),
           "small orders");
  }
}

static void check_ed25519_batch(void) {
  enum { COUNT = 600, CHANGED = 7 };
  static uint8_t signatures[COUNT][64], keys[COUNT][32], verdicts[COUNT];
  static fc_signed_message items[COUNT];
  fc_curve *c = open_curve("edwards25519");
  for (size_t i = 0; i < COUNT; i++) {
    buffer secret = random_buffer(32);
    items[i] = (fc_signed_message){signatures[i], 64, keys[i], i % 32, keys[i], 32};
    fc_ed25519_public_key(c, keys[i], 32, BYTES(secret));
    fc_ed25519_sign(c, signatures[i], 64, keys[i], i % 32, BYTES(secret));
  }
  EXPECT(fc_ed25519_verify_batch(c, verdicts, items, COUNT, keys[0], 32, FC_ED25519_STRICT) ==
             FC_OK,
         "all valid");
  items[CHANGED].message_length++;
  EXPECT(fc_ed25519_verify_batch(c, verdicts, items, COUNT, NULL, 0, FC_ED25519_ZIP215) ==
             FC_INVALID_SIGNATURE,
         "one invalid");
  for (size_t i = 0; i < COUNT; i++) EXPECT(verdicts[i] == (i != CHANGED), "item %zu", i);
  EXPECT(workspace_used() < FC_WORKSPACE_BYTES / 4 * 3, "%zu bytes of workspace", workspace_used());
}

int main(void) {
  check_opening();
  check_bad_input();
  check_schnorr();
  check_schnorr_batch();
  check_ed25519();
  check_ed25519_batch();
  check_known_signature("prime256v1",
                        "c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721",
                        "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716",
                        "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8");
  check_known_signature("P-384",
                        "6b9d3dad2e1b8c1c05b19875b6659f4de23c3b667bf297ba9aa47740787137d896d5724e4c"
                        "70a825f872c9ea60d2edf5",
                        "94edbb92a5ecb8aad4736e56c691916b3f88140666ce9fa73d64c4ea95ad133c81a648152e"
                        "44acf96e36dd1e80fabe46",
                        "99ef4aeb15f178cea1fe40db2603138f130e740a19624526203b6351d0a3a94fa329c14578"
                        "6e679e7b82c71a38628ac8");
  size_t count = 0;
  for (; fc_curve_name(count); count++) check_curve(fc_curve_name(count));
  EXPECT(count > 100, "%zu curves", count);
  return checks_finish();
}
