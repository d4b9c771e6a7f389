// The C of binary counting, factoring and logarithms, so that it runs under the sanitizers too.
// tests/analysis checks its results against PARI/GP.
#include "analysis/canonical_lift.h"
#include "analysis/ecm.h"
#include "analysis/log_walks.h"
#include "analysis/two_adic.h"
#include "base/words.h"
#include "check.h"
#include "field/binary/binary.h"
#include "field/prime/prime.h"
#include "point/affine.h"
#include "point/encoding.h"

enum { MOST_BITS = 288, WORDS = MOST_BITS / WORD_BITS };

static void coefficient_of(word r[WORDS], two_adic a, uint32_t degree) {
  words_zero(r, WORDS);
  for (uint32_t bit = 0; bit < a.planes * TWO_ADIC_LIMB_BITS; bit++) {
    word limb = a.limbs[bit / TWO_ADIC_LIMB_BITS * a.length + degree];
    r[bit / WORD_BITS] |= (limb >> bit % TWO_ADIC_LIMB_BITS & 1) << bit % WORD_BITS;
  }
}

// With `largest` every bit is set, which makes the largest sums.
static two_adic pick_polynomial(uint32_t length, bool largest) {
  two_adic a = two_adic_zero(length, MOST_BITS);
  for (uint32_t i = 0; i < a.length * a.planes; i++)
    a.limbs[i] = (largest ? UINT32_MAX : random_word()) >> (WORD_BITS - TWO_ADIC_LIMB_BITS);
  return a;
}

static void check_product(two_adic a, two_adic b) {
  two_adic product = two_adic_mul(a, b, MOST_BITS);
  for (uint32_t k = 0; k < product.length; k += 1 + product.length / 40) {
    word sum[WORDS] = {0}, left[WORDS], right[WORDS], term[WORDS];
    for (uint32_t i = k < b.length ? 0 : k + 1 - b.length; i <= k && i < a.length; i++) {
      coefficient_of(left, a, i);
      coefficient_of(right, b, k - i);
      words_mul(term, WORDS, left, WORDS, right, WORDS);
      words_add(sum, sum, term, WORDS);
    }
    coefficient_of(term, product, k);
    words_sub(sum, sum, term, WORDS);
    EXPECT(words_is_zero(sum, WORDS), "lengths %u and %u, degree %u", a.length, b.length, k);
  }
}

static void first_trace(const field *F, word trace[WORDS], const word *b) {
  uint32_t bits = F->degree / 2;
  canonical_lift *lift = canonical_lift_start(F, b, bits, 8);
  while (!canonical_lift_advance(lift)) continue;
  canonical_lift_next_trace(lift, trace, WORDS, bits);
}

// The curves with b and with b^2 are conjugate, and so are their lifts.
static void check_lift(uint32_t degree) {
  uint32_t exponents[5];
  const field *F = binary_field_create(exponents, binary_standard_polynomial(exponents, degree));
  word canonical[F->coefficient_words], trace[WORDS], conjugate_trace[WORDS];
  words_resize(canonical, F->coefficient_words, (const word[]){11}, 1);
  ELEMENT(F, b);
  fe_from_canonical(F, b, canonical);
  fe_inv(F, b, b);
  first_trace(F, trace, b);
  fe_sqr(F, b, b);
  first_trace(F, conjugate_trace, b);
  EXPECT(degree < 32 || !words_is_zero(trace, WORDS), "degree %u", degree);
  words_sub(trace, trace, conjugate_trace, WORDS);
  EXPECT(words_is_zero(trace, WORDS), "degree %u", degree);
}

