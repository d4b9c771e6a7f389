// The one interface to every finite field.
//
// A `field` is a *descriptor*: the sizes and constants of one field, and a table of its operations.
// Code that is written with the fe_ functions below serves prime, extension and binary fields
// alike. The table is filled from a *kernel*, which is arithmetic that was compiled for one
// modulus, for one size of modulus, or for any. docs/glossary.md collects these terms.
//
// An element is F->words words in the kernel's own representation. All-zero words are 0, but a
// value may have several representations, so compare only with fe_is_zero and fe_equal. A kernel
// writes all F->words words of a result, and a result may be one of the operands.
//
// An element is *reduced* if it is within its kernel's bounds, which need not mean below p. Every
// operation takes and gives reduced elements, with one exception. fe_add_lazy and fe_sub_lazy take
// reduced operands and skip the carries, where the representation has room. Their results are
// *lazy*, and are accepted only here:
//
//   lazy difference   any operand of fe_mul, fe_sqr, fe_mul_sub, fe_mul_const and fe_mul_subfield;
//                     fe_is_zero
//   lazy sum          one operand of fe_mul
//
// Code for one kernel may allow more: see NEGATES_LAZILY in point/extended_steps.h.
#ifndef FC_FIELD_FIELD_H
#define FC_FIELD_FIELD_H

#include "base/simd.h"

typedef struct field field;

typedef enum { FIELD_PRIME, FIELD_EXTENSION, FIELD_BINARY } field_kind;

// A public factor, such as a curve's coefficient, which a kernel may multiply by more cheaply than
// by any element. In odd characteristic `small` is the same value as an integer when that is
// nonzero and below 2^17 in magnitude; otherwise it is 0.
typedef struct {
  const word *value;
  int32_t small;
} field_constant;

typedef void fe_unary(const field *F, word *r, const word *a);
typedef void fe_binary(const field *F, word *r, const word *a, const word *b);
typedef void fe_repeated(const field *F, word *r, const word *a, uint32_t times);
typedef mask fe_predicate(const field *F, const word *a);
typedef mask fe_solver(const field *F, word *r, const word *a);

// The contracts are on the fe_ functions below. field_finish fills in those marked optional.
typedef struct {
  fe_binary *add, *sub, *mul;
  fe_binary *add_lazy, *sub_lazy; // optional
  fe_unary *neg, *sqr, *inv;
  // NULL unless the algorithm of `sqr` has a faster way than calling it in a loop.
  fe_repeated *sqr_times;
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

// One named way to do one of those operations.
typedef struct {
  field_choice operation;
  const char *name;
  bool constant_time;
  bool (*fits)(const field *F); // whether it serves F; NULL if it serves all that list it
  // Sets the operation in F->ops, and those that must change with it (mul_sub and mul_const with
  // mul). It may take lasting memory, but must not change what other descriptors share. `parameter`
  // is the algorithm's own (Karatsuba's depth), and 0 asks for its default.
  void (*install)(field *F, uint32_t parameter);
} field_algorithm;

// The kernel that runs a field's products and squares. A *tuned* kernel was compiled for the
// field's size or for its modulus. A *looped* one reads the size at run time, and is slower for
// that reason alone.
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

  // The *canonical* form of an element is the same under every kernel. It is `coefficients`
  // integers of `coefficient_words` words (an even number), lowest degree first. A prime or binary
  // field has one integer, below p or 2^degree.
  uint32_t degree, coefficients, coefficient_words;
  const word *p;         // the odd characteristic, in coefficient_words words; else NULL
  const field *subfield; // GF(p), for an extension

  const field_algorithm *const *algorithms; // ends with NULL
  const field_algorithm *chosen[FIELD_CHOICES];

  // Optional. Makes a descriptor with the same representation and algorithms, whose kernel also
  // counts its operations in the subfield. The result must stay valid as long as F.
  const field *(*instrument)(const field *F);

  // The rest is set by field_finish, which keeps a `one` that is given (a normal basis has its
  // own).
  const word *one;
  const word *order; // the number of elements, in order_words words
  uint32_t order_words;
  uint32_t bits;              // of order - 1
  const word *p_reciprocal;   // floor(2^(32 order_words) / p), for an extension
  struct square_roots *roots; // for field/sqrt.h, in odd characteristic

  // A *view* is another descriptor of the same field and representation, so elements pass freely
  // between views. An operation of a view that is not `secret` takes variable time if its algorithm
  // does. The choices combine: F->secret->counting counts the constant-time algorithms.
  const field *secret;   // every operation is constant-time
  const field *counting; // counts each operation, then forwards it
  const field *plain;    // does not count
  const field *forward;  // in a counting view, what does the work; else NULL
};

