// Builds a field, and runs a chain of operations whose results must obey the field's laws.
#include "field/inversion/simultaneous.h"
#include "fields.h"

typedef void law(const field *F, word *r, const word *a, const word *b);

static void check_sums(const field *F, word *r, const word *a, const word *b) {
  ELEMENTS(F, t, 2);
  fe_add(F, r, a, b);
  fe_neg(F, t[0], a);
  fe_sub(F, t[1], b, t[0]);
  REQUIRE(fe_equal(F, r, t[1]));
}

// (a + b)(a - b) = a^2 - b^2, with lazy operands and with one reduction.
static void check_products(const field *F, word *r, const word *a, const word *b) {
  ELEMENTS(F, t, 2);
  fe_add_lazy(F, t[0], a, b);
  fe_sub_lazy(F, t[1], a, b);
  fe_mul(F, r, t[0], t[1]);
  fe_mul_sub(F, t[0], a, a, b, b);
  REQUIRE(fe_equal(F, r, t[0]));
  fe_sqr(F, t[0], a);
  fe_sqr(F, t[1], b);
  fe_sub(F, t[0], t[0], t[1]);
  REQUIRE(fe_equal(F, r, t[0]));
}

static void check_constant(const field *F, word *r, const word *a, const word *b) {
  ELEMENT(F, product);
  field_constant constant = field_constant_vartime(F, b);
  fe_mul_const(F, r, a, &constant);
  fe_mul(F, product, a, b);
  REQUIRE(fe_equal(F, r, product));
}

static void check_inverses(const field *F, word *r, const word *a, const word *b) {
  ELEMENTS(F, t, 2);
  fe_inv(F, r, a);
  fe_mul(F, t[0], r, a);
  REQUIRE(fe_is_zero(F, a) ? fe_is_zero(F, r) : fe_equal(F, t[0], F->one));
  fe_copy(F, t[0], b);
  fe_copy(F, t[1], a);
  fe_inv_batch(F, t[0], 2);
  REQUIRE(fe_equal(F, r, t[1]));
}

static void check_roots(const field *F, word *r, const word *a, const word *b) {
  ELEMENTS(F, t, 2);
  bool is_square = fe_sqrt(F, r, b);
  fe_sqr(F, t[0], r);
  REQUIRE(!is_square || fe_equal(F, t[0], b));
  fe_sqr(F, t[0], a);
  REQUIRE(fe_sqrt(F, r, t[0]));
  fe_sqr(F, t[1], r);
  REQUIRE(fe_equal(F, t[0], t[1]));
}

static void check_bytes(const field *F, word *r, const word *a, UNUSED const word *b) {
  uint8_t *bytes = next_bytes(field_bytes(F)), *again = arena_take(field_bytes(F));
  if (fe_from_bytes(F, r, bytes)) {
    fe_to_bytes(F, again, r);
    REQUIRE(__builtin_memcmp(bytes, again, field_bytes(F)) == 0);
  }
  ELEMENT(F, copy);
  fe_to_bytes(F, bytes, a);
  REQUIRE(fe_from_bytes(F, copy, bytes) && fe_equal(F, copy, a));
}

// The product agrees with that of integers.
static void check_prime(const field *F, word *r, const word *a, const word *b) {
  uint32_t n = F->order_words;
  word left[n], right[n], product[2 * n];
  fe_to_integer(F, left, a);
  fe_to_integer(F, right, b);
  words_mul(product, 2 * n, left, n, right, n);
  words_divide_vartime(NULL, left, product, 2 * n, F->order, n);
  fe_mul(F, r, a, b);
  fe_to_integer(F, right, r);
  REQUIRE(__builtin_memcmp(left, right, sizeof left) == 0);
}

