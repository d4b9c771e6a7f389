// What the parts of an extension field share.
//
// An element is its coefficients end to end, lowest degree first, and then zeros. An element of the
// subfield is one coefficient and then zeros. In every kernel only all-zero words represent 0.
//
// A kernel is one file in kernels/: a form of coefficient (coefficient/) under the algorithms,
// which are written once (template/).
#ifndef FC_FIELD_EXTENSION_KERNEL_H
#define FC_FIELD_EXTENSION_KERNEL_H

#include "field/field.h"

enum {
  EXTENSION_MOST_DEGREE = 32,
  EXTENSION_LIMB_BITS = 26, // of coefficient/montgomery.h
  EXTENSION_MOST_LIMBS = 21,
  // A sum in a general kernel holds this many products of two limbs.
  EXTENSION_SUM_CAPACITY = 2047
};

typedef enum {
  PRODUCT_SCHOOLBOOK,
  PRODUCT_LAZY,
  PRODUCT_KARATSUBA,
  PRODUCT_KARATSUBA_WORD,
  PRODUCT_SIMD,
  PRODUCTS
} extension_product;

typedef enum {
  INVERSION_IE,
  INVERSION_IP,
  INVERSION_IM,
  INVERSION_ALMOST,
  INVERSION_MATRIX,
  INVERSION_DIRECT,
  INVERSIONS,
  INVERSION_STEPWISE // only ever a pseudo-inversion
} extension_inversion;

typedef void fe_pseudo_inverse(const field *F, word *r, word *norm, const word *a);

// The field that a tuned kernel serves: p = 2^bits - offset and f = x^degree - omega.
typedef struct {
  uint32_t bits, offset, degree, omega;
} extension_shape;

typedef struct {
  extension_shape shape;
  uint32_t coefficient_bytes; // 0: four for each limb
  // The operations that offer no choice, and pseudo_inv if there is a formula for the norm.
  field_ops ops, subfield_ops;
  fe_binary *mul[PRODUCTS];
  fe_unary *sqr[PRODUCTS];
  fe_unary *inv[INVERSIONS];
  fe_pseudo_inverse *pseudo_inv_euclid, *pseudo_inv_stepwise;
  // The constant term of ab, as an element of the subfield. For binomials only.
  fe_binary *constant_term;
} extension_kernel;

// The `constants` of an extension and of its subfield.
typedef struct {
  const extension_kernel *kernel;
  uint32_t degree, coefficient_bytes;
  bool has_norm_formula;         // in the kernel that was chosen; the counting kernel follows it
  uint32_t mul_depth, sqr_depth; // of Karatsuba's method

  // f = x^degree + `modulus`, an element. Bit i of `terms` says that f has a term x^i below that.
  const word *modulus;
  uint32_t terms;
  // For f = x^degree - omega: omega as a signed integer, if sums have room for it. Otherwise 0.
  int32_t small_omega;

  // Entry i describes a -> a^(p^i). For a binomial it is one element, whose coefficient j is that
  // of the monomial (x^j)^(p^i), which has the degree j frobenius_step[i]. Otherwise it is the
  // `degree` elements (x^j)^(p^i), or NULL where lower powers are to be composed.
  const word *frobenius[EXTENSION_MOST_DEGREE];
  uint8_t frobenius_step[EXTENSION_MOST_DEGREE];

  const word *inverse_powers; // x^-k for k < 2 degree
  const word *twists;         // see sqrt.c

  // For Montgomery's reduction with the radix R: p, 1/p modulo 2^32, and R^2 modulo p.
  uint32_t limbs, p_inverse;
  word p[EXTENSION_MOST_LIMBS], radix_squared[EXTENSION_MOST_LIMBS];
  // The 20 leading bits of p start `leading_shift` bits into this limb and end by the next. The
  // reciprocal is 2^40 over them.
  uint32_t leading_limb, leading_shift, leading_reciprocal;

  const uint16_t *inverses;  // of every coefficient, for p < 2^16
  const field *counted_over; // the subfield that does the work of the counting kernel
} extension;

ALWAYS_INLINE const extension *extension_of(const field *F) { return F->constants; }
ALWAYS_INLINE bool extension_is_binomial(const extension *K) { return K->terms == 1; }

extern const extension_kernel extension_kernel_counting, extension_kernel_word,
    extension_kernel_limbs3, extension_kernel_limbs4, extension_kernel_looped;
extern const extension_kernel extension_kernel_p14_n13, extension_kernel_p14_n12,
    extension_kernel_p16_n11, extension_kernel_p16_n10, extension_kernel_p28_n7,
    extension_kernel_p28_n6, extension_kernel_p31_n6, extension_kernel_p32_n5,
    extension_kernel_p57_n3, extension_kernel_p61_n5, extension_kernel_p89_n2;

// ---- algorithms.c ----

// Gives a draft its registry, and its fastest algorithms or its fastest constant-time ones.
void extension_choose_algorithms(field *F, bool constant_time);
// r = a^(1 + q + ... + q^(count - 1)) for q = p^stride, where 1 <= count and the last exponent is
// below p^degree.
void extension_conjugate_product(const field *F, word *r, const word *a, uint32_t stride,
                                 uint32_t count);

// ---- frobenius.c ----

// Fills in K's tables for the draft F, and returns whether the modulus is irreducible.
bool extension_prepare_frobenius(extension *K, const field *F);

// ---- subfield.c ----

// GF(p) over K's coefficients, for the draft F.
const field *extension_subfield_create(extension *K, const field *F);
fe_predicate extension_is_zero;

// ---- sqrt.c ----

const word *extension_find_twists(const field *F);
fe_solver extension_sqrt;

// Coefficient i of a, as an element of the subfield, and back.
void extension_get_coefficient(const field *F, word *c, const word *a, uint32_t i);
void extension_set_coefficient(const field *F, word *a, uint32_t i, const word *c);

#endif
