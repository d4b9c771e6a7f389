// The template of a prime kernel. For each row of scripts/build/kernel-table.ts, kernels.ts beside
// it writes a C file that defines these macros and then includes this header:
//
//   KERNEL, KERNEL_NAME   the prime_kernel to define, and the end of the name that F.kernel shows
//   KERNEL_BITS           the longest modulus; without it the kernel is looped, and takes any
//   KERNEL_LIMB_BITS      the width of a limb, where it is not that of field/prime/sizes.h
//   KERNEL_ROLLED         set where products loop over their rows, to keep the code short
//   KERNEL_TERMS          for one modulus 2^KERNEL_BITS - c: the terms of c, lowest first
//   KERNEL_REDUCTION      the one reduction, built into the products
//   KERNEL_VARIANTS       or else the reductions that they may call, such as BARRETT_VARIANT
//   KERNEL_FORMULAS       the direct_formulas that point/direct/template.h is to define
#ifndef FC_FIELD_PRIME_TEMPLATE_KERNEL_H
#define FC_FIELD_PRIME_TEMPLATE_KERNEL_H

#include "field/prime/sizes.h"

#if defined(KERNEL_LIMB_BITS) && !defined(VECTOR_LIMBS)

#include "field/prime/kernel.h"

// A size in between gains only with vectors. Without them it has no reduction, and so takes no p.
const prime_kernel KERNEL = {0};

#else

#include "field/prime/template/shape.h"

#include "field/prime/barrett.h"
#include "field/prime/kernel.h"
#include "field/prime/montgomery_folded.h"
#include "field/prime/pseudo_mersenne.h"
#include "field/prime/solinas.h"

#if defined(KERNEL_REDUCTION) && defined(VECTOR_LIMBS)
#define IS_INTERLEAVED (IS_ROLLED && (int)BUILT_IN == REDUCTION_MONTGOMERY)
#define IS_FOLDED (is_folded(KERNEL_SHAPE) && (int)BUILT_IN == REDUCTION_MONTGOMERY)
#else
#define IS_FOLDED false
#define IS_INTERLEAVED false
#endif

#ifdef KERNEL_LIMB_BITS
_Static_assert(!IS_FULL || ((int)BUILT_IN == REDUCTION_MONTGOMERY &&
                            KERNEL_LIMB_BITS == LIMB_WIDTH(KERNEL_LIMBS) &&
                            (int)KERNEL_LIMBS >= FEWEST_FOLDED_LIMBS &&
                            (int)KERNEL_LIMBS <= MOST_FULL_LIMBS),
               "a full shape needs the folded reduction, and few limbs of the usual width");
#endif

#ifdef KERNEL_REDUCTION

ALWAYS_INLINE void reduce_product(shape S, const prime_modulus *M, limb *r, wide *t) {
  if ((int)BUILT_IN == REDUCTION_MONTGOMERY) montgomery_reduce(S, M, r, t);
  if ((int)BUILT_IN == REDUCTION_PSEUDO_MERSENNE) pseudo_mersenne_reduce(S, M, r, t);
  if ((int)BUILT_IN == REDUCTION_SOLINAS) solinas_sparse(S, r, t);
}

#define KERNEL_VARIANTS [KERNEL_REDUCTION] = {KERNEL_NAME, NULL}

#else

ALWAYS_INLINE void reduce_product(UNUSED shape S, const prime_modulus *M, limb *r, wide *t) {
  M->reduce(M, r, t);
}

static void by_pseudo_mersenne(const prime_modulus *M, limb *restrict r, wide *restrict t) {
  pseudo_mersenne_reduce(KERNEL_SHAPE, M, r, t);
}

UNUSED static void by_barrett(const prime_modulus *M, limb *restrict r, wide *restrict t) {
  barrett_reduce(KERNEL_SHAPE, M, r, t);
}

UNUSED static void by_solinas(const prime_modulus *M, limb *restrict r, wide *restrict t) {
  solinas_general(KERNEL_SHAPE, M, r, t);
}

#define PSEUDO_MERSENNE_VARIANT                                                                    \
  [REDUCTION_PSEUDO_MERSENNE] = {"pseudo-mersenne-" KERNEL_NAME,                                   \
                                 IS_ROLLED ? pseudo_mersenne_rolled : by_pseudo_mersenne}
#define BARRETT_VARIANT [REDUCTION_BARRETT] = {"barrett-" KERNEL_NAME, by_barrett}
#define SOLINAS_VARIANT [REDUCTION_SOLINAS] = {"solinas-" KERNEL_NAME, by_solinas}

#endif

#include "field/prime/template/operations.h"

const prime_kernel KERNEL = {FIXED_SHAPE, &kernel_ops, {KERNEL_VARIANTS}};

// The same kernel with fewer operations and so less code, for a module that uses it only for
// arithmetic modulo the order of a group.
#define FOR_SCALARS(kernel) kernel##_for_scalars
#define NAME_FOR_SCALARS(kernel) FOR_SCALARS(kernel)
const prime_kernel NAME_FOR_SCALARS(KERNEL) = {FIXED_SHAPE, &scalar_ops, {KERNEL_VARIANTS}};

#endif
#endif
