// Runs chains of operations on an extension field, without leaving the kernel's representation,
// beside a model on canonical integers. Extreme coefficients and lazy operands test the kernels'
// bounds.
#ifndef FC_TESTS_EXTENSION_CHAINS_H
#define FC_TESTS_EXTENSION_CHAINS_H

#include <string.h>

#include "base/words.h"
#include "check.h"
#include "field/counting.h"
#include "field/extension/extension.h"
#include "field/extension/kernel.h"
#include "primes.h"

enum { MOST_DEGREE = 32, REGISTERS = 4 };

typedef struct {
  integer at[MOST_DEGREE];
} model;

static integer p;
static uint32_t degree;
static model overflow; // x^degree

// r = (r + ab) mod p.
static void accumulate(word *r, const word *a, const word *b) {
  word product[2 * WORDS], addend[2 * WORDS];
  words_mul(product, 2 * WORDS, a, WORDS, b, WORDS);
  words_resize(addend, 2 * WORDS, r, WORDS);
  words_add(product, product, addend, 2 * WORDS);
  words_divide_vartime(NULL, r, product, 2 * WORDS, p, WORDS);
}

static void set_small(word *r, int32_t k) {
  integer rest = {(word)(k < 0 ? -k : k)};
  words_zero(r, WORDS);
  integer unit = {1};
  if (k < 0) words_sub(unit, p, unit, WORDS);
  accumulate(r, rest, unit);
}

static model model_combine(int32_t ka, const model *a, int32_t kb, const model *b) {
  model r = {0};
  integer x, y;
  set_small(x, ka);
  set_small(y, kb);
  for (uint32_t i = 0; i < degree; i++) {
    accumulate(r.at[i], a->at[i], x);
    accumulate(r.at[i], b->at[i], y);
  }
  return r;
}

static model model_mul(const model *a, const model *b) {
  integer c[2 * MOST_DEGREE] = {0};
  for (uint32_t i = 0; i < degree * degree; i++) {
    accumulate(c[i / degree + i % degree], a->at[i / degree], b->at[i % degree]);
  }
  for (uint32_t k = 2 * degree - 2; k >= degree; k--) {
    for (uint32_t i = 0; i < 2; i++) accumulate(c[k - degree + i], c[k], overflow.at[i]);
  }
  model r = {0};
  memcpy(r.at, c, degree * sizeof(integer));
  return r;
}

// Each limb of a centred or an unsigned form is near one end of its range, or random.
static void extreme_integer(word *r, uint32_t bits, uint32_t kind) {
  integer x = {0};
  if (kind == 0) {
    for (uint32_t i = 0; i < WORDS; i++) x[i] = random_word();
  } else if (kind == 1) {
    set_small(x, (int32_t)(random_word() % 3) - 2);
  } else {
    uint32_t limbs = (bits + 30) / 31, limb_bits = divide_up(bits, limbs);
    for (uint32_t i = 0; i < bits; i++) {
      bool is_top = i + 1 == bits || (i + 1) % limb_bits == 0;
      bool is_low = kind == 2 || (kind == 4 && i < limb_bits) || (kind == 5 && i >= limb_bits);
      x[i / WORD_BITS] |= (word)(is_top != is_low) << (i % WORD_BITS);
    }
  }
  words_divide_vartime(NULL, r, x, WORDS, p, WORDS);
}

static model extreme_model(uint32_t bits) {
  model r = {0};
  uint32_t kind = random_word() % 8;
  for (uint32_t i = 0; i < degree; i++) {
    extreme_integer(r.at[i], bits, kind < 6 ? kind : random_word() % 6);
  }
  return r;
}

static model read(const field *F, const word *a) {
  model r = {0};
  fe_to_canonical(F, r.at[0], a);
  return r;
}

// The share of p that a coefficient of coefficient/planes.h may reach, in 32nds.
static int share_of(const extension *K) { return K->planes.needs_settling ? 17 : 26; }

static word *limb_of(const extension *K, const word *a, uint32_t i, uint32_t plane) {
  return (word *)a + i / 4 * 4 * K->plane_count + i % 4 + 4 * plane;
}

// Coefficient i of planes over p, or with i = -1 that of p itself.
static double plane_value(const extension *K, const word *a, int i) {
  double value = 0;
  for (uint32_t u = K->plane_count; u-- > 0;) {
    value = value * (double)((uint64_t)1 << K->planes.width) +
            (i < 0 ? K->planes.p[u] : (int32_t)*limb_of(K, a, (uint32_t)i, u));
  }
  return i < 0 ? value : value / plane_value(K, a, -1);
}

