#include "multiply/tau_table.h"

#include "base/arena.h"
#include "multiply/walk.h"
#include "scalar/tau_adic.h"

bool tau_fits(const curve *E, const coordinates *C) {
  return curve_has_endomorphism(E, ENDOMORPHISM_TAU) && can_add(E, C);
}

typedef struct {
  const task *t;
  table_adder *add;
  const tau_integer *values;
  word *points;             // the values times P or -P, in the method's coordinates
  int32_t *signs;           // which of the two, or 0 until that point is known
  const word *plus, *minus; // P and -P as addends
} table_builder;

// r = +-a P for an odd a, with the sign that it returns. By the non-adjacent form
// a = +-1 + tau^j rest, and rest or its negative is nearly always a value of the table, which
// leaves one addition. Signs are put right at the end, as only affine points can be negated.
static int32_t multiple_of_point(const table_builder *builder, word *r, tau_integer a) {
  const curve *E = builder->t->E;
  const method *m = builder->t->m;
  int32_t mu = tau_mu(E), digit = tau_residue(a, mu, m->window);
  if (digit < 0) return -multiple_of_point(builder, r, (tau_integer){-a.u, -a.v});
  uint32_t index = (uint32_t)digit / 2;
  bool is_value = builder->values[index].u == a.u && builder->values[index].v == a.v;
  word *stored = builder->points + (size_t)index * point_words(E, m->C);
  if (is_value && builder->signs[index]) {
    point_copy(E, m->C, r, stored);
    return builder->signs[index];
  }
  int32_t unit = tau_residue(a, mu, 1);
  tau_integer rest = {a.u - unit, a.v};
  uint32_t shift = 0;
  for (; rest.u % 2 == 0; shift++) rest = tau_divide(rest, mu);
  int32_t sign = multiple_of_point(builder, r, rest);
  point_tau(E, m->C, r, shift);
  builder->add(builder->t, r, sign == unit ? builder->plus : builder->minus);
  if (is_value) {
    point_copy(E, m->C, stored, r);
    builder->signs[index] = sign;
  }
  return sign;
}

void tabulate_tau_values(const task *t, table_adder *add) {
  const curve *E = t->E;
  const coordinates *C = t->m->C;
  uint32_t entries = t->m->row_entries;
  AFFINE_POINT(E, plus);
  AFFINE_POINT(E, minus);
  POINT(E, multiple);
  affine_copy(E, plus, t->point);
  points_to_addends(E, C, plus, 1);
  addend_negate(E, C, minus, plus);
  word *points = arena_words((size_t)entries * point_words(E, C));
  const tau_integer *values = tau_digit_values(tau_mu(E), t->m->window);
  table_builder builder = {t,    add,  values, points, arena_take_zeroed(entries * sizeof(int32_t)),
                           plus, minus};
  point_lift(E, C, points, plus); // the digit 1 stands for 1
  builder.signs[0] = 1;
  for (uint32_t i = 1; i < entries; i++) multiple_of_point(&builder, multiple, values[i]);
  points_to_affine(E, C, t->entries, points, entries);
  for (uint32_t i = 1; i < entries; i++) {
    if (builder.signs[i] < 0) point_negate_affine(E, task_entry(t, 0, i), task_entry(t, 0, i));
  }
  arena_release(points);
}
