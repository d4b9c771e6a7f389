// Pippenger's buckets for a sum of many multiples, with every addition in an affine batch.
//
// Each scalar is cut into signed windows. For each window, a point goes to the bucket of its
// digit's magnitude, and the buckets are totalled. Running sums then weigh the buckets, in all
// windows at once, and Horner's rule joins the windows.
#include "base/arena.h"
#include "base/families.h"
#include "base/words.h"
#include "multiply/multiply.h"

enum { LEAST_FOR_BUCKETS = 24, MOST_BUCKET_WORDS = 1 << 22 };

typedef struct {
  const curve *E;
  const word *points, *negated; // affine
  uint32_t count;
  uint32_t width, windows, buckets; // digits lie in (-buckets, buckets]
} bucket_plan;

// The fewest additions: one for each point in each window, and about one more for each bucket.
static void choose_width(bucket_plan *plan, uint32_t bits) {
  uint64_t least = UINT64_MAX;
  for (uint32_t width = 2; width <= 16; width++) {
    uint32_t windows = bits / width + 1, buckets = 1U << (width - 1);
    uint64_t additions = (uint64_t)windows * (plan->count + 3 * buckets / 2);
    bool has_room = (uint64_t)windows * buckets * AFFINE_WORDS(plan->E) <= MOST_BUCKET_WORDS;
    if (width > 2 && (additions >= least || !has_room)) continue;
    least = additions;
    plan->width = width;
    plan->windows = windows;
    plan->buckets = buckets;
  }
}

// Totals one window's buckets, and updates the carries from the window below.
static void fill_buckets(const bucket_plan *plan, word *totals, word *carries, const word *k,
                         uint32_t k_words, uint32_t window) {
  uint32_t *ends = arena_take_zeroed(plan->buckets * sizeof(uint32_t));
  const word **members = arena_take(plan->count * sizeof(word *));
  int32_t *digits = arena_take(plan->count * sizeof(int32_t));
  for (uint32_t i = 0; i < plan->count; i++) {
    word value = words_bits(k + i * k_words, k_words, window * plan->width, plan->width);
    value += carries[i];
    carries[i] = value > plan->buckets;
    digits[i] = (int32_t)(value - (carries[i] << plan->width));
    if (digits[i] != 0) ends[__builtin_abs(digits[i]) - 1]++;
  }
  for (uint32_t bucket = 0, start = 0; bucket < plan->buckets; bucket++) {
    uint32_t size = ends[bucket];
    ends[bucket] = start;
    start += size;
  }
  for (uint32_t i = 0; i < plan->count; i++) {
    if (digits[i] == 0) continue;
    const word *source = digits[i] > 0 ? plan->points : plan->negated;
    members[ends[__builtin_abs(digits[i]) - 1]++] = source + i * AFFINE_WORDS(plan->E);
  }
  affine_sum_lists_vartime(plan->E, totals, members, ends, plan->buckets, false);
  arena_release(ends);
}

// weighted[w] = the sum over b of (b + 1) totals[w][b]. Each batch adds the running sums to the
// weighted ones, and then the next buckets to the running sums.
static void weigh_buckets(const bucket_plan *plan, word *weighted, const word *totals) {
  const curve *E = plan->E;
  uint32_t stride = AFFINE_WORDS(E), windows = plan->windows;
  word *running = arena_words((size_t)windows * stride);
  affine_sum *sums = arena_take(2 * windows * sizeof(affine_sum));
  for (uint32_t w = 0; w < windows; w++) {
    affine_set_infinity(E, weighted + w * stride);
    affine_set_infinity(E, running + w * stride);
    sums[w] = (affine_sum){weighted + w * stride, weighted + w * stride, running + w * stride};
  }
  for (uint32_t bucket = plan->buckets; bucket-- > 0;) {
    for (uint32_t w = 0; w < windows; w++) {
      const word *total = totals + ((size_t)w * plan->buckets + bucket) * stride;
      sums[windows + w] = (affine_sum){running + w * stride, running + w * stride, total};
    }
    affine_add_batch_vartime(E, sums, 2 * windows);
  }
  affine_add_batch_vartime(E, sums, windows);
  arena_release(running);
}

static void sum_by_buckets(const curve *E, const method *m, word *r, const word *points,
                           const word *k, uint32_t k_words, uint32_t count) {
  uint32_t stride = AFFINE_WORDS(E);
  word *negated = arena_words((size_t)count * stride);
  for (uint32_t i = 0; i < count; i++) {
    point_negate_affine(E, negated + i * stride, points + i * stride);
  }
  bucket_plan plan = {.E = E, .points = points, .negated = negated, .count = count};
  choose_width(&plan, m->bits);
  word *totals = arena_words((size_t)plan.windows * plan.buckets * stride);
  word *weighted = arena_words((size_t)plan.windows * stride);
  word *carries = arena_take_zeroed(count * sizeof(word));
  for (uint32_t w = 0; w < plan.windows; w++) {
    fill_buckets(&plan, totals + (size_t)w * plan.buckets * stride, carries, k, k_words, w);
  }
  weigh_buckets(&plan, weighted, totals);

  points_to_addends(E, m->C, weighted, plan.windows);
  point_set_infinity(E, m->C, r);
  for (uint32_t w = plan.windows; w-- > 0;) {
    if (!point_at_infinity(r)) point_double(E, m->C, r, r, plan.width);
    point_add_mixed_vartime(E, m->C, r, r, weighted + w * stride);
  }
}

static void sum_by_interleaving(const curve *E, const method *m, word *r, const word *points,
                                const word *k, uint32_t k_words, uint32_t count) {
  point_table *bases = arena_take(count * sizeof(point_table));
  scalar *scalars = arena_take(count * sizeof(scalar));
  for (uint32_t i = 0; i < count; i++) {
    bases[i] = without_table(m, points + i * AFFINE_WORDS(E));
    scalars[i] = (scalar){k + i * k_words, k_words};
  }
  multiply_and_sum_vartime(E, r, bases, scalars, count);
}

void multiply_many_vartime(const curve *E, word *r, const word *points, const word *k,
                           uint32_t k_words, uint32_t count, bool in_subgroup) {
  uint32_t bits = 1;
  for (uint32_t i = 0; i < count; i++) {
    bits = max_u32(bits, words_bit_length_vartime(k + i * k_words, k_words));
  }
  method m = method_default(E, FOR_SUMS, in_subgroup, bits);
  E = method_view(E, &m);
  void *mark = arena_mark();
  POINT(E, sum);
  bool is_many = HAS_BUCKETS && count >= LEAST_FOR_BUCKETS;
  (is_many ? sum_by_buckets : sum_by_interleaving)(E, &m, sum, points, k, k_words, count);
  points_to_affine(E, m.C, r, sum, 1);
  arena_release(mark);
}
