// Every algorithm of an extension, on the papers' fields and on other moduli of every form.
#include "extension_chains.h"

// p = 2^bits - offset, and x^degree = omega + slope x.
typedef struct {
  uint32_t bits, offset, degree;
  int32_t omega, slope;
} shape;

static const shape SHAPES[] = {
    {14, 3, 13, 2, 0},  {14, 3, 12, 2, 0},   {16, 437, 11, 2, 0}, {16, 165, 10, 2, 0},
    {28, 57, 7, 2, 0},  {28, 165, 6, 2, 0},  {31, 19, 6, 2, 0},   {32, 5, 5, 2, 0},
    {57, 13, 3, 2, 0},  {61, 1, 5, 3, 0},    {89, 1, 2, 3, 0},    {31, 1, 6, 5, 0},
    {61, 1, 3, 37, 0},  {85, 19, 2, 2, 0},   {127, 1, 2, -1, 0},  {89, 1, 2, -1, 0},
    {107, 1, 2, 40, 0}, {3, 3, 32, 2, 0},    {3, 1, 9, 3, 0},     {2, 1, 6, 1, -1},
    {32, 5, 4, 0, 1},   {32, 5, 2, 2000, 0}, {33, 9, 3, 0, 1},    {63, 25, 3, 0, -1},
    {66, 5, 5, 0, 1},   {92, 83, 4, 0, 7},   {160, 47, 3, 0, 1},  {55, 55, 32, 0, 1},
    {111, 37, 6, 0, 1}, {127, 1, 3, 0, 1},   {16, 15, 18, 0, 1},  {61, 1, 2, 99999, 0}};

static const field *create(const shape *s) {
  integer offset = {s->offset};
  words_set_power_of_two(p, WORDS, s->bits);
  words_sub(p, p, offset, WORDS);
  degree = s->degree;
  return create_field(s->omega, 1, 100, s->slope);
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