static void check_extension(const field *F, word *r, const word *a, const word *b) {
  ELEMENTS(F, t, 2);
  ELEMENT(F->subfield, norm);
  fe_pseudo_inv(F, r, norm, b);
  fe_mul(F, t[0], r, b);
  fe_mul_subfield(F, t[1], F->one, norm);
  REQUIRE(fe_is_zero(F, b) || (fe_equal(F, t[0], t[1]) && !fe_is_zero(F, t[0])));
  uint32_t power = next_below(F->degree);
  fe_frobenius(F, t[0], a, power);
  fe_pow(F, t[0], t[0], F->p, F->coefficient_words);
  fe_frobenius(F, r, a, (power + 1) % F->degree);
  REQUIRE(fe_equal(F, r, t[0]));
}

static void check_binary(const field *F, word *r, const word *a, UNUSED const word *b) {
  ELEMENT(F, value);
  bool is_solved = fe_solve_quadratic(F, r, a);
  REQUIRE(is_solved == !fe_trace(F, a));
  fe_sqr(F, value, r);
  fe_add(F, value, value, r);
  REQUIRE(!is_solved || fe_equal(F, value, a));
}

// A change of basis keeps products. Finding it is slow in large fields.
static void check_basis_change(const field *F, word *r, const word *a, const word *b) {
  fe_mul(F, r, a, b);
  if (F->kind != FIELD_BINARY || F->degree > 100) return;
  uint32_t exponents[5], terms = binary_standard_polynomial(exponents, F->degree);
  const field *G = binary_field_create(exponents, terms);
  const basis_change *from = binary_basis_change_create(F), *to = binary_basis_change_create(G);
  ELEMENTS(G, t, 2);
  binary_convert(from, to, t[0], a);
  binary_convert(from, to, t[1], b);
  fe_mul(G, t[0], t[0], t[1]);
  binary_convert(to, from, t[0], t[0]);
  REQUIRE(fe_equal(F, r, t[0]));
}

static void check_family(const field *F, word *r, const word *a, const word *b) {
  static law *const BY_KIND[] = {check_prime, check_extension, check_binary};
  BY_KIND[F->kind](F, r, a, b);
}

// The field with one more algorithm chosen, which must give the same products.
static const field *next_variant(const field *F, const word *a, const word *b) {
  uint32_t count = 0;
  while (F->algorithms[count]) count++;
  const field_algorithm *algorithm = F->algorithms[next_byte() % max_u32(count, 1)];
  if (!algorithm || (algorithm->fits && !algorithm->fits(F))) return F;
  bool has_depth = __builtin_strcmp(algorithm->name, "karatsuba") == 0;
  const field *variant = field_with(F, algorithm, has_depth ? next_below(6) : 0);
  ELEMENTS(F, t, 2);
  fe_mul(F, t[0], a, b);
  fe_mul(variant, t[1], a, b);
  REQUIRE(fe_equal(F, t[0], t[1]));
  return variant;
}

static void run_chain(const field *F) {
  enum { REGISTERS = 3, MOST_STEPS = 12 };
  static law *const LAWS[] = {check_sums,  check_products, check_constant, check_inverses,
                              check_roots, check_bytes,    check_family,   check_basis_change};
  word *registers[REGISTERS];
  for (uint32_t i = 0; i < REGISTERS; i++) registers[i] = next_element(F);
  for (uint32_t step = 0; step < MOST_STEPS && input_next < input_end; step++) {
    const word *a = registers[next_below(REGISTERS)], *b = registers[next_below(REGISTERS)];
    if (next_flag()) F = next_variant(F, a, b);
    const field *views[] = {F, F->secret, F->counting, F->secret->counting};
    const field *view = views[next_below(COUNT_OF(views))];
    word *result = arena_words(F->words);
    LAWS[next_below(COUNT_OF(LAWS))](view, result, a, b);
    registers[step % REGISTERS] = result;
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  input_start(data, size);
  void *mark = arena_mark();
  // Most inputs keep to the sizes that run quickly.
  const field *F = next_field(next_byte() == UINT8_MAX ? 4096 : 600);
  if (F) run_chain(F);
  arena_release(mark);
  return 0;
}
