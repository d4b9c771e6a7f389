#include "base/families.h"
#include "point/direct.h"

#define ENTRY(symbol, modules) {&symbol##_description, modules(&(symbol))},
const coordinates_entry coordinates_registry[] = {COORDINATE_SYSTEMS(ENTRY){NULL, NULL}};

const direct_formulas *direct_formulas_for(const field *F) {
  static const direct_formulas *const known[] = {
      IF_PRIME(&p256_formulas),      IF_PRIME(&p384_formulas),   IF_PRIME(&p521_formulas),
      IF_PRIME(&secp256k1_formulas), IF_PRIME(&any256_formulas), IF_EXTENSION(&p61_n5_formulas)};
  for (uint32_t i = 0; i < COUNT_OF(known); i++) {
    if (known[i] && known[i]->serves(F)) return known[i];
  }
  return NULL;
}
