// The registries, and the choice of methods.
#include "wasm/method.h"

#include "wasm/export.h"

method method_from_record(const method_record *record) {
  return (method){
      .algorithm = record->algorithm ? algorithm_registry[record->algorithm - 1].algorithm : NULL,
      .C = record->coordinates ? coordinates_registry[record->coordinates - 1].system : NULL,
      .window = record->window,
      .h = record->h,
      .v = record->v,
      .bits = record->bits,
      .in_sequence = record->in_sequence,
      .rows = record->rows,
      .row_entries = record->row_entries,
      .is_default = record->is_default,
  };
}

// Completes a record in place. Returns 0 if nothing fits, 2 if the method holds only in the
// subgroup, and else 1.
EXPORT(uint32_t, method_complete)
(const curve *E, method_record *record, method_purpose purpose, bool in_subgroup) {
  method m = method_from_record(record);
  // What this module leaves out must not pass for a choice left open.
  if ((record->algorithm && !m.algorithm) || (record->coordinates && !m.C)) return 0;
  if (!method_complete(E, &m, purpose, in_subgroup)) return 0;
  *record = (method_record){
      1, 1, m.window, m.h, m.v, m.bits, m.in_sequence, m.rows, m.row_entries, m.is_default};
  while (algorithm_registry[record->algorithm - 1].algorithm != m.algorithm) record->algorithm++;
  while (coordinates_registry[record->coordinates - 1].system != m.C) record->coordinates++;
  return 1 + method_needs_subgroup(E, m.algorithm, m.C);
}

EXPORT(bool, method_fits)(const curve *E, uint32_t algorithm_index, uint32_t coordinates_index) {
  return method_fits(E, algorithm_registry[algorithm_index].algorithm,
                     coordinates_registry[coordinates_index].system);
}

// The next two describe an entry of a registry in three words: its name (NULL at the end), its
// requirement, and an algorithm's traits or the labels of a system's coordinates.

EXPORT(void, algorithm_entry)(uint32_t index, uintptr_t *facts) {
  const algorithm_entry *entry = &algorithm_registry[index];
  facts[0] = (uintptr_t)entry->name;
  facts[1] = (uintptr_t)entry->requirement;
  facts[2] = entry->algorithm ? entry->algorithm->traits : 0;
}

EXPORT(void, coordinates_entry)(uint32_t index, uintptr_t *facts) {
  const coordinates_entry *entry = &coordinates_registry[index];
  facts[0] = (uintptr_t)entry->name;
  facts[1] = (uintptr_t)entry->requirement;
  facts[2] = (uintptr_t)(entry->system ? entry->system->labels : "");
}