// The fe_ functions normally call through the descriptor. A translation unit that serves one kernel
// defines FIELD_OPS and FIELD_WORDS as constants first, and then gets direct calls from the same
// source. FIELD_KERNEL_OPS may stand in for FIELD_OPS, and name a table that a later header
// defines.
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

// Makes a lasting field (see base/arena.h) with all its views, and returns the fastest view. A
// *draft* is a descriptor that a family has filled in as far as `instrument`. One draft has the
// fastest algorithms, and the other the fastest constant-time ones. They may be the same, and need
// not outlive the call.
const field *field_finish(const field *fastest, const field *constant_time);

// Installs an algorithm in a draft and records the choice.
void field_install(field *F, const field_algorithm *algorithm, uint32_t parameter);

// A lasting copy of F that uses `algorithm`. The copy's secret view uses it too if it is
// constant-time, and otherwise keeps the algorithm that it had.
const field *field_with(const field *F, const field_algorithm *algorithm, uint32_t parameter);

// Wraps a public element for fe_mul_const, and finds whether it is small. `value` is not copied.
field_constant field_constant_vartime(const field *F, const word *value);

// ---- Storage ----

// A loop over the vectors of an element. It is unrolled where their number is a constant.
#ifdef FIELD_KERNEL_OPS
#define EACH_STORED_VECTOR(F, i) UNROLL for (uint32_t i = 0; (i) < FIELD_WORDS(F); (i) += 4)
#else
#define EACH_STORED_VECTOR(F, i) NO_UNROLL for (uint32_t i = 0; (i) < FIELD_WORDS(F); (i) += 4)
#endif

ALWAYS_INLINE void fe_zero(UNUSED const field *F, word *r) {
  EACH_STORED_VECTOR(F, i) vector_store(r + i, vector_splat(0));
}

ALWAYS_INLINE void fe_copy(UNUSED const field *F, word *r, const word *a) {
  EACH_STORED_VECTOR(F, i) { vector_store(r + i, vector_load(a + i)); }
}

// r = a if `take`, else unchanged.
ALWAYS_INLINE void fe_move_if(UNUSED const field *F, word *r, const word *a, mask take) {
  u32x4 lanes = vector_splat(take);
  EACH_STORED_VECTOR(F, i) {
    vector_store(r + i, (vector_load(a + i) & lanes) | (vector_load(r + i) & ~lanes));
  }
}

// Exchanges a and b if `swap`.
ALWAYS_INLINE void fe_swap_if(UNUSED const field *F, word *a, word *b, mask swap) {
  EACH_STORED_VECTOR(F, i) {
    u32x4 left = vector_load(a + i), right = vector_load(b + i);
    u32x4 change = (left ^ right) & vector_splat(swap);
    vector_store(a + i, left ^ change);
    vector_store(b + i, right ^ change);
  }
}

ALWAYS_INLINE uint32_t field_canonical_words(const field *F) {
  return F->coefficients * F->coefficient_words;
}

// Each integer of `canonical` must be in range. Unlike elsewhere, r must not overlap the operand.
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

// These two give lazy results. The head of this file says which operations accept them.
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

// r = a^(2^times), for times >= 1. It counts as that many squares.
void fe_sqr_times(const field *F, word *r, const word *a, uint32_t times);

// r = ab - cd, with one reduction where the kernel can. If c and d are the same pointer, their
// product is counted as a squaring.
ALWAYS_INLINE void fe_mul_sub(const field *F, word *r, const word *a, const word *b, const word *c,
                              const word *d) {
  FIELD_OPS(F)->mul_sub(F, r, a, b, c, d);
}

// r = ac, for a public c. The time may depend on c, but not on a.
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

// Whether two reduced elements have the same value. A counting view does not count comparisons.
mask fe_equal(const field *F, const word *a, const word *b);

// ---- Odd characteristic ----

// r = ka a + kb b, for public ka and kb with |ka| + |kb| <= 16.
ALWAYS_INLINE void fe_combine(const field *F, word *r, int32_t ka, const word *a, int32_t kb,
                              const word *b) {
  FIELD_OPS(F)->combine(F, r, ka, a, kb, b);
}

// r = ka, for a public k with |k| <= 16.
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

// The inverse up to a factor in the subfield, which saves the division by that factor. For a != 0,
// r a = norm, a nonzero element of F->subfield. It is the true norm of a only under the algorithms
// that are named for it. For a = 0 both results are some reduced value.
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
