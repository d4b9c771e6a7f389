// Chooses the kernel for an extension and derives its constants.
#include "field/extension/extension.h"

#include "base/arena.h"
#include "base/words.h"
#include "field/extension/kernel.h"

// The value of a, or UINT32_MAX if it is larger.
static word saturated(const word *a, uint32_t n) {
  return words_bit_length_vartime(a, n) <= WORD_BITS ? a[0] : UINT32_MAX;
}

// For f = x^n - omega, returns omega as the integer of least magnitude if that is small, and
// otherwise 0. A coefficient of a product sums up to 1 + |omega| (n - 1) products, and its
// reduction adds as much as one more. omega is small if the columns of coefficient/montgomery.h
// hold all those. Every other form then has room for it too.
static int32_t find_small_omega(const extension *K, const field *F, const word *constant_term) {
  word negated[F->coefficient_words];
  words_sub(negated, F->p, constant_term, F->coefficient_words);
  word up = saturated(negated, F->coefficient_words);
  word down = saturated(constant_term, F->coefficient_words);
  uint64_t terms = (uint64_t)min_u32(up, down) * (K->degree - 1) + 2;
  if (!extension_is_binomial(K) || terms * K->limbs > EXTENSION_SUM_CAPACITY) return 0;
  return up <= down ? (int32_t)up : -(int32_t)down;
}

// Whether p = 2^bits - offset.
static bool is_prime_of(const extension_shape *shape, const field *F) {
  const uint32_t n = F->coefficient_words + 1;
  word difference[n], p[n];
  if (words_bit_length_vartime(F->p, n - 1) != shape->bits) return false;
  words_set_power_of_two(difference, n, shape->bits);
  words_resize(p, n, F->p, n - 1);
  words_sub(difference, difference, p, n);
  return saturated(difference, n) == shape->offset;
}

// Whether a kernel takes the field. If it is one with planes, K then has their constants.
static bool kernel_takes(const extension_kernel *kernel, extension *K, const field *F) {
  const extension_shape *shape = &kernel->shape;
  if (words_bit_length_vartime(F->p, F->coefficient_words) > shape->bits) return false;
  if (shape->degree != 0) {
    if (shape->degree != K->degree || !extension_is_binomial(K)) return false;
    if (!kernel->rest && K->small_omega == 0) return false;
  }
  if (shape->offset != 0) return (int32_t)shape->omega == K->small_omega && is_prime_of(shape, F);
  if (shape->planes == 0) return true;
  // A p below 2^16 gets a table of inverses, which needs a coefficient to be one unsigned integer.
  if (words_bit_length_vartime(F->p, F->coefficient_words) <= 16) return false;
  // coefficient/coefficient.h says how many products a sum may hold. A step of Euclid's algorithm
  // sums three, which is within that for n >= 3. For n = 2 its one step sums only two.
  const plane_load load = {extension_is_binomial(K) ? K->degree : 2 * K->degree, K->degree,
                           K->small_omega};
  return planes_prepare(&K->planes, F->p, F->coefficient_words, shape->planes,
                        shape->width ? shape->width : PLANES_LOOPED_WIDTH, load);
}

// A lasting kernel with the operations on vectors that `vectors` has, and the rest from its looped
// one.
static const extension_kernel *completed(const extension_kernel *vectors) {
  extension_kernel *whole = arena_copy(vectors->rest, sizeof *whole);
  whole->name = vectors->name;
  whole->shape = vectors->shape;
  whole->rest = vectors->rest;
  whole->ops.add = vectors->ops.add;
  whole->ops.sub = vectors->ops.sub;
  whole->ops.combine = vectors->ops.combine;
  whole->ops.add_subfield = vectors->ops.add_subfield;
  whole->ops.mul_subfield = vectors->ops.mul_subfield;
  whole->ops.frobenius = vectors->ops.frobenius;
  whole->mul[PRODUCT_SIMD] = vectors->mul[PRODUCT_SIMD];
  whole->sqr[PRODUCT_SIMD] = vectors->sqr[PRODUCT_SIMD];
  if (vectors->constant_term) whole->constant_term = vectors->constant_term;
  return whole;
}

// The table's last kernel takes every field.
static void choose_kernel(extension *K, const field *F) {
  const extension_kernel *const *entry = extension_kernels;
  while (!kernel_takes(*entry, K, F)) entry++;
  K->kernel = (*entry)->rest ? completed(*entry) : *entry;
  const extension_shape *shape = &K->kernel->shape;
  K->plane_count = max_u32(shape->planes, 1);
  K->coefficient_bytes = shape->coefficient_bytes ? shape->coefficient_bytes : 4 * K->limbs;
  K->is_interleaved = shape->is_interleaved;
  K->has_norm_formula = K->kernel->ops.pseudo_inv != NULL;
  // Vectors of planes can be scaled by at most PLANES_MOST_FACTOR. Vectors of cells double and add,
  // and beyond MOST_FOR_CELLS a product was measured to be cheaper.
  enum { MOST_FOR_CELLS = 6 };
  const int32_t most = shape->planes ? PLANES_MOST_FACTOR : MOST_FOR_CELLS;
  const bool is_short = -most <= K->small_omega && K->small_omega <= most;
  K->vectors_scale_by_omega =
      K->small_omega != 0 && (is_short || (shape->planes && K->planes.takes_omega_unreduced));
}

