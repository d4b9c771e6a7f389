// The C of point counting: products by transforms against those term by term, modular polynomials
// against known ones, isogenies against the torsion, and the search against a known order.
#include "analysis/isogeny.h"
#include "analysis/modular.h"
#include "analysis/order_search.h"
#include "analysis/quotient.h"
#include "base/words.h"
#include "check.h"
#include "field/extension/extension.h"
#include "field/prime/prime.h"
#include "multiply/subgroup.h"
#include "point/encoding.h"

enum { MOST_WORDS = 16 };

// p = 2^bits - offset, and for degree > 1 the modulus x^degree - 2.
typedef struct {
  uint32_t bits, offset, degree;
} shape;

static const shape SHAPES[] = {{3, 3, 1},   {28, 57, 1},  {32, 5, 1},    {56, 5, 1},
                               {64, 59, 1}, {160, 47, 1}, {256, 189, 1}, {448, 203, 1},
                               {3, 3, 32},  {14, 3, 13},  {32, 5, 5},    {57, 13, 3}};

static const field *create(shape s) {
  const uint32_t n = 2 * divide_up(s.bits, 64);
  word p[MOST_WORDS], modulus[32 * MOST_WORDS] = {0};
  words_set_power_of_two(p, MOST_WORDS, s.bits);
  words_sub(p, p, (word[MOST_WORDS]){s.offset}, MOST_WORDS);
  if (s.degree == 1) return prime_field_create(p, n, REDUCTION_MONTGOMERY);
  words_sub(modulus, p, (word[MOST_WORDS]){2}, n);
  return extension_field_create(p, n, s.degree, modulus);
}

// With `largest` every coefficient is p - 1, which makes the largest sums.
static void pick_element(const field *F, word *r, bool largest) {
  const uint32_t n = F->coefficient_words;
  word canonical[field_canonical_words(F)], integer[MOST_WORDS];
  for (uint32_t c = 0; c < F->coefficients; c++) {
    for (uint32_t i = 0; i < n; i++) integer[i] = largest ? F->p[i] - (i == 0) : random_word();
    words_divide_vartime(NULL, canonical + c * n, integer, n, F->p, n);
  }
  fe_from_canonical(F, r, canonical);
}

// Its last term is never zero.
static const poly *pick_poly(const poly_ring *R, uint32_t length, bool largest) {
  poly *r = poly_new(R, length);
  for (uint32_t i = 0; i < length; i++) {
    pick_element(R->F, poly_slot(R, r, i), largest || i + 1 == length);
  }
  return r;
}

static const poly *small_poly(const poly_ring *R, const int32_t *terms, uint32_t count) {
  poly *r = poly_new(R, count);
  for (uint32_t i = 0; i < count; i++) fe_from_small(R->F, poly_slot(R, r, i), terms[i]);
  return poly_trim(R, r);
}

// ---- Polynomials ----

static void check_products(const poly_ring *R, uint32_t degree, bool largest) {
  void *mark = arena_mark();
  poly_ring plain = *R, fast = *R;
  plain.shortest_transformed = UINT32_MAX;
  fast.shortest_transformed = 2;
  const poly *a = pick_poly(R, degree, largest), *b = pick_poly(R, degree / 2 + 1, largest);
  const poly *m = pick_poly(R, degree + 1, false), *product = poly_mul(&plain, a, b);
  const poly *copy = poly_from_terms(R, a->terms, a->length), *square = poly_mul(&plain, a, copy);
  EXPECT(poly_equal(R, poly_mul(&fast, a, b), product), "degree %u", degree);
  EXPECT(poly_equal(R, poly_mul(&fast, a, a), square), "degree %u", degree);
  EXPECT(poly_equal(R, poly_mul(&plain, a, a), square), "degree %u", degree);
  EXPECT(poly_equal(R, poly_mul_low(&fast, a, b, degree / 2),
                    poly_from_terms(R, product->terms, degree / 2)),
         "degree %u", degree);

  const poly *quotient, *remainder = poly_divide(R, &quotient, square, m);
  EXPECT(remainder->length < m->length, "degree %u", degree);
  EXPECT(poly_equal(R, poly_add(R, poly_mul(R, quotient, m), remainder), square), "degree %u",
         degree);
  const quotient_ring *Q = quotient_ring_create(&fast, m);
  EXPECT(poly_equal(R, quotient_mul(Q, a, a), remainder), "degree %u", degree);
  EXPECT(poly_equal(R, quotient_mul(Q, a, b), poly_divide(R, NULL, product, m)), "degree %u",
         degree);

  const poly *inverse = poly_inverse(R, a, m), *one = poly_from_terms(R, R->F->one, 1);
  EXPECT(poly_equal(R, inverse ? quotient_mul(Q, a, inverse) : poly_gcd(R, a, m), one) == !!inverse,
         "degree %u", degree);
  EXPECT(poly_equal(R, poly_gcd(R, product, a), poly_monic(R, a)), "degree %u", degree);
  EXPECT(poly_inverse(R, b, product) == NULL || b->length == 1, "degree %u", degree);
  arena_release(mark);
}

