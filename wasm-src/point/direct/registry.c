#include "kernels.h"
#include "point/direct.h"

#define DECLARE(name) extern const direct_formulas name;
#define LIST(name) &(name),

DIRECT_FORMULAS(DECLARE)

const direct_formulas *direct_formulas_for(const field *F) {
  static const direct_formulas *const known[] = {DIRECT_FORMULAS(LIST) NULL};
  for (const direct_formulas *const *entry = known; *entry; entry++) {
    if ((*entry)->serves(F)) return *entry;
  }
  return NULL;
}
