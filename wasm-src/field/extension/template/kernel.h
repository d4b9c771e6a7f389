// Instantiates every algorithm over the form of coefficient that was included before, as the kernel
// named KERNEL. A kernel puts in a function of its own by defining its name, in capitals, first.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_KERNEL_H
#define FC_FIELD_EXTENSION_TEMPLATE_KERNEL_H

#include "field/extension/template/euclid.h"
#include "field/extension/template/linear.h"
#include "field/extension/template/matrix.h"
#include "field/extension/template/product.h"

#ifndef MUL_SIMD
#define MUL_SIMD NULL
#define SQR_SIMD NULL
#endif
#ifndef MUL_SUBFIELD
#define MUL_SUBFIELD mul_subfield
#define FROBENIUS frobenius
#endif
#ifndef PSEUDO_INV_NORM
#define PSEUDO_INV_NORM NULL
#endif

const extension_kernel KERNEL = {
#ifdef FIXED_DEGREE
    .shape = {PRIME_BITS, PRIME_OFFSET, FIXED_DEGREE, FIXED_OMEGA},
#endif
    .coefficient_bytes = COEFFICIENT_BYTES,
    .ops = {.add = add,
            .sub = sub,
            .neg = neg,
            .combine = combine,
            .from_canonical = from_canonical,
            .to_canonical = to_canonical,
            .add_subfield = add_subfield,
            .mul_subfield = MUL_SUBFIELD,
            .frobenius = FROBENIUS,
            .pseudo_inv = PSEUDO_INV_NORM},
    .subfield_ops = {.add = subfield_add,
                     .sub = subfield_sub,
                     .neg = neg,
                     .combine = subfield_combine,
                     .from_canonical = from_canonical,
                     .to_canonical = to_canonical,
                     .mul = subfield_mul,
                     .sqr = subfield_sqr},
    .mul = {mul_schoolbook, mul_lazy, mul_karatsuba, mul_karatsuba_word, MUL_SIMD},
    .sqr = {sqr_schoolbook, sqr_lazy, sqr_karatsuba, sqr_karatsuba_word, SQR_SIMD},
    .inv = {inv_ie_vartime, inv_ip_vartime, inv_im_vartime, inv_almost_vartime, inv_matrix_vartime,
            INV_DIRECT},
    .pseudo_inv_euclid = pseudo_inv_euclid_vartime,
    .pseudo_inv_stepwise = pseudo_inv_stepwise_vartime,
    .constant_term = constant_term,
};

#endif
