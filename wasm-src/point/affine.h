// Affine points, alone and in batches that share one inversion.
#ifndef FC_POINT_AFFINE_H
#define FC_POINT_AFFINE_H

#include "point/curve.h"

void affine_copy(const curve *E, word *r, const word *p);
void affine_set_infinity(const curve *E, word *r);

// These take any points of the curve, and the result may be an operand.
void point_negate_affine(const curve *E, word *r, const word *p);
void point_add_affine(const curve *E, word *r, const word *p, const word *q);

// r = p + q. The result may be one of its own operands or an operand of an earlier sum.
typedef struct {
  word *r;
  const word *p, *q;
} affine_sum;

typedef void batch_adder(const curve *E, const affine_sum *sums, uint32_t count);

// Any points, at 3 products each in place of an inversion. p == q is a doubling.
void affine_add_batch_vartime(const curve *E, const affine_sum *sums, uint32_t count);

// The same in constant time, where all points are finite and no two operands of a sum share x.
void affine_add_batch_distinct(const curve *E, const affine_sum *sums, uint32_t count);

// Adds up each of several lists of points. List i is members[ends[i - 1]] to members[ends[i] - 1],
// and its total goes to totals[i]. Each round is one batch, which adds every pair of neighbours (a
// tree), or with `in_sequence` only the first pair of each list. Both arrays are overwritten.
void affine_sum_lists_vartime(const curve *E, word *totals, const word **members, uint32_t *ends,
                              uint32_t lists, bool in_sequence);

#endif
