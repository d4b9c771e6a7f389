// Three products that add up one *row* for each byte of a, where a row is a multiple of b. They
// share the comb order of Lopez and Dahab, "High-Speed Software Multiplication in F_2^m". Rows that
// lie whole blocks apart are added together, which needs no shift, and the sum moves up a byte
// between such groups.
//
// A *pass* over all the rows handles one *digit* of each byte, highest first, and the result of the
// earlier passes is then shifted up by a digit and added.
//
//   shift-add   a digit is a bit of a, and a row is b or 0
//   comb        a digit is a nibble of a, and a row is read from a table of the multiples of b
//   shuffle     a digit is a nibble of b. Vector j holds byte j of each of the 16 multiples of a,
//               so one vector_lookup in it gives 16 bytes of row j, and no address is secret
#include "field/binary/product.h"

typedef enum { SHIFT_ADD, COMB, SHUFFLE } row_kind;

// One block of each of the products of a string with the polynomials 0 to 15. `a` is that block of
// the string, and `below` is the block under it.
ALWAYS_INLINE void make_multiples(u64x2 multiples[16], u64x2 below, u64x2 a) {
  multiples[0] = vector_opaque((u64x2){0});
  UNROLL for (uint32_t bit = 0; bit < 4; bit++) {
    u64x2 shifted = bit == 0 ? a : block_shift_up(below, a, bit);
    multiples[1 << bit] = shifted;
    UNROLL for (uint32_t i = 1; i < 8; i++) {
      if (i < 1U << bit) multiples[(1 << bit) + i] = shifted ^ multiples[i];
    }
  }
}

// Interleaves the lower halves of a and b, or the upper ones, in pieces of 2^level bytes.
ALWAYS_INLINE u64x2 zip(u64x2 a, u64x2 b, uint32_t level, bool upper) {
  switch (level) {
  case 0:
    return (u64x2)(upper ? vector_zip_high((u8x16)a, (u8x16)b)
                         : vector_zip_low((u8x16)a, (u8x16)b));
  case 1:
    return (u64x2)(upper ? __builtin_shufflevector((u16x8)a, (u16x8)b, 4, 12, 5, 13, 6, 14, 7, 15)
                         : __builtin_shufflevector((u16x8)a, (u16x8)b, 0, 8, 1, 9, 2, 10, 3, 11));
  case 2:
    return (u64x2)(upper ? __builtin_shufflevector((u32x4)a, (u32x4)b, 2, 6, 3, 7)
                         : __builtin_shufflevector((u32x4)a, (u32x4)b, 0, 4, 1, 5));
  default:
    return upper ? __builtin_shufflevector(a, b, 1, 3) : __builtin_shufflevector(a, b, 0, 2);
  }
}

// Tables in the making, with a piece of 2^level bytes for each byte j that they cover. In `entries`
// the piece is the start of table j. In shifted[bit] it is byte j of a x^bit, repeated.
typedef struct {
  u64x2 entries, shifted[4];
} partial_tables;

// Doubles the length of the lower or the upper half of the tables. Entry d + 2^level is entry d
// plus the byte of a x^level.
ALWAYS_INLINE partial_tables lengthen(partial_tables t, uint32_t level, bool upper) {
  t.entries = vector_opaque(zip(t.entries, t.entries ^ t.shifted[level], level, upper));
  UNROLL for (uint32_t bit = 0; bit < 4; bit++) {
    if (bit > level)
      t.shifted[bit] = vector_opaque(zip(t.shifted[bit], t.shifted[bit], level, upper));
  }
  return t;
}

// The shuffle's tables: byte d of tables[j] is byte j of the product of a with the polynomial d.
// The bits of j choose the halves that lead to its table, and the compiler shares the common steps.
static NEVER_INLINE void make_byte_tables(u64x2 *tables, const block *a, uint32_t n) {
  NO_UNROLL for (uint32_t i = 0; i < n; i++) {
    u64x2 below = block_or_zero(a, n, (int)i - 1);
    partial_tables start = {vector_opaque((u64x2){0}), {a[i]}};
    UNROLL for (uint32_t bit = 1; bit < 4; bit++) {
      start.shifted[bit] = block_shift_up(below, a[i], bit);
    }
    UNROLL for (uint32_t j = 0; j < 16; j++) {
      partial_tables t = start;
      UNROLL for (uint32_t level = 0; level < 4; level++) {
        t = lengthen(t, level, j >> (3 - level) & 1);
      }
      tables[16 * i + j] = t.entries;
    }
  }
}

// Multiplies by x^8. The top byte must be zero: it comes round to the bottom.
ALWAYS_INLINE void rotate_up_a_byte(u64x2 *sum, uint32_t n) {
  u8x16 below = (u8x16)sum[n - 1];
  UNROLL for (uint32_t i = 0; i < n; i++) {
    u8x16 bytes = (u8x16)sum[i];
    sum[i] = (u64x2)__builtin_shufflevector(below, bytes, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
                                            25, 26, 27, 28, 29, 30);
    below = bytes;
  }
}

