// What the algorithms on columns of signs (scalar/sign_columns.h) share. Row i of the table has the
// sums of its teeth with the last one added, and each other one added or subtracted: bit j of an
// entry's index says that tooth j is added. That is the entry which an odd digit names.
#ifndef FC_MULTIPLY_SIGN_SUMS_H
#define FC_MULTIPLY_SIGN_SUMS_H

#include "multiply/algorithm.h"

// Sets the table's shape from m->h, which it limits to the number of parts.
void settle_sign_sums(const curve *E, method *m);

recoding recode_signs(const task *t, scalar k);

// Fills a row with affine points, in constant time. `teeth` are its consecutive affine points, and
// are overwritten.
void tabulate_sign_sums(const task *t, uint32_t row, word *teeth);

// One doubling for each column, and one addition for each digit.
void walk_sign_columns(const task *t, word *r, const recoding *digits);

#endif
