// Ways to fill a table with affine points. The point is public: all take variable time.
#ifndef FC_MULTIPLY_TABLES_H
#define FC_MULTIPLY_TABLES_H

#include "multiply/algorithm.h"

// A table of the point alone.
void settle_single_entry(const curve *E, method *m);
void tabulate_single_entry(const task *t, const recoding *digits);

// 2^shifts[i] times the point, for ascending shifts, in new arena memory. One inversion.
word *shifted_points_vartime(const task *t, const uint32_t *shifts, uint32_t count);

// Makes each of the first `rows` rows the odd multiples of its first entry, in `window` batches of
// simultaneous additions.
void fill_odd_multiples_vartime(const task *t, uint32_t rows);

// Given entries 2^i - 1 of each row, makes entry I - 1 the sum of those whose bit i is set in I,
// in ceil(log2 h) batches.
void fill_subset_sums_vartime(const task *t);

#endif
