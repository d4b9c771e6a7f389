// What the constant-time windows and combs share: odd digits, and tables read in full.
#ifndef FC_MULTIPLY_SECRET_DIGITS_H
#define FC_MULTIPLY_SECRET_DIGITS_H

#include "multiply/algorithm.h"

// One row of `bits`/`window` odd digits. An even k becomes -(order - k) in a regular task, and
// k + 1 in any other.
recoding recode_secret(const task *t, scalar k);

// The addend that an odd digit names in a row.
void look_up_secret(const task *t, word *addend, uint32_t row, int32_t digit);

// r = p + addend. Unless `may_collide`, a regular task takes the bare formula.
void add_secret_addend(const task *t, word *r, const word *p, const word *addend, bool may_collide);

// The same for r and the addend that a digit names.
void add_secret_digit(const task *t, word *r, uint32_t row, int32_t digit, bool may_collide);

// Subtracts the point, the table's first entry, from r if the digits stood for k + 1.
void undo_overshoot(const task *t, word *r, const recoding *digits);

// The odd multiples of the point in row 0, in constant time.
void tabulate_secret(const task *t, const recoding *digits);

// Horner's rule over all rows of odd digits. Only additions in the lowest `exposed` columns can be
// exceptional in a regular task.
void walk_secret(const task *t, word *r, const recoding *digits, uint32_t exposed);

#endif
