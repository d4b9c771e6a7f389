// Textbook ElGamal, as ts/lab/workloads/textbook-elgamal.ts has it for WebAssembly.
#include <string.h>

#include "base/arena.h"
#include "field/encoding.h"
#include "native/bench/work.h"

enum { INPUTS = 2 };

static void run(const work *w, bool counting, uint32_t first, uint32_t iterations) {
  elgamal_loop loop = *(const elgamal_loop *)w->inputs;
  if (counting) {
    loop.F = loop.F->counting;
    loop.E = loop.E ? loop.E->counting : NULL;
  }
  elgamal_loop_run_vartime(&loop, first, iterations);
}

static const word *random_messages(const field *F) {
  word *messages = random_elements(F, INPUTS);
  word integer[F->order_words];
  for (word *message = messages; message < messages + INPUTS * F->words; message += F->words) {
    fe_to_integer(F, integer, message);
    integer[0] &= ~0U << ELGAMAL_COUNTER_BITS;
    fe_from_integer(F, message, integer);
  }
  return messages;
}

bool elgamal_work_create(work *w, const field *F, const curve *E) {
  method m = {0};
  if (E && !method_named(E, &m, &w->used)) return false;
  size_t member_words = E ? AFFINE_WORDS(E) : F->words;
  uint32_t words = max_u32(E ? E->scalar_words : 0, round_up(words_for_bits(F->bits), 2));
  word *exponents = arena_words((size_t)(INPUTS + 1) * words);
  for (size_t i = 0; i <= INPUTS; i++) random_integer(exponents + i * words, words, F->bits, NULL);
  elgamal_loop loop = {.F = F,
                       .E = E,
                       .decrypts = strstr(w->used.operation, "decrypt") != NULL,
                       .count = INPUTS,
                       .exponents = exponents,
                       .exponent_words = words};
  loop.m = arena_copy(&m, sizeof m);
  loop.generator = E ? random_point(E) : random_elements(F, 1);
  loop.public_key = arena_words(member_words);
  loop.ciphertexts = arena_words(member_words * 2 * INPUTS);
  loop.messages = random_messages(F);
  loop.result = arena_words(F->words);
  w->inputs = arena_copy(&loop, sizeof loop);
  w->run = run;
  require(elgamal_loop_prepare_vartime(&loop), "wrong result of", w->used.operation);
  return true;
}
