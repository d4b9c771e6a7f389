#define KERNEL_NAME(name) secp256k1_##name
#include "point/direct/template.h"
