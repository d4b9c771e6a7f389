// The counting views, and what they have counted.
#include "field/counting.h"

#include "point/curve.h"
#include "wasm/export.h"

EXPORT(const field *, field_counting)(const field *F) { return F->counting; }

EXPORT(const curve *, curve_counting)(const curve *E) { return E->counting; }

EXPORT(uint64_t *, counters)(void) { return counters; }
