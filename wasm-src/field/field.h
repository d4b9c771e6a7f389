// The one interface to every finite field.
//
// An element is F->words words in the kernel's own representation. All-zero words are 0, but a
// value may have several representations, so only fe_is_zero and fe_equal compare. A kernel writes
// all F->words words of a result, and a result may be one of the operands.
//
// Elements are *reduced*, except for what fe_add_lazy and fe_sub_lazy make from reduced operands.
// These skip the carries where the representation has room, and are accepted only here:
//
//   lazy difference   any operand of fe_mul, fe_sqr, fe_mul_sub, fe_mul_const and fe_mul_subfield;
//                     fe_is_zero
//   lazy sum          one operand of fe_mul
#ifndef FC_FIELD_FIELD_H
#define FC_FIELD_FIELD_H

#include "base/simd.h"

typedef struct field field;

typedef enum { FIELD_PRIME, FIELD_EXTENSION, FIELD_BINARY } field_kind;

// A curve's constant. In odd characteristic `small` is the same value as an integer when that is
// nonzero and below 2^17 in magnitude; otherwise it is 0.
typedef struct {
  const word *value;
  int32_t small;
} field_constant;

typedef void fe_unary(const field *F, word *r, const word *a);
typedef void fe_binary(const field *F, word *r, const word *a, const word *b);
typedef mask fe_predicate(const field *F, const word *a);
typedef mask fe_solver(const field *F, word *r, const word *a);

// The contracts are on the fe_ functions below. field_finish fills in those marked optional.
typedef struct {
  fe_binary *add, *sub, *mul;
  fe_binary *add_lazy, *sub_lazy; // optional
  fe_unary *neg, *sqr, *inv;
  void (*mul_sub)(const field *F, word *r, const word *a, const word *b, const word *c,
                  const word *d);                                                     // optional
  void (*mul_const)(const field *F, word *r, const word *a, const field_constant *c); // optional
  fe_predicate *is_zero;
  fe_solver *sqrt;
  fe_unary *from_canonical, *to_canonical;

  // Odd characteristic.
  void (*combine)(const field *F, word *r, int32_t ka, const word *a, int32_t kb, const word *b);

  // Extensions.
  fe_binary *mul_subfield;
  fe_binary *add_subfield; // optional
  void (*frobenius)(const field *F, word *r, const word *a, uint32_t power);
  void (*pseudo_inv)(const field *F, word *r, word *norm, const word *a);

  // Binary fields.
  fe_predicate *trace;
  fe_solver *solve_quadratic;
} field_ops;

// The operations for which a field offers a choice of algorithm.
typedef enum { FIELD_MUL, FIELD_SQR, FIELD_INV, FIELD_PSEUDO_INV, FIELD_CHOICES } field_choice;

typedef struct {
  field_choice operation;
  const char *name;
  bool constant_time;
  bool (*fits)(const field *F); // NULL: every field that lists it
  // Sets the operation in F->ops, and what must follow it (mul_sub and mul_const after mul).
  // It may take lasting memory, but must not change what other descriptors share.
  // `parameter` is the algorithm's own (Karatsuba's depth), and 0 asks for its default.
  void (*install)(field *F, uint32_t parameter);
} field_algorithm;

// What runs a field's products and squares. A tuned kernel was compiled for the field's size or for
// its modulus; any other reads the size at run time, and is slower for that reason alone.
typedef struct {
  const char *name;
  bool tuned;
} field_kernel;

struct field {
  field_ops ops;
  field_kernel kernel;
  const void *constants; // the kernel's own
  uint32_t words;        // in an element; a multiple of 4
  field_kind kind;

  // The canonical form of an element is `coefficients` integers of `coefficient_words` words (an
  // even number), lowest degree first. A prime or binary field has one, below p or 2^degree.
  uint32_t degree, coefficients, coefficient_words;
  const word *p;         // the odd characteristic, in coefficient_words words; else NULL
  const field *subfield; // GF(p), for an extension

  const field_algorithm *const *algorithms; // ends with NULL
  const field_algorithm *chosen[FIELD_CHOICES];

  // Optional. A descriptor with the same representation and algorithms whose kernels also count
  // their subfield operations. It must stay valid as long as F.
  const field *(*instrument)(const field *F);

