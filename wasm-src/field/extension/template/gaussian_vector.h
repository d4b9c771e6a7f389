// GF((2^127 - 1)^2) on vectors, over the limbs of coefficient/signed.h. An element is a + bi with
// i^2 = -1. Each limb of a stands beside the same limb of b, so both parts are carried at once.
//
// The five limbs have 26, 26, 26, 26 and 23 bits, and 2^130 = 8. A lazy limb is at most about 2^26.
// A product's factors add two of those, and a factor that wraps is multiplied by 8: 2^30, which
// fits a lane. A term of a column is then at most 2^57, and a column has ten at most. So a column
// is below 2^61 in magnitude.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_GAUSSIAN_VECTOR_H
#define FC_FIELD_EXTENSION_TEMPLATE_GAUSSIAN_VECTOR_H

#define MUL_SIMD mul_simd
#define SQR_SIMD sqr_simd
#define MUL_SUBFIELD mul_subfield_simd
#define FROBENIUS conjugate
#define ELEMENTS_ADD
#define ELEMENTS_COMBINE

// Vector j has limb 2j of the real and the imaginary part, and then limb 2j + 1 of both. The last
// two lanes are zero.
typedef struct {
  i32x4 at[3];
} limb_pairs;

// One column of the real part, and the same of the imaginary part.
typedef u64x2 columns;

enum {
  LOW_MASK = (1 << LIMB_BITS) - 1,
  LOW_HALF = 1 << (LIMB_BITS - 1),
  TOP_MASK = (1 << TOP_BITS) - 1,
  TOP_HALF = 1 << (TOP_BITS - 1)
};

#define EACH_VECTOR(j) UNROLL for (uint32_t j = 0; (j) < 3; (j)++)

ALWAYS_INLINE limb_pairs load_pairs(const word *a) {
  limb_pairs x;
  EACH_VECTOR(j) x.at[j] = (i32x4)vector_load(a + 4 * j);
  return x;
}

// Stores limbs that were raised by half their range and then masked, with the carries they receive.
ALWAYS_INLINE void store_centred(word *r, limb_pairs masked, limb_pairs received) {
  CONSTANT(i32x4, half, TWICE(TWICE(LOW_HALF)));
  CONSTANT(i32x4, top_half, TWICE(TOP_HALF), 0, 0);
  EACH_VECTOR(j) {
    vector_store(r + 4 * j, (u32x4)(masked.at[j] - (j < 2 ? half : top_half) + received.at[j]));
  }
}

ALWAYS_INLINE limb_pairs without_excess(limb_pairs x) {
  CONSTANT(i32x4, bits, TWICE(TWICE(LOW_MASK)));
  CONSTANT(i32x4, top_bits, TWICE(TOP_MASK), 0, 0);
  return (limb_pairs){{x.at[0] & bits, x.at[1] & bits, x.at[2] & top_bits}};
}

// ---- Sums ----

// As coef_settle: every limb gives its excess to the next at once, and the top one to the lowest.
// With |ka| + |kb| <= 16 even lazy limbs stay within their lanes. An element of the subfield has an
// imaginary part of zero, so `count` makes no difference.
ALWAYS_INLINE void elements_combine(CONSTANTS, word *r, int32_t ka, const word *a, int32_t kb,
                                    const word *b, UNUSED uint32_t count) {
  CONSTANT(i32x4, half, TWICE(TWICE(LOW_HALF)));
  CONSTANT(i32x4, top_half, TWICE(TOP_HALF), 0, 0);
  const limb_pairs x = load_pairs(a), y = load_pairs(b);
  limb_pairs raised, excess;
  EACH_VECTOR(j) {
    raised.at[j] = ka * x.at[j] + kb * y.at[j] + (j < 2 ? half : top_half);
    excess.at[j] = raised.at[j] >> (j < 2 ? LIMB_BITS : TOP_BITS);
  }
  const limb_pairs received = {{__builtin_shufflevector(excess.at[2], excess.at[0], 0, 1, 4, 5),
                                __builtin_shufflevector(excess.at[0], excess.at[1], 2, 3, 4, 5),
                                __builtin_shufflevector(excess.at[1], excess.at[2], 2, 3, 6, 7)}};
  store_centred(r, without_excess(raised), received);
}

ALWAYS_INLINE void elements_add(CONSTANTS, word *r, const word *a, const word *b, uint32_t count) {
  elements_combine(K, r, 1, a, 1, b, count);
}

ALWAYS_INLINE void elements_sub(CONSTANTS, word *r, const word *a, const word *b, uint32_t count) {
  elements_combine(K, r, 1, a, -1, b, count);
}

// ---- Products ----

// Vectors have no signed shift of 64 bits, so each column starts from 2^62, which keeps it
// positive. It also starts from minus the carry that the 2^62 below will send it, so these cancel
// modulo p, and from half a limb, for centring.
ALWAYS_INLINE columns column_start(uint32_t k) {
#define START(bits_below, half)                                                                    \
  { TWICE((1ULL << 62) - (1ULL << (62 - (bits_below))) + (half)) }
  static const columns starts[3] = {START(TOP_BITS, LOW_HALF), START(LIMB_BITS, LOW_HALF),
                                    START(LIMB_BITS, TOP_HALF)};
#undef START
  return (columns)load_constant(&starts[k == 0 ? 0 : k < TOP ? 1 : 2]);
}

