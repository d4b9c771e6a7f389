// Runs chains of operations on extension fields, without leaving the kernels' representation,
// beside a model on canonical integers. Extreme coefficients and lazy operands test the kernels'
// bounds.
#include "field/extension/extension.h"

#include <string.h>

#include "base/words.h"
#include "check.h"
#include "field/counting.h"

enum { WORDS = 6, MOST_DEGREE = 32, REGISTERS = 4 };

typedef word integer[WORDS];

typedef struct {
  integer at[MOST_DEGREE];
} model;

// p = 2^bits - offset, and x^degree = omega + slope x.
typedef struct {
  uint32_t bits, offset, degree;
  int32_t omega, slope;
} shape;

static const shape SHAPES[] = {
    {14, 3, 13, 2, 0},  {14, 3, 12, 2, 0},   {16, 437, 11, 2, 0}, {16, 165, 10, 2, 0},
    {28, 57, 7, 2, 0},  {28, 165, 6, 2, 0},  {31, 19, 6, 2, 0},   {32, 5, 5, 2, 0},
    {57, 13, 3, 2, 0},  {61, 1, 5, 3, 0},    {89, 1, 2, 3, 0},    {31, 1, 6, 5, 0},
    {61, 1, 3, 37, 0},  {85, 19, 2, 2, 0},   {127, 1, 2, -1, 0},  {3, 3, 32, 2, 0},
    {3, 1, 9, 3, 0},    {2, 1, 6, 1, -1},    {32, 5, 4, 0, 1},    {32, 5, 2, 2000, 0},
    {33, 9, 3, 0, 1},   {63, 25, 3, 0, -1},  {66, 5, 5, 0, 1},    {92, 83, 4, 0, 7},
    {160, 47, 3, 0, 1}, {61, 1, 2, 99999, 0}};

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

static void expect_value(const field *F, const word *a, const model *expected, const char *what) {
  model actual = read(F, a);
  EXPECT(memcmp(&actual, expected, sizeof(model)) == 0, "%s, p = %u..., n = %u", what, p[0],
         degree);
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

// The field of the first omega, from the shape's own, that gives an irreducible modulus.
static const field *create(const shape *s) {
  integer offset = {s->offset};
  words_zero(p, WORDS);
  p[s->bits / WORD_BITS] = (word)1 << (s->bits % WORD_BITS);
  words_sub(p, p, offset, WORDS);
  degree = s->degree;
  for (int32_t omega = s->omega; omega < s->omega + 100; omega++) {
    set_small(overflow.at[0], omega);
    set_small(overflow.at[1], s->slope);
    model modulus = model_combine(-1, &overflow, 0, &overflow);
    const field *F = extension_field_create(p, WORDS, degree, modulus.at[0]);
    if (F) return F;
  }
  return NULL;
}

int main(void) {
  checks_start();
  for (const shape *s = SHAPES; s < SHAPES + COUNT_OF(SHAPES); s++) {
    const field *F = create(s);
    EXPECT(F != NULL, "no field for 2^%u - %u", s->bits, s->offset);
    if (!F) continue;
    uint32_t steps = 4 + 400 / (degree * degree + 16);
    run_chain(F, s->bits, 40 * steps);
    run_chain(F->secret, s->bits, 4 * steps);
    for (const field_algorithm *const *entry = F->algorithms; *entry; entry++) {
      if ((*entry)->fits && !(*entry)->fits(F)) continue;
      for (uint32_t depth = 0; depth <= (strcmp((*entry)->name, "karatsuba") ? 0 : 5); depth++) {
        const field *G = field_with(F, *entry, depth);
        run_chain(G, s->bits, 2 * steps);
        run_chain(G->counting, s->bits, 2);
      }
    }
    for (int i = 0; i < 3; i++) check_maps(i == 0 ? F->counting : F->secret, s->bits);
  }
  return checks_finish();
}
