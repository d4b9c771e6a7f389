// GF((2^61 - 1)^5) on vectors, over the limbs of coefficient/signed.h: a = a0 + 2^31 a1.
//
// As 2^62 = 2, a product has the columns low = a0 b0 + 2 a1 b1 and high = a0 b1 + a1 b0, which are
// the two lanes of a `columns`. A product adds about 3 * 2^59 to one at most, so five fit below
// 2^63. For that reason the factor omega goes into an operand, which is settled again, and not into
// a sum.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_MERSENNE_VECTOR_H
#define FC_FIELD_EXTENSION_TEMPLATE_MERSENNE_VECTOR_H

#include "field/extension/template/quintic.h"

#define MUL_SIMD mul_simd
#define SQR_SIMD sqr_simd
#define MUL_SUBFIELD mul_subfield_simd
#define FROBENIUS frobenius_simd
#define PSEUDO_INV_NORM pseudo_inv_simd

typedef u64x2 columns;

// The limbs of two coefficients; an element is three of them.
typedef i32x4 couple;

ALWAYS_INLINE i32x4 with_third_doubled(i32x4 a) {
  CONSTANT(i32x4, third, 0, 0, -1, 0);
  return a + (a & third);
}

// Coefficient i as (a0, a0, 2 a1, a1), to be multiplied by a right factor.
ALWAYS_INLINE i32x4 left_factor(const couple *a, uint32_t i) {
  couple c = a[i / 2];
  return with_third_doubled(i % 2 ? __builtin_shufflevector(c, c, 2, 2, 3, 3)
                                  : __builtin_shufflevector(c, c, 0, 0, 1, 1));
}

// Coefficient i as (b0, b1, b1, b0).
ALWAYS_INLINE i32x4 right_factor(const couple *b, uint32_t i) {
  couple c = b[i / 2];
  return (i32x4)vector_opaque((u64x2)(i % 2 ? __builtin_shufflevector(c, c, 2, 3, 3, 2)
                                            : __builtin_shufflevector(c, c, 0, 1, 1, 0)));
}

ALWAYS_INLINE columns times(i32x4 left, i32x4 right) { return vector_dot_wide(left, right); }

// Coefficients i and i + 1 times omega, for odd i.
ALWAYS_INLINE couple tripled(const couple *a, uint32_t i) {
  couple c = __builtin_shufflevector(a[i / 2], a[i / 2 + 1], 2, 3, 4, 5);
  return limbs_combine(SMALL_OMEGA, c, 0, c);
}

// The factors of an element. `wrapped` is omega times `right`, from the coefficient 1.
typedef struct {
  i32x4 left[5], right[5], wrapped[5];
} factors;

ALWAYS_INLINE factors factors_of(const couple *a) {
  factors f;
  const couple triples[2] = {tripled(a, 1), tripled(a, 3)};
  UNROLL for (uint32_t i = 0; i < 5; i++) {
    f.left[i] = left_factor(a, i);
    f.right[i] = right_factor(a, i);
    f.wrapped[i] = right_factor(triples, i == 0 ? 0 : i - 1);
  }
  return f;
}

// a_i b_j x^(i+j) modulo x^5 - omega.
ALWAYS_INLINE columns term(const factors *a, uint32_t i, const factors *b, uint32_t j) {
  return times(a->left[i], i + j < 5 ? b->right[j] : b->wrapped[j]);
}

// Taking the larger index second, only coefficients 3 and 4 are needed times omega.
ALWAYS_INLINE columns square_term(const factors *a, uint32_t k, uint32_t gap) {
  uint32_t i = quintic_first(k, gap), j = quintic_second(k, gap);
  return term(a, min_u32(i, j), a, max_u32(i, j));
}

ALWAYS_INLINE columns product_column(const factors *a, const factors *b, uint32_t k) {
  columns s = {0};
  UNROLL for (uint32_t i = 0; i < 5; i++) s += term(a, i, b, (k + 5 - i) % 5);
  return s;
}

ALWAYS_INLINE columns square_column(const factors *a, uint32_t k) {
  columns mixed = square_term(a, k, 1) + square_term(a, k, 2);
  return mixed + mixed + square_term(a, k, 0);
}

ALWAYS_INLINE u64x2 low_limb(u64x2 x) {
  CONSTANT(u64x2, bits, TWICE(INT32_MAX));
  return x & bits;
}

// Two sums, each as an integer below 2^61 + 2^34, with 2^30 + 2^31 2^29 added to centre the limbs.
// The columns are made positive by 2^63 each, which is 4 + 2^33 modulo p.
ALWAYS_INLINE u64x2 gather(columns s, columns t) {
  CONSTANT(u64x2, low_bias, TWICE((1ULL << 63) + (1ULL << 30) - 4 - (1ULL << 33)));
  CONSTANT(u64x2, high_bias, TWICE((1ULL << 63) + (1ULL << 29)));
  u64x2 low = __builtin_shufflevector(s, t, 0, 2) + low_bias;
  u64x2 high = __builtin_shufflevector(s, t, 1, 3) + high_bias + (low >> 31);
  return low_limb(low) + (high >> 30) + (vector_opaque(high << 34) >> 3);
}

// The centred limbs of what was gathered. Doubling the bits from 31 moves them to the next lane.
ALWAYS_INLINE couple split(u64x2 x) {
  CONSTANT(couple, halves, TWICE(1 << 30, 1 << 29));
  return (couple)(x + x - low_limb(x)) - halves;
}

