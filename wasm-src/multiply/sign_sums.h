// The table and the walk of the algorithms on columns of signs (scalar/sign_columns.h), in constant
// time.
//
// A digit stands for a sum of its row's teeth, each added or subtracted. Half of those sums are the
// negatives of the others, so a row of the table holds only the ones that add its last tooth. Bit j
// of an entry's index says whether tooth j is added. The odd digit d then names entry (|d| - 1)/2.
#ifndef FC_MULTIPLY_SIGN_SUMS_H
#define FC_MULTIPLY_SIGN_SUMS_H

#include "multiply/algorithm.h"

// Sets the table's shape from m->h, which it limits to the number of parts.
void settle_sign_sums(const curve *E, method *m);

recoding recode_signs(const task *t, scalar k);

// Fills a row with affine points. `teeth` are the images of P under the row's maps, as consecutive
// affine points.
void tabulate_sign_sums(const task *t, uint32_t row, const word *teeth);

// One doubling for each column, and one addition for each digit.
void walk_sign_columns(const task *t, word *r, const recoding *digits);

#endif
