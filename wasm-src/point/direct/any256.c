#define KERNEL_NAME(name) any256_##name
#define KERNEL_WORDS 12U
#define FOR_ANY_A
#include "point/direct/template.h"
