// Binary fields: every algorithm against bit-by-bit arithmetic, with results that overwrite their
// operands. Each element has a heap block of its own, so that a sanitizer sees any stray access.
#include "check.h"

#include <string.h>

#include "field/binary/binary.h"

// A field, and the same field in a polynomial basis with its exponents, where products are checked.
typedef struct {
  const field *F;
  const basis_change *own, *standard; // NULL if F has that basis
  const uint32_t *exponents;
  uint32_t terms;
} subject;

static word bit(const word *a, uint32_t i) { return a[i / WORD_BITS] >> (i % WORD_BITS) & 1; }
static void flip(word *a, uint32_t i) { a[i / WORD_BITS] ^= (word)1 << (i % WORD_BITS); }
static bool same(const field *F, const word *a, const word *b) {
  return memcmp(a, b, F->words * sizeof(word)) == 0;
}

static void reference_mul(const subject *s, word *r, const word *a, const word *b) {
  const field *F = s->F;
  ELEMENT(F, x);
  ELEMENT(F, y);
  fe_copy(F, x, a);
  fe_copy(F, y, b);
  if (s->own) {
    binary_convert(s->own, s->standard, x, x);
    binary_convert(s->own, s->standard, y, y);
  }
  fe_zero(F, r);
  for (uint32_t i = F->degree; i-- > 0;) {
    for (uint32_t j = F->words; j-- > 0;) {
      r[j] = (r[j] << 1 | (j > 0 ? r[j - 1] >> 31 : 0)) ^ (bit(y, i) ? x[j] : 0);
    }
    if (!bit(r, F->degree)) continue;
    for (uint32_t term = 0; term < s->terms; term++) flip(r, s->exponents[term]);
  }
  if (s->own) binary_convert(s->standard, s->own, r, r);
}

typedef enum { ZERO, LOWEST_BIT, HIGHEST_BIT, ALL_ONES, SHORT, RANDOM, PATTERNS } pattern;

static word *new_element(const field *F, pattern kind) {
  word *a = calloc(F->words, sizeof(word));
  for (uint32_t i = 0; i < F->degree; i++) {
    bool is_random = kind == RANDOM || (kind == SHORT && i < F->degree / 3);
    if (kind == ALL_ONES || (is_random && random_word() >> 31)) flip(a, i);
  }
  if (kind == LOWEST_BIT) flip(a, 0);
  if (kind == HIGHEST_BIT) flip(a, F->degree - 1);
  return a;
}

static void check_products(const subject *s, const field *F, word *r, const word *a,
                           const word *b) {
  ELEMENT(F, product);
  ELEMENT(F, square);
  reference_mul(s, product, a, b);
  reference_mul(s, square, a, a);
  const char *name = F->chosen[FIELD_MUL]->name;
  fe_copy(F, r, a);
  fe_mul(F, r, r, b);
  EXPECT(same(F, r, product), "%s in degree %u", name, F->degree);
  fe_copy(F, r, b);
  fe_mul(F, r, a, r);
  EXPECT(same(F, r, product), "%s in degree %u", name, F->degree);
  fe_copy(F, r, a);
  fe_mul_const(F, r, r, &(field_constant){b, 0});
  EXPECT(same(F, r, product), "%s by a constant in degree %u", name, F->degree);
  fe_copy(F, r, a);
  fe_mul_sub(F, r, r, b, r, r);
  fe_add(F, r, r, product);
  EXPECT(same(F, r, square), "fused %s in degree %u", name, F->degree);
}

static void check_inverse(const subject *s, const field *F, word *r, const word *a) {
  ELEMENT(F, product);
  fe_copy(F, r, a);
  fe_inv(F, r, r);
  reference_mul(s, product, a, r);
  EXPECT(fe_is_zero(F, a) ? same(F, r, a) : same(F, product, F->one), "%s in degree %u",
         F->chosen[FIELD_INV]->name, F->degree);
}

