// fieldcurves: elliptic curves over prime, extension and binary fields. Link with libfieldcurves.a.
//
// The library allocates nothing and has no source of randomness. Integers are big-endian, and
// points are encoded as in SEC 1. Every buffer comes with its length, which must be exact; that of
// an output point chooses between the compressed and the uncompressed form. A function writes its
// outputs only if it returns FC_OK.
//
// No branch or address depends on a secret, except in functions whose name ends in _vartime. Each
// call wipes the secrets that it leaves in the workspace and on the stack.
#ifndef FIELDCURVES_H
#define FIELDCURVES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Enough for any curve and any call.
#define FC_WORKSPACE_BYTES ((size_t)4 << 20)

typedef enum {
  FC_OK = 0,
  FC_INVALID_ARGUMENT = 1, // a null pointer, or a wrong length
  FC_WORKSPACE_TOO_SMALL = 2,
  FC_UNKNOWN_NAME = 3,      // of a curve, an algorithm or coordinates
  FC_UNSUPPORTED = 4,       // the curve does not allow the method
  FC_INVALID_SCALAR = 5,    // a scalar or secret key is out of range
  FC_INVALID_POINT = 6,     // it is malformed, off the curve or outside the subgroup
  FC_INVALID_SIGNATURE = 7, // it does not hold
  FC_POINT_AT_INFINITY = 8  // the result, which has no encoding
} fc_status;

// A sentence in English, for any value.
const char *fc_status_message(fc_status status);

// A curve and its workspace. One thread at a time may use it.
typedef struct fc_curve fc_curve;

// In bytes.
typedef struct {
  size_t scalar; // and a secret key
  size_t compressed_point, uncompressed_point;
  size_t signature;     // r, then s
  size_t shared_secret; // an x coordinate
  size_t seed;          // the least that fc_keygen takes
} fc_lengths;

// The name of a curve, an algorithm or a coordinate system, or NULL from the first index past the
// last. The name x-only comes twice, once for each kind of curve that has such a system.
const char *fc_curve_name(size_t index);
const char *fc_algorithm_name(size_t index);
const char *fc_coordinates_name(size_t index);

// Sets up a curve, by name or alias in any letter case, in FC_WORKSPACE_BYTES or more of memory of
// any alignment. That memory must stay in place while the curve is used. There is nothing to close.
fc_status fc_curve_open(fc_curve **curve, const char *name, void *workspace,
                        size_t workspace_length);

// All zero for NULL.
fc_lengths fc_curve_lengths(const fc_curve *curve);

// A key pair from up to 1,024 uniformly random bytes.
fc_status fc_keygen(fc_curve *curve, uint8_t *secret_key, size_t secret_key_length,
                    uint8_t *public_key, size_t public_key_length, const uint8_t *seed,
                    size_t seed_length);

// result = scalar * point, for 1 <= scalar < order and a point of the subgroup. A NULL point of
// length 0 is the generator, so this also gives the public key of a secret key.
fc_status fc_multiply(fc_curve *curve, uint8_t *result, size_t result_length, const uint8_t *point,
                      size_t point_length, const uint8_t *scalar, size_t scalar_length);

// The same for any public scalar of that length, by a method such as "signed-window" in "jacobian"
// coordinates. NULL takes the fastest. A fixed-base algorithm builds its table on every call.
fc_status fc_multiply_vartime(fc_curve *curve, uint8_t *result, size_t result_length,
                              const uint8_t *point, size_t point_length, const uint8_t *scalar,
                              size_t scalar_length, const char *algorithm, const char *coordinates);

// ECDSA with the nonces of RFC 6979 and a low s. The message is hashed with SHA-256, but with
// SHA-384 on the 384-bit prime curves and SHA-512 on the larger ones. An Edwards curve gives
// FC_UNSUPPORTED, here and in fc_verify.
fc_status fc_sign(fc_curve *curve, uint8_t *signature, size_t signature_length,
                  const uint8_t *message, size_t message_length, const uint8_t *secret_key,
                  size_t secret_key_length);