// One round of carries leaves only the lowest limb large, and its second carry is below 2^14.
ALWAYS_INLINE void store_columns(word *r, columns *s) {
  CONSTANT(columns, bits, TWICE(LOW_MASK));
  UNROLL for (uint32_t k = 0; k < TOP; k++) s[k + 1] += s[k] >> LIMB_BITS;
  const columns lowest = (s[0] & bits) + (s[TOP] >> TOP_BITS), none = {0};
  const limb_pairs limbs = {{(i32x4)vector_low_words(lowest, s[1]),
                             (i32x4)vector_low_words(s[2], s[3]),
                             (i32x4)vector_low_words(s[TOP], s[TOP])}};
  const limb_pairs received = {{(i32x4)vector_low_words(none, lowest >> LIMB_BITS)}};
  store_centred(r, without_excess(limbs), received);
}

// Adds to each column the two products of `left` and `right`, lane by lane: real part by real part,
// and imaginary by imaginary. With `is_crossed`, the parts of `left` change places first.
ALWAYS_INLINE void add_products(columns *s, limb_pairs left, limb_pairs right, bool is_crossed) {
  limb_pairs wrapped;
  i32x4 repeated[LIMBS];
  EACH_VECTOR(j) {
    right.at[j] = vector_hidden(right.at[j]);
    wrapped.at[j] = vector_hidden(right.at[j] * WRAP);
  }
  EACH_LIMB(i) {
    const i32x4 x = left.at[i / 2];
    repeated[i] = vector_hidden(is_crossed ? i % 2 ? __builtin_shufflevector(x, x, 3, 2, 3, 2)
                                                   : __builtin_shufflevector(x, x, 1, 0, 1, 0)
                                : i % 2 ? __builtin_shufflevector(x, x, 2, 3, 2, 3)
                                           : __builtin_shufflevector(x, x, 0, 1, 0, 1));
  }
  EACH_LIMB(k) EACH_LIMB(i) {
    const uint32_t j = (k + LIMBS - i) % LIMBS;
    s[k] += vector_mul_wide(repeated[i], (i <= k ? right : wrapped).at[j / 2], j % 2);
  }
}

ALWAYS_INLINE i32x4 real_twice(i32x4 x) {
  return vector_hidden(__builtin_shufflevector(x, x, 0, 0, 2, 2));
}

ALWAYS_INLINE i32x4 imaginary_twice(i32x4 x) {
  return vector_hidden(__builtin_shufflevector(x, x, 1, 1, 3, 3));
}

// Gauss's three products: with m = (a + b) c,
//
//   (a + bi)(c + di) = m + b (-d - c)  +  (m + a (d - c)) i
//
// The two that differ fill the lanes of the vectors. The common one, m, goes to the processor's
// integer multiplier, which would otherwise be idle.
static void mul_simd(UNUSED const field *F, word *r, const word *x, const word *y) {
  CONSTANT(i32x4, real, TWICE(-1, 0));
  limb_pairs right = load_pairs(y);
  EACH_VECTOR(j) {
    right.at[j] = ((imaginary_twice(right.at[j]) ^ real) - real) - real_twice(right.at[j]);
  }
  const int32_t *ab = address_hidden(x), *cd = address_hidden(y);
  columns s[LIMBS];
  EACH_LIMB(k) {
    int64_t straight = 0, wrapping = 0;
    EACH_LIMB(i) {
      int64_t term = ((int64_t)ab[2 * i] + ab[2 * i + 1]) * cd[2 * ((k + LIMBS - i) % LIMBS)];
      *(i <= k ? &straight : &wrapping) += term;
    }
    const uint64_t common = (uint64_t)(straight + WRAP * wrapping);
    s[k] = column_start(k) + (columns){common, common};
  }
  add_products(s, load_pairs(x), right, true);
  store_columns(r, s);
}

// (a + bi)^2 = (a + b)(a - b) + (a + a) b i
static void sqr_simd(UNUSED const field *F, word *r, const word *x) {
  CONSTANT(i32x4, real, TWICE(-1, 0));
  limb_pairs left, right = load_pairs(x);
  columns s[LIMBS];
  EACH_VECTOR(j) {
    const i32x4 swapped = __builtin_shufflevector(right.at[j], right.at[j], 1, 0, 3, 2);
    left.at[j] = real_twice(right.at[j]) + vector_hidden(swapped);
    right.at[j] -= vector_hidden(swapped) & real;
  }
  EACH_LIMB(k) s[k] = column_start(k);
  add_products(s, left, right, false);
  store_columns(r, s);
}

static void mul_subfield_simd(UNUSED const field *F, word *r, const word *x, const word *c) {
  limb_pairs factor = load_pairs(c);
  columns s[LIMBS];
  EACH_VECTOR(j) factor.at[j] = real_twice(factor.at[j]);
  EACH_LIMB(k) s[k] = column_start(k);
  add_products(s, load_pairs(x), factor, false);
  store_columns(r, s);
}

// The Frobenius map sends i to -i.
static void conjugate(UNUSED const field *F, word *r, const word *x, uint32_t power) {
  const i32x4 negated = (i32x4){TWICE(0, -1)} * (int32_t)power;
  const limb_pairs limbs = load_pairs(x);
  EACH_VECTOR(j) vector_store(r + 4 * j, (u32x4)((limbs.at[j] ^ negated) - negated));
}

#endif
