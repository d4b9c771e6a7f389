// Chooses a kernel for p, and derives its constants.
#include "field/prime/prime.h"

#include "base/arena.h"
#include "base/families.h"
#include "base/words.h"
#include "field/inversion/euclid.h"
#include "field/inversion/safegcd.h"
#include "field/prime/barrett.h"
#include "field/prime/common.h"
#include "field/prime/fold_table.h"
#include "field/prime/forms.h"
#include "field/prime/kernel.h"
#include "field/prime/linear.h"
#include "field/prime/solinas.h"

// ---- Which kernel ----

typedef struct {
  const prime_kernel *kernel; // NULL if there is none
  prime_reduction reduction;
} kernel_choice;

// A shape takes the moduli that fit it and would not fit fewer of the usual limbs. A full one takes
// only those that need the headroom, since `leading_bits` counts on that.
static bool suits_length(shape S, int bits) {
  return bits <= longest_modulus(S) && S.n + S.full <= LIMBS_FOR(bits);
}

// Whether a kernel can serve p under this reduction. If so, M has been given the form of p that the
// reduction needs.
static bool kernel_takes(const prime_kernel *kernel, prime_reduction reduction, prime_modulus *M,
                         const word *p, uint32_t count) {
  const shape *S = kernel->shape;
  if (!kernel->variants[reduction].name) return false;
  if (S && S->terms) return is_modulus_of(S, p, count);
  if (S && !suits_length(*S, bit_length(p, count))) return false;
  // Only the prime family has kernels that take the form of p as data.
  if (!HAS_PRIME) return reduction == REDUCTION_MONTGOMERY;
  if (reduction == REDUCTION_PSEUDO_MERSENNE) {
    return find_pseudo_mersenne(M, p, count) && (!S || find_fold_factor(M, S));
  }
  if (reduction != REDUCTION_SOLINAS) return true;
  if (!find_solinas(&M->solinas, p, count)) return false;
  return !S || (M->solinas.unit == WORD_BITS && M->solinas.degree == solinas_degree(*S));
}

// Whether a special reduction, with p as data, was measured to be slower than Montgomery's at this
// size. A pseudo-Mersenne one that is not built into the products saves less than its call costs up
// to 199 bits, and wherever Montgomery's has the short cut of montgomery_folded.h.
static bool loses_to_montgomery(kernel_choice choice, const prime_modulus *M) {
  prime_reduction reduction = choice.reduction;
  if (reduction == REDUCTION_PSEUDO_MERSENNE) {
    const shape *S = choice.kernel->shape;
    bool is_called = choice.kernel->variants[reduction].reduce;
    return M->needs_third_fold || (is_called && (M->k <= 199 || (S && is_folded(*S))));
  }
  if (reduction == REDUCTION_SOLINAS) return M->solinas.degree < 20 + 3 * M->solinas.terms;
  return reduction == REDUCTION_BARRETT;
}

// The first kernel that takes p, since the table has the faster ones first. A reduction that loses
// to Montgomery's is used only if it was asked for, or if the kernel was compiled for this very p.
static kernel_choice find_kernel(prime_modulus *M, const word *p, uint32_t count,
                                 prime_reduction asked) {
  static const prime_reduction FASTEST_FIRST[] = {REDUCTION_PSEUDO_MERSENNE, REDUCTION_SOLINAS,
                                                  REDUCTION_MONTGOMERY, REDUCTION_BARRETT};
  for (const prime_kernel *const *entry = prime_kernels; *entry; entry++) {
    bool has_own_modulus = (*entry)->shape && (*entry)->shape->terms;
    for (size_t i = 0; i < COUNT_OF(FASTEST_FIRST); i++) {
      prime_reduction reduction = FASTEST_FIRST[i];
      if (asked != REDUCTION_FASTEST && asked != reduction) continue;
      if (!kernel_takes(*entry, reduction, M, p, count)) continue;
      kernel_choice choice = {*entry, reduction};
      if (asked == reduction || has_own_modulus || !loses_to_montgomery(choice, M)) return choice;
    }
  }
  return (kernel_choice){NULL, REDUCTION_FASTEST};
}

prime_reduction prime_field_reduction(const word *p, uint32_t p_words, prime_reduction reduction) {
  prime_modulus M;
  return find_kernel(&M, p, p_words, reduction).reduction;
}

// ---- Constants ----

static shape shape_for(const prime_kernel *kernel, int bits) {
  if (kernel->shape) return *kernel->shape;
  int n = LIMBS_FOR(bits);
  return (shape){.n = n, .w = LIMB_WIDTH(n), .looped = true, .words = PADDED(n) * LIMB_WORDS};
}

