// What the algorithms for Koblitz curves share.
#ifndef FC_MULTIPLY_TAU_TABLE_H
#define FC_MULTIPLY_TAU_TABLE_H

#include "multiply/algorithm.h"

#define NEEDS_KOBLITZ_CURVE "a Koblitz curve"
bool tau_fits(const curve *E, const coordinates *C);

// Fills the table with the point times each of tau_digit_values, at one addition an entry.
// It takes constant time if `add` does. Each addition is tau^j a P +- P, for j > 0 and an a whose
// norm is below 2^(window + 2).
void tabulate_tau_values(const task *t, batch_adder *add);

#endif