// Sets p and R^2 modulo p in the limbs of the chosen form, and the other constants of its
// reduction.
static void derive_montgomery(extension *K, const field *F) {
  const extension_shape *shape = &K->kernel->shape;
  const uint32_t limbs = shape->planes ? shape->planes : K->limbs;
  const uint32_t limb_bits = shape->planes ? K->planes.width
                             : limbs == 1  ? WORD_BITS
                                           : EXTENSION_LIMB_BITS;
  const uint32_t radix_bits = shape->radix_bits ? shape->radix_bits : limbs * limb_bits;
  uint32_t n = F->coefficient_words, power_words = words_for_bits(2 * radix_bits + 1);
  word power[power_words], remainder[n];
  words_set_power_of_two(power, power_words, 2 * radix_bits);
  words_divide_vartime(NULL, remainder, power, power_words, F->p, n);
  for (uint32_t i = 0; i < limbs; i++) {
    K->p[i] = words_bits(F->p, n, i * limb_bits, limb_bits);
    K->radix_squared[i] = words_bits(remainder, n, i * limb_bits, limb_bits);
  }
  if (shape->coefficient_bytes == 0) {
    uint32_t bits = words_bit_length_vartime(F->p, n);
    K->leading_limb = (bits - 1) / limb_bits - 1;
    K->leading_shift = bits - 20 - K->leading_limb * limb_bits;
    word leading = 1U << 19 | words_bits(F->p, n, bits - 20, 19);
    K->leading_reciprocal = (uint32_t)(((uint64_t)1 << 40) / leading);
  }
  // An odd p is its own inverse modulo 8, and Newton's step y -> y (2 - py) doubles the number of
  // correct bits.
  K->p_inverse = F->p[0];
  for (int i = 0; i < 4; i++) K->p_inverse *= 2 - F->p[0] * K->p_inverse;
}

// x^-k for k < 2n, which finishes the almost-inverse algorithm.
static const word *tabulate_inverse_powers(const field *F) {
  word *powers = arena_take_zeroed(2 * F->degree * F->words * sizeof(word));
  word *inverse = powers + F->words;
  fe_copy(F, powers, F->one);
  extension_set_coefficient(F, inverse, 1, F->subfield->one);
  fe_inv(F, inverse, inverse);
  for (uint32_t k = 2; k < 2 * F->degree; k++) {
    fe_mul(F, powers + k * F->words, powers + (k - 1) * F->words, inverse);
  }
  return powers;
}

const field *extension_field_create(const word *p, uint32_t p_words, uint32_t degree,
                                    const word *modulus) {
  uint32_t bits = words_bit_length_vartime(p, p_words);
  extension *K = arena_take_zeroed(sizeof(extension));
  field draft = {.constants = K,
                 .kind = FIELD_EXTENSION,
                 .degree = degree,
                 .coefficients = degree,
                 .coefficient_words = p_words,
                 .p = arena_copy(p, p_words * sizeof(word))};
  K->degree = degree;
  K->limbs = bits <= WORD_BITS ? 1 : max_u32(3, divide_up(bits + 12, EXTENSION_LIMB_BITS));
  for (uint32_t i = 0; i < degree; i++) {
    if (!words_is_zero(modulus + i * p_words, p_words)) K->terms |= 1U << i;
  }
  if (K->terms % 2 == 0) return NULL; // x divides f
  K->small_omega = find_small_omega(K, &draft, modulus);
  choose_kernel(K, &draft);
  derive_montgomery(K, &draft);

  draft.words = extension_words(K, degree);
  draft.ops = K->kernel->ops;
  draft.ops.sqrt = extension_sqrt;
  draft.subfield = extension_subfield_create(K, &draft);
  word *low_terms = arena_words(draft.words), *one = arena_take_zeroed(draft.words * sizeof(word));
  fe_from_canonical(&draft, low_terms, modulus);
  extension_set_coefficient(&draft, one, 0, draft.subfield->one);
  K->modulus = low_terms;
  word *omega = arena_words(draft.subfield->words);
  extension_get_coefficient(&draft, omega, low_terms, 0);
  fe_neg(draft.subfield, omega, omega);
  K->omega = omega;
  draft.one = one;
  field secret = draft;
  extension_choose_algorithms(&draft, false);
  extension_choose_algorithms(&secret, true);

  // The counting views will copy K, so its tables must be filled before field_finish. The draft is
  // given just enough to compute them.
  draft.plain = &draft;
  if (!draft.ops.sub_lazy) draft.ops.sub_lazy = draft.ops.sub;
  if (!extension_prepare_frobenius(K, &draft)) return NULL;
  K->inverse_powers = tabulate_inverse_powers(&draft);
  K->twists = extension_find_twists(&draft);
  return field_finish(&draft, &secret);
}
