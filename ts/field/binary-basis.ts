import type { CompleteBinaryFieldDefinition } from './binary.js';

/** Equal for two fields of one degree exactly when they share a basis. */
export function basisKey(definition: CompleteBinaryFieldDefinition): string {
  return definition.basis === 'normal' ? `type ${definition.type}` : definition.exponents.join();
}
