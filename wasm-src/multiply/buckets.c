// Pippenger's buckets for a sum of many multiples, with every addition in an affine batch.
//
// Each scalar is cut into signed windows. For each window, a point goes to the bucket of its
// digit's magnitude, and the buckets are totalled. Running sums then weigh the buckets, in all
// windows at once, and Horner's rule joins the windows.
#include "base/arena.h"
#include "base/families.h"
#include "base/words.h"
#include "multiply/multiply.h"
#include "scalar/endomorphism.h"

enum { MOST_BUCKET_WORDS = 1 << 22 };

typedef struct {
  const curve *E;
  // The terms. Term i has the affine points 2i and 2i + 1, itself and its opposite.
  word *points, *k;
  uint32_t count, k_words;
  uint32_t bits;                    // of the longest scalar
  uint64_t total_bits;              // of all the scalars
  uint32_t width, windows, buckets; // digits lie in (-buckets, buckets]
} bucket_plan;

// Appends k times the point, or with `negative` -k times it.
static void add_term(bucket_plan *plan, const word *point, scalar k, bool negative) {
  uint32_t stride = AFFINE_WORDS(plan->E), bits = words_bit_length_vartime(k.value, k.words);
  word *pair = plan->points + (size_t)2 * plan->count * stride;
  affine_copy(plan->E, pair + negative * stride, point);
  point_negate_affine(plan->E, pair + !negative * stride, point);
  words_resize(plan->k + (size_t)plan->count++ * plan->k_words, plan->k_words, k.value, k.words);
  plan->bits = max_u32(plan->bits, bits);
  plan->total_bits += bits;
}

// Appends kP as uP + v phi(P), by the GLV endomorphism. That takes as many additions into buckets,
// but only half of the windows have to be weighed.
static void add_split_term(bucket_plan *plan, const word *point, scalar k) {
  const curve *E = plan->E;
  uint32_t n = E->endomorphism->words;
  word halves[2][n];
  AFFINE_POINT(E, image);
  endomorphism_split(E, halves[0], k);
  affine_copy(E, image, point);
  fe_mul_const(E->F, X_OF(image), X_OF(image), &(field_constant){E->beta, 0});
  for (uint32_t i = 0; i < 2; i++) {
    bool negative = take_magnitude(halves[i], n);
    add_term(plan, i == 0 ? point : image, (scalar){halves[i], n}, negative);
  }
}

// The fewest additions: one for each digit, and about one more for each bucket.
static void choose_width(bucket_plan *plan) {
  uint64_t least = UINT64_MAX;
  for (uint32_t width = 2; width <= 16; width++) {
    uint32_t windows = plan->bits / width + 1, buckets = 1U << (width - 1);
    uint64_t additions = windows * (plan->total_bits / plan->bits + 3 * buckets / 2);
    bool has_room = (uint64_t)windows * buckets * AFFINE_WORDS(plan->E) <= MOST_BUCKET_WORDS;
    if (width > 2 && (additions >= least || !has_room)) continue;
    least = additions;
    plan->width = width;
    plan->windows = windows;
    plan->buckets = buckets;
  }
}

// Totals the buckets of `windows` windows from `first` on, which share their inversions. It updates
// the carries from the window below.
static void fill_buckets(const bucket_plan *plan, word *totals, word *carries, uint32_t first,
                         uint32_t windows) {
  uint32_t lists = windows * plan->buckets, slots = windows * plan->count;
  uint32_t *ends = arena_take_zeroed(lists * sizeof(uint32_t));
  const word **members = arena_take(slots * sizeof(word *));
  const word **addends = arena_take(slots * sizeof(word *));
  uint32_t *list_of = arena_take(slots * sizeof(uint32_t)), filled = 0;
  for (uint32_t w = 0; w < windows; w++) {
    for (uint32_t i = 0; i < plan->count; i++) {
      const word *k = plan->k + (size_t)i * plan->k_words;
      word value = words_bits(k, plan->k_words, (first + w) * plan->width, plan->width);
      value += carries[i];
      carries[i] = value > plan->buckets; // the digit is then negative
      word magnitude = carries[i] ? 2 * plan->buckets - value : value;
      if (magnitude == 0) continue;
      addends[filled] = plan->points + (size_t)(2 * i + carries[i]) * AFFINE_WORDS(plan->E);
      list_of[filled] = w * plan->buckets + magnitude - 1;
      ends[list_of[filled++]]++;
    }
  }
  for (uint32_t list = 0, start = 0; list < lists; list++) {
    uint32_t size = ends[list];
    ends[list] = start;
    start += size;
  }
  for (uint32_t i = 0; i < filled; i++) members[ends[list_of[i]]++] = addends[i];
  affine_sum_lists_vartime(plan->E, totals, members, ends, lists, false);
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
  // This many digits make the inversions negligible, and their sums still fit the cache.
  enum { DIGITS_AT_ONCE = 2048 };
  bool splits = (HAS_PRIME || HAS_GLV) && m->algorithm == &glv;
  uint32_t stride = AFFINE_WORDS(E), room = splits ? 2 * count : count;
  bucket_plan plan = {.E = E, .k_words = k_words, .bits = 1};
  plan.points = arena_words((size_t)2 * room * stride);
  plan.k = arena_words((size_t)room * k_words);
  for (uint32_t i = 0; i < count; i++) {
    scalar factor = {k + (size_t)i * k_words, k_words};
    if (splits && words_bit_length_vartime(factor.value, k_words) > E->endomorphism->bits) {
      add_split_term(&plan, points + (size_t)i * stride, factor);
    } else {
      add_term(&plan, points + (size_t)i * stride, factor, false);
    }
  }
  choose_width(&plan);
  word *totals = arena_words((size_t)plan.windows * plan.buckets * stride);
  word *weighted = arena_words((size_t)plan.windows * stride);
  word *carries = arena_take_zeroed(plan.count * sizeof(word));
  uint32_t at_once = divide_up(DIGITS_AT_ONCE, plan.count);
  for (uint32_t w = 0; w < plan.windows; w += at_once) {
    word *first_total = totals + (size_t)w * plan.buckets * stride;
    fill_buckets(&plan, first_total, carries, w, min_u32(at_once, plan.windows - w));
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
  // Outside prime fields an endomorphism may spare interleaving most of its doublings.
  bool is_many = HAS_BUCKETS && count >= (E->F->kind == FIELD_PRIME ? 10 : 24);
  (is_many ? sum_by_buckets : sum_by_interleaving)(E, &m, sum, points, k, k_words, count);
  points_to_affine(E, m.C, r, sum, 1);
  arena_release(mark);
}
