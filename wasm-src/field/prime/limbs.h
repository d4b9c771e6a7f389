// How prime fields hold their elements, and the carries that all their reductions share.
//
// An element is n signed *limbs*, and limb i has the weight 2^(iw). *Column* k of a product is the
// sum of the products a[i] b[j] with i + j = k. Wasm has no carry flag and no double-width product,
// so w is chosen small enough for a whole column to fit one integer. To *carry* a column is to keep
// its low w bits and add the rest to the next one.
//
// The three kinds of element in field/field.h have these bounds:
//
//   reduced           the value is in (-p/2, 3p/2), and every limb but the top is in [0, 2^w),
//                     give or take LIMB_SLACK
//   lazy difference   below 2p in magnitude, with limbs below 2^w + 2 LIMB_SLACK
//   lazy sum          below 3p in magnitude, with limbs below 2^(w+1) + 2 LIMB_SLACK
//
// No column overflows, for these reasons:
//
//   1. The most that a reduction is given is a lazy sum times a lazy difference, below 6p^2, or
//      ab - cd for four lazy differences, below 8p^2 in magnitude.
//   2. Either way a column is at most about 2n 2^(2w): it has n products of 2^(w+1) by 2^w, or 2n
//      products of 2^w by 2^w.
//   3. A reduction adds at most about n 2^(2w) to a column.
//   4. LIMB_WIDTH keeps 3n 2^(2w) within a `wide`. For 32-bit limbs, 2^63 is 32, 128 or 512 times
//      2^(2w) where w is 29, 28 or 27, and n is then at most 10, 42 or 152.
//
// That counts on 2^(nw) >= 16p, which keeps the top limb as small as the others. A *full* shape
// has no such headroom. montgomery_folded.h gives the bounds of its products.
#ifndef FC_FIELD_PRIME_LIMBS_H
#define FC_FIELD_PRIME_LIMBS_H

#include "field/field.h"
#include "field/kernel_loops.h"
#include "field/prime/sizes.h"

// A `limb` is stored in an element's words, a `digit` is a limb in a register, and a `wide` holds a
// column. Limbs are called wide where they have 64 bits, and narrow where they have 32.
#ifdef FC_WIDE
typedef int64_t digit;
__extension__ typedef __int128 wide;
__extension__ typedef unsigned __int128 unsigned_wide;
#else
typedef int32_t digit;
typedef int64_t wide;
typedef uint64_t unsigned_wide;
#endif

typedef digit limb __attribute__((may_alias, aligned(4)));

// A term of a sparse integer: factor 2^exponent.
typedef struct {
  int32_t factor, exponent;
} sparse_term;

// A *shape* is what a kernel is compiled for: the number and width of the limbs, and perhaps the
// modulus itself. The arithmetic is written as always-inlined functions of a shape, so it becomes
// straight-line code when the shape is a constant.
typedef struct {
  int n, w;
  bool looped; // n and w are known only at run time
  bool rolled; // n is a constant, but too large for a product to be straight-line code
  bool full;   // p may have all nw bits
  int words;   // in an element; the words after its limbs are zero
  // A shape's *own modulus*, for a kernel that serves only that one: p = 2^k - c, where c is the
  // sum of the terms. Any other shape has no terms.
  int k, terms;
  const sparse_term *c;
} shape;

// p = f(2^unit) for a monic f of low weight: p = 2^(unit degree) - c, where c is the sum of the
// terms, and their exponents are counted in units.
enum { SOLINAS_MOST_WEIGHT = 16 };
typedef struct {
  int unit, degree, terms;
  sparse_term c[SOLINAS_MOST_WEIGHT];
} solinas_form;

typedef struct prime_modulus prime_modulus;
typedef struct fold_table fold_table;

// Reduces the columns of a product, which it may overwrite, to an element.
typedef void column_reduction(const prime_modulus *M, limb *r, wide *t);

// The constants of a field. Arrays of limbs are zero-padded like elements.
struct prime_modulus {
  shape shape;
  const field_ops *ops;     // the kernel's, which no view changes
  column_reduction *reduce; // for a kernel that serves several reductions
  const limb *p;
  int bits; // of p

  // For field/prime/linear.h. An integer's `leading_bits`, multiplied by estimate_factor /
  // 2^ESTIMATE_BITS, are close to its quotient by p.
  int estimate_shift;
  wide estimate_factor;

  uint64_t negated_inverse; // Montgomery: -1/p modulo 2^64
  const word *r_squared;    // Montgomery: R^2 modulo p, which converts to its form; else NULL
  union {
    const fold_table *folds; // Montgomery, at the sizes of montgomery_folded.h
    const limb *reciprocal;  // Barrett
  };
  int k; // pseudo-Mersenne: p = 2^k - c
  int64_t c;
  bool needs_third_fold;
  digit fold_factor[2]; // 2^(nw) modulo p, as the two limbs of c 2^(nw-k)
  solinas_form solinas;
};

enum { ESTIMATE_BITS = BY_LIMB_SIZE(44, 100), ESTIMATE_TOP_BITS = BY_LIMB_SIZE(24, 54) };

ALWAYS_INLINE const prime_modulus *modulus_of(const field *F) { return F->constants; }

// The most bits that a modulus of this shape can have.
ALWAYS_INLINE int longest_modulus(shape S) { return S.n * S.w - (S.full ? 0 : HEADROOM_BITS); }

