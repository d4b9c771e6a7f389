// For registries: a value in the modules that hold a family, and NULL in the others, whose linker
// then drops the code.
#ifndef FC_BASE_FAMILIES_H
#define FC_BASE_FAMILIES_H

#define IF_ANY(value) (value)

#ifdef FC_WITH_PRIME
#define IF_PRIME(value) (value)
#else
#define IF_PRIME(value) NULL
#endif

#ifdef FC_WITH_EXTENSION
#define IF_EXTENSION(value) (value)
#else
#define IF_EXTENSION(value) NULL
#endif

#ifdef FC_WITH_BINARY
#define IF_BINARY(value) (value)
#else
#define IF_BINARY(value) NULL
#endif

#if defined(FC_WITH_PRIME) || defined(FC_WITH_EXTENSION)
#define IF_ODD(value) (value)
#else
#define IF_ODD(value) NULL
#endif

#endif
