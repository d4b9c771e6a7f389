// The limbs of coefficient/signed.h. Direct formulas need their size before anything else is
// declared.
#ifndef FC_FIELD_EXTENSION_COEFFICIENT_SIGNED_SIZES_H
#define FC_FIELD_EXTENSION_COEFFICIENT_SIGNED_SIZES_H

#include "base/base.h"

// Wide limbs pay only while two hold a coefficient. With three, narrow ones on vectors are faster.
#if defined(FC_WIDE) && KERNEL_BITS > 31 && KERNEL_BITS <= 122
#define LIMBS ((KERNEL_BITS + 60) / 61)
typedef int64_t stored_limb;
__extension__ typedef __int128 column;
#else
#define LIMBS ((KERNEL_BITS + 30) / 31)
#define NARROW_LIMBS
typedef int32_t stored_limb;
typedef int64_t column;
#endif

#define COEFFICIENT_BYTES (LIMBS * sizeof(stored_limb))
#define KERNEL_WORDS ((KERNEL_DEGREE * COEFFICIENT_BYTES + 15) / 16 * 4)

#endif
