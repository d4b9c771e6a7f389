// Products and squares, from section 3.2 of Lim and Hwang, "Fast Implementation of Elliptic Curve
// Arithmetic in GF(p^n)". Where `square` is set, b is a. Costs are for a small omega.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_PRODUCT_H
#define FC_FIELD_EXTENSION_TEMPLATE_PRODUCT_H

#include "field/extension/template/common.h"

// The rows of a large schoolbook product are too long to unroll.
#if defined(FIXED_DEGREE) && FIXED_DEGREE <= 7
#define EACH_ROW EACH
#else
#define EACH_ROW NO_UNROLL
#endif

// n^2 products, or n(n+1)/2 for a square, each reduced at once.
STEP void schoolbook(CONSTANTS, word *r, const coef *a, const coef *b, bool square) {
  SCRATCH(coef, c, 2 * DEGREE);
  EACH for (uint32_t k = 0; k < 2 * DEGREE; k++) coef_zero(K, &c[k]);
  EACH_ROW for (uint32_t i = 0; i < DEGREE; i++) {
    coef factor, t;
    coef_copy(K, &factor, &a[i]);
    if (square) coef_add(K, &factor, &factor, &factor);
    EACH for (uint32_t j = 0; j < DEGREE; j++) {
      if (square && j > i) break;
      coef_mul(K, &t, square && j == i ? &a[i] : &factor, &b[j]);
      coef_add(K, &c[i + j], &c[i + j], &t);
    }
  }
  EACH for (uint32_t k = DEGREE - 1; k > 0; k--) {
    for (uint32_t i = 0; i < (IS_BINOMIAL ? 1 : DEGREE); i++) {
      coef_add_overflow(K, &c[k - 1 + i], &c[k - 1 + DEGREE], i);
    }
  }
  store_all(K, r, c);
}

// The coefficient of x^k in the product of two polynomials of n coefficients.
STEP void column_of(CONSTANTS, sum *s, const coef *a, const coef *b, uint32_t n, uint32_t k,
                    bool square) {
  uint32_t first = k < n ? 0 : k - n + 1, end = square ? (k + 1) / 2 : min_u32(k + 1, n);
  sum_zero(K, s);
  EACH for (uint32_t i = first; i < end; i++) sum_add_product(K, s, &a[i], &b[k - i]);
  if (!square) return;
  sum_add(K, s, s);
  if (k % 2 == 0) sum_add_product(K, s, &a[k / 2], &a[k / 2]);
}

// Reduces the 2n - 1 columns c modulo f and p: n reductions under a small omega. Otherwise this is
// long division, with n - 1 more reductions and n - 1 products for each term of f.
STEP void reduce_columns(CONSTANTS, word *r, sum *c) {
  EACH for (uint32_t k = DEGREE - 1; k > 0; k--) {
    if (SMALL_OMEGA != 0) {
      sum_fold(K, &c[k - 1], &c[k - 1 + DEGREE], SMALL_OMEGA);
      continue;
    }
    coef quotient, term;
    sum_reduce(K, &quotient, &c[k - 1 + DEGREE]);
    for (uint32_t rest = TERMS; rest != 0; rest &= rest - 1) {
      uint32_t i = (uint32_t)__builtin_ctz(rest);
      coef_load(K, &term, K->modulus, i);
      sum_sub_product(K, &c[k - 1 + i], &quotient, &term);
    }
  }
  EACH for (uint32_t k = 0; k < DEGREE; k++) {
    coef t;
    sum_reduce(K, &t, &c[k]);
    coef_store(K, r, k, &t);
  }
  clear_padding(K, r, DEGREE);
}

STEP void all_columns(CONSTANTS, sum *c, const coef *a, const coef *b, uint32_t n, bool square) {
  EACH for (uint32_t k = 0; k < 2 * n - 1; k++) {
    sum s;
    column_of(K, &s, a, b, n, k, square);
    sum_zero(K, &c[k]);
    sum_add(K, &c[k], &s);
  }
}

// Coefficient k of ab under a binomial: the paper's equation (3).
STEP void folded_column(CONSTANTS, sum *low, const coef *a, const coef *b, uint32_t k,
                        bool square) {
#ifdef SCALES_FACTORS
  sum_zero(K, low);
  EACH for (uint32_t i = 0; i < DEGREE; i++) {
    uint32_t j = (k + DEGREE - i) % DEGREE;
    if (square && j < i) continue;
    coef factor;
    coef_scale_lazy(K, &factor, &b[j], (i > k ? SMALL_OMEGA : 1) * (square && i != j ? 2 : 1));
    sum_add_product(K, low, &a[i], &factor);
  }
#else
  sum high;
  column_of(K, low, a, b, DEGREE, k, square);
  if (k + 1 < DEGREE) {
    column_of(K, &high, a, b, DEGREE, k + DEGREE, square);
    if (SMALL_OMEGA != 0) {
      sum_fold(K, low, &high, SMALL_OMEGA);
    } else {
      coef quotient, term;
      sum_reduce(K, &quotient, &high);
      coef_load(K, &term, K->modulus, 0);
      sum_sub_product(K, low, &quotient, &term);
    }
  }
#endif
}