static void check_linear_maps(const subject *s, const field *F, word *r, const word *a) {
  ELEMENT(F, expected);
  reference_mul(s, expected, a, a);
  fe_copy(F, r, a);
  fe_sqr(F, r, r);
  EXPECT(same(F, r, expected), "square in degree %u", F->degree);
  EXPECT(fe_sqrt(F, r, r) == MASK_TRUE && same(F, r, a), "root in degree %u", F->degree);
  mask solved = fe_solve_quadratic(F, r, r);
  EXPECT(solved == ~fe_trace(F, a), "trace in degree %u", F->degree);
  reference_mul(s, expected, r, r);
  fe_sub(F, expected, expected, r);
  EXPECT(same(F, expected, a) == (solved == MASK_TRUE), "quadratic in degree %u", F->degree);
}

static void check_field(const subject *s) {
  word *r = new_element(s->F, ZERO), *elements[PATTERNS];
  for (pattern i = 0; i < PATTERNS; i++) elements[i] = new_element(s->F, i);
  for (const field_algorithm *const *algorithm = s->F->algorithms; *algorithm; algorithm++) {
    const field *F = field_with(s->F, *algorithm, 0);
    for (pattern i = 0; i < PATTERNS; i++) {
      field_choice operation = (*algorithm)->operation;
      if (operation == FIELD_MUL)
        check_products(s, F, r, elements[i == ALL_ONES ? i : RANDOM], elements[i]);
      if (operation == FIELD_SQR) check_linear_maps(s, F, r, elements[i]);
      if (operation == FIELD_INV) check_inverse(s, F, r, elements[i]);
    }
  }
  for (pattern i = 0; i < PATTERNS; i++) free(elements[i]);
  free(r);
}

static void check_polynomial(const uint32_t *exponents, uint32_t terms) {
  void *mark = arena_mark();
  EXPECT(binary_is_irreducible_vartime(exponents, terms), "degree %u", exponents[0]);
  check_field(&(subject){binary_field_create(exponents, terms), NULL, NULL, exponents, terms});
  arena_release(mark);
}

// The standard polynomial, and its reverse, whose middle terms lie close to the degree.
static void check_degree(uint32_t degree) {
  uint32_t exponents[5], reversed[5] = {0}, terms = binary_standard_polynomial(exponents, degree);
  for (uint32_t i = 0; i < terms; i++) reversed[i] = degree - exponents[terms - 1 - i];
  check_polynomial(exponents, terms);
  check_polynomial(reversed, terms);
}

static void check_normal(uint32_t degree, uint32_t type) {
  void *mark = arena_mark();
  uint32_t exponents[5], terms = binary_standard_polynomial(exponents, degree);
  const field *F = binary_normal_field_create(degree, type);
  const basis_change *standard = binary_basis_change_create(binary_field_create(exponents, terms));
  check_field(&(subject){F, binary_basis_change_create(F), standard, exponents, terms});
  arena_release(mark);
}

int main(void) {
  checks_start();
  for (uint32_t degree = 2; degree <= 260; degree++) check_degree(degree);
  const uint32_t large[] = {283, 319, 320, 381, 382, 383, 384, 409, 447,  448,  509,
                            511, 512, 571, 575, 576, 637, 638, 640, 1024, 1279, 2048};
  for (size_t i = 0; i < COUNT_OF(large); i++) check_degree(large[i]);
  check_polynomial((const uint32_t[]){239, 158, 0}, 3);
  check_polynomial((const uint32_t[]){10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}, 11);

  const uint32_t normal[][2] = {{2, 1},   {3, 2},   {4, 3},   {7, 100}, {36, 5},  {63, 6},
                                {100, 1}, {126, 3}, {127, 4}, {130, 1}, {163, 4}, {233, 2},
                                {254, 2}, {283, 6}, {409, 4}, {641, 2}};
  for (size_t i = 0; i < COUNT_OF(normal); i++) check_normal(normal[i][0], normal[i][1]);
  return checks_finish();
}
