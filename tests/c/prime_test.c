// Drives every prime-field kernel through the lazy contract, beside plain multi-word arithmetic.
// An FC_CHECK build also asserts the bounds inside each operation.
#define LOOPED_SHAPES
#include <string.h>

#include "base/words.h"
#include "check.h"
#include "field/inversion/euclid.h"
#include "field/inversion/safegcd.h"
#include "field/prime/bounds.h"
#include "field/prime/kernel.h"

enum { MOST_WORDS = 130, MOST_ELEMENT_WORDS = 160, REGISTERS = 4 };

// An element, and the integer below p that it should stand for.
typedef struct {
  _Alignas(16) word element[MOST_ELEMENT_WORDS];
  word model[MOST_WORDS];
} value;

static const field *F;
static const prime_modulus *M;
static uint32_t n;
static prime_reduction reduction;

static void model_mul(word *r, const word *a, const word *b) {
  word product[2 * MOST_WORDS];
  words_mul(product, 2 * n, a, n, b, n);
  words_divide_vartime(NULL, r, product, 2 * n, F->p, n);
}

static void model_scale(word *r, int32_t k, const word *a) {
  word factor[MOST_WORDS] = {(word)abs(k)};
  model_mul(r, a, factor);
  if (k < 0 && !words_is_zero(r, n)) words_sub(r, F->p, r, n);
}

static void model_combine(word *r, int32_t ka, const word *a, int32_t kb, const word *b) {
  word left[MOST_WORDS], right[MOST_WORDS];
  model_scale(left, ka, a);
  model_scale(right, kb, b);
  if (words_add(r, left, right, n) || !words_less(r, F->p, n)) words_sub(r, r, F->p, n);
}

static void expect_agreement(const value *v, const char *operation) {
  word canonical[MOST_WORDS];
  fe_to_canonical(F, canonical, v->element);
  EXPECT(magnitude(M, v->element) == REDUCED, "%s, %d bits, reduction %d", operation, M->bits,
         reduction);
  EXPECT(!memcmp(canonical, v->model, n * sizeof(word)), "%s, %d bits, reduction %d", operation,
         M->bits, reduction);
}

static int32_t random_between(int32_t least, int32_t most) {
  return least + (int32_t)(random_word() % (word)(most - least + 1));
}

static void draw_ordinary(value *v) {
  word draw[MOST_WORDS];
  for (uint32_t i = 0; i < n; i++) draw[i] = random_word();
  if (random_word() % 4 == 0) words_zero(draw + n / 2, n - n / 2);
  words_divide_vartime(NULL, v->model, draw, n, F->p, n);
  fe_from_canonical(F, v->element, v->model);
}

// A reduced element at the edge of the contract: a value near -p/2, 0, p or 3p/2, whose lower limbs
// are all least or all greatest if the value allows it.
static void draw_extreme(value *v, bool greatest) {
  static const int halves[] = {-1, -1, 0, 2, 3, 3};
  shape S = M->shape;
  limb *a = (limb *)v->element;
  int target = halves[random_word() % COUNT_OF(halves)];
  wide t[MOST_ELEMENT_WORDS];
  for (int i = 0; i < S.n; i++) {
    wide from_above = i + 1 < S.n ? shifted(M->p[i + 1] & 1, S.w) : 0;
    t[i] = target * ((M->p[i] + from_above) >> 1) + (i == 0 ? target / 2 : 0);
  }
  store_columns(S, a, t);
  value exact = *v;
  if (random_word() % 4 != 0 && S.n > 1) {
    for (int i = 0; i < S.n - 1; i++)
      a[i] = greatest ? (digit)shifted(1, S.w) + LIMB_SLACK : -LIMB_SLACK;
    if (magnitude(M, v->element) != REDUCED) a[S.n - 1] += target < 1 ? 1 : -1;
    if (magnitude(M, v->element) != REDUCED) *v = exact;
  }
  fe_to_canonical(F, v->model, v->element);
}

static void make_lazy(value *r, const value *a, int32_t sign, const value *b) {
  (sign > 0 ? fe_add_lazy : fe_sub_lazy)(F, r->element, a->element, b->element);
  model_combine(r->model, 1, a->model, sign, b->model);
}

