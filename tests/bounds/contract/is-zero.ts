// Proves that is_zero gives all ones exactly for the multiples of p.
//
// The code ORs some words together and tests the result for 0. Those words are read as the limbs of a witness. If the
// witness is congruent to the operand and below p in magnitude, it is 0 exactly when the operand is a multiple of p.
// If also its lower limbs are below their base in magnitude, it is 0 exactly when all of its limbs are.
import { bound, contains, THOROUGH } from '../domain/bound.js';
import { around0, Form, laterFactor, power } from '../domain/form.js';
import { Sample } from '../domain/sample.js';
import { type LowBits, meaningOf, meaningOfForm, rangeOf, symbols } from '../domain/symbols.js';
import { formOf, NotProved, numberOf } from '../domain/words.js';
import type { Proof } from '../proof.js';
import { wordOf } from '../wasm/values.js';

/** Whether a form is a sum of symbols that are not negative, so that it is 0 only if each of them is. */
function isPositiveSum({ monomials, coefficients }: Form): boolean {
  return monomials.every((m, i) => meaningOf(m) && coefficients[i] > 0n && symbols[laterFactor(m)].low >= 0n);
}

/** Words that are all 0 exactly when this one is. */
function partsOf(word: LowBits): LowBits[] {
  const { form, bits } = word;
  if (!isPositiveSum(form) || rangeOf(form).high >= power(bits)) return [word];
  if (form.size > 1) return form.monomials.flatMap((m) => partsOf({ form: Form.term(m, 1n), bits }));
  const meaning = meaningOfForm(form);
  if (meaning?.kind === 'or') return meaning.parts.flatMap(partsOf);
  return [meaning?.kind === 'remainder' ? meaning.of : word];
}

/**
 * A number that is 0 exactly when the word is. A top limb may be too large for a signed word, in a kernel without
 * headroom, and still serve as it is: of the numbers below 2^bits in magnitude, only 0 has those low bits clear.
 */
function limbOf({ form, bits }: LowBits, isSigned: boolean, isTop: boolean): Form {
  const nonzeroIfCut = around0(power(bits) - 1n);
  if (isTop && contains(nonzeroIfCut, bound(form, THOROUGH, nonzeroIfCut))) return form;
  return formOf(numberOf(form, bits, isSigned));
}

export function proveIsZero(proof: Proof): void {
  const { layout, algebra } = proof.field;
  const a = proof.operand('lazy difference');
  // A mask of all ones is -1, and an unsigned word is 0 if it is negative after 1 is taken from it.
  const test = meaningOfForm(formOf(wordOf(proof.run('is_zero', [], [a]))).scaled(-1n));
  const tested = test?.kind === 'test' ? test.form.offset(1n) : undefined;
  if (!tested || !isPositiveSum(tested) || rangeOf(tested).high >= power(64)) {
    throw new NotProved('the result is not seen to be a test for 0');
  }
  const parts = partsOf({ form: tested, bits: 64 });

  // To see which word stands for which limb, each limb gets a small mark. A wrong match could only fail the proof.
  const all = a.limbs.flat().reverse();
  const marked = new Sample(new Map(all.map((limb, mark) => [laterFactor(limb.leading), BigInt(mark)])));
  const byMark = new Map(parts.map((part) => [BigInt.asUintN(part.bits, marked.valueOf(part.form)), part]));
  if (parts.length !== all.length || all.some((_, mark) => !byMark.has(BigInt(mark)))) {
    throw new NotProved('the words that are tested do not match the limbs');
  }

  a.limbs.forEach((operandLimbs, coefficient) => {
    const limbs = operandLimbs.map((operandLimb, i) => {
      const part = byMark.get(BigInt(all.indexOf(operandLimb))) as LowBits;
      const isTop = i === operandLimbs.length - 1;
      const limb = limbOf(part, layout.isSigned && (isTop || part.bits > layout.limbBits), isTop);
      if (!isTop) proof.requireWithin(limb, around0(power(layout.limbBits) - 1n), 'a limb that is tested');
      return limb;
    });
    const witness = Form.ofLimbs(limbs, layout.limbBits);
    proof.requireCongruent(witness, 1n, a.meant[coefficient], 'what is tested');
    proof.requireWithin(witness, around0(algebra.p - 1n), 'what is tested');
  });
}
