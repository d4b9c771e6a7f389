#define KERNEL_NAME(name) p256_##name
#include "point/direct/template.h"