// FC_OK only if the signature holds. A high s is accepted, except on secp256k1.
fc_status fc_verify(fc_curve *curve, const uint8_t *signature, size_t signature_length,
                    const uint8_t *message, size_t message_length, const uint8_t *public_key,
                    size_t public_key_length);

// Diffie-Hellman without the cofactor: the x of secret_key * public_key.
fc_status fc_ecdh(fc_curve *curve, uint8_t *shared_secret, size_t shared_secret_length,
                  const uint8_t *secret_key, size_t secret_key_length, const uint8_t *public_key,
                  size_t public_key_length);

// One signature of a batch.
typedef struct {
  const uint8_t *signature;
  size_t signature_length;
  const uint8_t *message;
  size_t message_length;
  const uint8_t *public_key;
  size_t public_key_length;
} fc_signed_message;

// Schnorr signatures of BIP 340. These give FC_UNSUPPORTED on any curve but secp256k1. Keys have 32
// bytes and signatures 64, and a message has fewer than 2^32.
fc_status fc_schnorr_public_key(fc_curve *curve, uint8_t *public_key, size_t public_key_length,
                                const uint8_t *secret_key, size_t secret_key_length);

// The 32 auxiliary bytes should be random, but the signature is sound with any.
fc_status fc_schnorr_sign(fc_curve *curve, uint8_t *signature, size_t signature_length,
                          const uint8_t *message, size_t message_length, const uint8_t *secret_key,
                          size_t secret_key_length, const uint8_t *auxiliary,
                          size_t auxiliary_length);

// FC_OK only if the signature holds.
fc_status fc_schnorr_verify(fc_curve *curve, const uint8_t *signature, size_t signature_length,
                            const uint8_t *message, size_t message_length,
                            const uint8_t *public_key, size_t public_key_length);

// FC_OK if every signature holds, and FC_INVALID_SIGNATURE if not. In both cases verdicts[i] is 1
// if item i holds, and else 0. The items are weighed by a hash of them all and of `entropy`, which
// is 32 random bytes, or NULL and of length 0.
fc_status fc_schnorr_verify_batch(fc_curve *curve, uint8_t *verdicts,
                                  const fc_signed_message *items, size_t count,
                                  const uint8_t *entropy, size_t entropy_length);

// Ed25519 (RFC 8032). These give FC_UNSUPPORTED on any curve but edwards25519. A secret key is any
// 32 random bytes, a public key has 32 and a signature 64, and a message has fewer than 2^32. They
// are not the keys of fc_keygen.
fc_status fc_ed25519_public_key(fc_curve *curve, uint8_t *public_key, size_t public_key_length,
                                const uint8_t *secret_key, size_t secret_key_length);

// The message is read twice. If it changed in between, the signature could reveal the key.
fc_status fc_ed25519_sign(fc_curve *curve, uint8_t *signature, size_t signature_length,
                          const uint8_t *message, size_t message_length, const uint8_t *secret_key,
                          size_t secret_key_length);

// Under both sets of rules, the equation of a signature is multiplied by the cofactor.
typedef enum {
  FC_ED25519_ZIP215 = 0, // every encoding of a point is accepted
  FC_ED25519_STRICT = 1  // R and the key must be canonical, and the key not of small order
} fc_ed25519_rules;

// These two have the contracts of fc_schnorr_verify and fc_schnorr_verify_batch.
fc_status fc_ed25519_verify(fc_curve *curve, const uint8_t *signature, size_t signature_length,
                            const uint8_t *message, size_t message_length,
                            const uint8_t *public_key, size_t public_key_length,
                            fc_ed25519_rules rules);
fc_status fc_ed25519_verify_batch(fc_curve *curve, uint8_t *verdicts,
                                  const fc_signed_message *items, size_t count,
                                  const uint8_t *entropy, size_t entropy_length,
                                  fc_ed25519_rules rules);

#ifdef __cplusplus
}
#endif

#endif