// As an element of the subfield.
STEP void store_constant_term(CONSTANTS, word *r, const coef *a, const coef *b) {
  sum s;
  coef t;
  folded_column(K, &s, a, b, 0, false);
  sum_reduce(K, &t, &s);
  store_alone(K, r, &t);
}

// The products of the schoolbook method, with n reductions.
STEP void lazy(CONSTANTS, word *r, const coef *a, const coef *b, bool square) {
  if (!IS_BINOMIAL) {
    SCRATCH(sum, c, 2 * DEGREE - 1);
    all_columns(K, c, a, b, DEGREE, square);
    reduce_columns(K, r, c);
    return;
  }
  EACH for (uint32_t k = 0; k < DEGREE; k++) {
    sum s;
    coef t;
    folded_column(K, &s, a, b, k, square);
    sum_reduce(K, &t, &s);
    coef_store(K, r, k, &t);
  }
  clear_padding(K, r, DEGREE);
}

// n(n+1)/2 products: a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) - a_i b_i - a_j b_j. The terms to
// subtract from column k are a window of the diagonal, which slides as k grows.
STEP void karatsuba_word(CONSTANTS, word *r, const coef *a, const coef *b, bool square) {
  SCRATCH(sum, c, 2 * DEGREE - 1);
  SCRATCH(sum, diagonal, DEGREE);
  sum window;
  sum_zero(K, &window);
  EACH for (uint32_t k = 0; k < 2 * DEGREE - 1; k++) {
    if (k < DEGREE) {
      sum_zero(K, &diagonal[k]);
      sum_add_product(K, &diagonal[k], &a[k], &b[k]);
      sum_add(K, &window, &diagonal[k]);
    } else {
      sum_sub(K, &window, &diagonal[k - DEGREE]);
    }
    sum_zero(K, &c[k]);
    EACH for (uint32_t i = k < DEGREE ? 0 : k - DEGREE + 1; 2 * i < k; i++) {
      coef x, y;
      coef_add_lazy(K, &x, &a[i], &a[k - i]);
      if (!square) coef_add_lazy(K, &y, &b[i], &b[k - i]);
      sum_add_product(K, &c[k], &x, square ? &x : &y);
    }
    sum_sub(K, &c[k], &window);
    if (k % 2 != 0) continue;
    sum_add(K, &c[k], &diagonal[k / 2]);
    sum_add(K, &c[k], &diagonal[k / 2]);
  }
  reduce_columns(K, r, c);
}

// Karatsuba's identity on n >= 2 coefficients, whose low half has (n + 1) / 2.

STEP void add_halves(CONSTANTS, coef *r, const coef *a, uint32_t n) {
  uint32_t half = (n + 1) / 2;
  EACH for (uint32_t i = 0; i < n / 2; i++) coef_add_lazy(K, &r[i], &a[i], &a[half + i]);
  if (n % 2 != 0) coef_copy(K, &r[half - 1], &a[half - 1]);
}

// c holds the products of the low halves and of the high halves, with one column between them.
STEP void join_halves(CONSTANTS, sum *c, sum *middle, uint32_t n) {
  uint32_t half = (n + 1) / 2;
  sum_zero(K, &c[2 * half - 1]);
  EACH for (uint32_t k = 0; k < 2 * half - 1; k++) {
    sum_sub(K, &middle[k], &c[k]);
    if (2 * half + k < 2 * n - 1) sum_sub(K, &middle[k], &c[2 * half + k]);
  }
  EACH for (uint32_t k = 0; k < 2 * half - 1; k++) sum_add(K, &c[half + k], &middle[k]);
}

// An array that is to stay in registers needs a constant size.
#ifdef FIXED_DEGREE
#define ROOM_FOR(count) (DEGREE + 1)
#else
#define ROOM_FOR(count) (count)
#endif

static void halves_product(const extension *K, sum *c, const coef *a, const coef *b, uint32_t n,
                           uint32_t depth, bool square);

STEP void half_product(CONSTANTS, sum *c, const coef *a, const coef *b, uint32_t n, uint32_t depth,
                       bool square) {
  if (depth == 0 || n == 1) {
    all_columns(K, c, a, b, n, square);
  } else {
    halves_product(K, c, a, b, n, depth, square);
  }
}

// Halves the operands `depth` >= 1 times. Each time leaves 3/4 of the products.
STEP void halve(CONSTANTS, sum *c, const coef *a, const coef *b, uint32_t n, uint32_t depth,
                bool square) {
  uint32_t half = (n + 1) / 2;
  SCRATCH(sum, middle, ROOM_FOR(2 * half - 1));
  SCRATCH(coef, added, ROOM_FOR(2 * half));
  add_halves(K, added, a, n);
  if (!square) add_halves(K, added + half, b, n);
  half_product(K, c, a, b, half, depth - 1, square);
  half_product(K, c + 2 * half, a + half, b + half, n - half, depth - 1, square);
  half_product(K, middle, added, square ? added : added + half, half, depth - 1, square);
  join_halves(K, c, middle, n);
}

