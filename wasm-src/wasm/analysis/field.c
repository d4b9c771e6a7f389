// Runs of field elements.
#include "field/field.h"
#include "base/arena.h"
#include "wasm/export.h"

// `count` zeros in new arena memory.
EXPORT(word *, field_zeros)(const field *F, uint32_t count) {
  return arena_take_zeroed(sizeof(word) * count * F->words);
}
