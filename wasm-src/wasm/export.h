// What the Wasm exports share. TypeScript checks every argument before it calls one, and passes
// the view (secret, counting) of a field or curve that the call should use.
#ifndef FC_WASM_EXPORT_H
#define FC_WASM_EXPORT_H

#include "base/base.h"

// `EXPORT(type, name)(parameters) { ... }` defines the export `name`.
#ifdef __wasm__
#define EXPORT(type, name) __attribute__((export_name(#name))) type export_##name
#else
#define EXPORT(type, name) type export_##name
#endif

#endif