// The longest product, with the largest terms: term k of the square of -(1 + x + ...) is k + 1.
static void check_longest_product(const poly_ring *R) {
  const uint32_t length = 1U << (LONGEST_TRANSFORM_BITS - 1);
  const poly *a = pick_poly(R, length, true), *square = poly_mul(R, a, a);
  ELEMENT(R->F, expected);
  for (uint32_t k = length - 1; k > 0; k /= 3) {
    fe_from_small(R->F, expected, k + 1);
    EXPECT(fe_equal(R->F, poly_term(R, square, k), expected), "term %u", k);
  }
}

// ---- Modular polynomials and isogenies, over a prime field ----

static const word *make_table(const poly_ring *R, uint32_t l) {
  const uint32_t v = modular_degree(l), count = (l + 1) * v + 1;
  word *table = arena_take_zeroed(sizeof(word) * (l + 1) * (v + 1) * R->F->words);
  const poly *euler = euler_product(R, count), *power = poly_from_terms(R, R->F->one, 1),
             *base = power;
  for (uint32_t i = 0; i < 2 * modular_exponent(l); i++) base = poly_mul_low(R, base, euler, count);
  const u32x4 *right = series_residues(R, base, count);
  for (uint32_t k = 1; k <= l + 1; k++) {
    const u32x4 *left = series_residues(R, power, count);
    power = poly_mul_low(R, power, base, count);
    modular_fill_row(R, R->F, table, l, k, left, right, count, power);
  }
  return table;
}

// Klein's relation for l = 5 is j f = (f^2 + 10 f + 5)^3.
static void check_level_five(const poly_ring *R) {
  enum { J = 12345 };
  ELEMENT(R->F, j);
  fe_from_small(R->F, j, J);
  const word *table = make_table(R, 5);
  const poly *modular[3];
  for (uint32_t i = 0; i < 3; i++) modular[i] = modular_polynomial(R, table, 5, j, modular, i);
  const int32_t value[] = {1, 30, 315, 1300, 1575, 750 - J, 125}, slope[] = {0, 0, 0, 0, 0, -1};
  EXPECT(poly_equal(R, modular[0], small_poly(R, value, COUNT_OF(value))), "value");
  EXPECT(poly_equal(R, modular[1], small_poly(R, slope, COUNT_OF(slope))), "slope");
  EXPECT(modular[2]->length == 0, "curvature");
}

// Whether doubling permutes the roots of h, as it does the x of a subgroup. On y^2 = f(x),
// x(2P) = f'^2 / 4f - 2x.
static bool is_kept_by_doubling(const poly_ring *R, const poly *cubic, const poly *h) {
  const quotient_ring *Q = quotient_ring_create(R, h);
  const poly *slope = poly_derivative(R, cubic), *two_x = small_poly(R, (int32_t[]){0, 2}, 2);
  const poly *run = poly_divide(R, NULL, poly_times_fraction(R, cubic, 4, 1), h);
  const poly *ratio = poly_mul(R, poly_mul(R, slope, slope), poly_inverse(R, run, h));
  const poly *doubled = poly_divide(R, NULL, poly_sub(R, ratio, two_x), h), *value = poly_new(R, 0);
  for (uint32_t i = h->length; i-- > 0;) {
    value = poly_add(R, quotient_mul(Q, value, doubled), poly_from_terms(R, poly_term(R, h, i), 1));
  }
  return value->length == 0;
}

