#include "field/inversion/fermat.h"

#include "base/words.h"
#include "field/power.h"

static void invert(const field *F, word *r, const word *a) {
  word exponent[F->order_words];
  words_resize(exponent, F->order_words, &(word){2}, 1);
  words_sub(exponent, F->order, exponent, F->order_words);
  fe_pow(F, r, a, exponent, F->order_words);
}

static void install(field *F, UNUSED uint32_t parameter) { F->ops.inv = invert; }

const field_algorithm inversion_fermat = {FIELD_INV, "fermat", true, NULL, install};
