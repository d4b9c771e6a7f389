#include "native/bench/work.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/arena.h"
#include "base/words.h"
#include "field/encoding.h"
#include "multiply/subgroup.h"

static uint64_t clock_nanoseconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

bool work_create(work *w, const work_method *wanted, const field *F, const curve *E) {
  *w = (work){.used = *wanted, .F = F, .items = max_u32(1, wanted->batch)};
  if (strstr(wanted->operation, "field-")) return field_work_create(w, F);
  if (strstr(wanted->operation, "modular-")) {
    return F->kind == FIELD_PRIME && elgamal_work_create(w, F, NULL);
  }
  if (!E) return false;
  if (strstr(wanted->operation, "textbook-")) {
    return F->kind == FIELD_BINARY && elgamal_work_create(w, F, E);
  }
  if (strstr(wanted->operation, "point-")) return point_work_create(w, E);
  if (strstr(wanted->operation, "multiply")) return multiply_work_create(w, E);
  return protocol_work_create(w, E);
}

double work_time(const work *w, uint32_t first, uint32_t iterations) {
  uint64_t start = clock_nanoseconds();
  w->run(w, false, first, iterations);
  return (double)(clock_nanoseconds() - start);
}

uint32_t index_of(const char *name, const char *const *names, uint32_t count) {
  uint32_t i = 0;
  while (i < count && strcmp(name, names[i]) != 0) i++;
  return i;
}

void fail(const char *problem, const char *subject) {
  fprintf(stderr, "bench: %s %s\n", problem, subject);
  exit(EXIT_FAILURE);
}

// The high bits of a linear congruential generator, seeded by the clock.
void random_fill(void *bytes, size_t length) {
  static uint64_t state;
  if (state == 0) state = clock_nanoseconds();
  for (size_t i = 0; i < length; i++) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    ((uint8_t *)bytes)[i] = (uint8_t)(state >> 56);
  }
}

void random_integer(word *k, uint32_t words, uint32_t bits, const word *bound) {
  uint32_t used = words_for_bits(bits);
  do {
    words_zero(k, words);
    random_fill(k, used * sizeof(word));
    k[used - 1] >>= used * WORD_BITS - bits;
  } while (words_is_zero(k, words) || (bound && !words_less(k, bound, words)));
}

word *random_elements(const field *F, uint32_t count) {
  word *elements = arena_words((size_t)count * F->words);
  word integer[F->order_words];
  for (size_t i = 0; i < count; i++) {
    random_integer(integer, F->order_words, F->bits, F->order);
    fe_from_integer(F, elements + i * F->words, integer);
  }
  return elements;
}

word *random_point(const curve *E) {
  word *point = arena_words(AFFINE_WORDS(E));
  word k[E->scalar_words];
  random_integer(k, E->scalar_words, E->order ? E->order_bits : E->F->bits, E->order);
  point_mul_vartime(E, point, E->generator, k, E->scalar_words);
  return point;
}
