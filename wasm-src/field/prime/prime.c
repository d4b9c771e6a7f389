// Chooses a kernel for p, and derives its constants.
#include "field/prime/prime.h"

#include "base/arena.h"
#include "base/words.h"
#include "field/inversion/euclid.h"
#include "field/inversion/fermat.h"
#include "field/inversion/safegcd.h"
#include "field/prime/barrett.h"
#include "field/prime/kernel.h"
#include "field/prime/montgomery.h"
#include "field/prime/pseudo_mersenne.h"

static int bit_length(const word *a, uint32_t count) {
  return (int)words_bit_length_vartime(a, count);
}

static int limbs_for(int bits) {
  int n = 1;
  while (n * LIMB_WIDTH(n) < bits + HEADROOM_BITS) n++;
  return n;
}

static void set_power_of_two(word *r, uint32_t count, int exponent) {
  words_zero(r, count);
  r[exponent / WORD_BITS] = (word)1 << exponent % WORD_BITS;
}

// ---- Which kernel ----

static bool is_modulus_of(const shape *S, const word *p, uint32_t count) {
  if (bit_length(p, count) != S->k) return false;
  // p + c - 2^k, a word at a time.
  int64_t carry = 0;
  for (int i = 0; i <= S->k / WORD_BITS; i++, carry >>= WORD_BITS) {
    carry += words_bits(p, count, (uint32_t)i * WORD_BITS, WORD_BITS);
    for (int j = -1; j < S->terms; j++) {
      sparse_term term = j < 0 ? (sparse_term){-1, S->k} : S->c[j];
      if (term.exponent / WORD_BITS == i)
        carry += term.factor * (INT64_C(1) << term.exponent % WORD_BITS);
    }
    if ((word)carry != 0) return false;
  }
  return carry == 0;
}

// Whether p = 2^k - c with a small c. If so M gets both.
static bool find_pseudo_mersenne(prime_modulus *M, const word *p, uint32_t count) {
  int bits = bit_length(p, count);
  bool is_below_power = words_bits(p, count, (uint32_t)bits - 2, 1);
  uint32_t length = count + 1;
  word c[length], power[length], c_squared[4];
  M->k = is_below_power ? bits : bits - 1;
  set_power_of_two(power, length, M->k);
  words_resize(c, length, p, count);
  words_sub(c, c, power, length);
  words_negate_if(c, length, mask_from_bit(is_below_power));
  if (bit_length(c, length) > PSEUDO_MERSENNE_C_BITS) return false;
  M->c = (is_below_power ? 1 : -1) * (int64_t)((uint64_t)c[1] << WORD_BITS | c[0]);
  words_mul(c_squared, 4, c, 2, c, 2);
  // Two folds leave up to about 8c^2 too much or too little, and p/2 is allowed.
  M->needs_third_fold = bit_length(c_squared, 4) + 6 > M->k;
  return bit_length(c_squared, 4) <= M->k;
}

static const prime_kernel *find_kernel(const word *p, uint32_t count, prime_reduction reduction) {
  prime_modulus M;
  bool is_pseudo_mersenne = find_pseudo_mersenne(&M, p, count);
  int limbs = limbs_for(bit_length(p, count));
  for (const prime_kernel *const *entry = prime_kernels; *entry; entry++) {
    const prime_kernel *kernel = *entry;
    if (reduction != REDUCTION_FASTEST && reduction != kernel->reduction) continue;
    if (kernel->modulus && !is_modulus_of(kernel->modulus, p, count)) continue;
    if (kernel->limbs && kernel->limbs != limbs) continue;
    if (kernel->reduction == REDUCTION_PSEUDO_MERSENNE) {
      if (!is_pseudo_mersenne || (reduction == REDUCTION_FASTEST && M.needs_third_fold)) continue;
    }
    return kernel;
  }
  return NULL;
}

prime_reduction prime_field_reduction(const word *p, uint32_t p_words, prime_reduction reduction) {
  const prime_kernel *kernel = find_kernel(p, p_words, reduction);
  return kernel ? kernel->reduction : REDUCTION_FASTEST;
}

