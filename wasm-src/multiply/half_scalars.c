// Finds half-length scalars by the extended algorithm of Euclid, stopped half way, and tests an
// equation with them. half_scalars.h explains why. All of it takes variable time.
#include "multiply/half_scalars.h"

#include "base/arena.h"
#include "base/words.h"
#include "multiply/tables.h"

// Some steps of Euclid's algorithm, which take (x, y) to (xx x + xy y, yx x + yy y).
typedef struct {
  int64_t xx, xy, yx, yy;
} steps;

// Applies steps to two integers of n words in two's complement.
static void apply(steps m, word *x, word *y, uint32_t n) {
  int64_t new_x = 0, new_y = 0;
  NO_UNROLL for (uint32_t i = 0; i < n; i++) {
    new_x = (new_x >> WORD_BITS) + m.xx * x[i] + m.xy * y[i];
    new_y = (new_y >> WORD_BITS) + m.yx * x[i] + m.yy * y[i];
    x[i] = (word)new_x;
    y[i] = (word)new_y;
  }
}

static uint64_t bits_from(const word *a, uint32_t n, uint32_t first) {
  uint64_t high = words_bits(a, n, first + WORD_BITS, WORD_BITS);
  return high << WORD_BITS | words_bits(a, n, first, WORD_BITS);
}

// Collects as many steps as the top 62 bits of x and y can tell, which is Lehmer's idea, and stops
// once y has at most `goal_bits` bits. Returns false if there was no step to take.
//
// A step is taken only if it leaves a remainder of 2^32 or more in those top bits. The factors in m
// then stay below 2^30, so the bits that were dropped cannot make the true remainder zero or
// negative. A quotient may still be off by one, which the next steps make up for.
static bool find_steps(steps *m, const word *x, const word *y, uint32_t n, uint32_t goal_bits) {
  uint32_t x_bits = words_bit_length_vartime(x, n), y_bits = words_bit_length_vartime(y, n);
  if (y_bits <= goal_bits) return false;
  uint32_t dropped = max_u32(max_u32(x_bits, y_bits), 62) - 62;
  uint64_t top_x = bits_from(x, n, dropped), top_y = bits_from(y, n, dropped);
  uint64_t least = (uint64_t)1 << WORD_BITS;
  uint64_t goal = goal_bits > dropped ? (uint64_t)1 << (goal_bits - dropped) : 0;
  bool has_stepped = false;
  for (*m = (steps){1, 0, 0, 1}; top_y >= least && top_y >= goal; has_stepped = true) {
    int64_t quotient = (int64_t)(top_x / top_y);
    uint64_t rest = top_x - (uint64_t)quotient * top_y;
    if (rest < least) break;
    *m = (steps){m->yx, m->yy, m->xx - quotient * m->yx, m->xy - quotient * m->yy};
    top_x = top_y;
    top_y = rest;
  }
  return has_stepped;
}

// The last two remainders are `previous` and u. Modulo the order, each is b times its factor, which
// is `previous_factor` or v. The factors differ in sign, so
//
//   previous |v| + u |previous_factor| = order
//
// While `previous` is longer than half the order, v is therefore shorter. The first quotient is not
// zero, so v never is.
bool half_scalars_vartime(word *u, word *v, const word *b, const word *order, uint32_t n) {
  word previous[n], previous_factor[n];
  words_copy(previous, order, n);
  words_zero(previous_factor, n);
  words_copy(u, b, n);
  words_set_power_of_two(v, n, 0);
  uint32_t goal_bits = divide_up(words_bit_length_vartime(order, n), 2);
  for (steps m; find_steps(&m, previous, u, n, goal_bits);) {
    apply(m, previous, u, n);
    apply(m, previous_factor, v, n);
  }
  word is_negative = v[n - 1] >> (WORD_BITS - 1);
  words_negate_if(v, n, mask_from_bit(is_negative));
  return is_negative;
}

// The place at which G's scalar is cut in two, in words.
static uint32_t lower_words(const curve *E) { return divide_up(E->scalar_words, 2); }

// The odd multiples of two consecutive points, as addends in two rows. They share an inversion.
static word *tabulate_two(const curve *E, const method *m, const word *points) {
  word *entries = arena_words(2 * m->row_entries * AFFINE_WORDS(E));
  task both = {method_view(E, m), m, points, entries, false};
  signed_window.tabulate_together(&both, 2);
  points_to_addends(both.E, m->C, entries, 2 * m->row_entries);
  return entries;
}

// The second point of such a table, with its row.
static point_table second_of(const curve *E, const point_table *table) {
  uint32_t stride = AFFINE_WORDS(E);
  return (point_table){table->m, table->point + stride,
                       table->entries + table->m.row_entries * stride};
}

const point_table *halves_table_create(const curve *E, const method *m, const word *point) {
  const uint32_t shifts[] = {0, lower_words(E) * WORD_BITS};
  const task alone = {method_view(E, m), m, point, NULL, false};
  point_table *table = arena_take(sizeof(point_table));
  word *points = shifted_points_vartime(&alone, shifts, COUNT_OF(shifts));
  *table = (point_table){*m, points, tabulate_two(E, m, points)};
  return table;
}

// It sums (|v| a)G + uQ - |v|R. If v is negative then u = -|v| b, so -Q takes the place of Q.
void mul_add_scaled_vartime(const curve *E, const field *Fn, word *r, const point_table *g,
                            const word *a, const word *q, const word *b, const word *R) {
  enum { WINDOW = 3, POINTS = 2 }; // wider tables do not pay for scalars of 128 bits
  uint32_t n = E->scalar_words, stride = AFFINE_WORDS(E);
  word u[n], v[n], va[n];
  word *points = arena_words(POINTS * stride);
  affine_copy(E, points, q);
  if (half_scalars_vartime(u, v, b, E->order, n)) point_negate_affine(E, points, points);
  point_negate_affine(E, points + stride, R);

  ELEMENT(Fn, product);
  ELEMENT(Fn, factor);
  fe_from_canonical(Fn, product, a);
  fe_from_canonical(Fn, factor, v);
  fe_mul(Fn, product, product, factor);
  fe_to_canonical(Fn, va, product);

  method m = {.algorithm = &signed_window, .C = g->m.C, .window = WINDOW, .is_default = true};
  signed_window.settle(E, &m);
  point_table fresh = {m, points, tabulate_two(E, &m, points)};
  uint32_t lower = lower_words(E);
  point_table bases[] = {*g, second_of(E, g), fresh, second_of(E, &fresh)};
  scalar scalars[] = {{va, lower}, {va + lower, n - lower}, {u, n}, {v, n}};
  multiply_and_sum_vartime(E, r, bases, scalars, COUNT_OF(bases));
  arena_release(points);
}
