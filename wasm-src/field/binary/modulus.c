// Reduction modulo f = x^m + (the sum of some x^k), with shifts and additions only.
//
// Let u be the sum of the x^(k-m). The quotient of t by f is the whole part of
//   t x^-m / (1 + u) = t x^-m (1 + u)(1 + u^2)(1 + u^4)...
// Each factor has as few terms as f, and is 1 once its shifts pass m. So one factor serves if every
// k <= m/2, and at most log m do however close k comes to m.
#include "field/binary/modulus.h"

static void reduce_any(const modulus *f, block *r, const block *wide) {
  uint32_t m = f->degree, n = f->blocks;
  const uint32_t *lower = f->exponents + 1;
  block padded[n + 3], *quotient = padded + 1; // with zeros on both sides
  padded[0] = quotient[n] = quotient[n + 1] = (u64x2){0};
  blocks_from_position(quotient, wide, m, n);
  NO_UNROLL for (uint32_t scale = 1; (m - *lower) * scale < m; scale *= 2) {
    NO_UNROLL for (uint32_t first = 0; first + (m - *lower) * scale < m; first += BLOCK_BITS) {
      u64x2 sum = quotient[first / BLOCK_BITS];
      NO_UNROLL for (const uint32_t *k = lower; first + (m - *k) * scale < m; k++) {
        sum ^= block_at(quotient, first + (m - *k) * scale);
      }
      quotient[first / BLOCK_BITS] = sum;
    }
  }
  blocks_add(r, wide, quotient, n);
  NO_UNROLL for (const uint32_t *k = lower; *k > 0; k++) {
    const block *from = padded;
    NO_UNROLL for (uint32_t i = *k / BLOCK_BITS; i < n; i++) {
      r[i] ^= block_at(from++, BLOCK_BITS - *k % BLOCK_BITS);
    }
  }
  blocks_truncate(r, n, m);
}

static void square_any(const modulus *f, block *r, const block *a, uint32_t times) {
  block wide[2 * f->blocks];
  for (; times > 0; times--, a = r) {
    NO_UNROLL for (uint32_t i = 0; i < f->blocks; i++) block_spread(wide + 2 * i, a[i]);
    reduce_any(f, r, wide);
  }
}

// ---- The same for constant exponents k <= 3m/4, in vector registers ----

enum { FIXED_BLOCKS = 5, MIDDLE_TERMS = 3 };

// A trinomial has two zeros among its middle exponents.
typedef struct {
  int exponents[MIDDLE_TERMS];
} middle_terms;

ALWAYS_INLINE u64x2 limb_pair(const u64x2 *a, int n, int first) {
  if (first % 2 == 0) return block_or_zero(a, n, first / 2);
  if (first < -1 || first >= 2 * n) return (u64x2){0};
  return block_straddle(block_or_zero(a, n, (first - 1) / 2), block_or_zero(a, n, (first + 1) / 2));
}

// Hundreds of inlined windows fold to a few instructions each, except under a sanitizer, which
// would take long to compile them.
#ifdef FC_CHECK
#define FOLDED static NEVER_INLINE
#else
#define FOLDED ALWAYS_INLINE
#endif

// The 128 bits from position `first` of n blocks, with zeros on both sides.
FOLDED u64x2 window(const u64x2 *a, int n, int first) {
  int shift = first & (LIMB_BITS - 1), index = (first - shift) / LIMB_BITS;
  if (shift == 0) return limb_pair(a, n, index);
  return limb_pair(a, n, index) >> shift ^ limb_pair(a, n, index + 1) << (LIMB_BITS - shift);
}