  // The rest is set by field_finish, which keeps a `one` that is given (a normal basis has its
  // own).
  const word *one;
  const word *order; // the number of elements, in order_words words
  uint32_t order_words;
  uint32_t bits;              // of order - 1
  const word *p_reciprocal;   // floor(2^(32 order_words) / p), for an extension
  struct square_roots *roots; // for field/sqrt.h, in odd characteristic

  // Views of the same field and representation. An operation of a view that is not `secret` may
  // take variable time, if its algorithm does.
  const field *secret;   // every operation is constant-time
  const field *counting; // counts each operation, then forwards it
  const field *plain;    // does not count
  const field *forward;  // in a counting view, what does the work; else NULL
};

// A translation unit that serves one field defines FIELD_OPS and FIELD_WORDS as constants first,
// and gets direct calls from the same source.
// FIELD_KERNEL_OPS may stand in for FIELD_OPS, and name a table that a later header defines.
#ifdef FIELD_KERNEL_OPS
static const field_ops FIELD_KERNEL_OPS;
#define FIELD_OPS(F) (&FIELD_KERNEL_OPS)
#endif
#ifndef FIELD_OPS
#define FIELD_OPS(F) (&(F)->ops)
#define FIELD_WORDS(F) ((F)->words)
#endif

// Declares local elements: `ELEMENT(F, sum);` or `ELEMENTS(F, t, 3);` for t[0] to t[2].
#define ELEMENT(F, name) _Alignas(16) word name[FIELD_WORDS(F)]
#define ELEMENTS(F, name, count) _Alignas(16) word name[count][FIELD_WORDS(F)]

// ---- Descriptors ----

// Makes a lasting field from a family's two drafts: its fastest algorithms and its fastest
// constant-time ones. The drafts may be the same, and need not outlive the call.
const field *field_finish(const field *fastest, const field *constant_time);

// Installs an algorithm in a draft and records the choice.
void field_install(field *F, const field_algorithm *algorithm, uint32_t parameter);

// A lasting copy of F that uses `algorithm`. Its secret view follows only a constant-time choice.
const field *field_with(const field *F, const field_algorithm *algorithm, uint32_t parameter);

// Classifies a constant. `value` is not copied.
field_constant field_constant_vartime(const field *F, const word *value);

// ---- Storage ----

ALWAYS_INLINE void fe_zero(UNUSED const field *F, word *r) {
  NO_UNROLL for (uint32_t i = 0; i < FIELD_WORDS(F); i += 4) vector_store(r + i, vector_splat(0));
}

ALWAYS_INLINE void fe_copy(UNUSED const field *F, word *r, const word *a) {
  NO_UNROLL for (uint32_t i = 0; i < FIELD_WORDS(F); i += 4)
      vector_store(r + i, vector_load(a + i));
}

// r = a if `take`, else unchanged.
ALWAYS_INLINE void fe_move_if(UNUSED const field *F, word *r, const word *a, mask take) {
  u32x4 lanes = vector_splat(take);
  NO_UNROLL for (uint32_t i = 0; i < FIELD_WORDS(F); i += 4) {
    vector_store(r + i, (vector_load(a + i) & lanes) | (vector_load(r + i) & ~lanes));
  }
}

ALWAYS_INLINE void fe_swap_if(UNUSED const field *F, word *a, word *b, mask swap) {
  NO_UNROLL for (uint32_t i = 0; i < FIELD_WORDS(F); i += 4) {
    u32x4 left = vector_load(a + i), right = vector_load(b + i);
    u32x4 change = (left ^ right) & vector_splat(swap);
    vector_store(a + i, left ^ change);
    vector_store(b + i, right ^ change);
  }
}

ALWAYS_INLINE uint32_t field_canonical_words(const field *F) {
  return F->coefficients * F->coefficient_words;
}

// `canonical` must be in range. Unlike elsewhere, r must not overlap it.
ALWAYS_INLINE void fe_from_canonical(const field *F, word *r, const word *canonical) {
  FIELD_OPS(F)->from_canonical(F, r, canonical);
}

ALWAYS_INLINE void fe_to_canonical(const field *F, word *canonical, const word *a) {
  FIELD_OPS(F)->to_canonical(F, canonical, a);
}

// ---- Every field ----

