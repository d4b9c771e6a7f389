// Every extension kernel for a degree, at the least and the greatest p that it takes, at each
// length of p where its constants change their kind, and under each kind of omega.
#include "extension_chains.h"

enum { MOST_TUNED_DEGREE = 17, MOST_BITS = 160, MOST_KERNELS = 128 };

static bool was_tested[MOST_KERNELS];

static void check_field(const field *F, uint32_t bits) {
  for (size_t i = 0; extension_kernels[i]; i++)
    was_tested[i] |= extension_kernels[i]->name == F->kernel.name;
  run_chain(F->secret, bits, 24);
  check_maps(F->secret, bits);
  for (const field_algorithm *const *entry = F->algorithms; *entry; entry++) {
    if ((*entry)->fits && !(*entry)->fits(F)) continue;
    if ((*entry)->operation <= FIELD_SQR && random_word() % 4 == 0)
      run_chain(field_with(F, *entry, 0), bits, 6);
  }
}

// The least omega of each sign, the greatest that vectors and that sums take as an integer, and a
// large one.
static void check_prime(uint32_t bits) {
  const uint32_t limbs = bits <= 32 ? 1 : max_u32(3, divide_up(bits + 12, EXTENSION_LIMB_BITS));
  const int32_t greatest = (int32_t)((EXTENSION_SUM_CAPACITY / limbs - 2) / (degree - 1));
  const int32_t starts[][2] = {
      {2, 1}, {-1, -1}, {-PLANES_MOST_FACTOR, 1}, {greatest, -1}, {1 << 30, 1}};
  for (size_t i = 0; i < COUNT_OF(starts); i++) {
    void *mark = arena_mark();
    const field *F = create_field(starts[i][0], starts[i][1], 200, 0);
    EXPECT(F != NULL, "no binomial of degree %u for %u bits", degree, bits);
    if (F) check_field(F, bits);
    arena_release(mark);
  }
}

// What decides the code that a field runs.
typedef struct {
  const char *kernel;
  bool is_tuned, needs_settling, has_long_top;
} route;

static route route_for(uint32_t bits) {
  if (!find_prime(p, degree, bits, GREATEST)) return (route){0};
  void *mark = arena_mark();
  const field *F = create_field(5, 1, 200, 0);
  const plane_constants *C = &extension_of(F)->planes;
  const bool has_planes = extension_of(F)->kernel->shape.planes != 0;
  const route r = {F->kernel.name, F->kernel.tuned, has_planes && C->needs_settling,
                   has_planes && C->top_scale == 0};
  arena_release(mark);
  return r;
}

static bool same_route(route a, route b) {
  return a.kernel == b.kernel && a.needs_settling == b.needs_settling &&
         a.has_long_top == b.has_long_top;
}

static void check_degree(void) {
  route before = {0}, here = route_for(2);
  for (uint32_t bits = 2; bits < MOST_BITS && (here.is_tuned || !here.kernel); bits++) {
    const route after = route_for(bits + 1);
    const bool is_first = !same_route(before, here), is_last = !same_route(here, after);
    if (is_first && find_prime(p, degree, bits, LEAST)) check_prime(bits);
    if (is_last && find_prime(p, degree, bits, GREATEST)) check_prime(bits);
    if (is_last && find_prime(p, degree, bits, DENSE)) check_prime(bits);
    EXPECT(!after.kernel || after.is_tuned || bits >= min_u32(128, 512 / degree),
           "degree %u loops from %u bits", degree, bits + 1);
    before = here;
    here = after;
  }
}

int main(void) {
  checks_start();
  for (degree = 2; degree <= MOST_TUNED_DEGREE; degree++) check_degree();
  for (size_t i = 0; extension_kernels[i]; i++) {
    const extension_shape *shape = &extension_kernels[i]->shape;
    EXPECT(was_tested[i] || shape->degree == 0 || shape->offset != 0, "no field reached %s",
           extension_kernels[i]->name);
  }
  return checks_finish();
}