// ---- Constants ----

static shape shape_for(const prime_kernel *kernel, int bits) {
  if (kernel->modulus) return *kernel->modulus;
  int n = limbs_for(bits);
  if (kernel->limbs) return (shape){LIMBS(n, LIMB_WIDTH(n))};
  return (shape){.n = n, .w = LIMB_WIDTH(n), .looped = true, .words = PADDED(n) * LIMB_WORDS};
}

// The top limb takes all the bits from its place on.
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
  set_power_of_two(power, count, exponent);
  words_divide_vartime(quotient, remainder, power, count, F->p, p_words);
  return wants_quotient ? lasting_limbs(S, quotient, count) : lasting_limbs(S, remainder, p_words);
}

static void prepare_estimate(prime_modulus *M) {
  shape S = M->shape;
  wide top = M->p[S.n - 1];
  if (S.n > 1) {
    int spare = M->bits - (S.n - 2) * S.w - ESTIMATE_TOP_BITS;
    M->estimate_shift = spare < S.w ? spare : S.w;
    top = (shifted(top, S.w) + M->p[S.n - 2]) >> M->estimate_shift;
  }
  M->estimate_factor = (shifted(1, ESTIMATE_BITS) + top / 2) / top;
}

static const prime_modulus *prepare_modulus(const prime_kernel *kernel, const field *F) {
  prime_modulus *M = arena_take_zeroed(sizeof *M);
  M->bits = bit_length(F->p, F->coefficient_words);
  shape S = M->shape = shape_for(kernel, M->bits);
  M->ops = kernel->ops;
  M->reduce = kernel->reduce;
  M->p = lasting_limbs(S, F->p, F->coefficient_words);
  prepare_estimate(M);
  if (kernel->reduction == REDUCTION_MONTGOMERY) {
    M->r_squared = (const word *)divide_power(S, 2 * S.w * montgomery_limbs(S), F, false);
    M->negated_inverse = negated_inverse((uint64_t)M->p[0], S.w);
  } else if (kernel->reduction == REDUCTION_BARRETT) {
    M->reciprocal = divide_power(S, M->bits + S.n * S.w + 1, F, true);
  } else if (kernel->reduction == REDUCTION_PSEUDO_MERSENNE) {
    find_pseudo_mersenne(M, F->p, F->coefficient_words);
  }
  return M;
}

// ---- The descriptor ----

// Every kernel multiplies limb by limb, and reduces once.
static void keep_kernel(UNUSED field *F, UNUSED uint32_t parameter) {}

static const field_algorithm schoolbook_mul = {FIELD_MUL, "schoolbook", true, NULL, keep_kernel};
static const field_algorithm schoolbook_sqr = {FIELD_SQR, "schoolbook", true, NULL, keep_kernel};
static const field_algorithm *const algorithms[] = {&schoolbook_mul,    &schoolbook_sqr,
                                                    &inversion_euclid,  &inversion_fermat,
                                                    &inversion_safegcd, NULL};

const field *prime_field_create(const word *p, uint32_t p_words, prime_reduction reduction) {
  const prime_kernel *kernel = find_kernel(p, p_words, reduction);
  if (!kernel) return NULL;
  uint32_t count = round_up(words_for_bits(words_bit_length_vartime(p, p_words)), 2);
  word *lasting_p = arena_words(count);
  words_resize(lasting_p, count, p, p_words);
  field fastest = {.ops = *kernel->ops,
                   .kind = FIELD_PRIME,
                   .degree = 1,
                   .coefficients = 1,
                   .coefficient_words = count,
                   .p = lasting_p,
                   .algorithms = algorithms};
  fastest.constants = prepare_modulus(kernel, &fastest);
  fastest.words = (uint32_t)modulus_of(&fastest)->shape.words;
  field_install(&fastest, &schoolbook_mul, 0);
  field_install(&fastest, &schoolbook_sqr, 0);
  field constant_time = fastest;
  field_install(&fastest, &inversion_euclid, 0);
  field_install(&constant_time, &inversion_safegcd, 0);
  return field_finish(&fastest, &constant_time);
}
