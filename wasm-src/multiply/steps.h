// A chain of additions and doublings with one inversion.
#ifndef FC_MULTIPLY_STEPS_H
#define FC_MULTIPLY_STEPS_H

#include "point/curve.h"

// `points` holds a start and then one affine point for each of 1 to 32 steps; they may be any
// points of the curve. Step i doubles the running sum if bit i of `doubles` is set. Otherwise it
// adds its point, or subtracts it if bit i of `subtracts` is set. The result replaces the start,
// and the other points are overwritten. Constant-time in the points.
void point_take_steps(const curve *E, word *points, uint32_t count, uint32_t doubles,
                      uint32_t subtracts);

#endif
