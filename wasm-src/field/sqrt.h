// Square roots in any field of odd characteristic.
#ifndef FC_FIELD_SQRT_H
#define FC_FIELD_SQRT_H

#include "field/field.h"

// An `ops.sqrt`. The first call on a field fills in its table, so threads that share a field must
// not make that call at once.
fe_solver sqrt_tonelli_shanks;

// Takes the lasting memory of that table. field_finish calls it.
struct square_roots *square_roots_reserve(const field *F);

#endif