ALWAYS_INLINE uint64_t low_ones(int count) {
  return count <= 0 ? 0 : count >= LIMB_BITS ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

ALWAYS_INLINE void reduce_fixed(int m, middle_terms k, u64x2 *r, const u64x2 *wide) {
  const int n = (int)blocks_for((uint32_t)m);
  const int used = (int)divide_up(2 * (uint32_t)m, BLOCK_BITS);
  u64x2 quotient[FIXED_BLOCKS];
  UNROLL for (int i = 0; i < n; i++) quotient[i] = window(wide, used, BLOCK_BITS * i + m);
  UNROLL for (int scale = 1; scale <= 2; scale++) {
    UNROLL for (int i = 0; i < n; i++) {
      u64x2 sum = quotient[i];
      UNROLL for (int term = 0; term < MIDDLE_TERMS; term++) {
        int first = BLOCK_BITS * i + (m - k.exponents[term]) * scale;
        if (first >= m) continue;
        sum ^= scale == 1 ? window(wide, used, m + first) : window(quotient, n, first);
      }
      quotient[i] = sum;
    }
  }
  UNROLL for (int i = 0; i < n; i++) {
    r[i] = wide[i] ^ quotient[i];
    UNROLL for (int term = 0; term < MIDDLE_TERMS; term++) {
      if (k.exponents[term]) r[i] ^= window(quotient, n, BLOCK_BITS * i - k.exponents[term]);
    }
  }
  int top = m - BLOCK_BITS * (n - 1);
  r[n - 1] &= (u64x2){low_ones(top), low_ones(top - LIMB_BITS)};
}

ALWAYS_INLINE void reduce_in_registers(int m, middle_terms k, block *r, const block *wide) {
  const uint32_t n = blocks_for((uint32_t)m);
  u64x2 rest[FIXED_BLOCKS], loaded[2 * FIXED_BLOCKS];
  UNROLL for (uint32_t i = 0; i < 2 * n; i++) loaded[i] = wide[i];
  reduce_fixed(m, k, rest, loaded);
  UNROLL for (uint32_t i = 0; i < n; i++) r[i] = rest[i];
}

ALWAYS_INLINE void square_in_registers(int m, middle_terms k, block *r, const block *a,
                                       uint32_t times) {
  const uint32_t n = blocks_for((uint32_t)m);
  u64x2 power[FIXED_BLOCKS], wide[2 * FIXED_BLOCKS];
  UNROLL for (uint32_t i = 0; i < n; i++) power[i] = a[i];
  NO_UNROLL for (; times > 0; times--) {
    UNROLL for (uint32_t i = 0; i < n; i++) block_spread((block *)wide + 2 * i, power[i]);
    reduce_fixed(m, k, power, wide);
  }
  UNROLL for (uint32_t i = 0; i < n; i++) r[i] = power[i];
}

// The fields of FIPS 186 and SEC 2, and those of the papers.
// clang-format off
#define FIXED_MODULI(X)                                                                            \
  X(113, 9, 0, 0)   X(131, 8, 3, 2)   X(155, 62, 0, 0)  X(162, 27, 0, 0)                           \
  X(163, 7, 6, 3)   X(173, 8, 5, 2)   X(174, 13, 0, 0)  X(183, 56, 0, 0)                           \
  X(191, 9, 0, 0)   X(193, 15, 0, 0)  X(233, 74, 0, 0)  X(239, 36, 0, 0)                           \
  X(239, 158, 0, 0) X(283, 12, 7, 5)  X(409, 87, 0, 0)  X(571, 10, 5, 2)
// clang-format on

#define FIXED_KERNELS(m, k, ...)                                                                   \
  static void reduce_##m##_##k(UNUSED const modulus *f, block *r, const block *wide) {             \
    reduce_in_registers(m, (middle_terms){{k, __VA_ARGS__}}, r, wide);                             \
  }                                                                                                \
  static void square_##m##_##k(UNUSED const modulus *f, block *r, const block *a,                  \
                               uint32_t times) {                                                   \
    square_in_registers(m, (middle_terms){{k, __VA_ARGS__}}, r, a, times);                         \
  }
FIXED_MODULI(FIXED_KERNELS)

#define FIXED_ENTRY(m, k, ...) {{m, k, __VA_ARGS__, 0}, reduce_##m##_##k, square_##m##_##k},
static const struct {
  uint32_t exponents[MIDDLE_TERMS + 2];
  void (*reduce)(const modulus *f, block *r, const block *wide);
  void (*square)(const modulus *f, block *r, const block *a, uint32_t times);
} fixed_moduli[] = {FIXED_MODULI(FIXED_ENTRY)};

modulus modulus_from_exponents(const uint32_t *exponents, uint32_t terms) {
  modulus f = {exponents[0], blocks_for(exponents[0]), terms, exponents, reduce_any, square_any};
  for (uint32_t i = 0; i < COUNT_OF(fixed_moduli); i++) {
    // Both lists end at their first zero, so a difference shows before either runs out.
    uint32_t same = 0;
    while (same < terms && exponents[same] == fixed_moduli[i].exponents[same]) same++;
    if (same < terms) continue;
    f.reduce = fixed_moduli[i].reduce;
    f.square = fixed_moduli[i].square;
  }
  return f;
}

void modulus_to_bits(const modulus *f, block *r) {
  blocks_zero(r, f->blocks);
  for (uint32_t i = 0; i < f->terms; i++) bits_add_bit(r, f->exponents[i], 1);
}
