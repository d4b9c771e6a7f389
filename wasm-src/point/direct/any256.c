#define KERNEL_NAME(name) any256_##name
#define FOR_ANY_A
#include "point/direct/template.h"