ALWAYS_INLINE couple reduce(columns s, columns t) { return split(gather(s, t)); }

ALWAYS_INLINE void load_couples(couple *r, const word *a) {
  UNROLL for (uint32_t i = 0; i < 3; i++) r[i] = (couple)vector_load(a + 4 * i);
}

ALWAYS_INLINE factors load_factors(const word *a) {
  couple x[3];
  load_couples(x, a);
  return factors_of(x);
}

// A sum of zero reduces to zero limbs, which is the padding.
ALWAYS_INLINE void store_columns(word *r, const columns *s) {
  vector_store(r, (u32x4)reduce(s[0], s[1]));
  vector_store(r + 4, (u32x4)reduce(s[2], s[3]));
  vector_store(r + 8, (u32x4)reduce(s[4], (columns){0}));
}

static void mul_simd(UNUSED const field *F, word *r, const word *a, const word *b) {
  factors x = load_factors(a), y = load_factors(b);
  columns s[5];
  UNROLL for (uint32_t k = 0; k < 5; k++) s[k] = product_column(&x, &y, k);
  store_columns(r, s);
}

static void sqr_simd(UNUSED const field *F, word *r, const word *a) {
  factors x = load_factors(a);
  columns s[5];
  UNROLL for (uint32_t k = 0; k < 5; k++) s[k] = square_column(&x, k);
  store_columns(r, s);
}

static void mul_subfield_simd(UNUSED const field *F, word *r, const word *a, const word *c) {
  factors x = load_factors(a);
  // The subfield stores limb by limb, and a wider load would have to wait for that.
  i32x4 factor = (i32x4)__builtin_shufflevector(vector_opaque((u64x2)vector_splat(c[0])),
                                                vector_opaque((u64x2)vector_splat(c[1])), 0, 2);
  factor = with_third_doubled(factor);
  columns s[5];
  UNROLL for (uint32_t k = 0; k < 5; k++) s[k] = times(factor, x.right[k]);
  store_columns(r, s);
}

static void frobenius_simd(const field *F, word *r, const word *a, uint32_t power) {
  if (power == 0) {
    fe_copy(F, r, a);
    return;
  }
  factors x = load_factors(a), y = load_factors(extension_of(F)->frobenius[power]);
  couple low = reduce(times(x.left[1], y.right[1]), times(x.left[2], y.right[2]));
  couple high = reduce(times(x.left[3], y.right[3]), times(x.left[4], y.right[4]));
  vector_store(r, (u32x4)__builtin_shufflevector((couple)vector_load(a), low, 0, 1, 4, 5));
  vector_store(r + 4, (u32x4)__builtin_shufflevector(low, high, 2, 3, 4, 5));
  vector_store(r + 8, (u32x4)__builtin_shufflevector(high, (couple){0}, 2, 3, 4, 5));
}

// (t - 5v) / 4 for two sums of each kind. Gathering leaves t - 5v with -4 times the centring term,
// where 4 times is wanted: the bias is 6p, which is above 5v, and 8 (2^30 + 2^60) = 2^33 + 4 modulo
// p. Dividing by 4 rotates the 61 bits.
ALWAYS_INLINE couple reduce_quarter(const columns *t, const columns *v) {
  CONSTANT(u64x2, p, TWICE((1ULL << 61) - 1));
  CONSTANT(u64x2, bias, TWICE(6 * ((1ULL << 61) - 1) + (1ULL << 33) + 4));
  u64x2 once = gather(v[0], v[1]);
  u64x2 x = gather(t[0], t[1]) + bias - once - vector_opaque(once << 2);
  x = (x & p) + (x >> 61);
  return split((x >> 2) + (vector_opaque(x << 62) >> 3));
}

// The formula of quintic.h. T has four products' worth in each sum.
static void pseudo_inv_simd(UNUSED const field *F, word *r, word *norm, const word *a) {
  factors x = load_factors(a);
  couple both[5], t[3], v[3], y[3];
  UNROLL for (uint32_t k = 0; k < 5; k++) {
    columns d = square_term(&x, k, 0), e = square_term(&x, k, 1), g = square_term(&x, k, 2);
    both[k] = reduce(d + d - e - g, e - g);
  }
  UNROLL for (uint32_t i = 0; i < 3; i++) {
    couple even = both[2 * i], odd = both[min_u32(2 * i + 1, 4)];
    t[i] = __builtin_shufflevector(even, odd, 0, 1, 4, 5);
    v[i] = __builtin_shufflevector(even, odd, 2, 3, 6, 7);
  }
  factors t_factors = factors_of(t), v_factors = factors_of(v);
  columns t_square[6] = {0}, v_square[6] = {0};
  UNROLL for (uint32_t k = 0; k < 5; k++) t_square[k] = square_column(&t_factors, k);
  UNROLL for (uint32_t k = 0; k < 5; k++) v_square[k] = square_column(&v_factors, k);
  UNROLL for (uint32_t i = 0; i < 3; i++) {
    y[i] = reduce_quarter(t_square + 2 * i, v_square + 2 * i);
    vector_store(r + 4 * i, (u32x4)y[i]);
  }
  factors others = factors_of(y);
  vector_store(norm, (u32x4)reduce(product_column(&others, &x, 0), (columns){0}));
}

#endif
