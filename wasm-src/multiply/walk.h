// The variable-time evaluations that the algorithms share.
#ifndef FC_MULTIPLY_WALK_H
#define FC_MULTIPLY_WALK_H

#include "multiply/algorithm.h"

// The sum of several tasks' results by Horner's rule, sharing the steps between columns. The tasks
// have the same coordinates and kind of step.
void walk_together_vartime(const task *tasks, word *r, const recoding *digits, uint32_t count);

void walk_vartime(const task *t, word *r, const recoding *digits);

// For recodings of one shape: the affine total of each column of each, by simultaneous additions,
// in new arena memory. The digits' signs are left out.
word *sum_columns_vartime(const task *t, const recoding *digits, uint32_t count);

// Lim and Hwang's LL-SA: totals the columns first, and walks the totals. The digits of a column
// must not differ in sign.
void walk_column_sums_vartime(const task *t, word *r, const recoding *digits);

// p = tau^times(p), coordinate by coordinate, on a Koblitz curve.
void point_tau(const curve *E, const coordinates *C, word *p, uint32_t times);

#endif
