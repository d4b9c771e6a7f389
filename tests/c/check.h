// What the C tests share: an arena, seeded random numbers, and EXPECT.
#ifndef FC_TESTS_CHECK_H
#define FC_TESTS_CHECK_H

#include <stdio.h>
#include <stdlib.h>

#include "base/arena.h"

static unsigned long checks_passed, checks_failed;

#define EXPECT(condition, ...)                                                                     \
  do {                                                                                             \
    if (condition) {                                                                               \
      checks_passed++;                                                                             \
    } else if (checks_failed++ < 20) {                                                             \
      printf("%s:%d: %s is false: ", __FILE__, __LINE__, #condition);                              \
      printf(__VA_ARGS__);                                                                         \
      printf("\n");                                                                                \
    }                                                                                              \
  } while (0)

static inline void checks_start(void) {
  static _Alignas(16) uint8_t memory[256 << 20];
  arena_start(memory, sizeof memory);
}

// The program's exit status.
static inline int checks_finish(void) {
  printf("%lu checks hold, %lu do not\n", checks_passed, checks_failed);
  return checks_failed == 0 && checks_passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static inline word random_word(void) {
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (word)(state >> 32);
}

#endif