// One random operation on registers a to d, into a.
static void step(value *a, const value *b, const value *c, const value *d) {
  value x, y, z;
  make_lazy(&x, a, -1, b);
  make_lazy(&y, c, -1, d);
  EXPECT(fe_is_zero(F, x.element) == words_is_zero(x.model, n), "%d bits", M->bits);
  int32_t ka = random_between(-16, 16), kb = (16 - abs(ka)) * random_between(-1, 1);
  switch (random_word() % 8) {
  case 0:
    make_lazy(&x, a, 1, c);
    __attribute__((fallthrough));
  case 1:
    fe_mul(F, a->element, x.element, y.element);
    model_mul(a->model, x.model, y.model);
    expect_agreement(a, "mul");
    break;
  case 2:
    fe_sqr(F, a->element, x.element);
    model_mul(a->model, x.model, x.model);
    expect_agreement(a, "sqr");
    break;
  case 3: // xy - (-x)y makes both products pull the same way.
    make_lazy(&z, b, -1, a);
    fe_mul_sub(F, a->element, x.element, y.element, z.element, y.element);
    model_mul(a->model, x.model, y.model);
    model_scale(a->model, 2, a->model);
    expect_agreement(a, "mul_sub");
    break;
  case 4: {
    int32_t small = (random_word() % 2 ? 131071 : random_between(1, 131071)) * (ka < 0 ? -1 : 1);
    fe_mul_const(F, a->element, x.element, &(field_constant){NULL, small});
    model_scale(a->model, small, x.model);
    expect_agreement(a, "mul_const");
    break;
  }
  case 5:
    fe_add(F, a->element, a->element, b->element);
    fe_neg(F, a->element, a->element);
    model_combine(a->model, -1, a->model, -1, b->model);
    fe_sub(F, a->element, a->element, a == c ? F->one : c->element);
    model_combine(a->model, 1, a->model, -1, a == c ? (word[MOST_WORDS]){1} : c->model);
    expect_agreement(a, "add, neg and sub");
    break;
  default:
    fe_combine(F, a->element, ka, a->element, kb, b->element);
    model_combine(a->model, ka, a->model, kb, b->model);
    expect_agreement(a, "combine");
  }
}

static void test_chains(void) {
  value v[REGISTERS];
  for (uint32_t round = 0; round < 2 + 200 / n; round++) {
    for (int i = 0; i < REGISTERS; i++) {
      if (round % 4 == 3)
        draw_ordinary(&v[i]);
      else
        draw_extreme(&v[i], (i + round) % 2);
    }
    for (int i = 0; i < REGISTERS; i++) {
      value copy = v[0];
      step(&copy, &v[1], &v[2], &v[3]);
    }
    for (int i = 0; i < 8; i++) {
      step(&v[i % REGISTERS], &v[random_word() % REGISTERS], &v[random_word() % REGISTERS],
           &v[random_word() % REGISTERS]);
    }
  }
}

static void test_inversions(void) {
  for (uint32_t round = 0; round < 2 + 200 / n; round++) {
    value x;
    word inverse[MOST_WORDS], other[MOST_WORDS], one[MOST_WORDS] = {1};
    if (round % 2)
      draw_ordinary(&x);
    else
      draw_extreme(&x, true);
    words_invert(inverse, x.model, F->p, n);
    words_invert_vartime(other, x.model, F->p, n);
    EXPECT(!memcmp(inverse, other, n * sizeof(word)) && words_less(inverse, F->p, n), "%d bits",
           M->bits);
    if (words_is_zero(x.model, n))
      one[0] = 0;
    else
      model_mul(inverse, inverse, x.model);
    EXPECT(!memcmp(inverse, one, n * sizeof(word)), "%d bits", M->bits);
  }
}

// Only the inversions need the modulus to be prime.
static void test_modulus(const word *p, bool is_prime) {
  for (reduction = REDUCTION_MONTGOMERY; reduction <= REDUCTION_SOLINAS; reduction++) {
    void *mark = arena_mark();
    F = prime_field_create(p, MOST_WORDS, reduction);
    EXPECT(F || reduction > REDUCTION_BARRETT, "reduction %d fits every modulus", reduction);
    if (!F) continue;
    M = modulus_of(F);
    n = F->coefficient_words;
    test_chains();
    if (is_prime && reduction == REDUCTION_BARRETT) test_inversions();
    for (const field_algorithm *const *entry = F->algorithms; *entry; entry++) {
      if (!(*entry)->fits || !(*entry)->fits(F)) continue;
      F = field_with(F, *entry, 0);
      test_chains();
    }
    arena_release(mark);
  }
}

// p += factor 2^exponent.
static void add_term(word *p, int64_t factor, uint32_t exponent) {
  uint64_t size = (uint64_t)llabs(factor);
  word power[MOST_WORDS] = {0}, term[MOST_WORDS];
  power[exponent / WORD_BITS] = (word)1 << exponent % WORD_BITS;
  words_mul(term, MOST_WORDS, (word[]){(word)size, (word)(size >> WORD_BITS)}, 2, power,
            MOST_WORDS);
  (factor < 0 ? words_sub : words_add)(p, p, term, MOST_WORDS);
}

static void test_primes(void) {
  static const sparse_term primes[][5] = {{{3, 0}},
                                          {{5, 0}},
                                          {{23, 0}},
                                          {{65537, 0}},
                                          {{1, 31}, {-1, 0}},
                                          {{1, 61}, {-1, 0}},
                                          {{1, 127}, {-1, 0}},
                                          {{1, 160}, {-2933, 0}},
                                          {{1, 192}, {-1, 64}, {-1, 0}},
                                          {{1, 224}, {-1, 96}, {1, 0}},
                                          {{1, 255}, {-19, 0}},
                                          {{1, 256}, {-1, 32}, {-977, 0}},
                                          {{1, 256}, {-1, 224}, {1, 192}, {1, 96}, {-1, 0}},
                                          {{1, 384}, {-1, 128}, {-1, 96}, {1, 32}, {-1, 0}},
                                          {{1, 448}, {-1, 224}, {-1, 0}},
                                          {{1, 521}, {-1, 0}},
                                          {{1, 1279}, {-1, 0}},
                                          {{1, 3217}, {-1, 0}}};
  for (size_t i = 0; i < COUNT_OF(primes); i++) {
    word p[MOST_WORDS] = {0};
    for (int j = 0; j < 5; j++) add_term(p, primes[i][j].factor, (uint32_t)primes[i][j].exponent);
    for (int repeat = 0; repeat < 4; repeat++) test_modulus(p, true);
  }
}

