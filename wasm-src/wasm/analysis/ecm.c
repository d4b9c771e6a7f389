// Factoring by elliptic curves. The contracts are in analysis/ecm.h.
#include "analysis/ecm.h"
#include "wasm/export.h"

EXPORT(ecm_trial *, ecm_start)(const field *ring, uint32_t seed) { return ecm_start(ring, seed); }

EXPORT(const word *, ecm_climb)(ecm_trial *trial, const word *k, uint32_t first, uint32_t end) {
  return ecm_climb(trial, k, first, end);
}

EXPORT(void, ecm_tabulate)(ecm_trial *trial, uint32_t stride, uint32_t giants) {
  ecm_tabulate(trial, stride, giants);
}

EXPORT(const word *, ecm_pair)(ecm_trial *trial, uint32_t first, uint32_t end) {
  return ecm_pair(trial, first, end);
}
