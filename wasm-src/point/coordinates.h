// The interface of a coordinate system: bare formulas.
//
// A formula is branch-free, reads no header and writes none. It is right for finite points outside
// its exceptional cases, and gives reduced elements of no meaning otherwise; point/arithmetic.h
// deals with those. The result may be the first operand.
//
// An *addend* is the second operand of a mixed addition: an affine point, or the system's own form
// of one, of the same size.
#ifndef FC_POINT_COORDINATES_H
#define FC_POINT_COORDINATES_H

#include "point/curve.h"
#include "point/registry.h"

// Exceptional at points of order 2.
typedef void point_unary(const curve *E, word *r, const word *p);

// Replaces the coordinates by those of the opposite point if `negate`, whichever of them that
// changes. It has no exceptional case.
typedef void point_negator(const curve *E, word *point, mask negate);

// A run of doublings. A point of order 2 on the way gives Z = 0.
typedef void point_doubler(const curve *E, word *r, const word *p, uint32_t times);

// Exceptional where p and q share x. It leaves two elements in `gap`, which may be lazy
// differences: the first is zero just in that case, and the second is then zero just if p = q.
typedef void point_adder(const curve *E, word *r, const word *p, const word *q, word *gap);

// Points are (X, Z) with x = X/Z in the curve's own form, and (1, 0) is infinity. The formulas hold
// for all points whose difference is finite and has x != 0.
typedef struct {
  // q = p + q from the x of their difference, and then p = 2p if `and_double`.
  void (*step)(const curve *E, word *p, word *q, const word *x, bool and_double);
  // The x and y of p, given q = p + (x, y). Exceptional if p or q is infinite or (x, y) has
  // order 2.
  void (*recover)(const curve *E, word *p_x, word *p_y, const word *p, const word *q, const word *x,
                  const word *y);
} x_only_formulas;

#define X_ONLY_Z_OF(point) Y_OF(point)

struct coordinates {
  uint32_t size;      // coordinates in a point
  const char *labels; // their names, with spaces between
  bool (*fits)(const curve *E);
  bool needs_odd_order; // of every point that it meets
  bool is_complete;     // its additions double too, so `gap` tells only of infinity
  // An Edwards system, whose formulas have no exceptions and leave `gap` alone. The neutral element
  // may then be an ordinary, unmarked point: see point_mark_neutral.
  bool is_unified;
  bool z_in_subfield;
  uint32_t x_weight; // x = X/Z^x_weight, or 0 if that does not hold

  point_unary *lift; // an addend as a point
  point_unary *dbl;
  point_adder *add, *add_mixed;
  point_doubler *dbl_repeated;   // optional
  const x_only_formulas *x_only; // in place of the additions, in a system without y

  // The affine point of p, given 1/Z. NULL where algorithms give affine results themselves.
  void (*to_affine)(const curve *E, word *r, const word *p, const word *z_inverse);
  // Optional. Turns consecutive affine points into addends, in place. It counts only products
  // that a mixed addition would otherwise have to make.
  void (*to_addends)(const curve *E, word *points, uint32_t count);
  // Optional. For addends that are not negated as affine points are.
  point_negator *negate_addend_if;

  // Only in a user's system, which has no Z or gap to tell its exceptional cases by. This takes the
  // place of to_affine, with the contract of points_to_affine. The system's `dbl_repeated`, `add`
  // and `add_mixed` then hold for all finite points, and write the result's header themselves.
  void (*to_affine_batch)(const curve *E, word *r, const word *points, uint32_t count);
};

// Conditions that several systems share.
#define NEEDS_SHORT_WEIERSTRASS "a curve y^2 = x^3 + ax + b over a prime or extension field"
#define NEEDS_EDWARDS "a curve in Edwards form"
bool curve_is_edwards(const curve *E);
bool curve_is_short_weierstrass(const curve *E);
bool curve_is_binary(const curve *E);
bool curve_has_odd_subgroup(const curve *E);

// (x, y), for the affine systems.
void lift_affine(const curve *E, word *r, const word *addend);
// (x, y, 1), for the systems whose points those are.
void lift_with_unit_z(const curve *E, word *r, const word *addend);
// (x, 1), for the systems without y.
void lift_x_only(const curve *E, word *r, const word *addend);

#endif
