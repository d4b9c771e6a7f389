// X25519 (RFC 7748), on Curve25519 in Montgomery form.
#ifndef FC_PROTOCOL_X25519_H
#define FC_PROTOCOL_X25519_H

#include "multiply/subgroup.h"
#include "protocol/curve25519.h"
#include "protocol/status.h"

// Every value has this many bytes. The result may be an operand.
enum { X25519_BYTES = CURVE25519_BYTES };

// A u of low order gives zeros, and PROTOCOL_AT_INFINITY.
protocol_status x25519_multiply(const curve *E, uint8_t *result, const uint8_t *secret_key,
                                const uint8_t *u);

// The same for u = 9. It works on edwards25519, whose additions are cheaper: E is that curve, and
// `base` its generator's table from base_table_create.
void x25519_multiply_base(const curve *E, const point_table *base, uint8_t *result,
                          const uint8_t *secret_key);

#endif
