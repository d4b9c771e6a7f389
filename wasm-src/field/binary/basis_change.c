// Isomorphisms between binary fields of one degree. Each field has one fixed map to the standard
// polynomial basis, and a conversion passes through that basis, so all routes agree.
//
// The field's generator g is x in a polynomial basis, and the Gauss period in a normal one. The map
// takes g to a root of its minimal polynomial in the standard field, and so each power of g to that
// power of the root. Of the m roots it takes the least as an integer, or the one that FIPS 186
// uses.
#include "base/words.h"
#include "field/binary/binary.h"
#include "field/binary/matrix.h"
#include "field/binary/root.h"

// It holds no address, so it may be moved.
struct basis_change {
  uint32_t degree;
  block matrices[]; // to the standard basis, and then from it
};

// The root that maps the curves of FIPS 186 between their two bases is the least one, squared this
// many times.
static uint32_t squarings_for_fips(const field *F) {
  static const struct {
    uint32_t degree, type, squarings;
  } bases[] = {{163, 4, 14}, {233, 2, 128}, {283, 6, 173}, {409, 4, 172}, {571, 10, 104}};
  for (uint32_t i = 0; i < COUNT_OF(bases); i++) {
    if (bases[i].degree == F->degree && bases[i].type == binary_normal_type(F))
      return bases[i].squarings;
  }
  return 0;
}

// Replaces a root by the least of its conjugates, squared `squarings` times.
static void choose_conjugate(const field *K, word *root, uint32_t squarings) {
  ELEMENT(K, conjugate);
  fe_copy(K, conjugate, root);
  for (uint32_t i = 1; i < K->degree; i++) {
    fe_sqr(K, conjugate, conjugate);
    if (words_less(conjugate, root, K->words)) fe_copy(K, root, conjugate);
  }
  if (squarings > 0) fe_sqr_times(K, root, root, squarings);
}

// g^0 to g^m, in the arena. The first m are the matrix that takes a polynomial in g to its value.
static block *take_powers(const field *F, const word *g) {
  word *powers = arena_words((F->degree + 1) * F->words);
  fe_copy(F, powers, F->one);
  for (uint32_t i = 0; i < F->degree; i++)
    fe_mul(F, powers + (i + 1) * F->words, powers + i * F->words, g);
  return (block *)powers;
}

// Returns the matrix that writes an element of F as a polynomial in its generator g. It sets f to
// the minimal polynomial of g, whose lower terms are g^m written in that way.
static const block *take_power_basis(const field *F, split_polynomial *f) {
  uint32_t m = F->degree, n = field_blocks(F);
  ELEMENT(F, g);
  fe_zero(F, g);
  bits_add_bit(g, binary_normal_type(F) ? m - 1 : 1, 1);
  block *powers = take_powers(F, g), *tail = powers + m * n;
  block *to_powers = matrix_take(m), *frobenius = matrix_take(m);
  matrix_invert_vartime(to_powers, powers, m);
  matrix_apply(to_powers, m, tail, tail);
  for (uint32_t i = 0; i < m; i++) {
    matrix_apply(to_powers, m, frobenius + i * n, (const block *)g);
    fe_sqr(F, g, g);
  }
  *f = (split_polynomial){tail, frobenius};
  return to_powers;
}

const basis_change *binary_basis_change_create(const field *F) {
  uint32_t m = F->degree, n = field_blocks(F), exponents[5];
  basis_change *change = arena_take_zeroed(sizeof *change + (size_t)2 * m * n * sizeof(block));
  change->degree = m;
  block *to_standard = change->matrices, *from_standard = to_standard + m * n;
  void *mark = arena_mark();
  const field *K = binary_field_create(exponents, binary_standard_polynomial(exponents, m));
  split_polynomial f;
  const block *to_powers = take_power_basis(F->plain, &f);
  ELEMENT(K, root);
  find_root_vartime(K, root, &f);
  choose_conjugate(K, root, squarings_for_fips(F));
  block *images = take_powers(K, root);
  for (uint32_t i = 0; i < m; i++) matrix_apply(images, m, to_standard + i * n, to_powers + i * n);
  blocks_copy(images, to_standard, m * n);
  matrix_invert_vartime(from_standard, images, m);
  arena_release(mark);
  return change;
}

void binary_convert(const basis_change *from, const basis_change *to, word *r, const word *a) {
  uint32_t m = to->degree;
  matrix_apply(from->matrices, m, (block *)r, (const block *)a);
  matrix_apply(to->matrices + m * blocks_for(m), m, (block *)r, (const block *)r);
}