// The last halving is a case of its own, so that its columns can stay in registers.
STEP void halve_by_cases(CONSTANTS, sum *c, const coef *a, const coef *b, uint32_t n,
                         uint32_t depth, bool square) {
  if (depth == 1 || n == 2) {
    halve(K, c, a, b, n, 1, square);
  } else if (depth > 1) {
    halve(K, c, a, b, n, depth, square);
  }
}

// The halvings after the first. A tuned kernel unrolls one for each size that halving leads to.
static void halves_product(CONSTANTS, sum *c, const coef *a, const coef *b, uint32_t n,
                           uint32_t depth, bool square) {
#if defined(FIXED_DEGREE) && !defined(FC_CHECK)
  UNROLL for (uint32_t size = 2; size <= (DEGREE + 1) / 2; size++) {
    if (n != size || (size > (DEGREE + 3) / 4 && size < DEGREE / 2)) continue;
    if (square) {
      halve_by_cases(K, c, a, a, size, depth, true);
    } else {
      halve_by_cases(K, c, a, b, size, depth, false);
    }
  }
#else
  halve(K, c, a, b, n, depth, square);
#endif
}

STEP void karatsuba(CONSTANTS, word *r, const coef *a, const coef *b, uint32_t depth, bool square) {
  SCRATCH(sum, c, 2 * DEGREE - 1);
  halve(K, c, a, b, DEGREE, depth, square);
  reduce_columns(K, r, c);
}

// The operands are loaded first, so r may be one of them.
STEP void product(const field *F, word *r, const word *a, const word *b, extension_product method,
                  uint32_t depth, bool square) {
  const extension *K = extension_of(F);
  SCRATCH(coef, x, 2 * DEGREE);
  const coef *y = square ? x : x + DEGREE;
  load_all(K, x, a);
  if (!square) load_all(K, x + DEGREE, b);
  if (method == PRODUCT_SCHOOLBOOK) schoolbook(K, r, x, y, square);
  if (method == PRODUCT_LAZY) lazy(K, r, x, y, square);
  if (method == PRODUCT_KARATSUBA) karatsuba(K, r, x, y, depth, square);
  if (method == PRODUCT_KARATSUBA_WORD) karatsuba_word(K, r, x, y, square);
}

static void mul_schoolbook(const field *F, word *r, const word *a, const word *b) {
  product(F, r, a, b, PRODUCT_SCHOOLBOOK, 0, false);
}

static void sqr_schoolbook(const field *F, word *r, const word *a) {
  product(F, r, a, a, PRODUCT_SCHOOLBOOK, 0, true);
}

static void mul_lazy(const field *F, word *r, const word *a, const word *b) {
  product(F, r, a, b, PRODUCT_LAZY, 0, false);
}

static void sqr_lazy(const field *F, word *r, const word *a) {
  product(F, r, a, a, PRODUCT_LAZY, 0, true);
}

static void mul_karatsuba_word(const field *F, word *r, const word *a, const word *b) {
  product(F, r, a, b, PRODUCT_KARATSUBA_WORD, 0, false);
}

static void sqr_karatsuba_word(const field *F, word *r, const word *a) {
  product(F, r, a, a, PRODUCT_KARATSUBA_WORD, 0, true);
}

// Apart, so that the columns of a single halving can stay in registers.
static NEVER_INLINE void deep_karatsuba(const field *F, word *r, const word *a, const word *b,
                                        uint32_t depth, bool square) {
  if (depth < 2) __builtin_unreachable();
  product(F, r, a, b, PRODUCT_KARATSUBA, depth, square);
}

static void mul_karatsuba(const field *F, word *r, const word *a, const word *b) {
  if (extension_of(F)->mul_depth > 1) {
    deep_karatsuba(F, r, a, b, extension_of(F)->mul_depth, false);
  } else {
    product(F, r, a, b, PRODUCT_KARATSUBA, 1, false);
  }
}

static void sqr_karatsuba(const field *F, word *r, const word *a) {
  if (extension_of(F)->sqr_depth > 1) {
    deep_karatsuba(F, r, a, a, extension_of(F)->sqr_depth, true);
  } else {
    product(F, r, a, a, PRODUCT_KARATSUBA, 1, true);
  }
}

static void constant_term(const field *F, word *r, const word *a, const word *b) {
  const extension *K = extension_of(F);
  SCRATCH(coef, x, 2 * DEGREE);
  load_all(K, x, a);
  load_all(K, x + DEGREE, b);
  store_constant_term(K, r, x, x + DEGREE);
}

#endif
