// The registries, by which methods are named. They keep every method of the family in the module.
#include "multiply/multiply.h"
#include "wasm/export.h"

EXPORT(const algorithm_entry *, algorithm_entry)(uint32_t index) {
  return &algorithm_registry[index];
}

EXPORT(const coordinates_entry *, coordinates_entry)(uint32_t index) {
  return &coordinates_registry[index];
}

EXPORT(const char *, coordinates_labels)(const coordinates *C) { return C->labels; }

EXPORT(bool, method_fits)(const curve *E, const algorithm *A, const coordinates *C) {
  return method_fits(E, A, C);
}
