// aG + bQ, as verification needs it. The contracts are in subgroup.h.
#include "base/arena.h"
#include "base/families.h"
#include "multiply/half_scalars.h"
#include "multiply/in_step.h"
#include "multiply/subgroup.h"
#include "point/encoding.h"

// From this many sums on, they go in step (multiply/in_step.h): each one's share of a round's
// inversion is then less than what affine coordinates save it.
enum { LEAST_IN_STEP = 48 };

// A table that is kept can afford a wide window. A base-phi method has no window, and makes a cheap
// table for each scalar, so only its point is kept. An Edwards curve's table also serves Ed25519's
// half-length scalars.
const point_table *mul_add_table_create(const curve *E, const word *point) {
  method m = method_default(E, FOR_SUMS, true, 0);
  if (!method_has(&m, TAKES_WINDOW)) {
    point_table bare = without_table(&m, arena_copy(point, AFFINE_WORDS(E) * sizeof(word)));
    return arena_copy(&bare, sizeof bare);
  }
  m.window = min_u32(HAS_BINARY && method_has(&m, STEPS_BY_TAU) ? 7 : 10, m.bits);
  m.algorithm->settle(E, &m);
  if (HAS_EDWARDS && m.C->is_unified && m.algorithm == &signed_window)
    return halves_table_create(E, &m, point);
  return point_table_create(E, &m, point);
}

// Nearly all the steps of this comb are mixed additions, as in the comb for secrets, so it takes
// the same coordinates.
const point_table *comb_table_create(const curve *E, const word *point) {
  const coordinates *C = method_default(E, FOR_SECRET_FIXED_BASE, false, 0).C;
  method m = {.algorithm = &ll, .C = C, .is_default = true};
  method_complete(E, &m, FOR_SUMS, false);
  return point_table_create(E, &m, point);
}

static point_table point_alone(const curve *E, const word *point) {
  method m = method_default(E, FOR_SUMS, true, 0);
  return without_table(&m, point);
}

static void mul_add(const curve *E, word *r, const point_table *g, const word *a,
                    const point_table *q, const word *b) {
  point_table bases[] = {*g, *q};
  scalar scalars[] = {{a, E->scalar_words}, {b, E->scalar_words}};
  multiply_and_sum_vartime(E, r, bases, scalars, 2);
}

// Gives a task a table of affine points, in new arena memory.
static void tabulate_affine(task *t) {
  t->entries = arena_words((size_t)t->m->rows * t->m->row_entries * AFFINE_WORDS(t->E));
  t->m->algorithm->tabulate(t, NULL);
}

// The sums go in step, in affine coordinates. G's table is made afresh if it holds addends of
// another form. `q` is as in mul_add_many.
static void mul_add_in_step(const curve *E, word *r, const point_table *g, const word *a,
                            const point_table *q, const word *b, uint32_t count) {
  uint32_t n = E->scalar_words, stride = AFFINE_WORDS(E);
  task *tasks = arena_take((size_t)2 * count * sizeof(task));
  recoding *digits = arena_take((size_t)2 * count * sizeof(recoding));
  task for_g = {method_view(E, &g->m), &g->m, g->point, g->entries, false};
  task for_q = {for_g.E, &q->m, q->point, q->entries, false};
  if (g->m.C->to_addends) tabulate_affine(&for_g);

  // Tables that are built together are interleaved row by row. A task finds its own rows in them if
  // it starts at its point's share of row 0, and takes the rows to be `count` times as long.
  method with_long_rows = q->m;
  bool are_together = !q->entries && q->m.algorithm->tabulate_together;
  if (are_together) {
    with_long_rows.row_entries *= count;
    for_q.entries = arena_words((size_t)q->m.rows * with_long_rows.row_entries * stride);
    q->m.algorithm->tabulate_together(&for_q, count);
    for_q.m = &with_long_rows;
  }
  for (uint32_t i = 0; i < count; i++) {
    if (!q->entries && !are_together) tabulate_affine(&for_q);
    tasks[2 * i] = for_g;
    tasks[2 * i + 1] = for_q;
    digits[2 * i] = g->m.algorithm->recode(&for_g, (scalar){a + i * n, n});
    digits[2 * i + 1] = q->m.algorithm->recode(&for_q, (scalar){b + i * n, n});
    if (!q->entries) for_q.point += stride;
    if (are_together) for_q.entries += q->m.row_entries * stride;
  }
  walk_in_step_vartime(tasks, r, digits, 2, count);
  arena_release(tasks);
}

// If q has a table, its point is the Q of every sum. If not, its point is the first of `count`
// consecutive ones.
static void mul_add_many(const curve *E, word *r, const point_table *g, const word *a,
                         point_table q, const word *b, uint32_t count) {
  // Three cases cannot gain from going in step. A base-phi method keeps no table, and those that it
  // makes are too large to hold for many sums. On an Edwards curve an affine addition costs more
  // than a mixed one, even without its inversion. And q's table is of no use if its addends are not
  // affine points.
  bool suits_curve = g->entries && !g->m.C->is_unified && !(q.entries && q.m.C->to_addends);
  if (count >= LEAST_IN_STEP && suits_curve) {
    mul_add_in_step(E, r, g, a, &q, b, count);
    return;
  }
  uint32_t stride = point_words(E, g->m.C), n = E->scalar_words;
  word *sums = arena_words((size_t)count * stride);
  for (uint32_t i = 0; i < count; i++) {
    mul_add(E, sums + i * stride, g, a + i * n, &q, b + i * n);
    if (!q.entries) q.point += AFFINE_WORDS(E);
  }
  points_to_affine(E, g->m.C, r, sums, count);
  arena_release(sums);
}

void subgroup_mul_add_vartime(const curve *E, word *r, const point_table *table, const word *a,
                              const word *q, const word *b, uint32_t count) {
  mul_add_many(E, r, table, a, point_alone(E, q), b, count);
}

void comb_mul_add_vartime(const curve *E, word *r, const point_table *g, const word *a,
                          const point_table *q, const word *b, uint32_t count) {
  mul_add_many(E, r, g, a, *q, b, count);
}

bool mul_add_has_x_vartime(const curve *E, const point_table *g, const word *a, const word *q,
                           const point_table *q_comb, const word *b, const word *xs,
                           uint32_t count) {
  POINT(E, sum);
  ELEMENT(E->F, x);
  point_table second = q_comb ? *q_comb : point_alone(E, q);
  mul_add(E, sum, g, a, &second, b);
  for (uint32_t i = 0; i < count; i++) {
    point_x_from_form(E, x, xs + i * E->F->words);
    if (point_has_x(E, g->m.C, sum, x)) return true;
  }
  return false;
}
