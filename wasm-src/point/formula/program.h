// A short program of field operations, which is how a user's formula runs. ts/lab/formulas writes
// the programs, and sees to it that they keep the contracts of field/field.h.
#ifndef FC_POINT_FORMULA_PROGRAM_H
#define FC_POINT_FORMULA_PROGRAM_H

#include "field/field.h"

// Most of these call the fe_ function of their name.
typedef enum {
  FORMULA_END,
  FORMULA_MUL,
  FORMULA_SQR,
  FORMULA_MUL_SUB,
  FORMULA_MUL_CONST, // b and kb are the `value` and the `small` of the constant
  FORMULA_ADD,
  FORMULA_SUB,
  FORMULA_ADD_LAZY,
  FORMULA_SUB_LAZY,
  FORMULA_COMBINE,
  FORMULA_INV,
  FORMULA_COPY,
  FORMULA_REQUIRE_NONZERO, // the program fails here if a is zero
  FORMULA_STOP_COUNTING    // what follows is a test, and no part of the formula's cost
} formula_operation;

typedef struct {
  formula_operation operation;
  word *r;
  const word *a, *b, *c, *d;
  int32_t ka, kb;
} formula_instruction;

// Runs instructions up to FORMULA_END, and tells whether it got that far.
bool formula_run_vartime(const field *F, const formula_instruction *program);

#endif
