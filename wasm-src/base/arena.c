#include "base/arena.h"

PER_THREAD arena_state arena;

void arena_start(void *memory, size_t bytes) {
  arena = (arena_state){.top = memory, .peak = memory, .end = (uint8_t *)memory + bytes};
  ARENA_CLOSE(memory, bytes);
}

static void grow(UNUSED size_t missing) {
#ifdef __wasm__
  // Growing detaches JavaScript's views of the memory, so grow in large steps.
  enum { PAGE_BYTES = 65536, SPARE_PAGES = 16 };
  size_t pages = missing / PAGE_BYTES + SPARE_PAGES;
  if (__builtin_wasm_memory_grow(0, pages) != SIZE_MAX) {
    arena.end += pages * PAGE_BYTES;
    return;
  }
#endif
  __builtin_trap();
}

void *arena_take(size_t bytes) {
  size_t rounded = (bytes + ARENA_GAP + 15) & ~(size_t)15;
  size_t room = (size_t)(arena.end - arena.top);
  if (rounded > room) grow(rounded - room);
  uint8_t *block = arena.top;
  arena.top += rounded;
  if (arena.top > arena.peak) arena.peak = arena.top;
  ARENA_OPEN(block, bytes);
  return block;
}

void *arena_take_zeroed(size_t bytes) { return __builtin_memset(arena_take(bytes), 0, bytes); }

void *arena_copy(const void *from, size_t bytes) {
  return __builtin_memcpy(arena_take(bytes), from, bytes);
}

void arena_wipe(void *mark) {
  size_t used = (size_t)(arena.peak - (uint8_t *)mark);
  ARENA_OPEN(mark, used);
  __builtin_memset(mark, 0, used);
  ARENA_CLOSE(mark, used);
  arena.top = arena.peak = mark;
}
