// Baby steps and giant steps: the k >= 0 for which (first + k step) P is the point at infinity.
//
// The baby steps are j step P for j from 0 to `reach`. Giant step i is the multiple for
// k = reach + i (2 reach + 1). Where the two have the same x, either k - j or k + j is a solution.
#ifndef FC_ANALYSIS_ORDER_SEARCH_H
#define FC_ANALYSIS_ORDER_SEARCH_H

#include "point/curve.h"

typedef struct order_search order_search;

// How many steps share an inversion.
enum { ORDER_SEARCH_BATCH = 256 };

// A lasting search, on a curve whose opposite points share their x. The integers have `words`
// words.
order_search *order_search_create(const curve *E, const word *point, const word *first,
                                  const word *step, uint32_t words, uint32_t reach);

// Takes a batch of baby steps. False once all have been taken.
bool order_search_baby_steps(order_search *search);

// Takes the next batch of giant steps, and writes up to `most` matches, each as i and then j. It
// gives their number. Only hashes of x are compared, so a few matches are false.
uint32_t order_search_giant_steps(order_search *search, uint32_t *matches, uint32_t most);

#endif
