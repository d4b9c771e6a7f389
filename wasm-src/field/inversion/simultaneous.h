// Montgomery's simultaneous inversion: one inversion and 3(count - 1) products.
#ifndef FC_FIELD_INVERSION_SIMULTANEOUS_H
#define FC_FIELD_INVERSION_SIMULTANEOUS_H

#include "field/field.h"

// Inverts `count` consecutive elements in place. A zero stays zero and harms no other entry.
void fe_inv_batch(const field *F, word *elements, uint32_t count);

// The same without the tests for zero: one zero makes every result zero.
void fe_inv_batch_nonzero(const field *F, word *elements, uint32_t count);

#endif
