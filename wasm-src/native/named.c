#include "native/named.h"

#include "base/arena.h"
#include "field/binary/binary.h"
#include "field/extension/extension.h"
#include "field/prime/prime.h"
#include "named_curves.h"
#include "scalar/endomorphism.h"

enum { RECORD_COUNT = sizeof CURVE_RECORDS / sizeof CURVE_RECORDS[0] };

// Returns the next character that is not punctuation, in lower case, and moves past it.
static int next_folded(const char **text) {
  while (**text == '-' || **text == '_' || **text == ' ') (*text)++;
  int character = (unsigned char)*(*text)++;
  return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static bool is_same_name(const char *first, const char *second) {
  for (;;) {
    int character = next_folded(&first);
    if (character != next_folded(&second)) return false;
    if (character == 0) return true;
  }
}

const field *record_create_field(const curve_record *record) {
  const word_list p = record->p, modulus = record->modulus;
  if (record->kind == FIELD_PRIME) return prime_field_create(p.words, p.count, record->reduction);
  if (record->kind == FIELD_EXTENSION) {
    return extension_field_create(p.words, p.count, record->degree, modulus.words);
  }
  if (record->normal_type) return binary_normal_field_create(record->degree, record->normal_type);
  return binary_field_create(modulus.words, modulus.count);
}

// Lasting elements, end to end.
static const word *import_elements(const field *F, word_list canonical) {
  uint32_t width = field_canonical_words(F), count = canonical.count / width;
  word *elements = arena_words((size_t)count * F->words);
  for (size_t i = 0; i < count; i++) {
    fe_from_canonical(F, elements + i * F->words, canonical.words + i * width);
  }
  return elements;
}

const curve *record_create_curve(const curve_record *record, const field *F) {
  const word *elements = import_elements(F, record->elements);
  const endomorphism *phi = (const endomorphism *)record->endomorphism.words;
  const curve_definition definition = {
      .F = F,
      .a = elements,
      .b = elements + F->words,
      .generator = elements + (size_t)2 * F->words,
      .order = record->order.words,
      .order_words = record->order.count,
      .cofactor = record->cofactor.words,
      .cofactor_words = record->cofactor.count,
      .order_is_prime = !record->order_is_not_prime,
      .form = record->form,
      .endomorphism = phi,
      .beta = phi && phi->kind == ENDOMORPHISM_GLV ? elements + (size_t)4 * F->words : NULL,
  };
  return curve_create(&definition);
}

const char *named_curve_name(size_t index) {
  return index < RECORD_COUNT ? CURVE_RECORDS[index].names[0] : NULL;
}

const curve_record *named_curve_record(const char *name) {
  for (size_t i = 0; i < RECORD_COUNT; i++) {
    for (const char *const *known = CURVE_RECORDS[i].names; *known; known++) {
      if (is_same_name(name, *known)) return &CURVE_RECORDS[i];
    }
  }
  return NULL;
}

const curve *named_curve_create(const char *name) {
  const curve_record *record = named_curve_record(name);
  return record ? record_create_curve(record, record_create_field(record)) : NULL;
}
