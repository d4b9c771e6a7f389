#include "field/binary/textbook.h"

// Horner's rule: for each bit of a from the top, the sum moves up a place and may take in b.
static void shift_add_vartime(block *r, const block *a, const block *b, uint32_t a_bits,
                              uint32_t b_bits) {
  limb *sum = (limb *)r;
  const limb *addend = (const limb *)b;
  uint32_t sum_limbs = limbs_for(a_bits + b_bits), addend_limbs = limbs_for(b_bits);
  blocks_zero(r, 2 * blocks_for(b_bits));
  NO_UNROLL for (uint32_t bit = a_bits; bit-- > 0;) {
    limbs_shift_up_one(sum, sum, sum_limbs, 0);
    if (!bits_get(a, bit)) continue;
    NO_UNROLL for (uint32_t i = 0; i < addend_limbs; i++) sum[i] ^= addend[i];
  }
}

const product_method product_shift_add_scalar_vartime = {
    .kernels = {shift_add_vartime, shift_add_vartime, shift_add_vartime, shift_add_vartime,
                shift_add_vartime},
    .any_length = shift_add_vartime};

// Squaring puts a zero between every two bits, so each half of a limb fills a limb of the square.
void square_bitwise(block *r, const block *a, uint32_t bits) {
  enum { HALF = LIMB_BITS / 2 };
  blocks_zero(r, 2 * blocks_for(bits));
  NO_UNROLL for (uint32_t first = 0; first < bits; first += HALF) {
    uint64_t source = ((const limb *)a)[first / LIMB_BITS] >> (first % LIMB_BITS), spread = 0;
    uint32_t count = min_u32(HALF, bits - first);
    NO_UNROLL for (uint32_t i = 0; i < count; i++) spread |= (source >> i & 1) << (2 * i);
    ((limb *)r)[first / HALF] = spread;
  }
}

// Schroeppel, Orman, O'Malley and Spatscheck's division. If f has no term between 1 and x^w, adding
// f times the lowest w bits of r clears those bits, and they can be shifted out. The papers ask for
// a trinomial whose middle term allows a whole word. With a lower term the steps are shorter.
void divide_by_power_of_x(const modulus *f, block *r, uint32_t k) {
  uint32_t widest = min_u32(LIMB_BITS - 1, f->exponents[f->terms - 2]);
  uint32_t n = limbs_for(f->degree + 1) + 1;
  block room[f->blocks + 1];
  limb *value = (limb *)room;
  blocks_copy(room, r, f->blocks);
  blocks_zero(room + f->blocks, 1);
  while (k > 0) {
    uint32_t width = min_u32(k, widest);
    limb lowest = value[0] & (((uint64_t)1 << width) - 1);
    for (uint32_t term = 0; term < f->terms; term++) {
      limbs_add_shifted(value, &lowest, 1, f->exponents[term]);
    }
    NO_UNROLL for (uint32_t i = 0; i + 1 < n; i++) {
      value[i] = value[i] >> width | value[i + 1] << (LIMB_BITS - width);
    }
    value[n - 1] >>= width;
    k -= width;
  }
  blocks_copy(r, room, f->blocks);
}
