// Chooses a kernel for p, and derives its constants.
#include "field/prime/prime.h"

#include "base/arena.h"
#include "base/words.h"
#include "field/inversion/fermat.h"
#include "field/prime/kernel.h"
#include "field/prime/montgomery.h"

static shape looped_shape(int bits) {
  int n = 1;
  while (n * LIMB_WIDTH(n) < bits + HEADROOM_BITS) n++;
  return (shape){.n = n, .w = LIMB_WIDTH(n), .looped = true, .words = PADDED(n) * LIMB_WORDS};
}

static limb *lasting_limbs(shape S, const word *a, uint32_t count) {
  limb *r = (limb *)arena_words((size_t)S.words);
  limbs_from_words(r, S.words / LIMB_WORDS, S.w, a, count);
  return r;
}

static void prepare_estimate(prime_modulus *M) {
  shape S = M->shape;
  wide top = M->p[S.n - 1];
  if (S.n > 1) {
    int spare = M->bits - (S.n - 2) * S.w - (S.w - HEADROOM_BITS + 1);
    M->estimate_shift = spare < S.w ? spare : S.w;
    top = (shifted(top, S.w) + M->p[S.n - 2]) >> M->estimate_shift;
  }
  M->estimate_factor = (shifted(1, ESTIMATE_BITS) + top / 2) / top;
}

static void prepare_montgomery(prime_modulus *M, const field *F) {
  uint32_t exponent = (uint32_t)(2 * M->shape.w * montgomery_limbs(M->shape));
  uint32_t count = exponent / WORD_BITS + 1;
  word power[count], remainder[F->coefficient_words];
  words_zero(power, count);
  power[count - 1] = (word)1 << exponent % WORD_BITS;
  words_divide_vartime(NULL, remainder, power, count, F->p, F->coefficient_words);
  M->r_squared = (const word *)lasting_limbs(M->shape, remainder, F->coefficient_words);
  M->negated_inverse = negated_inverse((uint64_t)M->p[0], M->shape.w);
}

static void keep_kernel(UNUSED field *F, UNUSED uint32_t parameter) {}

static const field_algorithm schoolbook_mul = {FIELD_MUL, "schoolbook", true, NULL, keep_kernel};
static const field_algorithm schoolbook_sqr = {FIELD_SQR, "schoolbook", true, NULL, keep_kernel};
static const field_algorithm *const algorithms[] = {&schoolbook_mul, &schoolbook_sqr,
                                                    &inversion_fermat, NULL};

const field *prime_field_create(const word *p, uint32_t p_words, prime_reduction reduction) {
  if (reduction > REDUCTION_MONTGOMERY) return NULL;
  uint32_t bits = words_bit_length_vartime(p, p_words), count = round_up(words_for_bits(bits), 2);
  word *lasting_p = arena_words(count);
  words_resize(lasting_p, count, p, p_words);
  prime_modulus *M = arena_take_zeroed(sizeof *M);
  M->kernel = prime_kernels[0];
  M->bits = (int)bits;
  M->shape = looped_shape(M->bits);
  M->p = lasting_limbs(M->shape, p, p_words);
  field F = {.ops = *M->kernel->ops,
             .constants = M,
             .words = (uint32_t)M->shape.words,
             .kind = FIELD_PRIME,
             .degree = 1,
             .coefficients = 1,
             .coefficient_words = count,
             .p = lasting_p,
             .algorithms = algorithms};
  prepare_estimate(M);
  prepare_montgomery(M, &F);
  field_install(&F, &schoolbook_mul, 0);
  field_install(&F, &schoolbook_sqr, 0);
  field_install(&F, &inversion_fermat, 0);
  return field_finish(&F, &F);
}
