// What X25519 and Ed25519 share: integers and field elements in 32 little-endian bytes.
#ifndef FC_PROTOCOL_CURVE25519_H
#define FC_PROTOCOL_CURVE25519_H

#include "field/field.h"

enum { CURVE25519_BYTES = 32, CURVE25519_WORDS = CURVE25519_BYTES / 4 };

// Between `count` words and four times as many little-endian bytes.
void words_from_little_endian(word *r, const uint8_t *bytes, uint32_t count);
void words_to_little_endian(uint8_t *bytes, const word *a, uint32_t count);

// Reads a secret scalar, and makes it a multiple of 8 whose top bit is bit 254.
void curve25519_clamp(word *k, const uint8_t *bytes);

// Reads the low 255 bits modulo p, and returns whether they were below p already.
mask curve25519_read_element(const field *F, word *r, const uint8_t *bytes);
void curve25519_write_element(const field *F, uint8_t *bytes, const word *a);

// Writes u = (1 + y)/(1 - y) for y = Y/Z, which takes a point of edwards25519 to Curve25519. The
// neutral element gives zeros.
void curve25519_write_u_of(const field *F, uint8_t *bytes, const word *Y, const word *Z);

#endif
