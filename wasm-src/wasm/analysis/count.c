// The parts of counting points in odd characteristic. Results are in new arena memory.
#include "analysis/isogeny.h"
#include "analysis/modular.h"
#include "analysis/order_search.h"
#include "base/arena.h"
#include "point/encoding.h"
#include "wasm/export.h"

EXPORT(uint32_t, modular_exponent)(uint32_t l) { return modular_exponent(l); }

EXPORT(uint32_t, modular_degree)(uint32_t l) { return modular_degree(l); }

EXPORT(const poly *, euler_product)(const poly_ring *P, uint32_t count) {
  return euler_product(P, count);
}

EXPORT(const u32x4 *, series_residues)(const poly_ring *P, const poly *series, uint32_t count) {
  return series_residues(P, series, count);
}

EXPORT(void, modular_fill_row)
(const poly_ring *P, const field *F, word *table, uint32_t l, uint32_t k, const u32x4 *left,
 const u32x4 *right, uint32_t count, const poly *divisor) {
  modular_fill_row(P, F, table, l, k, left, right, count, divisor);
}

// `lower` and `modular` are arrays of polynomials' addresses.

EXPORT(const poly *, modular_polynomial)
(const poly_ring *R, const word *table, uint32_t l, const word *j, const void *lower,
 uint32_t order) {
  return modular_polynomial(R, table, l, j, lower, order);
}

EXPORT(const poly *, kernel_polynomial)
(const poly_ring *R, const word *a, const word *b, uint32_t l, const void *modular,
 const poly *factor) {
  return kernel_polynomial(R, a, b, l, modular, factor);
}

// `elements` has the curve's a and b, and then the point's x and y. `integers` has `first` and
// `step`.
EXPORT(order_search *, order_search_create)
(const field *F, curve_form form, const word *elements, const word *integers, uint32_t words,
 uint32_t reach) {
  const curve *E = curve_create(
      &(curve_definition){.F = F, .form = form, .a = elements, .b = elements + F->words});
  word *point = arena_words(AFFINE_WORDS(E));
  point_from_xy(E, point, elements + 2 * F->words, elements + 3 * F->words);
  return order_search_create(E, point, integers, integers + words, words, reach);
}

EXPORT(bool, order_search_baby_steps)(order_search *search) {
  return order_search_baby_steps(search);
}

EXPORT(uint32_t, order_search_giant_steps)(order_search *search, uint32_t *matches, uint32_t most) {
  return order_search_giant_steps(search, matches, most);
}
