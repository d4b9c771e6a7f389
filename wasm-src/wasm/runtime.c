// Memory and counters.
#include "base/arena.h"
#include "field/counting.h"
#include "wasm/export.h"

extern uint8_t heap_base __asm__("__heap_base");

// Empties the arena, and returns its first address.
EXPORT(void *, reset)(void) {
  uint8_t *start = &heap_base;
#ifdef __wasm__
  arena_start(start, __builtin_wasm_memory_size(0) * 65536 - (size_t)start);
#endif
  return start;
}

EXPORT(void *, take)(size_t bytes) { return arena_take(bytes); }

EXPORT(void *, mark)(void) { return arena_mark(); }

EXPORT(void, release)(void *mark) { arena_release(mark); }

// Zeroes the arena above `mark`, and the `stack_bytes` of stack that earlier calls may have used.
EXPORT(void, wipe)(void *mark, size_t stack_bytes) {
  arena_wipe(mark);
  uint8_t stack[stack_bytes];
  __builtin_memset(stack, 0, stack_bytes);
  __asm__ volatile("" : : "r"(stack) : "memory");
}

EXPORT(uint64_t *, counters)(void) { return counters; }
