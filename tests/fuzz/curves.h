// Named curves and their points, as the input chooses them.
#ifndef FC_TESTS_FUZZ_CURVES_H
#define FC_TESTS_FUZZ_CURVES_H

#include "field/prime/prime.h"
#include "input.h"
#include "native/named.h"
#include "protocol/domain.h"

static inline const domain *with_tables(domain *D) {
  if (!D->base) {
    D->Fn = prime_field_create(D->E->order, D->E->scalar_words, REDUCTION_FASTEST);
    D->base = base_table_create(D->E, D->E->generator);
    D->mul_add = mul_add_table_create(D->E, D->E->generator);
  }
  return D;
}

// A curve and its tables are built on first use and last, so call this before taking work space.
// Most inputs keep to the sizes that run quickly.
static inline const domain *next_domain(bool needs_tables) {
  static domain domains[256];
  uint32_t count = 1;
  while (count < COUNT_OF(domains) && named_curve_name(count)) count++;
  uint32_t index = next_below(count), most_bits = next_byte() == UINT8_MAX ? UINT32_MAX : 256;
  for (;; index = (index + 1) % count) {
    if (!domains[index].E) domains[index].E = named_curve_create(named_curve_name(index));
    if (domains[index].E->F->bits <= most_bits) break;
  }
  return needs_tables ? with_tables(&domains[index]) : &domains[index];
}

static inline word *next_scalar(const curve *E) {
  word *k = arena_words(E->scalar_words);
  next_integer_below(k, E->order, E->scalar_words);
  return k;
}

// k point by the binary method, which every other way must match.
static inline word *plain_multiple(const curve *E, const word *point, const word *k, uint32_t n) {
  method m = {.algorithm = &binary_method, .bits = max_u32(1, words_bit_length_vartime(k, n))};
  REQUIRE(method_complete(E, &m, FOR_PUBLIC, false));
  point_table base = without_table(&m, point);
  word *r = arena_words(AFFINE_WORDS(E));
  multiply(E, r, &base, k, n, 1, false);
  return r;
}

// ap + bq, likewise.
static inline word *plain_sum(const curve *E, const word *a, const word *p, const word *b,
                              const word *q) {
  word *sum = plain_multiple(E, p, a, E->scalar_words);
  point_add_affine(E, sum, sum, plain_multiple(E, q, b, E->scalar_words));
  return sum;
}

static inline bool is_in_subgroup(const curve *E, const word *point) {
  return E->order && point_at_infinity(plain_multiple(E, point, E->order, E->scalar_words));
}

#endif
