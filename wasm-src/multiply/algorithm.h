// The interface of a scalar-multiplication algorithm: it recodes the scalar into rows of digits,
// tabulates for each row the multiples of the point that its digits name, and evaluates the sum.
#ifndef FC_MULTIPLY_ALGORITHM_H
#define FC_MULTIPLY_ALGORITHM_H

#include "multiply/registry.h"
#include "point/affine.h"
#include "point/arithmetic.h"
#include "scalar/recoding.h"

// An algorithm with its coordinates and parameters. A parameter of 0 asks for the default.
typedef struct {
  const algorithm *algorithm;
  const coordinates *C;
  uint32_t window;            // digits are odd and below 2^window in magnitude
  uint32_t h, v;              // a comb's teeth and blocks
  uint32_t bits;              // scalars are below 2^bits
  uint32_t in_sequence;       // simultaneous additions go in the naive order, not as a tree
  uint32_t rows, row_entries; // the table's shape, which `settle` sets
  uint32_t is_default;        // neither algorithm nor coordinates were named
} method;

// A method at work on one point.
typedef struct {
  const curve *E;
  const method *m;
  const word *point; // affine
  word *entries;     // the table, row by row
  // The point has the curve's large prime order and 0 < k < order, so that a constant-time
  // algorithm can tell which of its additions may be exceptional.
  bool is_regular;
} task;

typedef enum {
  CONSTANT_TIME = 1,
  FIXED_BASE = 2,     // the table is meant to last
  NEEDS_SUBGROUP = 4, // the point is in the subgroup and k is below the order
  TAKES_WINDOW = 8,
  TAKES_H = 16,
  TAKES_V = 32,
  TAKES_ORDER = 64,
  STEPS_BY_TAU = 128,  // from column to column by the Frobenius map, not by doubling
  ODD_DIGITS = 256,    // digit d names entry (d - 1)/2 of its row, not entry d - 1
  AFFINE_TABLE = 512,  // the entries stay affine points, and do not become addends
  SIGN_COLUMNS = 1024, // the digits are those of scalar/sign_columns.h
} algorithm_trait;

struct algorithm {
  uint32_t traits;
  bool (*fits)(const curve *E, const coordinates *C);
  // Optional. Whether it beats the next choice on a curve that it fits, and may be the default.
  bool (*pays)(const curve *E);
  void (*settle)(const curve *E, method *m);
  recoding (*recode)(const task *t, scalar k);
  // Fills the table with affine points. `digits` is NULL for a table that lasts.
  void (*tabulate)(const task *t, const recoding *digits);
  // Optional. The same for `count` points that lie end to end, with shared inversions. Each row of
  // the result is that row of every point's table in turn.
  void (*tabulate_together)(const task *t, uint32_t count);
  // r is in the method's coordinates, or affine if those have no to_affine.
  void (*evaluate)(const task *t, word *r, const recoding *digits);
  // Optional. Many scalars with one table, to affine results; false leaves them to `evaluate`.
  bool (*evaluate_batch)(const task *t, word *r, const recoding *digits, uint32_t count);
};

ALWAYS_INLINE bool method_has(const method *m, uint32_t trait) {
  return m->algorithm->traits & trait;
}

// The view of the curve that a method runs on.
ALWAYS_INLINE const curve *method_view(const curve *E, const method *m) {
  return m->is_default ? E->tuned : E;
}

ALWAYS_INLINE word *task_entry(const task *t, uint32_t row, uint32_t index) {
  return t->entries + ((size_t)row * t->m->row_entries + index) * AFFINE_WORDS(t->E);
}

// The entry that a digit of this nonzero value names, whatever its sign. Its address depends on it.
ALWAYS_INLINE const word *entry_of_digit(const task *t, uint32_t row, int32_t value) {
  uint32_t index = (uint32_t)(value < 0 ? -value : value) - 1;
  return task_entry(t, row, method_has(t->m, ODD_DIGITS) ? index / 2 : index);
}

// The condition of most algorithms: coordinates that can add any two points.
#define NEEDS_ADDITIONS "coordinates other than x-only"
bool can_add(const curve *E, const coordinates *C);

#endif
