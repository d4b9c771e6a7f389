// The busiest formulas, compiled again from the same source for one field kernel, with direct
// calls and inlined additions.
#ifndef FC_POINT_DIRECT_H
#define FC_POINT_DIRECT_H

#include "point/affine.h"
#include "point/coordinates.h"

typedef struct direct_formulas {
  bool (*serves)(const field *F);
  const coordinates *system; // of the next three
  point_doubler *dbl_repeated;
  point_adder *add_mixed;
  point_negator *negate_addend_if; // optional
  const coordinates *comb_system;  // optional: a second one, for sums without doublings
  point_adder *comb_add_mixed;
  batch_adder *add_batch_vartime, *add_batch_distinct; // optional
} direct_formulas;

// NULL for other kernels, for a curve of another law, and for a counting view.
const direct_formulas *direct_formulas_for(const curve *E);

#endif