// Adds to n blocks of the sum the row for one byte of a, and for the digits at bit `shift`.
ALWAYS_INLINE void add_row(row_kind kind, uint32_t n, u64x2 *sum, const u64x2 *tables,
                           const u64x2 *operand, const uint8_t *byte, uint32_t shift) {
  uint32_t digit = (uint32_t)*byte >> shift;
  u64x2 take = kind == SHIFT_ADD ? (u64x2)vector_splat(mask_from_bit(digit & 1)) : (u64x2){0};
  const u64x2 *table = kind == COMB ? tables + (digit & 15) : tables;
  UNROLL for (uint32_t i = 0; i < n; i++) {
    if (kind == SHIFT_ADD) sum[i] ^= operand[i] & take;
    if (kind == COMB) sum[i] ^= table[16 * i];
    if (kind == SHUFFLE) sum[i] ^= (u64x2)vector_lookup((u8x16)*table, (u8x16)operand[i]);
  }
}

// sum += r x^width, in 2n blocks.
ALWAYS_INLINE void append_digit(uint32_t n, u64x2 *sum, const block *r, uint32_t width) {
  UNROLL for (uint32_t i = 0; i < 2 * n; i++) {
    sum[i] ^= block_shift_up(block_or_zero(r, 2 * n, (int)i - 1), r[i], width);
  }
}

// r = ab, for operands of n blocks, from the first `rows` rows.
ALWAYS_INLINE void sum_rows(row_kind kind, uint32_t n, block *r, const u64x2 *tables,
                            const block *a, const block *b, uint32_t rows) {
  // Up to this many blocks, the 16 vector registers have room for a pass to take two digits.
  const uint32_t most_paired[] = {[SHIFT_ADD] = 2, [COMB] = 3, [SHUFFLE] = 1};
  const uint32_t width = kind == SHIFT_ADD ? 1 : 4, digits = n <= most_paired[kind] ? 2 : 1;
  NO_UNROLL for (uint32_t shift = 8; shift > 0;) {
    shift -= digits * width;
    u64x2 sums[2][2 * KERNEL_BLOCKS], operands[2][KERNEL_BLOCKS];
    UNROLL for (uint32_t d = 0; d < digits; d++) {
      UNROLL for (uint32_t i = 0; i < n; i++) {
        sums[d][i] = sums[d][n + i] = (u64x2){0};
        operands[d][i] = b[i];
        if (kind == SHUFFLE) operands[d][i] = (u64x2)((u32x4)b[i] >> (shift + 4 * d) & 0x0f0f0f0f);
      }
    }
    NO_UNROLL for (uint32_t byte = min_u32(rows, BLOCK_BYTES); byte-- > 0;) {
      const u64x2 *table = kind == SHUFFLE ? tables + byte : tables;
      const uint8_t *bytes = (const uint8_t *)a + byte;
      UNROLL for (uint32_t d = 0; d < digits; d++) rotate_up_a_byte(sums[d], 2 * n);
      UNROLL for (uint32_t i = 0; i < n; i++) {
        if (i > 0 && (int32_t)byte >= (int32_t)(rows - BLOCK_BYTES * i)) break;
        UNROLL for (uint32_t d = 0; d < digits; d++) {
          add_row(kind, n, sums[d] + i, kind == SHUFFLE ? table + 16 * i : table, operands[d],
                  bytes + BLOCK_BYTES * i, shift + d * width);
        }
      }
    }
    if (digits == 2) append_digit(n, sums[0], (block *)sums[1], width);
    if (shift + digits * width < 8) append_digit(n, sums[0], r, digits * width);
    UNROLL for (uint32_t i = 0; i < 2 * n; i++) r[i] = sums[0][i];
  }
}

ALWAYS_INLINE void shift_add(uint32_t n, block *r, const block *a, const block *b, uint32_t a_bits,
                             UNUSED uint32_t b_bits) {
  sum_rows(SHIFT_ADD, n, r, NULL, a, b, divide_up(a_bits, 8));
}

ALWAYS_INLINE void comb_vartime(uint32_t n, block *r, const block *a, const block *b,
                                uint32_t a_bits, UNUSED uint32_t b_bits) {
  u64x2 tables[16 * KERNEL_BLOCKS];
  NO_UNROLL for (uint32_t i = 0; i < n; i++) {
    make_multiples(tables + 16 * i, block_or_zero(b, n, (int)i - 1), b[i]);
  }
  sum_rows(COMB, n, r, tables, a, b, divide_up(a_bits, 8));
}

ALWAYS_INLINE void shuffle(uint32_t n, block *r, const block *a, const block *b, uint32_t a_bits,
                           UNUSED uint32_t b_bits) {
  u64x2 tables[16 * KERNEL_BLOCKS];
  make_byte_tables(tables, a, blocks_for(a_bits));
  sum_rows(SHUFFLE, n, r, tables, a, b, divide_up(a_bits + SPARE_BITS, 8));
}

PRODUCT_METHOD(product_shift_add, shift_add);
PRODUCT_METHOD(product_comb_vartime, comb_vartime);
PRODUCT_METHOD(product_shuffle, shuffle);
