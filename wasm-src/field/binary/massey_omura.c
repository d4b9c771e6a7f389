// The product in a normal basis as one bilinear form, applied to all rotations at once.
//
// With a and b written as polynomials in z, the coefficient of z in ab is
//   the sum of a_coset(k) b_coset(1 - k) over 1 < k < p,
// and rotating both operands gives the other coefficients. The constant term counts towards all of
// them. It is T times the sum of a_i b_(i + m/2), so only odd types have one.
#include "field/binary/gauss.h"

// Row i lists the j for which a_i b_j is a term. It is kept as the places of rotations: first that
// of a by i, then those of b by each j, padded to an even number with the place of zero.
struct lambda_matrix {
  uint32_t degree, type, row_length;
  uint16_t places[];
};

// Rotations are read at byte addresses, from 8 copies of the repeated string that lie a bit apart.
ALWAYS_INLINE uint32_t copy_blocks(uint32_t m) { return 2 * blocks_for(m); }
ALWAYS_INLINE uint32_t place_of_zero(uint32_t m) { return 8 * copy_blocks(m) * BLOCK_BYTES; }
ALWAYS_INLINE uint32_t place_of_rotation(uint32_t m, uint32_t up) {
  return (m - up) % 8 * copy_blocks(m) * BLOCK_BYTES + (m - up) / 8;
}

static const uint8_t *take_rotations(const block *a, uint32_t m) {
  uint32_t n = copy_blocks(m);
  block *copies = arena_blocks(9 * n);
  blocks_repeat(copies, a, n / 2, m);
  NO_UNROLL for (uint32_t i = 0; i < n; i++) {
    u64x2 low = copies[i], high = block_straddle(low, block_or_zero(copies, n, (int)i + 1));
    UNROLL for (uint32_t shift = 1; shift < 8; shift++) {
      copies[shift * n + i] = low >> shift | high << (LIMB_BITS - shift);
    }
  }
  blocks_zero(copies + 8 * n, n / 2);
  return (const uint8_t *)copies;
}

const lambda_matrix *lambda_matrix_create(const gauss_periods *periods) {
  uint32_t m = periods->degree, row_length = 1 + round_up(periods->type, 2);
  lambda_matrix *lambda = arena_take(sizeof *lambda + m * row_length * sizeof(uint16_t));
  *lambda = (lambda_matrix){m, periods->type, row_length};
  void *mark = arena_mark();
  uint32_t *filled = arena_take_zeroed(m * sizeof *filled);
  for (uint32_t i = 0; i < m * row_length; i++) {
    lambda->places[i] =
        (uint16_t)(i % row_length ? place_of_zero(m) : place_of_rotation(m, i / row_length));
  }
  for (uint32_t k = 2; k < periods->p; k++) {
    uint32_t i = periods->coset[k], j = periods->coset[periods->p + 1 - k];
    lambda->places[i * row_length + ++filled[i]] = (uint16_t)place_of_rotation(m, j);
  }
  arena_release(mark);
  return lambda;
}

enum { STRIP_BLOCKS = 5 };

// n <= STRIP_BLOCKS blocks of the product, held in registers.
ALWAYS_INLINE void sum_strip(uint32_t n, const lambda_matrix *lambda, block *r, const uint8_t *a,
                             const uint8_t *b) {
  u64x2 sum[STRIP_BLOCKS] = {0};
  const uint16_t *place = lambda->places, *end = place + lambda->degree * lambda->row_length;
  NO_UNROLL while (place != end) {
    const uint16_t *row_end = place + lambda->row_length;
    const block *left = (const block *)(a + *place++);
    u64x2 right[STRIP_BLOCKS] = {0};
    NO_UNROLL for (; place != row_end; place += 2) {
      const block *one = (const block *)(b + place[0]), *other = (const block *)(b + place[1]);
      UNROLL for (uint32_t i = 0; i < n; i++) right[i] ^= one[i] ^ other[i];
    }
    UNROLL for (uint32_t i = 0; i < n; i++) sum[i] ^= left[i] & right[i];
  }
  UNROLL for (uint32_t i = 0; i < n; i++) r[i] = sum[i];
}

void massey_omura_mul(const lambda_matrix *lambda, block *r, const block *a, const block *b) {
  uint32_t m = lambda->degree, n = blocks_for(m);
  void *mark = arena_mark();
  const uint8_t *left = take_rotations(a, m), *right = take_rotations(b, m);
  u64x2 constant = {0};
  if (lambda->type % 2 == 1) {
    const block *half_turn = (const block *)(right + place_of_rotation(m, m / 2));
    NO_UNROLL for (uint32_t i = 0; i < n; i++) constant ^= a[i] & half_turn[i];
    constant = (u64x2)vector_splat(block_parity(constant));
  }
  for (uint32_t i = 0; i < n; i += STRIP_BLOCKS) {
    const uint8_t *x = left + i * BLOCK_BYTES, *y = right + i * BLOCK_BYTES;
    if (n - i == 1)
      sum_strip(1, lambda, r + i, x, y);
    else if (n - i == 2)
      sum_strip(2, lambda, r + i, x, y);
    else if (n - i == 3)
      sum_strip(3, lambda, r + i, x, y);
    else if (n - i == 4)
      sum_strip(4, lambda, r + i, x, y);
    else
      sum_strip(STRIP_BLOCKS, lambda, r + i, x, y);
  }
  NO_UNROLL for (uint32_t i = 0; i < n; i++) r[i] ^= constant;
  blocks_truncate(r, n, m);
  arena_release(mark);
}