// Whether Solinas's reduction took p = f(2^unit), for the f of this degree whose terms below the
// leading one are `factor` times those with these three exponents, and a constant of 1 or -1.
static bool test_solinas(uint32_t unit, uint32_t degree, int factor, const uint32_t *exponents) {
  word p[MOST_WORDS] = {0};
  add_term(p, 1, unit * degree);
  for (int j = 0; j < 3; j++) add_term(p, exponents[j] ? factor : 0, unit * exponents[j]);
  add_term(p, factor < 0 ? -1 : 1, 0);
  test_modulus(p, false);
  return prime_field_reduction(p, MOST_WORDS, REDUCTION_SOLINAS) == REDUCTION_SOLINAS;
}

// Terms next to the leading one make the coefficients grow fastest, until set-up refuses them.
static void test_solinas_forms(void) {
  static const uint32_t units[] = {16, 23, 29, 32};
  for (size_t i = 0; i < COUNT_OF(units); i++) {
    for (int sign = -1; sign <= 1; sign += 2) {
      for (uint32_t m = 2; m <= 26; m += m < 8 ? 1 : 6) {
        EXPECT(test_solinas(units[i], m, sign, (uint32_t[]){m / 2, 0, 0}), "degree %u", m);
        EXPECT(test_solinas(units[i], m, sign, (uint32_t[]){m - 1, 0, 0}), "degree %u", m);
        test_solinas(units[i], m, 15 * sign, (uint32_t[]){m - 1, 0, 0});
      }
      uint32_t m = 4;
      while (test_solinas(units[i], m, sign, (uint32_t[]){m - 1, m - 2, m - 3})) m++;
      EXPECT(m > 8 && m < 20, "the fastest growth ends at degree %u", m);
    }
  }
}

// Odd moduli of `bits` bits: the least, the greatest, the loosest pseudo-Mersenne ones, the loosest
// that fold by one limb or by two, and any.
static void test_size(uint32_t bits) {
  int limbs = LIMBS_FOR((int)bits), width = LIMB_WIDTH(limbs), spare = limbs * width - (int)bits;
  int64_t widest = (INT64_C(1) << min_u32((bits - 1) / 2, 33)) - 1;
  int64_t one_limb = (INT64_C(1) << min_u32(spare < width ? width - spare : 1, 33)) - 1;
  int64_t two_limbs = (INT64_C(1) << min_u32(2 * width - spare, 33)) - 1;
  one_limb = one_limb < widest ? one_limb : widest;
  two_limbs = two_limbs < widest ? two_limbs : widest;
  int64_t offsets[] = {1,
                       -1,
                       widest,
                       -widest,
                       widest / 8 | 1,
                       -one_limb,
                       one_limb / 2 | 1,
                       -two_limbs,
                       two_limbs / 2 | 1,
                       -(widest / 8 | 1)};
  for (size_t i = 0; i < COUNT_OF(offsets); i++) {
    word p[MOST_WORDS] = {0};
    add_term(p, 1, offsets[i] > 0 ? bits - 1 : bits);
    add_term(p, offsets[i], 0);
    test_modulus(p, false);
  }
  word p[MOST_WORDS] = {1};
  for (uint32_t i = 1; i < bits; i++)
    p[i / WORD_BITS] |= (i + 1 == bits || random_word() >> 31 ? 1U : 0U) << i % WORD_BITS;
  test_modulus(p, false);
}

int main(void) {
  checks_start();
  test_primes();
  test_solinas_forms();
  for (uint32_t bits = 3; bits < 10; bits++) test_size(bits);
  // Each side of each place where the limbs, or their width, change.
  static const int counts[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13,
                               14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 42, 43};
  for (size_t i = 0; i < COUNT_OF(counts); i++) {
    uint32_t full = (uint32_t)(counts[i] * LIMB_WIDTH(counts[i]) - HEADROOM_BITS);
    test_size(full);
    test_size(full + 1);
    test_size(full + HEADROOM_BITS + 1);
  }
  // Each side of the end of each size in between.
  for (const prime_kernel *const *entry = prime_kernels; *entry; entry++) {
    const shape *S = (*entry)->shape;
    if (!S || S->terms || (!S->full && S->w == LIMB_WIDTH(S->n))) continue;
    test_size((uint32_t)longest_modulus(*S));
    test_size((uint32_t)longest_modulus(*S) + 1);
  }
  test_size(4096);
  return checks_finish();
}
