#include "field/prime/product.h"

// The four limbs of a and three open columns stay in registers, so a step of four products touches
// memory three times.
void add_rows(wide *t, const limb *a, const limb *b, int count) {
  wide a0 = a[0], a1 = a[1], a2 = a[2], a3 = a[3], next = 0, second = 0, third = 0;
  NO_UNROLL for (const limb *end = b + count; b < end; b += BLOCK, t += BLOCK) {
    EACH(j, 0, BLOCK) {
      wide factor = b[j];
      t[j] += next + a0 * factor;
      next = second + a1 * factor;
      second = third + a2 * factor;
      third = a3 * factor;
    }
  }
  t[0] += next;
  t[1] += second;
  t[2] += third;
}

void looped_add_product(wide *t, const limb *a, const limb *b, int n, int from, int to) {
  NO_UNROLL for (int i = 0; i < n; i += BLOCK) {
    int first = from - i < BLOCK ? 0 : (from - i - (BLOCK - 1)) / BLOCK * BLOCK;
    int end = to - i < n ? to - i : n;
    add_rows(t + i + first, a + i, b + first, PADDED(end) - first);
  }
}

void looped_add_square(wide *t, const limb *a, int n) {
  NO_UNROLL for (int i = 0; i < n; i += BLOCK, a += BLOCK, t += 2 * BLOCK) {
    limb block[BLOCK];
    EACH(j, 0, BLOCK) block[j] = a[j];
    add_square((shape){.n = BLOCK}, t, block);
    if (i + BLOCK >= n) break;
    EACH(j, 0, BLOCK) block[j] *= 2;
    add_rows(t + BLOCK, block, a + BLOCK, PADDED(n) - i - BLOCK);
  }
}
