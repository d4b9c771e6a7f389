// Horner's rule over public digits. The contracts are in walk.h.
#include "multiply/walk.h"

#include "base/arena.h"
#include "base/families.h"
#include "multiply/observer.h"

void point_tau(const curve *E, const coordinates *C, word *p, uint32_t times) {
  for (uint32_t i = 0; times > 0 && i < C->size; i++) {
    fe_sqr_times(E->F, COORDINATE(E, p, i), COORDINATE(E, p, i), times);
  }
}

// Moves the running sum down by some columns. Taking a run of empty columns at once lets the
// coordinates use their cheaper runs of doublings.
static void advance(const task *t, word *r, uint32_t columns) {
  if (columns == 0 || point_at_infinity(r)) return;
  if (HAS_BINARY && method_has(t->m, STEPS_BY_TAU)) {
    point_tau(t->E, t->m->C, r, columns);
    REPORT_WALK(r, .kind = WALK_TAU, .times = columns);
  } else {
    point_double(t->E, t->m->C, r, r, columns);
    REPORT_WALK(r, .kind = WALK_DOUBLE, .times = columns);
  }
}

static void add_digit(const task *t, word *r, uint32_t row, int32_t digit) {
  const curve *E = t->E;
  const word *addend = entry_of_digit(t, row, digit);
  AFFINE_POINT(E, negated);
  if (digit < 0) addend_negate(E, t->m->C, negated, addend);
  point_add_mixed_vartime(E, t->m->C, r, r, digit < 0 ? negated : addend);
}

// A digit that is not zero, with its place.
typedef struct {
  const task *t;
  uint32_t row, column;
  int32_t digit;
} term;

// Lists the terms of one column from `end` on, and returns the new end. It takes no branch on a
// digit, which the processor could not predict. So a zero is written too, and then overwritten.
static term *list_column(term *end, const task *t, const recoding *digits, uint32_t column) {
  for (uint32_t row = 0; column < digits->length && row < digits->rows; row++) {
    *end = (term){t, row, column, recoding_row(digits, row)[column]};
    end += end->digit != 0;
  }
  return end;
}

// The terms of several columns are listed, and then added.
void walk_together_vartime(const task *tasks, word *r, const recoding *digits, uint32_t count) {
  uint32_t length = 0, rows = 0;
  for (uint32_t i = 0; i < count; i++) {
    length = max_u32(length, digits[i].length);
    rows += digits[i].rows;
  }
  enum { ENOUGH_TERMS = 64 }; // the list is closed after the column in which it reaches this length
  term *terms = arena_take((ENOUGH_TERMS + rows) * sizeof(term));
  point_set_infinity(tasks->E, tasks->m->C, r);
  uint32_t reached = length;
  for (uint32_t column = length; column > 0;) {
    term *end = terms;
    while (column > 0 && end < terms + ENOUGH_TERMS) {
      column--;
      for (uint32_t i = 0; i < count; i++) end = list_column(end, &tasks[i], &digits[i], column);
    }
    for (const term *next = terms; next < end; next++) {
      advance(tasks, r, reached - next->column);
      reached = next->column;
      add_digit(next->t, r, next->row, next->digit);
      REPORT_WALK(r, .kind = WALK_ADD, .row = next->row, .column = reached);
    }
  }
  advance(tasks, r, reached);
  arena_release(terms);
}

void walk_vartime(const task *t, word *r, const recoding *digits) {
  walk_together_vartime(t, r, digits, 1);
}

word *sum_columns_vartime(const task *t, const recoding *digits, uint32_t count) {
  uint32_t columns = count * digits->length, members = 0;
  word *totals = arena_words((size_t)columns * AFFINE_WORDS(t->E));
  uint32_t *ends = arena_words(columns);
  const word **lists = arena_take((size_t)columns * digits->rows * sizeof(word *));
  for (uint32_t i = 0; i < columns; ends[i++] = members) {
    for (uint32_t row = 0; row < digits->rows; row++) {
      int32_t digit = recoding_row(&digits[i / digits->length], row)[i % digits->length];
      if (digit != 0) lists[members++] = entry_of_digit(t, row, digit);
    }
  }
  affine_sum_lists_vartime(t->E, totals, lists, ends, columns, t->m->in_sequence);
  arena_release(ends);
  return totals;
}

// The totals become a table of one row. A new recoding, whose digit in column i is +-(i + 1), then
// names total i there.
void walk_column_sums_vartime(const task *t, word *r, const recoding *digits) {
  task over_totals = *t;
  over_totals.entries = sum_columns_vartime(t, digits, 1);
  points_to_addends(t->E, t->m->C, over_totals.entries, digits->length);
  recoding each_once = recoding_create(1, digits->length);
  for (uint32_t i = 0; i < digits->length; i++) {
    bool is_negative = false;
    for (uint32_t row = 0; row < digits->rows; row++)
      is_negative |= recoding_row(digits, row)[i] < 0;
    each_once.digits[i] = (is_negative ? -1 : 1) * ((int32_t)i + 1);
  }
  walk_vartime(&over_totals, r, &each_once);
  arena_release(over_totals.entries);
}
