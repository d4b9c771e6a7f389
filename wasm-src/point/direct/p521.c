#define KERNEL_NAME(name) p521_##name
#define KERNEL_WORDS 20U
#include "point/direct/template.h"
