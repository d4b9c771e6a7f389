// What the prover calls: set-up, facts about a field, and each operation of its secret view.
#include "base/arena.h"
#include "base/words.h"
#include "field/extension/extension.h"
#include "field/extension/kernel.h"
#include "field/inversion/transition.h"
#include "field/prime/bounds.h"
#include "field/prime/prime.h"

#define EXPORT __attribute__((visibility("default")))

// ---- Set-up ----

enum { ARENA_BYTES = 1 << 20, OPERAND_BYTES = 1 << 16 };
static _Alignas(16) uint8_t arena_memory[ARENA_BYTES], operand_memory[OPERAND_BYTES];

EXPORT void *operands_start(void) { return operand_memory; }
EXPORT void *operands_end(void) { return operand_memory + OPERAND_BYTES; }
EXPORT void *arena_state_start(void) { return &arena; }
EXPORT void *arena_state_end(void) { return &arena + 1; }
EXPORT void *arena_free_start(void) { return arena.top; }
EXPORT void *arena_free_end(void) { return arena.end; }

// Each of these two replaces the field before it.
EXPORT const field *create_prime(const word *p, uint32_t words, prime_reduction reduction) {
  arena_start(arena_memory, ARENA_BYTES);
  const field *F = prime_field_create(p, words, reduction);
  return F ? F->secret : NULL;
}

EXPORT const field *create_extension(const word *p, uint32_t words, uint32_t degree,
                                     const word *modulus) {
  arena_start(arena_memory, ARENA_BYTES);
  const field *F = extension_field_create(p, words, degree, modulus);
  return F ? F->secret : NULL;
}

// ---- Facts ----

#define FACT(name, value)                                                                          \
  EXPORT uintptr_t name(UNUSED const field *F) { return (uintptr_t)(value); }

FACT(kernel_name, F->kernel.name)
FACT(element_words, F->words)
FACT(coefficient_words, F->coefficient_words)
FACT(one, F->one)
FACT(subfield, F->subfield)

FACT(batch_steps, BATCH_STEPS)

FACT(prime_limbs, modulus_of(F)->shape.n)
FACT(prime_limb_bits, modulus_of(F)->shape.w)
FACT(prime_limb_slack, LIMB_SLACK)

FACT(coefficient_bytes, extension_of(F)->coefficient_bytes)
FACT(is_interleaved, extension_of(F)->is_interleaved)
FACT(plane_count, extension_of(F)->plane_count)
FACT(plane_bits, extension_of(F)->planes.width)
FACT(needs_settling, extension_of(F)->planes.needs_settling)
FACT(has_long_top, extension_of(F)->planes.top_scale == 0)
FACT(looped_limb_bits, EXTENSION_LIMB_BITS)
FACT(sum_capacity, EXTENSION_SUM_CAPACITY / extension_of(F)->limbs)
FACT(vectors_scale_by_omega, extension_of(F)->vectors_scale_by_omega)
FACT(has_norm_formula, extension_of(F)->has_norm_formula)
FACT(has_sqr_coefficients, extension_of(F)->kernel->sqr_coefficients != NULL)
FACT(has_lazy_sums, F->ops.add_lazy != F->ops.add)

// 0 for reduced, 1 for a lazy difference, 2 for a lazy sum, and otherwise 3.
EXPORT int prime_class(const field *F, const word *a) {
  const int found = magnitude(modulus_of(F), a);
  return found == REDUCED ? 0 : found == LAZY_DIFFERENCE ? 1 : found == LAZY_SUM ? 2 : 3;
}

// ---- Operations ----

#define UNARY(name)                                                                                \
  EXPORT void call_##name(const field *F, word *r, const word *a) { fe_##name(F, r, a); }
#define BINARY(name)                                                                               \
  EXPORT void call_##name(const field *F, word *r, const word *a, const word *b) {                 \
    fe_##name(F, r, a, b);                                                                         \
  }

