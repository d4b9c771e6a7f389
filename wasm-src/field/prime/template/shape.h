// The shape of the kernel that template/kernel.h describes, as KERNEL_SHAPE.
#ifndef FC_FIELD_PRIME_TEMPLATE_SHAPE_H
#define FC_FIELD_PRIME_TEMPLATE_SHAPE_H

// These must come before field/field.h. Direct formulas call the kernel's own functions, on
// elements of a constant size.
#ifndef KERNEL_BITS
#define LOOPED_SHAPES
#else
#include "field/prime/sizes.h"
#ifdef KERNEL_LIMB_BITS
enum {
  KERNEL_LIMBS = (KERNEL_BITS + KERNEL_LIMB_BITS - 1) / KERNEL_LIMB_BITS,
  GIVEN_WIDTH = KERNEL_LIMB_BITS
};
#else
enum { KERNEL_LIMBS = LIMBS_FOR(KERNEL_BITS), GIVEN_WIDTH = LIMB_WIDTH(KERNEL_LIMBS) };
#endif
enum { KERNEL_WORDS = PADDED(KERNEL_LIMBS * LIMB_WORDS) };
#endif
#ifdef KERNEL_FORMULAS
#define FIELD_KERNEL_OPS kernel_ops
#define FIELD_WORDS(F) ((uint32_t)KERNEL_WORDS)
#endif

#include "field/prime/kernel.h"

#ifdef KERNEL_REDUCTION
enum { BUILT_IN = KERNEL_REDUCTION };
#endif

#ifndef KERNEL_BITS

#define KERNEL_SHAPE looped_shape(M)
#define FIXED_SHAPE NULL
#define IS_ROLLED false

#else

_Static_assert((int)KERNEL_LIMBS <= (int)MOST_UNROLLED,
               "the modulus is too long for a tuned kernel");

#ifdef KERNEL_TERMS

// A kernel for one modulus folds at bit k, which must lie at least 9 bits into the top limb (see
// fold_and_store). A pseudo-Mersenne one wants it as high as possible, to keep 2^(nw-k) small.
// Both are met by sharing the bits evenly among the limbs, which makes them narrower than usual.
enum {
  EVEN_WIDTH = (KERNEL_BITS + HEADROOM_BITS + KERNEL_LIMBS - 1) / KERNEL_LIMBS,
  NEEDS_EVEN_LIMBS = (int)BUILT_IN == REDUCTION_PSEUDO_MERSENNE ||
                     KERNEL_BITS - (KERNEL_LIMBS - 1) * GIVEN_WIDTH < 9,
  KERNEL_WIDTH = NEEDS_EVEN_LIMBS ? EVEN_WIDTH : GIVEN_WIDTH
};
_Static_assert(KERNEL_BITS - (KERNEL_LIMBS - 1) * KERNEL_WIDTH >= 9, "the top limb is too short");

enum { IS_ROLLED = false };
static const sparse_term kernel_terms[] = {KERNEL_TERMS};
static const shape kernel_shape = {.n = KERNEL_LIMBS,
                                   .w = KERNEL_WIDTH,
                                   .words = KERNEL_WORDS,
                                   .k = KERNEL_BITS,
                                   .terms = COUNT_OF(kernel_terms),
                                   .c = kernel_terms};

#else

// Wide limbs are always few enough for straight-line code.
#if defined(KERNEL_ROLLED) && !defined(FC_WIDE)
enum { IS_ROLLED = true };
#else
enum { IS_ROLLED = false };
#endif

enum { IS_FULL = KERNEL_LIMBS * GIVEN_WIDTH - KERNEL_BITS < HEADROOM_BITS };

static const shape kernel_shape = {.n = KERNEL_LIMBS,
                                   .w = GIVEN_WIDTH,
                                   .words = KERNEL_WORDS,
                                   .rolled = IS_ROLLED,
                                   .full = IS_FULL};

#endif

#define KERNEL_SHAPE kernel_shape
#define FIXED_SHAPE (&kernel_shape)

#endif
#endif
