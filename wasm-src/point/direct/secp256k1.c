#define KERNEL_NAME(name) secp256k1_##name
#define KERNEL_WORDS 12U
#include "point/direct/template.h"