UNARY(neg)
UNARY(sqr)
UNARY(from_canonical)
UNARY(to_canonical)
BINARY(add)
BINARY(sub)
BINARY(add_lazy)
BINARY(sub_lazy)
BINARY(mul)
BINARY(mul_subfield)
BINARY(add_subfield)

EXPORT mask call_is_zero(const field *F, const word *a) { return fe_is_zero(F, a); }

EXPORT void call_mul_sub(const field *F, word *r, const word *a, const word *b, const word *c,
                         const word *d) {
  fe_mul_sub(F, r, a, b, c, d);
}

EXPORT void call_mul_const(const field *F, word *r, const word *a, const word *c, int32_t small) {
  fe_mul_const(F, r, a, &(field_constant){c, small});
}

EXPORT void call_combine(const field *F, word *r, const word *a, const word *b, int32_t ka,
                         int32_t kb) {
  fe_combine(F, r, ka, a, kb, b);
}

EXPORT void call_frobenius(const field *F, word *r, const word *a, uint32_t power) {
  fe_frobenius(F, r, a, power);
}

EXPORT void call_pseudo_inv(const field *F, word *r, word *norm, const word *a) {
  fe_pseudo_inv(F, r, norm, a);
}

EXPORT void call_constant_term(const field *F, word *r, const word *a, const word *b) {
  extension_of(F)->kernel->constant_term(F, r, a, b);
}

EXPORT void call_sqr_coefficients(const field *F, word *r, const word *a) {
  extension_sqr_coefficients(F, r, a);
}

// ---- Inversion ----

// A subfield whose inversion only shows its operand, and answers with a given element.
typedef struct {
  field base;
  word *operand;
  const word *answer;
} watched_subfield;

static void answer_inversion(const field *S, word *r, const word *a) {
  const watched_subfield *watched = (const watched_subfield *)S;
  fe_copy(S, watched->operand, a);
  fe_copy(S, r, watched->answer);
}

EXPORT void call_inv(const field *F, word *r, word *norm, const word *a, const word *answer) {
  watched_subfield watched = {*F->subfield, norm, answer};
  watched.base.ops.inv = answer_inversion;
  field copy = *F;
  copy.subfield = &watched.base;
  fe_inv(&copy, r, a);
}

EXPORT void call_gcd_start(const field *F, word *r, const word *x) {
  int32_t space[GCD_SPACE(F->coefficient_words)];
  const gcd_state s = gcd_start(space, x, F->p, F->coefficient_words);
  words_copy(r, (const word *)s.g, s.limbs);
}

// Applies a transition to (a, b), as the remainders or as the cofactors. r gets the result of
// `row`.
EXPORT void call_gcd_update(const field *F, word *r, const word *a, const word *b, int32_t ff,
                            int32_t fg, int32_t gf, int32_t gg, bool of_cofactors, bool row) {
  int32_t space[GCD_SPACE(F->coefficient_words)];
  const gcd_state s = gcd_start(space, F->p, F->p, F->coefficient_words);
  word *pair[2] = {(word *)(of_cofactors ? s.d : s.f), (word *)(of_cofactors ? s.e : s.g)};
  words_copy(pair[0], a, s.limbs);
  words_copy(pair[1], b, s.limbs);
  if (of_cofactors)
    gcd_update_cofactors(&s, &(transition){ff, fg, gf, gg});
  else
    gcd_update_remainders(&s, &(transition){ff, fg, gf, gg}, s.limbs);
  words_copy(r, pair[row], s.limbs);
}

EXPORT void call_gcd_finish(const field *F, word *r, const word *d, mask negate) {
  int32_t space[GCD_SPACE(F->coefficient_words)];
  const gcd_state s = gcd_start(space, F->p, F->p, F->coefficient_words);
  words_copy((word *)s.d, d, s.limbs);
  gcd_finish(&s, r, F->coefficient_words, negate);
}