ALWAYS_INLINE shape looped_shape(const prime_modulus *M) {
  CHECK(!M->shape.full);
  return (shape){.n = M->shape.n, .w = M->shape.w, .looped = true, .words = M->shape.words};
}

// A left shift that is defined for negative values.
ALWAYS_INLINE wide shifted(wide value, int bits) { return (wide)((unsigned_wide)value << bits); }

ALWAYS_INLINE digit low_bits(wide value, int bits) {
  return (digit)(value & (((wide)1 << bits) - 1));
}

// Carries through columns [from, to), which end in [0, 2^w), into column `to`.
ALWAYS_INLINE void carry_columns(shape S, wide *t, int from, int to) {
  wide column = t[from];
  EACH(i, from, to) {
    t[i] = low_bits(column, S.w);
    column = t[i + 1] + (column >> S.w);
  }
  t[to] = column;
}

// Clears the words of an element that follow its n limbs.
ALWAYS_INLINE void zero_padding(shape S, limb *r) { EACH(i, S.n, S.words / LIMB_WORDS) r[i] = 0; }

// Carries n columns into an element. The top limb takes all that is left, and is cut to the size of
// a `digit`.
ALWAYS_INLINE void store_columns(shape S, limb *r, const wide *t) {
  wide carry = 0;
  EACH(i, 0, S.n - 1) {
    carry += t[i];
    r[i] = low_bits(carry, S.w);
    carry >>= S.w;
  }
  r[S.n - 1] = (digit)(carry + t[S.n - 1]);
  zero_padding(S, r);
}

// r = floor(x / 2^bits) for bits < w, where x is n carried columns t with `above` as one more.
ALWAYS_INLINE void shift_columns(shape S, limb *r, const wide *t, wide above, int bits) {
  EACH(i, 0, S.n - 1) r[i] = low_bits((t[i] >> bits) | shifted(t[i + 1], S.w - bits), S.w);
  r[S.n - 1] = (digit)((t[S.n - 1] >> bits) + shifted(above, S.w - bits));
  zero_padding(S, r);
}

// Carries a product t, and sets r = floor(t / 2^bits), for (n-2)w <= bits < nw and bits >= -1.
ALWAYS_INLINE void carry_and_shift(shape S, limb *r, wide *t, int bits) {
  if (S.n == 1) {
    shift_columns(S, r, &(wide){shifted(t[0], 1)}, 0, bits + 1);
    return;
  }
  int first = S.n - 2;
  carry_columns(S, t, 0, 2 * S.n - 2);
  if (bits >= (S.n - 1) * S.w) {
    carry_columns(S, t, 2 * S.n - 2, 2 * S.n - 1);
    first++;
  }
  shift_columns(S, r, t + first, t[first + S.n], bits - first * S.w);
}

// Splits n columns as t = excess 2^k + rest, leaves the rest in t, and returns the excess. Bit k
// may lie in either of the top two columns, of which the lower must be carried.
ALWAYS_INLINE wide take_excess(shape S, wide *t, int k) {
  int bits = k - (S.n - 1) * S.w;
  wide *top = t + S.n - 1, excess;
  if (S.n == 1 || bits >= 0) {
    excess = *top >> bits;
    *top = low_bits(*top, bits);
  } else {
    excess = shifted(*top, -bits) + (top[-1] >> (S.w + bits));
    top[-1] = low_bits(top[-1], S.w + bits);
    *top = 0;
  }
  return excess;
}

// Carries the two columns below the top one, so that the top shows the size of t. The carries that
// the lower columns still hold then come to less than 2^-20 p.
ALWAYS_INLINE void carry_into_top(shape S, wide *t) {
  carry_columns(S, t, S.n < 3 ? 0 : S.n - 3, S.n - 1);
}

// t += qc, for the sparse c of a shape's own modulus, leaving out the terms before `first_term`. q
// must be small enough for the columns.
ALWAYS_INLINE void add_sparse_multiple(shape S, wide *t, wide q, int first_term) {
  EACH(j, first_term, S.terms) {
    wide term = shifted(q, S.c[j].exponent % S.w) * S.c[j].factor;
    // An index that is read from the table would make LLVM 14 keep the columns in memory.
    EACH(i, 0, S.n) t[i] += i == S.c[j].exponent / S.w ? term : 0;
  }
}

// The bits that a shape's own modulus has in its top limb.
ALWAYS_INLINE int top_bits(shape S) { return S.k - (S.n - 1) * S.w; }

// As 2^k = c modulo p, the multiples of 2^k in the top column can be replaced by as many multiples
// of c. Such a replacement of high bits by something congruent lower down is called a *fold*.
ALWAYS_INLINE void fold_top(shape S, wide *t) {
  wide excess = t[S.n - 1] >> top_bits(S);
  t[S.n - 1] = low_bits(t[S.n - 1], top_bits(S));
  add_sparse_multiple(S, t, excess, 0);
}

// Reduces n columns of any size by a shape's own modulus. The column below the top is carried
// first. What the lower columns then still carry into the top limb is less than 2^8, and p's top
// limb has at least 9 bits, so the result is reduced.
ALWAYS_INLINE void fold_and_store(shape S, limb *r, wide *t) {
  carry_columns(S, t, S.n - 2, S.n - 1);
  fold_top(S, t);
  store_columns(S, r, t);
}

#endif
