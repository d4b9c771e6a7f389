// Every algorithm. The API, the command line, the page and the tests learn of them from here.
#ifndef FC_MULTIPLY_REGISTRY_H
#define FC_MULTIPLY_REGISTRY_H

#include "base/description.h"

// A line has the name of an `algorithm`, whose file also defines NAME_description, and the macro of
// base/families.h that says which modules hold it.
// clang-format off
#define ALGORITHMS(X) \
  X(binary_method, IF_ANY) \
  X(naf, IF_ANY) \
  X(signed_window, IF_ANY) \
  X(fixed_window, IF_ANY) \
  X(ladder, IF_ANY) \
  X(ll, IF_ANY) \
  X(ll_sa, IF_FAMILY) \
  X(ll_sm, IF_ANY) \
  X(signed_comb, IF_ANY) \
  X(frobenius_naf, IF_EXTENSION) \
  X(frobenius_ll, IF_EXTENSION) \
  X(frobenius_ll_sa, IF_EXTENSION) \
  X(frobenius_ll_sparse, IF_EXTENSION) \
  X(frobenius_ll_sa_sparse, IF_EXTENSION) \
  X(cyclic_window, IF_EXTENSION) \
  X(frobenius_regular, IF_EXTENSION) \
  X(glv4_regular, IF_EXTENSION) \
  X(tau_naf, IF_BINARY) \
  X(tau_regular, IF_BINARY) \
  X(glv, IF_PRIME) \
  X(glv_fixed_window, IF_PRIME)
// clang-format on

typedef struct algorithm algorithm;

#define DECLARE_ALGORITHM(symbol, modules)                                                         \
  extern const algorithm symbol;                                                                   \
  extern const description symbol##_description;
ALGORITHMS(DECLARE_ALGORITHM)

// `algorithm` is NULL in a module that leaves it out.
typedef struct {
  const description *about;
  const algorithm *algorithm;
} algorithm_entry;

// Ends with an entry without a description.
extern const algorithm_entry algorithm_registry[];

#endif
