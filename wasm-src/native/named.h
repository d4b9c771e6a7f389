// The named curves, for native programs. The build writes their numbers from the TypeScript
// catalogue, so both have the same curves under the same names.
#ifndef FC_NATIVE_NAMED_H
#define FC_NATIVE_NAMED_H

#include "point/curve.h"

// The canonical name of a curve, or NULL from the first index past the last.
const char *named_curve_name(size_t index);

// A new lasting curve with a field of its own, or NULL if no curve has this name or alias. Letter
// case and hyphens do not matter.
const curve *named_curve_create(const char *name);

#endif
