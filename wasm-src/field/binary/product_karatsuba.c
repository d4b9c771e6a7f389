// With a = a0 + a1 X and b = b0 + b1 X, where X is a whole number of bytes:
//   ab = a0 b0 (1 + X) + a1 b1 (X + X^2) + (a0 + a1)(b0 + b1) X
#include "field/binary/product.h"

// Cuts a into two halves of n blocks each.
static void split(block *halves, const block *a, uint32_t bits, uint32_t half_bits, uint32_t n) {
  uint32_t last = 2 * blocks_for(bits) - 1;
  const limb *limbs = (const limb *)a;
  limb *high = (limb *)(halves + n);
  blocks_copy(halves, a, n);
  blocks_truncate(halves, n, half_bits);
  NO_UNROLL for (uint32_t i = 0, first = half_bits; i < 2 * n; i++, first += LIMB_BITS) {
    if (first / LIMB_BITS < last)
      high[i] = limb_at(limbs, first);
    else
      high[i] = first / LIMB_BITS == last ? limbs[last] >> (first % LIMB_BITS) : 0;
  }
}

void product_karatsuba(const product_method *method, block *r, const block *a, const block *b,
                       uint32_t bits) {
  uint32_t half_bytes = divide_up(bits, 16), half = 8 * half_bytes, n = blocks_for(half);
  void *mark = arena_mark();
  block *x = arena_blocks(14 * n), *y = x + 2 * n;
  block *low = y + 2 * n, *high = low + 2 * n, *middle = high + 2 * n, *sum = middle + 2 * n;
  split(x, a, bits, half, n);
  split(y, b, bits, half, n);
  product(method, low, x, y, half, half);
  product(method, high, x + n, y + n, half, half);
  blocks_add(x, x, x + n, n);
  blocks_add(y, y, y + n, n);
  product(method, middle, x, y, half, half);
  blocks_add(middle, middle, low, 2 * n);
  blocks_add(middle, middle, high, 2 * n);

  // 2n blocks hold 2 half_bytes, so everything lands within the 4n blocks of the sum.
  uint8_t *bytes = (uint8_t *)sum;
  blocks_copy(sum, low, 2 * n);
  blocks_zero(sum + 2 * n, 2 * n);
  blocks_copy(bytes + 2 * half_bytes, high, 2 * n);
  blocks_add(bytes + half_bytes, bytes + half_bytes, middle, 2 * n);
  blocks_copy(r, sum, 2 * blocks_for(bits));
  arena_release(mark);
}
