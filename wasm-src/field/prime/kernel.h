// What set-up needs to know of a kernel. The kernels are the rows of scripts/build/kernel-table.ts.
#ifndef FC_FIELD_PRIME_KERNEL_H
#define FC_FIELD_PRIME_KERNEL_H

#include "field/prime/limbs.h"
#include "field/prime/prime.h"

// A kernel under one reduction.
typedef struct {
  const char *name;         // NULL if the kernel lacks this reduction
  column_reduction *reduce; // NULL where the operations have it built in
} prime_variant;

typedef struct {
  const shape *shape; // NULL for a looped kernel. With terms, it serves that modulus alone.
  const field_ops *ops;
  prime_variant variants[REDUCTION_SOLINAS + 1];
} prime_kernel;

// This module's kernels, in the table's order. Ends with NULL.
extern const prime_kernel *const prime_kernels[];

// This module's algorithms. Ends with NULL.
extern const field_algorithm *const prime_algorithms[];
extern const field_algorithm schoolbook_mul, schoolbook_sqr;

#endif
