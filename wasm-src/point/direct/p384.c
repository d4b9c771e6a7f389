#define KERNEL_NAME(name) p384_##name
#define KERNEL_WORDS 16U
#include "point/direct/template.h"
