#define KERNEL_NAME(name) any256_##name
#include "point/direct/template.h"