static bool planes_are_within_bounds(const extension *K, const word *a, uint32_t i) {
  for (uint32_t u = 0; u + 1 < K->plane_count; u++) {
    int64_t limb = (int32_t)*limb_of(K, a, i, u), half = (int64_t)1 << (K->planes.width - 1);
    if (u == 0 ? limb < -half || limb >= half : llabs(limb) > half + 128) return false;
  }
  double value = 32 * plane_value(K, a, (int)i);
  return -share_of(K) <= value && value <= share_of(K);
}

// Montgomery's form hides which canonical values are extreme. So this writes limbs: every one as
// far from zero as the form allows, and all of one sign.
static void write_extreme(const field *F, word *a, int sign) {
  const extension *K = extension_of(F);
  const uint32_t top = K->plane_count - 1, half_p = F->p[0] / 2;
  fe_zero(F, a);
  for (uint32_t i = 0; i < degree; i++) {
    if (K->kernel->shape.radix_bits != 0) {
      word cell[4] = {random_word() % 2 ? F->p[0] - 1 : half_p + (sign < 0)};
      extension_set_coefficient(F, a, i, cell);
      continue;
    }
    const int32_t half = (int32_t)(((int64_t)1 << (K->planes.width - 1)) - 1);
    for (uint32_t u = 0; u < top; u++) *limb_of(K, a, i, u) = (word)(sign * (half + (u ? 128 : 0)));
    *limb_of(K, a, i, top) = (word)(sign * ((int64_t)K->planes.p[top] * share_of(K) / 32));
    // Where p ends near the top limb's place, the limbs give way from the top down.
    if (!planes_are_within_bounds(K, a, i)) *limb_of(K, a, i, top) -= (word)sign;
    if (!planes_are_within_bounds(K, a, i)) *limb_of(K, a, i, top) = 0;
    while (!planes_are_within_bounds(K, a, i)) {
      *limb_of(K, a, i, top - 1) = (word)((int32_t)*limb_of(K, a, i, top - 1) / 8 * 7);
    }
  }
}

static void expect_value(const field *F, const word *a, const model *expected, const char *what) {
  model actual = read(F, a);
  EXPECT(memcmp(&actual, expected, sizeof(model)) == 0, "%s, p = %u..., n = %u", what, p[0],
         degree);
  const extension *K = extension_of(F);
  for (uint32_t i = 0; K->kernel->shape.planes && i < F->degree; i++) {
    EXPECT(planes_are_within_bounds(K, a, i), "the bounds after %s in %s", what, K->kernel->name);
  }
  bool is_zero = words_is_zero(expected->at[0], degree * WORDS);
  EXPECT(fe_is_zero(F, a) == (is_zero ? MASK_TRUE : 0), "zero after %s, p = %u...", what, p[0]);
}

static void expect_inverses(const field *F, const word *a, const model *x) {
  ELEMENT(F, r);
  ELEMENT(F->subfield, norm);
  model one = {.at = {{!fe_is_zero(F, a)}}};
  fe_copy(F, r, a);
  fe_inv(F, r, r);
  model inverse = read(F, r), product = model_mul(x, &inverse);
  EXPECT(memcmp(&product, &one, sizeof(model)) == 0, "%s, p = %u...", F->chosen[FIELD_INV]->name,
         p[0]);
  fe_copy(F, r, a);
  fe_pseudo_inv(F, r, norm, r);
  if (fe_is_zero(F, a)) {
    expect_value(F, (fe_inv(F, r, a), r), x, "the inverse of zero");
    return;
  }
  fe_inv(F->subfield, norm, norm);
  fe_mul_subfield(F, r, r, norm);
  expect_value(F, r, &inverse, "pseudo_inv");
}

static void expect_subfield(const field *F, word *r, const word *a, const model *x,
                            const model *y) {
  const field *S = F->subfield;
  ELEMENTS(S, c, 2);
  model constant = {0};
  words_copy(constant.at[0], y->at[0], WORDS);
  fe_from_canonical(S, c[0], y->at[0]);
  fe_sqr(S, c[1], c[0]);
  fe_combine(S, c[1], 9, c[1], -7, c[0]);
  fe_neg(S, c[1], c[1]);
  fe_add(S, c[1], c[1], c[0]);
  fe_mul(S, c[1], c[1], c[0]);
  fe_sub(S, c[1], c[1], c[0]);
  model square = model_mul(&constant, &constant), m = model_combine(-9, &square, 8, &constant);
  m = model_mul(&m, &constant);
  m = model_combine(1, &m, -1, &constant);
  expect_value(S, c[1], &m, "the subfield");
  fe_mul_subfield(F, r, a, c[1]);
  fe_add_subfield(F, r, r, c[0]);
  m = model_mul(&m, x);
  m = model_combine(1, &m, 1, &constant);
  expect_value(F, r, &m, "mul_subfield and add_subfield");
}

