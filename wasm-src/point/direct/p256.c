#define KERNEL_NAME(name) p256_##name
#define KERNEL_WORDS 12U
#include "point/direct/template.h"
