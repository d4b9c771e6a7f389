// Chooses the kernel for an extension and derives its constants.
#include "field/extension/extension.h"

#include "base/arena.h"
#include "base/words.h"
#include "field/extension/kernel.h"

static const extension_kernel *const tuned_kernels[] = {
    &extension_kernel_p14_n13, &extension_kernel_p14_n12, &extension_kernel_p16_n11,
    &extension_kernel_p16_n10, &extension_kernel_p28_n7,  &extension_kernel_p28_n6,
    &extension_kernel_p31_n6,  &extension_kernel_p32_n5,  &extension_kernel_p57_n3,
    &extension_kernel_p61_n5,  &extension_kernel_p89_n2};

// The value of a, or UINT32_MAX if it is larger.
static word saturated(const word *a, uint32_t n) {
  return words_bit_length_vartime(a, n) <= WORD_BITS ? a[0] : UINT32_MAX;
}

// The omega of x^n - omega with the least magnitude, if a folded sum and its reduction fit; else 0.
static int32_t find_small_omega(const extension *K, const field *F, const word *constant_term) {
  word negated[F->coefficient_words];
  words_sub(negated, F->p, constant_term, F->coefficient_words);
  word up = saturated(negated, F->coefficient_words);
  word down = saturated(constant_term, F->coefficient_words);
  uint64_t terms = (uint64_t)min_u32(up, down) * (K->degree - 1) + 2;
  if (!extension_is_binomial(K) || terms * K->limbs > EXTENSION_SUM_CAPACITY) return 0;
  return up <= down ? (int32_t)up : -(int32_t)down;
}

static const extension_kernel *choose_kernel(const extension *K, const field *F, uint32_t bits) {
  word offset[F->coefficient_words];
  for (uint32_t i = 0; i < F->coefficient_words; i++) {
    uint32_t below = bits - min_u32(bits, i * WORD_BITS);
    offset[i] = ~F->p[i] & (word)(((uint64_t)1 << min_u32(below, WORD_BITS)) - 1);
  }
  for (size_t i = 0; i < COUNT_OF(tuned_kernels); i++) {
    const extension_shape *shape = &tuned_kernels[i]->shape;
    if (shape->bits == bits && shape->offset - 1 == saturated(offset, F->coefficient_words) &&
        shape->degree == K->degree && (int32_t)shape->omega == K->small_omega) {
      return tuned_kernels[i];
    }
  }
  if (K->limbs == 1) return &extension_kernel_word;
  if (K->limbs == 3) return &extension_kernel_limbs3;
  return K->limbs == 4 ? &extension_kernel_limbs4 : &extension_kernel_looped;
}

static void derive_montgomery(extension *K, const field *F) {
  uint32_t limb_bits = K->limbs == 1 ? WORD_BITS : EXTENSION_LIMB_BITS;
  uint32_t radix_bits = K->limbs == 1 ? 2 * WORD_BITS : K->limbs * limb_bits;
  uint32_t n = F->coefficient_words, power_words = words_for_bits(2 * radix_bits + 1);
  word power[power_words], remainder[n];
  words_zero(power, power_words);
  power[power_words - 1] = (word)1 << (2 * radix_bits % WORD_BITS);
  words_divide_vartime(NULL, remainder, power, power_words, F->p, n);
  for (uint32_t i = 0; i < K->limbs; i++) {
    K->p[i] = words_bits(F->p, n, i * limb_bits, limb_bits);
    K->radix_squared[i] = words_bits(remainder, n, i * limb_bits, limb_bits);
  }
  if (K->limbs > 1) {
    uint32_t bits = words_bit_length_vartime(F->p, n);
    K->leading_limb = (bits - 1) / limb_bits - 1;
    K->leading_shift = bits - 20 - K->leading_limb * limb_bits;
    word leading = 1U << 19 | words_bits(F->p, n, bits - 20, 19);
    K->leading_reciprocal = (uint32_t)(((uint64_t)1 << 40) / leading);
  }
  // Newton's iteration, from three right bits.
  K->p_inverse = F->p[0];
  for (int i = 0; i < 4; i++) K->p_inverse *= 2 - F->p[0] * K->p_inverse;
}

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
  if (K->terms % 2 == 0) return NULL;
  K->small_omega = find_small_omega(K, &draft, modulus);
  K->kernel = choose_kernel(K, &draft, bits);
  K->coefficient_bytes = K->kernel->coefficient_bytes ? K->kernel->coefficient_bytes : 4 * K->limbs;
  K->has_norm_formula = K->kernel->ops.pseudo_inv != NULL;
  derive_montgomery(K, &draft);

  draft.kernel = (field_kernel){"extension", K->kernel->shape.degree != 0};
  draft.words = round_up(degree * K->coefficient_bytes, 16) / 4;
  draft.ops = K->kernel->ops;
  draft.ops.is_zero = extension_is_zero;
  draft.ops.sqrt = extension_sqrt;
  draft.subfield = extension_subfield_create(K, &draft);
  word *low_terms = arena_words(draft.words), *one = arena_take_zeroed(draft.words * sizeof(word));
  fe_from_canonical(&draft, low_terms, modulus);
  extension_set_coefficient(&draft, one, 0, draft.subfield->one);
  K->modulus = low_terms;
  draft.one = one;
  field secret = draft;
  extension_choose_algorithms(&draft, false);
  extension_choose_algorithms(&secret, true);

  // The counting views copy K, so its tables come first, from a draft that can already compute.
  draft.plain = &draft;
  draft.ops.sub_lazy = draft.ops.sub;
  if (!extension_prepare_frobenius(K, &draft)) return NULL;
  K->inverse_powers = tabulate_inverse_powers(&draft);
  K->twists = extension_find_twists(&draft);
  return field_finish(&draft, &secret);
}
