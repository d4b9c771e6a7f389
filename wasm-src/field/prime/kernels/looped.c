// The kernels for any number of limbs.
#define LOOPED_SHAPES
#define KERNEL(name) looped_##name
#define KERNEL_LIMBS 0
#define KERNEL_SHAPE looped_shape(M)
#include "field/prime/template/general.h"