// Replaces a by some function of a and b, and returns the model's value of it.
static model step(const field *F, word *a, const word *b, const model *x, const model *y) {
  ELEMENTS(F, t, 2);
  model sum = model_combine(1, x, 1, y), difference = model_combine(1, x, -1, y), m, n;
  int32_t ka = (int32_t)(random_word() % 33) - 16, kb = 16 - abs(ka);
  if (random_word() % 2) kb = -kb;
  fe_add_lazy(F, t[0], a, b);
  fe_sub_lazy(F, t[1], a, b);
  switch (random_word() % 11) {
  case 0:
    fe_add(F, a, a, b);
    return sum;
  case 1:
    fe_sub(F, a, a, b);
    return difference;
  case 2:
    fe_neg(F, a, a);
    return model_combine(-1, x, 0, y);
  case 3:
    fe_combine(F, a, ka, a, kb, b);
    return model_combine(ka, x, kb, y);
  case 4:
    fe_mul(F, a, a, b);
    return model_mul(x, y);
  case 5:
    fe_sqr(F, a, a);
    return model_mul(x, x);
  case 6:
    fe_mul(F, a, t[0], t[1]);
    return model_mul(&sum, &difference);
  case 7:
    fe_sqr(F, a, t[1]);
    return model_mul(&difference, &difference);
  case 8:
    fe_mul_sub(F, a, t[1], t[1], a, b);
    m = model_mul(&difference, &difference), n = model_mul(x, y);
    return model_combine(1, &m, -1, &n);
  case 9:
    expect_subfield(F, a, t[1], &difference, y);
    return read(F, a);
  default:
    expect_inverses(F, a, x);
    return *x;
  }
}

static void run_chain(const field *F, uint32_t bits, uint32_t steps) {
  ELEMENTS(F, element, REGISTERS);
  model value[REGISTERS] = {0};
  for (uint32_t i = 0; i < REGISTERS; i++) fe_zero(F, element[i]);
  expect_inverses(F, element[0], &value[0]);
  for (uint32_t i = 0; i < steps; i++) {
    uint32_t a = random_word() % REGISTERS, b = random_word() % REGISTERS;
    for (uint32_t j = 0; j < REGISTERS; j++) {
      if (i > 0 && random_word() % 2) continue;
      value[j] = extreme_model(bits);
      memset(element[j], 0xff, F->words * sizeof(word));
      fe_from_canonical(F, element[j], value[j].at[0]);
      const extension_shape *form = &extension_of(F)->kernel->shape;
      if ((!form->planes && !form->radix_bits) || random_word() % 2) continue;
      write_extreme(F, element[j], random_word() % 2 ? 1 : -1);
      value[j] = read(F, element[j]);
    }
    value[a] = step(F, element[a], element[b], &value[a], &value[b]);
    expect_value(F, element[a], &value[a], F->chosen[FIELD_MUL]->name);
  }
}

// The Frobenius map is the p-th power, and square roots come back.
static void check_maps(const field *F, uint32_t bits) {
  ELEMENTS(F, t, 4);
  model x = extreme_model(bits), power = {.at = {{1}}};
  for (uint32_t i = bits; i-- > 0;) {
    power = model_mul(&power, &power);
    if (words_bits(p, WORDS, i, 1)) power = model_mul(&power, &x);
  }
  fe_from_canonical(F, t[0], x.at[0]);
  fe_frobenius(F, t[1], t[0], 1);
  expect_value(F, t[1], &power, "frobenius");
  fe_frobenius(F, t[1], t[1], degree - 1);
  expect_value(F, t[1], &x, "frobenius and its inverse");
  fe_sqr(F, t[2], t[0]);
  EXPECT(fe_sqrt(F, t[2], t[2]) == MASK_TRUE, "sqrt, p = %u...", p[0]);
  fe_neg(F, t[3], t[2]);
  EXPECT(fe_equal(F, t[0], t[2]) | fe_equal(F, t[0], t[3]), "the root, p = %u...", p[0]);
}

// The field modulo x^degree - omega - slope x for the first of `tries` values of omega, each
// `stride` after the last, that makes it irreducible. Without one, NULL.
static const field *create_field(int32_t omega, int32_t stride, int tries, int32_t slope) {
  for (; tries > 0; tries--, omega += stride) {
    set_small(overflow.at[0], omega);
    set_small(overflow.at[1], slope);
    model modulus = model_combine(-1, &overflow, 0, &overflow);
    const field *F = extension_field_create(p, WORDS, degree, modulus.at[0]);
    if (F) return F;
  }
  return NULL;
}

#endif
