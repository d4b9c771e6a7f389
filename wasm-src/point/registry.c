#include "base/families.h"
#include "point/coordinates.h"

#define ENTRY(symbol, modules) {&symbol##_description, modules(&(symbol))},
const coordinates_entry coordinates_registry[] = {COORDINATE_SYSTEMS(ENTRY){NULL, NULL}};
