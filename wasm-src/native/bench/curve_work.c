// Point operations and scalar multiplications.
#include "base/arena.h"
#include "multiply/subgroup.h"
#include "native/bench/work.h"
#include "native/defaults.h"
#include "point/encoding.h"

// In the order of point_loop_operation.
static const char *const POINT_NAMES[] = {"point-add", "point-add-mixed", "point-double"};

static const char *name_of_coordinates(const coordinates *C) {
  const coordinates_entry *entry = coordinates_registry;
  while (entry->system != C) entry++;
  return entry->about->name;
}

static const char *name_of_algorithm(const algorithm *A) {
  const algorithm_entry *entry = algorithm_registry;
  while (entry->algorithm != A) entry++;
  return entry->about->name;
}

static void run_points(const work *w, bool counting, uint32_t first, uint32_t iterations) {
  point_loop loop = *(const point_loop *)w->inputs;
  if (counting) loop.E = loop.E->counting;
  point_loop_run(&loop, first, iterations);
}

bool point_work_create(work *w, const curve *E) {
  work_method *m = &w->used;
  uint32_t operation = index_of(m->operation, POINT_NAMES, COUNT_OF(POINT_NAMES));
  const coordinates *C = m->coordinates ? coordinates_named(E, m->coordinates) : NULL;
  if (operation == COUNT_OF(POINT_NAMES) || !C || !C->fits(E)) return false;
  if (C->x_only && operation == LOOP_POINT_ADD_MIXED) return false;
  const word *point = random_point(E);
  point_loop loop = {.E = E, .C = C, .operation = operation, .count = POOL, .doublings = w->items};
  loop.operands = point_loop_operands(E, C, point, POOL);
  loop.result = arena_words(POINT_WORDS(E, POINT_MOST_COORDINATES));
  w->inputs = arena_copy(&loop, sizeof loop);
  w->run = run_points;
  require(point_loop_check_vartime(&loop, point), "wrong result of", m->operation);
  return true;
}

static void run_multiplications(const work *w, bool counting, uint32_t first, uint32_t iterations) {
  multiply_loop loop = *(const multiply_loop *)w->inputs;
  if (counting) loop.E = loop.E->counting;
  multiply_loop_run(&loop, first, iterations);
}

static void count_table(const work *w) {
  const multiply_loop *loop = w->inputs;
  point_table_create(loop->E->counting, &loop->base->m, loop->base->point);
}

bool method_named(const curve *E, method *m, const work_method *wanted) {
  *m = (method){.algorithm = wanted->algorithm ? algorithm_named(wanted->algorithm) : NULL,
                .C = wanted->coordinates ? coordinates_named(E, wanted->coordinates) : NULL,
                .window = wanted->window,
                .h = wanted->h,
                .v = wanted->v,
                .bits = wanted->bits,
                .in_sequence = wanted->in_sequence};
  if ((wanted->algorithm && !m->algorithm) || (wanted->coordinates && !m->C)) return false;
  method_purpose fixed = wanted->constant_time ? FOR_SECRET_FIXED_BASE : FOR_PUBLIC_FIXED_BASE;
  method_purpose single = wanted->constant_time ? FOR_SECRET : FOR_PUBLIC;
  return method_complete(E, m, wanted->fixed_base && !m->algorithm ? fixed : single, true);
}

static void describe(work *w, const curve *E, const method *m) {
  work_method *used = &w->used;
  used->algorithm = name_of_algorithm(m->algorithm);
  used->coordinates = name_of_coordinates(m->C);
  used->window = method_has(m, TAKES_WINDOW) ? m->window : 0;
  used->h = method_has(m, TAKES_H) ? m->h : 0;
  used->v = method_has(m, TAKES_V) ? m->v : 0;
  used->constant_time = method_has(m, CONSTANT_TIME);
  used->fixed_base = method_has(m, FIXED_BASE);
  w->table_bytes = (size_t)m->rows * m->row_entries * AFFINE_WORDS(E) * sizeof(word);
}

static bool agrees_with_another_method(const multiply_loop *loop) {
  const curve *E = loop->E;
  const method *m = &loop->base->m;
  method other = {.algorithm = m->algorithm == &naf ? &binary_method : &naf, .bits = m->bits};
  method_complete(E, &other, FOR_PUBLIC, false);
  point_table base = without_table(&other, loop->base->point);
  AFFINE_POINT(E, expected);
  multiply(E, expected, &base, loop->scalars, loop->scalar_words, 1, false);
  multiply_loop_run(loop, 0, 1);
  return point_equal(E, loop->result, expected);
}

bool multiply_work_create(work *w, const curve *E) {
  method m;
  if (!names_are_equal(w->used.operation, "multiply") || !method_named(E, &m, &w->used))
    return false;
  describe(w, E, &m);
  uint32_t bits = E->order || w->used.bits ? m.bits : E->F->bits;
  bool below_order = E->order && (bits <= E->order_bits || method_has(&m, NEEDS_SUBGROUP));
  if (below_order) bits = min_u32(bits, E->order_bits);
  uint32_t words = max_u32(E->scalar_words, round_up(words_for_bits(bits), 2));
  word *scalars = arena_words((size_t)(POOL + w->items) * words);
  for (size_t i = 0; i < POOL + w->items; i++) {
    random_integer(scalars + i * words, words, bits, below_order ? E->order : NULL);
  }

  point_table bare = without_table(&m, random_point(E));
  multiply_loop loop = {.E = E,
                        .scalars = scalars,
                        .scalar_words = words,
                        .count = POOL,
                        .batch = w->items,
                        .ordinary = below_order};
  loop.base =
      w->used.fixed_base ? point_table_create(E, &m, bare.point) : arena_copy(&bare, sizeof bare);
  loop.result = arena_words((size_t)w->items * AFFINE_WORDS(E));
  w->inputs = arena_copy(&loop, sizeof loop);
  w->run = run_multiplications;
  w->count_tables = w->used.fixed_base ? count_table : NULL;
  require(agrees_with_another_method(&loop), "wrong result of", w->used.algorithm);
  return true;
}