// Tries every element of a small field as a root, on y^2 = x^3 + ax + 1. Gives how many kernels it
// found.
static uint32_t check_kernels(const poly_ring *R, const word *table, uint32_t l, int32_t a) {
  const field *F = R->F;
  void *mark = arena_mark();
  const poly *cubic = small_poly(R, (int32_t[]){1, a, 0, 1}, 4), *modular[ISOGENY_ORDERS];
  const poly *j =
      poly_times_fraction(R, poly_from_terms(R, F->one, 1), 6912 * a * a * a, 4 * a * a * a + 27);
  for (uint32_t i = 0; i < ISOGENY_ORDERS; i++) {
    modular[i] = modular_polynomial(R, table, l, j->terms, modular, i);
  }
  uint32_t found = 0;
  for (int32_t root = 1; root < (int32_t)F->p[0]; root++) {
    const poly *factor = small_poly(R, (int32_t[]){-root, 1}, 2);
    if (poly_divide(R, NULL, modular[0], factor)->length > 0) continue;
    const poly *h = kernel_polynomial(R, poly_term(R, cubic, 1), F->one, l, modular, factor);
    if (!h) continue;
    EXPECT(h->length == l / 2 + 1 && is_kept_by_doubling(R, cubic, h), "l = %u, a = %d", l, a);
    found++;
  }
  arena_release(mark);
  return found;
}

// ---- The search ----

// y^2 = x^3 + x has p + 1 points if p = 3 modulo 4.
static void check_search(uint32_t reach) {
  enum { STEP = 6, SOLUTION = 1000, MOST = 8 };
  const field *F = create((shape){31, 1, 1});
  ELEMENT(F, zero);
  ELEMENT(F, x);
  fe_zero(F, zero);
  const curve *E = curve_create(&(curve_definition){.F = F, .a = F->one, .b = zero});
  AFFINE_POINT(E, point);
  do pick_element(F, x, false);
  while (!point_from_x(E, point, x, 0));
  const word first[] = {F->p[0] + 1 - STEP * SOLUTION, 0}, step[] = {STEP, 0};
  order_search *search = order_search_create(E, point, first, step, 2, reach);
  while (order_search_baby_steps(search)) continue;
  uint32_t matches[2 * MOST], count = 0;
  for (int batch = 0; batch < 4 && count == 0; batch++) {
    count = order_search_giant_steps(search, matches, MOST);
  }
  EXPECT(count == 1, "reach %u", reach);
  if (count == 0) return;
  const uint32_t centre = reach + matches[0] * (2 * reach + 1);
  EXPECT(centre - matches[1] == SOLUTION || centre + matches[1] == SOLUTION, "reach %u", reach);
}

int main(void) {
  checks_start();
  static const uint32_t DEGREES[] = {2, 3, 8, 17, 32, 33}, PRIMES[] = {3, 5, 7, 11, 13, 23, 37};
  for (const shape *s = SHAPES; s < SHAPES + COUNT_OF(SHAPES); s++) {
    void *mark = arena_mark();
    const poly_ring *R = poly_ring_create(create(*s));
    for (size_t i = 0; i < 2 * COUNT_OF(DEGREES); i++) check_products(R, DEGREES[i / 2], i % 2);
    if (s->degree == 1 && s->bits > 3) check_level_five(R);
    if (s->bits == 160) check_longest_product(R);
    arena_release(mark);
  }
  const poly_ring *R = poly_ring_create(create((shape){10, 3, 1}));
  for (size_t i = 0; i < COUNT_OF(PRIMES); i++) {
    const word *table = make_table(R, PRIMES[i]);
    uint32_t found = 0;
    for (int32_t a = 1; a <= 8; a++) found += check_kernels(R, table, PRIMES[i], a);
    EXPECT(found > 0, "l = %u", PRIMES[i]);
  }
  static const uint32_t REACHES[] = {0, 1, 22, 255, 256, 1000};
  for (size_t i = 0; i < COUNT_OF(REACHES); i++) check_search(REACHES[i]);
  return checks_finish();
}