// The first stage has the multiplier lcm(1, ..., 22), so that most finds are the second stage's.
static void check_factoring(void) {
  const word small = 1000003, large[] = {UINT32_MAX, UINT32_MAX >> 3}, multiplier = 232792560;
  word n[4], canonical[4], remainder;
  words_mul(n, 4, large, 2, &small, 1);
  const field *ring = prime_field_create(n, 4, REDUCTION_MONTGOMERY);
  uint32_t finds = 0;
  for (uint32_t seed = 2; seed < 42; seed++) {
    ecm_trial *trial = ecm_start(ring, seed);
    ecm_climb(trial, &multiplier, 0, 28);
    ecm_tabulate(trial, 210, 20);
    fe_to_canonical(ring, canonical, ecm_pair(trial, 0, 20));
    words_divide_vartime(NULL, &remainder, canonical, 4, &small, 1);
    finds += remainder == 0 && !words_is_zero(canonical, 4);
  }
  EXPECT(finds >= 5, "%u of 40 curves found the factor", finds);
}

static word *element_of(const field *F, word value) {
  word *element = arena_words(F->words);
  fe_from_canonical(F, element, (const word[]){value, 0});
  return element;
}

static word *multiple_of(const curve *E, const word *point, uint32_t k) {
  word *sum = arena_words(AFFINE_WORDS(E));
  affine_set_infinity(E, sum);
  for (uint32_t i = 0; i < k; i++) point_add_affine(E, sum, sum, point);
  return sum;
}

// y^2 = x^3 + 2x + 2 over GF(17), where (5, 1) has the order 19.
static void check_walks(uint32_t lanes) {
  enum { ORDER = 19 };
  const field *F = prime_field_create((const word[]){17, 0}, 2, REDUCTION_MONTGOMERY);
  const curve *E =
      curve_create(&(curve_definition){.F = F, .a = element_of(F, 2), .b = element_of(F, 2)});
  AFFINE_POINT(E, P);
  point_from_xy(E, P, element_of(F, 5), element_of(F, 1));

  sightings *table = sightings_create(5);
  line_walk_record(line_walk_create(E, multiple_of(E, P, 0), P, lanes), table, 5);
  line_walk *giants = line_walk_create(E, multiple_of(E, P, 13), multiple_of(E, P, 14), lanes);
  uint32_t match[2] = {0}, tally[2];
  EXPECT(line_walk_search(giants, table, 4, match) && match[0] == 3 && match[1] == 3,
         "13 = 2 * 5 + 3, with %u lanes", lanes);

  rho_jumps jumps;
  for (uint32_t i = 0; i < RHO_JUMPS; i++) jumps.points[i] = multiple_of(E, P, i + 2);
  const uint32_t *routes = rho_walk_advance(rho_walk_create(E, P, &jumps, lanes, 0, 40), 40, tally);
  uint32_t logs[2] = {0, 1};
  for (uint32_t side = 0; routes && side < 2; side++) {
    const uint32_t *route = routes + side * RHO_ROUTE_WORDS;
    logs[side] = route[RHO_JUMPS] + 1;
    for (uint32_t i = 0; i < RHO_JUMPS; i++) logs[side] += route[i] * (i + 2);
  }
  EXPECT(logs[0] % ORDER == logs[1] % ORDER, "the routes of %u lanes do not meet", lanes);
}

int main(void) {
  checks_start();
  static const uint32_t lengths[][2] = {{1, 1}, {5, 48}, {49, 49}, {163, 97}, {572, 572}};
  for (size_t i = 0; i < COUNT_OF(lengths); i++) {
    two_adic a = pick_polynomial(lengths[i][0], false);
    check_product(a, a);
    check_product(a, pick_polynomial(lengths[i][1], false));
    check_product(pick_polynomial(lengths[i][0], true), pick_polynomial(lengths[i][1], true));
  }
  static const uint32_t degrees[] = {4, 5, 48, 97, 163, 200};
  for (size_t i = 0; i < COUNT_OF(degrees); i++) check_lift(degrees[i]);
  check_factoring();
  for (uint32_t lanes = 1; lanes <= 3; lanes++) check_walks(lanes);
  return checks_finish();
}
