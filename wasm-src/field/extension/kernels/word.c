// Any extension with p < 2^32.
#define KERNEL extension_kernel_word

#include "field/extension/coefficient/word.h"
#include "field/extension/template/kernel.h"
