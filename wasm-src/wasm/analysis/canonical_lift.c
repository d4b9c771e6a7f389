// Counting over binary fields. The contracts are in analysis/canonical_lift.h.
#include "analysis/canonical_lift.h"
#include "base/arena.h"
#include "wasm/export.h"

EXPORT(canonical_lift *, lift_start)
(const field *F, const word *b, uint32_t bits, uint32_t scale_bits) {
  return canonical_lift_start(F, b, bits, scale_bits);
}

EXPORT(bool, lift_advance)(canonical_lift *lift) { return canonical_lift_advance(lift); }

EXPORT(word *, lift_next_trace)(canonical_lift *lift, uint32_t words, uint32_t bits) {
  word *trace = arena_words(words);
  canonical_lift_next_trace(lift, trace, words, bits);
  return trace;
}
