// Lets the lab watch a multiplication. An evaluation reports each change of its running sum.
#ifndef FC_MULTIPLY_OBSERVER_H
#define FC_MULTIPLY_OBSERVER_H

#include "base/base.h"

typedef enum {
  WALK_ADD,      // of the digit at `row` and `column`; with an AFFINE_TABLE, of the whole column
  WALK_ADD_PAIR, // of the digits at `column` and `column + 1`
  WALK_DOUBLE,   // `times` times
  WALK_TAU,      // `times` times
  WALK_UNDO      // of the 1 by which the digits overshoot, if they do
} walk_event_kind;

typedef struct {
  walk_event_kind kind;
  uint32_t row, column, times;
} walk_event;

// NULL except while the lab traces a public scalar. `sum` is in the method's coordinates.
extern PER_THREAD void (*walk_observer)(walk_event event, const word *sum);

// Takes the running sum, and then the members of a walk_event. The file must include
// base/families.h, by which the modules for one curve leave the report out.
#define REPORT_WALK(sum, ...)                                                                      \
  (HAS_FAMILY && walk_observer ? walk_observer((walk_event){__VA_ARGS__}, sum) : (void)0)

#endif
