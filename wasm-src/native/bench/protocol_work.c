// The protocols, from bytes to bytes. Public keys are uncompressed.
#include <string.h>

#include "base/arena.h"
#include "native/bench/work.h"
#include "native/defaults.h"
#include "protocol/agreement.h"
#include "protocol/elgamal.h"
#include "protocol/embedding.h"

enum { KEYGEN, SIGN, VERIFY, ECDH, MQV, ENCRYPT, DECRYPT };
static const char *const NAMES[] = {"keygen",          "sign",           "verify", "ecdh", "mqv",
                                    "elgamal-encrypt", "elgamal-decrypt"};

enum { PARTIES = 32, MESSAGE_BYTES = 32 };

typedef struct {
  uint8_t *random; // serves as seed, message and payload
  uint8_t *secret_key;
  byte_string public_key;
  uint8_t *sent; // a signature or a ciphertext
} party;

typedef struct {
  domain D;
  uint32_t operation;
  party parties[PARTIES];
  uint8_t *result;
} protocol_inputs;

// Party i's side of the operation, with party j. Whether it succeeds.
static bool perform(const protocol_inputs *inputs, const domain *D, uint32_t operation, uint8_t *r,
                    uint32_t i, uint32_t j) {
  const party *own = &inputs->parties[i], *peer = &inputs->parties[j];
  byte_string seed = {peer->random, domain_seed_bytes(D)};
  switch (operation) {
  case KEYGEN:
    secret_key_from_seed(D, own->secret_key, (byte_string){own->random, seed.length});
    return !public_keys_derive(D, r, own->secret_key, 1, true);
  case SIGN:
    return !message_sign(D, r, own->random, MESSAGE_BYTES, own->secret_key);
  case VERIFY:
    return message_verify_vartime(D, own->sent, own->random, MESSAGE_BYTES, own->public_key, 0);
  case ECDH:
    return !ecdh_agree(D, r, false, own->secret_key, peer->public_key, false);
  case MQV:
    return !mqv_agree(D, r, own->secret_key, inputs->parties[(i + 2) % PARTIES].secret_key,
                      peer->public_key, inputs->parties[(j + 2) % PARTIES].public_key);
  case ENCRYPT:
    return !elgamal_encrypt(D, r, own->random, own->public_key, seed);
  default:
    return !elgamal_decrypt(D, r, own->sent, own->secret_key);
  }
}

static void run(const work *w, bool counting, uint32_t first, uint32_t iterations) {
  const protocol_inputs *inputs = w->inputs;
  domain D = inputs->D;
  if (counting) D.E = D.E->counting;
  void *mark = arena_mark();
  for (uint32_t i = first % PARTIES; iterations > 0; iterations--, i = next_input(i, PARTIES)) {
    perform(inputs, &D, inputs->operation, inputs->result, i, next_input(i, PARTIES));
    arena_release(mark);
  }
}

static void count_table(const work *w) {
  const protocol_inputs *inputs = w->inputs;
  const curve *E = inputs->D.E->counting;
  (inputs->operation == VERIFY ? mul_add_table_create : base_table_create)(E, E->generator);
}

static void introduce_parties(protocol_inputs *inputs, size_t room) {
  const domain *D = &inputs->D;
  for (party *p = inputs->parties; p < inputs->parties + PARTIES; p++) {
    uint8_t *bytes = arena_take(4 * room), *public_key = bytes + 3 * room;
    *p = (party){
        bytes, bytes + room, {public_key, point_encoded_bytes(D->E, false)}, bytes + 2 * room};
    random_fill(p->random, room);
    secret_key_from_seed(D, p->secret_key, (byte_string){p->random, domain_seed_bytes(D)});
    public_keys_derive(D, public_key, p->secret_key, 1, false);
  }
}

// Makes what the parties send, and checks the operation against its counterpart.
static bool rehearse(const protocol_inputs *inputs) {
  const domain *D = &inputs->D;
  const party *first = inputs->parties;
  uint32_t operation = inputs->operation;
  uint8_t *r = inputs->result;
  if (operation == ECDH || operation == MQV) {
    return perform(inputs, D, operation, first->sent, 0, 1) &&
           perform(inputs, D, operation, r, 1, 0) &&
           memcmp(r, first->sent, first->public_key.length) == 0;
  }
  // An Edwards curve has no ECDSA to try a new key with.
  if (curve_is_edwards(D->E)) return perform(inputs, D, ECDH, r, 0, 1);
  uint32_t senders = operation == VERIFY || operation == DECRYPT ? PARTIES : 1;
  for (uint32_t i = 0; i < senders; i++) {
    if (!perform(inputs, D, operation < ENCRYPT ? SIGN : ENCRYPT, first[i].sent, i,
                 next_input(i, PARTIES)))
      return false;
  }
  if (operation < ENCRYPT) return perform(inputs, D, VERIFY, r, 0, 1);
  return perform(inputs, D, DECRYPT, r, 0, 1) &&
         memcmp(r, first->random, embedding_payload_bytes(D->E)) == 0;
}

bool protocol_work_create(work *w, const curve *E) {
  uint32_t operation = index_of(w->used.operation, NAMES, COUNT_OF(NAMES));
  if (operation == COUNT_OF(NAMES) || !E->order_is_prime || !E->cofactor) return false;
  if (curve_is_edwards(E) && operation != KEYGEN && operation != ECDH) return false;
  if (operation >= ENCRYPT && words_bit_length_vartime(E->cofactor, E->cofactor_words) > 3)
    return false;
  if (operation >= ENCRYPT && E->cofactor[0] > 4) return false;
  size_t room = MESSAGE_BYTES + (size_t)2 * point_encoded_bytes(E, true);
  protocol_inputs *inputs = arena_take(sizeof(protocol_inputs));
  *inputs = (protocol_inputs){.D = domain_create(E), .operation = operation};
  inputs->result = arena_take(room);
  introduce_parties(inputs, room);
  require(rehearse(inputs), "wrong result of", w->used.operation);
  w->used.constant_time = operation != VERIFY;
  w->inputs = inputs;
  w->run = run;
  if (operation != ECDH && operation != DECRYPT) {
    const method *m = &(operation == VERIFY ? inputs->D.mul_add : inputs->D.base)->m;
    w->table_bytes = (size_t)m->rows * m->row_entries * AFFINE_WORDS(E) * sizeof(word);
    w->count_tables = count_table;
  }
  return true;
}
