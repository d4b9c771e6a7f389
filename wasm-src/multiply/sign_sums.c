// Tabulates and walks columns of signs. sign_sums.h describes the table.
//
// Which additions can be exceptional in a regular task? Every point here is xP, for a vector x of
// integers as in scalar/lattice.h, and is infinite just if x is a point of the lattice.
//
// 1. The formulas fail on xP + yP only if x, y, x + y or x - y is a point of the lattice.
// 2. When the walk adds a digit y, the sum x so far is even at the teeth of that digit's row, where
//    y is +-1. So y, x + y and x - y have an odd entry, and are not the zero vector.
// 3. In the c-th column from the top, their entries are below 2^c in magnitude.
// 4. `safe_columns` is a c for which the lattice has no such point but zero. ts/group/parts.ts has
//    the proof of that.
// 5. x is the result of the previous addition, perhaps doubled. The order is odd, so xP is finite
//    if that addition was safe.
//
// So only the columns after the safe ones need complete additions. The vectors of the table have
// the entries 0 and +-1, and are safe if the first column is.
#include "multiply/sign_sums.h"

#include "base/arena.h"
#include "multiply/secret_digits.h"
#include "scalar/sign_columns.h"

void settle_sign_sums(const curve *E, method *m) {
  m->h = min_u32(m->h, E->endomorphism->parts);
  m->rows = divide_up(E->endomorphism->parts, m->h);
  m->row_entries = 1U << (m->h - 1);
}

recoding recode_signs(const task *t, scalar k) { return recode_sign_columns(t->E, k, t->m->h); }

// The task, no longer counted as regular if no column is safe. Even an entry of the table may then
// be infinite.
static task with_needed_care(const task *t) {
  task careful = *t;
  careful.is_regular &= t->E->endomorphism->safe_columns > 0;
  return careful;
}

// The sums of some neighbouring teeth, as consecutive affine points in the order of a row.
typedef struct {
  const word *sums;
  uint32_t teeth;
} tooth_group;

// Lists the additions that make the sums of two neighbouring groups together, and returns how many
// there are. Each is a sum of `high` plus one of `low`, or plus the negative of one, which has all
// the signs reversed.
static uint32_t join_groups(const curve *E, affine_sum *additions, tooth_group *joined,
                            tooth_group low, tooth_group high) {
  uint32_t stride = AFFINE_WORDS(E), half = 1U << (low.teeth - 1);
  uint32_t count = half << high.teeth;
  word *negatives = arena_words(half * stride);
  for (uint32_t i = 0; i < half; i++) {
    point_negate_affine(E, negatives + i * stride, low.sums + (half - 1 - i) * stride);
  }
  word *sums = arena_words(count * stride);
  *joined = (tooth_group){sums, low.teeth + high.teeth};
  for (uint32_t i = 0; i < count; i++) {
    additions[i] = (affine_sum){sums + i * stride, high.sums + (i >> low.teeth) * stride,
                                (i & half ? low.sums : negatives) + i % half * stride};
  }
  return count;
}

// Each tooth starts as a group of its own. A round joins the groups in pairs, by affine additions
// that share an inversion if the task is regular. No round has more additions than the row has
// entries.
void tabulate_sign_sums(const task *t, uint32_t row, const word *teeth) {
  const curve *E = t->E;
  const task careful = with_needed_care(t);
  batch_adder *add_all = secret_batch_adder(&careful);
  uint32_t count = teeth_of_row(E->endomorphism, t->m->h, row), entries = 1U << (count - 1);
  uint32_t stride = AFFINE_WORDS(E);
  tooth_group *groups = arena_take(count * sizeof(tooth_group));
  affine_sum *additions = arena_take(entries * sizeof(affine_sum));
  for (uint32_t i = 0; i < count; i++) groups[i] = (tooth_group){teeth + i * stride, 1};
  for (; count > 1; count = divide_up(count, 2)) {
    uint32_t listed = 0;
    for (uint32_t i = 0; i + 1 < count; i += 2) {
      listed += join_groups(E, additions + listed, &groups[i / 2], groups[i], groups[i + 1]);
    }
    if (count % 2 == 1) groups[count / 2] = groups[count - 1];
    add_all(E, additions, listed);
  }
  for (uint32_t i = 0; i < entries; i++)
    affine_copy(E, task_entry(t, row, i), groups->sums + i * stride);
  for (uint32_t i = entries; i < t->m->row_entries; i++) {
    affine_set_infinity(E, task_entry(t, row, i));
  }
  arena_release(groups);
}

void walk_sign_columns(const task *t, word *r, const recoding *digits) {
  const task careful = with_needed_care(t);
  walk_secret(&careful, r, digits, digits->length - t->E->endomorphism->safe_columns);
}
