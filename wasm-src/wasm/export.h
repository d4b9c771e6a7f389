// What the Wasm exports share. TypeScript checks every argument before it calls one, and passes
// the view (secret, counting) of a field or curve that the call should use.
//
// Every module has the exports of this folder. Each folder below it is a *part*, which only some
// modules have (scripts/build/modules.ts). The build reads each EXPORT, and the types that
// wasm/shared.h names, and writes their TypeScript side.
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
