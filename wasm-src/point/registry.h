// Every coordinate system. The API, the command line, the page and the tests learn of them from
// here.
#ifndef FC_POINT_REGISTRY_H
#define FC_POINT_REGISTRY_H

#include "base/description.h"

// A line has the name of a `coordinates`, whose file also defines NAME_description, and the macro
// of base/families.h that says which modules hold it.
// clang-format off
#define COORDINATE_SYSTEMS(X) \
  X(affine_coordinates, IF_ANY) \
  X(jacobian, IF_ODD) \
  X(jacobian_2y, IF_ODD) \
  X(modified_jacobian, IF_ODD) \
  X(chudnovsky, IF_ODD) \
  X(xyzz, IF_ODD) \
  X(compressed_jacobian, IF_EXTENSION) \
  X(projective_complete, IF_ODD) \
  X(edwards_projective, IF_ODD) \
  X(extended, IF_ODD) \
  X(extended_split, IF_ODD) \
  X(affine_two_squares, IF_BINARY) \
  X(lopez_dahab, IF_BINARY) \
  X(lambda_projective, IF_BINARY) \
  X(montgomery_x_only, IF_ODD) \
  X(binary_x_only, IF_BINARY)
// clang-format on

// Users know the two systems without y by one name.
#define binary_x_only_description montgomery_x_only_description

typedef struct coordinates coordinates;

#define DECLARE_SYSTEM(symbol, modules)                                                            \
  extern const coordinates symbol;                                                                 \
  extern const description symbol##_description;
COORDINATE_SYSTEMS(DECLARE_SYSTEM)

// `system` is NULL in a module that leaves it out.
typedef struct {
  const description *about;
  const coordinates *system;
} coordinates_entry;

// Ends with an entry without a description.
extern const coordinates_entry coordinates_registry[];

#endif
