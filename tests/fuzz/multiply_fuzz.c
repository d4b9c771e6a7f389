// Every algorithm, in every coordinate system and with any parameters, against the binary method:
// on the named curves, and on curves of unknown order over small fields, where exceptions abound.
#include "curves.h"
#include "fields.h"

// A curve through a chosen point, or NULL if that is singular.
static const curve *next_small_curve(void) {
  const field *F = next_field(40);
  if (!F) return NULL;
  const word *a = next_element(F), *x = next_element(F), *y = next_element(F);
  word *b = arena_words(F->words), *generator = arena_words(2 * (size_t)F->words);
  fe_copy(F, generator, x);
  fe_copy(F, generator + F->words, y);
  ELEMENTS(F, t, 3);
  fe_sqr(F, t[0], x);
  if (F->kind == FIELD_BINARY) {
    fe_add(F, t[1], x, y);
    fe_add(F, t[2], x, a);
    fe_mul_sub(F, b, y, t[1], t[0], t[2]);
    fe_copy(F, t[0], b);
  } else {
    fe_add(F, t[0], t[0], a);
    fe_mul_sub(F, b, y, y, x, t[0]);
    fe_sqr(F, t[0], a);
    fe_scale(F, t[1], 4, a);
    fe_scale(F, t[2], -9, b);
    fe_scale(F, t[2], 3, t[2]);
    fe_mul_sub(F, t[0], t[0], t[1], t[2], b); // 4a^3 + 27b^2
  }
  if (fe_is_zero(F, t[0])) return NULL;
  return curve_create(&(curve_definition){.F = F, .a = a, .b = b, .generator = generator});
}

// The generator, infinity, any point of the curve, or what that has outside the subgroup.
static const word *next_point(const curve *E) {
  word *point = arena_words(AFFINE_WORDS(E));
  uint32_t style = next_below(4);
  if (style == 1) {
    affine_set_infinity(E, point);
    return point;
  }
  if (style == 0) return E->generator;
  const word *x = next_element(E->F);
  if (!point_from_x(E, point, x, mask_from_bit(next_flag()))) return E->generator;
  REQUIRE(point_is_on_curve(E, point));
  return style == 3 && E->order ? plain_multiple(E, point, E->order, E->scalar_words) : point;
}

// False if the algorithm does not fit the coordinates or the curve.
static bool next_method(const curve *E, method *m) {
  uint32_t algorithms = 1, systems = 1;
  while (algorithm_registry[algorithms].about) algorithms++;
  while (coordinates_registry[systems].about) systems++;
  *m = (method){.algorithm = algorithm_registry[next_below(algorithms)].algorithm};
  uint32_t first = next_below(systems);
  for (uint32_t i = 0; i < systems && !method_fits(E, m->algorithm, m->C); i++) {
    m->C = coordinates_registry[(first + i) % systems].system;
  }
  if (!method_fits(E, m->algorithm, m->C)) return false;
  m->window = method_has(m, TAKES_WINDOW) ? next_below(8) : 0;
  m->h = method_has(m, TAKES_H) ? next_below(7) : 0;
  m->v = method_has(m, TAKES_V) ? next_below(5) : 0;
  m->in_sequence = next_flag();
  m->bits = next_flag() ? next_below(E->F->bits + 70) : 0;
  return method_complete(E, m, FOR_PUBLIC, true);
}

// A scalar that the method takes, in n words.
static void next_scalar_for(const curve *E, const method *m, word *k, uint32_t n) {
  if (E->order && (method_has(m, NEEDS_SUBGROUP) || next_flag())) {
    words_resize(k, n, next_scalar(E), E->scalar_words);
  } else {
    next_integer(k, n);
  }
  for (uint32_t i = m->bits; i < n * WORD_BITS; i++) k[i / WORD_BITS] &= ~(1U << (i % WORD_BITS));
}

static void check_method(const curve *E) {
  method m;
  if (!next_method(E, &m)) return;
  const word *point = next_point(E);
  bool in_subgroup = E->order && (point == E->generator || subgroup_contains_vartime(E, point));
  if (!in_subgroup && method_needs_subgroup(E, m.algorithm, m.C)) return;
  uint32_t count = 1 + next_below(E->order ? 2 : 20);
  uint32_t n = max_u32(E->scalar_words, 2 * divide_up(m.bits, 64));
  word *k = arena_words((size_t)count * n), order[n];
  bool ordinary = in_subgroup && method_has(&m, CONSTANT_TIME) && !point_at_infinity(point);
  if (ordinary) words_resize(order, n, E->order, E->scalar_words);
  for (size_t i = 0; i < count; i++) {
    next_scalar_for(E, &m, k + i * n, n);
    ordinary = ordinary && !words_is_zero(k + i * n, n) && words_less(k + i * n, order, n);
  }
  point_table base = without_table(&m, point);
  if (method_has(&m, FIXED_BASE)) base = *point_table_create(E, &m, point);
  word *results = arena_words((size_t)count * AFFINE_WORDS(E));
  multiply(next_flag() ? E->counting : E, results, &base, k, n, count, ordinary);
  for (size_t i = 0; i < count; i++) {
    REQUIRE(point_equal(E, results + i * AFFINE_WORDS(E), plain_multiple(E, point, k + i * n, n)));
  }
}

static void check_sum(const curve *E) {
  uint32_t count = 1 + next_below(E->order ? 3 : 100), n = E->scalar_words;
  word *points = arena_words((size_t)count * AFFINE_WORDS(E)), *k = arena_words((size_t)count * n);
  AFFINE_POINT(E, expected);
  AFFINE_POINT(E, sum);
  affine_set_infinity(E, expected);
  for (size_t i = 0; i < count; i++) {
    word *point = points + i * AFFINE_WORDS(E);
    affine_copy(E, point, next_point(E));
    next_integer(k + i * n, n);
    point_add_affine(E, expected, expected, plain_multiple(E, point, k + i * n, n));
  }
  multiply_many_vartime(E, sum, points, k, n, count, false);
  REQUIRE(point_equal(E, sum, expected));
}

// The default methods, which the protocols use.
static void check_defaults(const domain *D) {
  const curve *E = D->E;
  const word *point = next_point(E), *a = next_scalar(E), *b = next_scalar(E);
  bool in_subgroup = is_in_subgroup(E, point);
  REQUIRE(subgroup_contains_vartime(E, point) == in_subgroup);
  if (!in_subgroup) return;
  AFFINE_POINT(E, r);
  subgroup_mul_add_vartime(E, r, D->mul_add, a, point, b, 1);
  REQUIRE(point_equal(E, r, plain_sum(E, a, E->generator, b, point)));
  if (words_is_zero(a, E->scalar_words)) return;
  const word *expected = plain_multiple(E, E->generator, a, E->scalar_words);
  subgroup_mul_base(E, r, D->base, a, 1);
  REQUIRE(point_equal(E, r, expected));
  subgroup_mul(E, r, E->generator, a);
  REQUIRE(point_equal(E, r, expected));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  enum { DEFAULTS = 1, SUM = 2 };
  input_start(data, size);
  uint32_t kind = next_below(16);
  const domain *D = next_flag() ? next_domain(kind == DEFAULTS) : NULL;
  void *mark = arena_mark();
  const curve *E = D ? D->E : next_small_curve();
  if (D && kind == DEFAULTS) {
    check_defaults(D);
  } else if (E) {
    (kind == SUM ? check_sum : check_method)(E);
  }
  arena_release(mark);
  return 0;
}
