// The parts of the benchmark program.
#ifndef FC_NATIVE_BENCH_BENCH_H
#define FC_NATIVE_BENCH_BENCH_H

#include "native/bench/work.h"

typedef struct {
  const char *curve;
  const char *rival; // another library's name, or NULL
  work w;
  double low, median, high; // nanoseconds for an item
} row;

// Times the rows in interleaved rounds.
void rows_measure(row *rows, uint32_t count, uint32_t rounds);

// The format of `compare`, on standard output. `readComparison` adds the curves' security.
void print_comparison(const row *rows, uint32_t count);
void print_machine(void);

// For people, on standard error.
void print_summary(const row *rows, uint32_t count);

// OpenSSL's X25519 on ready-made keys. False if libcrypto cannot be loaded.
bool openssl_work_create(work *w);

// Times the work that standard input describes, until that ends.
void serve(void);

#endif
