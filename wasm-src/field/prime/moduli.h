// The moduli that have kernels of their own, as p = 2^k - c.
#ifndef FC_FIELD_PRIME_MODULI_H
#define FC_FIELD_PRIME_MODULI_H

#include "field/prime/limbs.h"

#define MODULUS(power, terms_of_c) .k = (power), .terms = COUNT_OF(terms_of_c), .c = (terms_of_c)
#define USUAL_LIMBS(count) LIMBS(count, LIMB_WIDTH(count))

static const sparse_term p192_c[] = {{1, 0}, {1, 64}};
static const sparse_term p224_c[] = {{-1, 0}, {1, 96}};
static const sparse_term p256_c[] = {{1, 0}, {-1, 96}, {-1, 192}, {1, 224}};
static const sparse_term p384_c[] = {{1, 0}, {-1, 32}, {1, 96}, {1, 128}};

static const shape p192_shape = {USUAL_LIMBS(BY_LIMB_SIZE(7, 4)), MODULUS(192, p192_c)};
static const shape p224_shape = {USUAL_LIMBS(BY_LIMB_SIZE(8, 4)), MODULUS(224, p224_c)};
static const shape p256_shape = {USUAL_LIMBS(BY_LIMB_SIZE(9, 5)), MODULUS(256, p256_c)};
static const shape p384_shape = {USUAL_LIMBS(BY_LIMB_SIZE(14, 7)), MODULUS(384, p384_c)};

static const sparse_term p160_c[] = {{2933, 0}};
static const sparse_term p25519_c[] = {{19, 0}};
static const sparse_term secp256k1_c[] = {{977, 0}, {1, 32}};
static const sparse_term p521_c[] = {{1, 0}};

// A pseudo-Mersenne prime needs a long top limb, so that the top column's excess times c fits.
static const shape p160_shape = {LIMBS(BY_LIMB_SIZE(6, 3), BY_LIMB_SIZE(29, 55)),
                                 MODULUS(160, p160_c)};
static const shape p25519_shape = {LIMBS(BY_LIMB_SIZE(9, 5), BY_LIMB_SIZE(29, 52)),
                                   MODULUS(255, p25519_c)};
static const shape secp256k1_shape = {LIMBS(BY_LIMB_SIZE(9, 5), BY_LIMB_SIZE(29, 52)),
                                      MODULUS(256, secp256k1_c)};
static const shape p521_shape = {LIMBS(BY_LIMB_SIZE(19, 9), BY_LIMB_SIZE(28, 59)),
                                 MODULUS(521, p521_c)};

// Any modulus of one size: that at which Smart compares Montgomery's reduction with Solinas's, and
// that of most curves and their orders.
static const shape any192_shape = {USUAL_LIMBS(BY_LIMB_SIZE(7, 4))};
static const shape any256_shape = {USUAL_LIMBS(BY_LIMB_SIZE(9, 5))};

#endif