// A lasting copy of an integer as n limbs. The top limb takes all the bits from its place on.
static const limb *lasting_limbs(shape S, const word *a, uint32_t count) {
  limb *r = (limb *)arena_words((size_t)S.words), limbs[S.n + 1];
  limbs_from_words(limbs, S.n + 1, S.w, a, count);
  limbs[S.n - 1] += limbs[S.n] << S.w;
  NO_UNROLL for (int i = 0; i < S.words / LIMB_WORDS; i++) r[i] = i < S.n ? limbs[i] : 0;
  return r;
}

// The quotient of 2^exponent by p, or the remainder.
static const limb *divide_power(shape S, int exponent, const field *F, bool wants_quotient) {
  uint32_t count = (uint32_t)exponent / WORD_BITS + 1, p_words = F->coefficient_words;
  word power[count], quotient[count], remainder[p_words];
  words_set_power_of_two(power, count, (uint32_t)exponent);
  words_divide_vartime(quotient, remainder, power, count, F->p, p_words);
  return wants_quotient ? lasting_limbs(S, quotient, count) : lasting_limbs(S, remainder, p_words);
}

// Sets the constants of estimate_quotient: the shift for `leading_bits`, and 2^ESTIMATE_BITS over
// the leading bits of p, rounded.
static void prepare_estimate(prime_modulus *M) {
  shape S = M->shape;
  int spare = M->bits - (S.n - 2) * S.w - ESTIMATE_TOP_BITS;
  M->estimate_shift = spare < S.w ? spare : S.w;
  wide top = leading_bits(S, M, M->p[S.n - 1], S.n > 1 ? M->p[S.n - 2] : 0);
  M->estimate_factor = (shifted(1, ESTIMATE_BITS) + top / 2) / top;
}

static void prepare_modulus(prime_modulus *M, kernel_choice choice, const field *F) {
  M->bits = bit_length(F->p, F->coefficient_words);
  shape S = M->shape = shape_for(choice.kernel, M->bits);
  M->ops = choice.kernel->ops;
  M->reduce = choice.kernel->variants[choice.reduction].reduce;
  M->p = lasting_limbs(S, F->p, F->coefficient_words);
  prepare_estimate(M);
  if (choice.reduction == REDUCTION_MONTGOMERY) {
    M->r_squared = (const word *)divide_power(S, 2 * S.w * montgomery_limbs(S), F, false);
    M->negated_inverse = negated_inverse((uint64_t)F->p[1] << WORD_BITS | F->p[0]);
    if (is_folded(S)) {
      fold_table *folds = arena_take_zeroed(sizeof *folds);
      prepare_folds(M, folds);
      M->folds = folds;
    }
  } else if (HAS_PRIME && choice.reduction == REDUCTION_BARRETT) {
    M->reciprocal = divide_power(S, M->bits + S.n * S.w + 1, F, true);
  }
}

// ---- The descriptor ----

// Every kernel multiplies limb by limb, and reduces once.
static void install_mul(field *F, UNUSED uint32_t parameter) {
  F->ops.mul = modulus_of(F)->ops->mul;
  F->ops.mul_sub = modulus_of(F)->ops->mul_sub;
}

static void install_sqr(field *F, UNUSED uint32_t parameter) {
  F->ops.sqr = modulus_of(F)->ops->sqr;
  F->ops.sqr_times = modulus_of(F)->ops->sqr_times;
}

const field_algorithm schoolbook_mul = {FIELD_MUL, "schoolbook", true, NULL, install_mul};
const field_algorithm schoolbook_sqr = {FIELD_SQR, "schoolbook", true, NULL, install_sqr};

const field *prime_field_create(const word *p, uint32_t p_words, prime_reduction reduction) {
  prime_modulus form = {0};
  kernel_choice choice = find_kernel(&form, p, p_words, reduction);
  const prime_kernel *kernel = choice.kernel;
  if (!kernel) return NULL;
  prime_modulus *M = arena_copy(&form, sizeof form);
  uint32_t count = round_up(words_for_bits(words_bit_length_vartime(p, p_words)), 2);
  word *lasting_p = arena_words(count);
  words_resize(lasting_p, count, p, p_words);
  const prime_variant *variant = &kernel->variants[choice.reduction];
  field fastest = {.ops = *kernel->ops,
                   .kernel = {variant->name, kernel->shape != NULL},
                   .constants = M,
                   .kind = FIELD_PRIME,
                   .degree = 1,
                   .coefficients = 1,
                   .coefficient_words = count,
                   .p = lasting_p,
                   .algorithms = prime_algorithms};
  prepare_modulus(M, choice, &fastest);
  fastest.words = (uint32_t)M->shape.words;
  field_install(&fastest, &schoolbook_mul, 0);
  field_install(&fastest, &schoolbook_sqr, 0);
  field constant_time = fastest;
  field_install(&fastest, &inversion_euclid, 0);
  field_install(&constant_time, &inversion_safegcd, 0);
  return field_finish(&fastest, &constant_time);
}
