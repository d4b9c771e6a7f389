// The form in which scripts/build/named-curves.ts writes the catalogue.
#ifndef FC_NATIVE_RECORD_H
#define FC_NATIVE_RECORD_H

#include "point/curve.h"

// One or more integers, each in an even number of words. `count` is the total.
typedef struct {
  const word *words;
  uint32_t count;
} word_list;

typedef struct {
  const char *const *names; // the canonical one first; ends with NULL
  field_kind kind;
  uint32_t degree;
  word_list p;          // in odd characteristic
  word_list modulus;    // as the family's constructor takes it; none for a prime field
  uint32_t normal_type; // 0 for a polynomial basis
  uint32_t reduction;   // of a prime field; 0 for the fastest
  curve_form form;
  bool order_is_not_prime;
  word_list elements; // a, b, x and y in canonical form; then beta, with a GLV endomorphism
  word_list order, cofactor;
  word_list endomorphism; // the structure of scalar/endomorphism.h, or none
} curve_record;

#endif
