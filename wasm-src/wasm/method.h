// Methods as TypeScript sees them: ts/method/registry.ts has the same layout.
#ifndef FC_WASM_METHOD_H
#define FC_WASM_METHOD_H

#include "multiply/multiply.h"

typedef struct {
  uint32_t algorithm, coordinates; // one more than the index in the registry; 0 leaves it open
  uint32_t window, h, v, bits, in_sequence, rows, row_entries, is_default;
} method_record;

method method_from_record(const method_record *record);

#endif
