// Discrete logarithms. The contracts are in analysis/log_walks.h.
#include "analysis/log_walks.h"
#include "base/arena.h"
#include "point/affine.h"
#include "wasm/export.h"

EXPORT(word *, point_new_infinity)(const curve *E) {
  word *point = arena_words(AFFINE_WORDS(E));
  affine_set_infinity(E, point);
  return point;
}

EXPORT(sightings *, sightings_create)(uint32_t most) { return sightings_create(most); }

EXPORT(line_walk *, line_walk_create)
(const curve *E, const word *start, const word *step, uint32_t lanes) {
  return line_walk_create(E, start, step, lanes);
}

EXPORT(void, line_walk_record)(line_walk *walk, sightings *table, uint32_t count) {
  line_walk_record(walk, table, count);
}

EXPORT(bool, line_walk_search)
(line_walk *walk, const sightings *table, uint32_t count, uint32_t *match) {
  return line_walk_search(walk, table, count, match);
}

EXPORT(uint32_t, rho_jump_count)(void) { return RHO_JUMPS; }

EXPORT(rho_walk *, rho_walk_create)
(const curve *E, const word *start, const rho_jumps *jumps, uint32_t lanes, uint32_t rarity,
 uint32_t most) {
  return rho_walk_create(E, start, jumps, lanes, rarity, most);
}

EXPORT(const uint32_t *, rho_walk_advance)(rho_walk *walk, uint32_t rounds, uint32_t *tally) {
  return rho_walk_advance(walk, rounds, tally);
}
