// The group law in any coordinate system: formulas with their exceptional cases. The result may be
// the first operand.
#ifndef FC_POINT_ARITHMETIC_H
#define FC_POINT_ARITHMETIC_H

#include "field/counting.h"
#include "point/coordinates.h"

ALWAYS_INLINE uint32_t point_words(const curve *E, const coordinates *C) {
  return C->size == 2 ? AFFINE_WORDS(E) : POINT_WORDS(E, C->size);
}

ALWAYS_INLINE void count_point_operation(const curve *E, counter operation, uint32_t times) {
  if (field_is_counting(E->F)) counters[operation] += times;
}

void point_copy(const curve *E, const coordinates *C, word *r, const word *p);
void point_move_if(const curve *E, const coordinates *C, word *r, const word *p, mask take);
void point_set_infinity(const curve *E, const coordinates *C, word *r);
void point_lift(const curve *E, const coordinates *C, word *r, const word *addend);

// In a unified system the operations below do not test whether their result is the neutral element.
// This marks it if so, as points_to_affine also does. In other systems it has nothing to do.
void point_mark_neutral(const curve *E, const coordinates *C, word *p);

// r = 2^times p, for times >= 1.
void point_double(const curve *E, const coordinates *C, word *r, const word *p, uint32_t times);

// For finite operands that do not share x; in a unified system, for any that are not marked.
void point_add_distinct(const curve *E, const coordinates *C, word *r, const word *p,
                        const word *addend);

// For any operands, at the price of a doubling.
void point_add_complete(const curve *E, const coordinates *C, word *r, const word *p,
                        const word *addend);

void point_add_vartime(const curve *E, const coordinates *C, word *r, const word *p, const word *q);
void point_add_mixed_vartime(const curve *E, const coordinates *C, word *r, const word *p,
                             const word *addend);

// Not counted.
void addend_negate_if(const curve *E, const coordinates *C, word *addend, mask negate);
void addend_negate(const curve *E, const coordinates *C, word *r, const word *addend);

// These convert consecutive points. points_to_affine uses one inversion, and r does not overlap.
void points_to_affine(const curve *E, const coordinates *C, word *r, const word *points,
                      uint32_t count);
void points_to_addends(const curve *E, const coordinates *C, word *points, uint32_t count);

// Whether p is finite and has this affine x.
mask point_has_x(const curve *E, const coordinates *C, const word *p, const word *x);

#endif
