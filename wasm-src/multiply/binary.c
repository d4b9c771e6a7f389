// Double and add, from the top bit: a doubling for each bit and an addition for half of them.
#include "multiply/tables.h"
#include "multiply/walk.h"

static recoding recode(UNUSED const task *t, scalar k) {
  recoding r = recoding_create(1, scalar_bits_vartime(k));
  recode_add_bits(r.digits, k, 0, r.length, 0);
  return r;
}

const description binary_method_description = {
    .name = "binary",
    .requirement = NEEDS_ADDITIONS,
    EXPLANATION(
        "Double and add, from the top bit down. Each bit costs a doubling, and half of them an "
        "addition.",
        HANKERSON_MENEZES_VANSTONE)};

const algorithm binary_method = {
    .fits = can_add,
    .settle = settle_single_entry,
    .recode = recode,
    .tabulate = tabulate_single_entry,
    .evaluate = walk_vartime,
};