ALWAYS_INLINE void fe_add(const field *F, word *r, const word *a, const word *b) {
  FIELD_OPS(F)->add(F, r, a, b);
}

ALWAYS_INLINE void fe_sub(const field *F, word *r, const word *a, const word *b) {
  FIELD_OPS(F)->sub(F, r, a, b);
}

ALWAYS_INLINE void fe_add_lazy(const field *F, word *r, const word *a, const word *b) {
  FIELD_OPS(F)->add_lazy(F, r, a, b);
}

ALWAYS_INLINE void fe_sub_lazy(const field *F, word *r, const word *a, const word *b) {
  FIELD_OPS(F)->sub_lazy(F, r, a, b);
}

ALWAYS_INLINE void fe_neg(const field *F, word *r, const word *a) { FIELD_OPS(F)->neg(F, r, a); }

ALWAYS_INLINE void fe_mul(const field *F, word *r, const word *a, const word *b) {
  FIELD_OPS(F)->mul(F, r, a, b);
}

ALWAYS_INLINE void fe_sqr(const field *F, word *r, const word *a) { FIELD_OPS(F)->sqr(F, r, a); }

// r = ab - cd, with one reduction where the kernel can. With c == d it counts as a squaring.
ALWAYS_INLINE void fe_mul_sub(const field *F, word *r, const word *a, const word *b, const word *c,
                              const word *d) {
  FIELD_OPS(F)->mul_sub(F, r, a, b, c, d);
}

// Its time may depend on c.
ALWAYS_INLINE void fe_mul_const(const field *F, word *r, const word *a, const field_constant *c) {
  FIELD_OPS(F)->mul_const(F, r, a, c);
}

// r = 1/a, and 0 for a = 0.
ALWAYS_INLINE void fe_inv(const field *F, word *r, const word *a) { FIELD_OPS(F)->inv(F, r, a); }

ALWAYS_INLINE mask fe_is_zero(const field *F, const word *a) { return FIELD_OPS(F)->is_zero(F, a); }

// Whether a is a square. If so r is one of its roots; if not, r is some reduced element.
ALWAYS_INLINE mask fe_sqrt(const field *F, word *r, const word *a) {
  return FIELD_OPS(F)->sqrt(F, r, a);
}

// Comparisons are not counted.
mask fe_equal(const field *F, const word *a, const word *b);

// ---- Odd characteristic ----

// r = ka a + kb b, for public ka and kb with |ka| + |kb| <= 16.
ALWAYS_INLINE void fe_combine(const field *F, word *r, int32_t ka, const word *a, int32_t kb,
                              const word *b) {
  FIELD_OPS(F)->combine(F, r, ka, a, kb, b);
}

ALWAYS_INLINE void fe_scale(const field *F, word *r, int32_t k, const word *a) {
  fe_combine(F, r, k, a, 0, a);
}

// ---- Extensions ----

// r = ac, for a reduced element c of F->subfield.
ALWAYS_INLINE void fe_mul_subfield(const field *F, word *r, const word *a, const word *c) {
  FIELD_OPS(F)->mul_subfield(F, r, a, c);
}

// r = a + c, for a reduced element c of F->subfield. Not counted.
ALWAYS_INLINE void fe_add_subfield(const field *F, word *r, const word *a, const word *c) {
  FIELD_OPS(F)->add_subfield(F, r, a, c);
}

// r = a^(p^power), for a public power below the degree.
ALWAYS_INLINE void fe_frobenius(const field *F, word *r, const word *a, uint32_t power) {
  FIELD_OPS(F)->frobenius(F, r, a, power);
}

// For a != 0: r a = norm, a nonzero element of F->subfield. For a = 0 both are some reduced value.
ALWAYS_INLINE void fe_pseudo_inv(const field *F, word *r, word *norm, const word *a) {
  FIELD_OPS(F)->pseudo_inv(F, r, norm, a);
}

// ---- Binary fields ----

// Whether the trace is 1.
ALWAYS_INLINE mask fe_trace(const field *F, const word *a) { return FIELD_OPS(F)->trace(F, a); }

// Whether r^2 + r = a has a solution. If so r is one; the other is r + 1.
ALWAYS_INLINE mask fe_solve_quadratic(const field *F, word *r, const word *a) {
  return FIELD_OPS(F)->solve_quadratic(F, r, a);
}

#endif
