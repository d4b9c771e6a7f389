// Bernstein and Yang, "Fast constant-time gcd computation and modular inversion".
#ifndef FC_FIELD_INVERSION_SAFEGCD_H
#define FC_FIELD_INVERSION_SAFEGCD_H

#include "field/inversion/transition.h"

// `safegcd`, for any prime field.
extern const field_algorithm inversion_safegcd;

words_inversion words_invert;

#endif
