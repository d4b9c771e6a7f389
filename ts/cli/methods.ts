// The methods that the flags of `compare` stand for: every combination of their values that a curve allows.
import type { Curve } from '../curve/curve.js';
import { labelOf } from '../lab/methods/choices.js';
import type { LabMethod, MethodOption, OperationInfo } from '../lab/types.js';
import { asRefusal, checkLabMethod, workloadFor } from '../lab/workloads/operations.js';
import { checkLimit } from '../runtime/limits.js';
import { type Arguments, type Flag, wholeNumber } from './arguments.js';

export const METHOD_FLAGS: Readonly<Record<MethodOption, Flag>> = {
  algorithm: { value: 'NAME', help: 'of the scalar multiplication or field operation' },
  coordinates: { value: 'NAME', help: 'a coordinate system' },
  reduction: { value: 'NAME', help: 'of a prime field: montgomery, barrett, pseudo-mersenne or solinas' },
  window: { value: 'N', help: "a window's width" },
  h: { value: 'N', help: "a comb's teeth" },
  v: { value: 'N', help: "a comb's blocks" },
  order: { value: 'NAME', help: 'of simultaneous additions: tree or naive' },
  depth: { value: 'N', help: 'how many times karatsuba halves its operands' },
  bits: { value: 'N', help: 'the length of the scalars or exponents' },
  batch: { value: 'N', help: 'the number of items in a batch' },
};

const NAMES: readonly MethodOption[] = ['algorithm', 'coordinates', 'reduction'];
const MOST_COMBINATIONS = 1024;

function combinations(given: Arguments, options: readonly MethodOption[]): LabMethod[] {
  return options.reduce<LabMethod[]>(
    (methods, option) => {
      const values = given
        .all(option)
        .map((text) => (METHOD_FLAGS[option].value === 'N' ? wholeNumber(option, text) : text));
      checkLimit('the number of combinations', methods.length * values.length, MOST_COMBINATIONS);
      return methods.flatMap((method) => values.map((value) => ({ ...method, [option]: value })));
    },
    [{}],
  );
}

/** What each curve would run. It is empty if all refuse. */
function outcomeOf(curves: readonly Curve[], operation: OperationInfo, method: LabMethod): string {
  const labels = curves.map((curve) => {
    try {
      return labelOf(workloadFor(curve, operation.name, checkLabMethod(operation, method)).method);
    } catch (error) {
      asRefusal(error);
      return '';
    }
  });
  return labels.join('');
}

/** Undefined without flags. A name that fits in no combination stays, so that `compare` says what is wrong. */
export function methodsFor(
  given: Arguments,
  curves: readonly Curve[],
  operation: OperationInfo,
): LabMethod[] | undefined {
  const options = operation.options.filter((option) => given.has(option));
  if (options.length === 0) return undefined;
  const parameters = combinations(
    given,
    options.filter((option) => !NAMES.includes(option)),
  );
  const named = combinations(
    given,
    options.filter((option) => NAMES.includes(option)),
  );
  const allowed = named.flatMap((names) => {
    // Only Karatsuba's method has a depth, and it is the one meant if none is named.
    const variants = parameters.map(({ depth, ...others }) => {
      const algorithm = names.algorithm ?? 'karatsuba';
      return {
        ...names,
        ...others,
        ...(depth !== undefined && algorithm === 'karatsuba' && { algorithm, depth }),
      };
    });
    const distinct = new Map(variants.map((method) => [outcomeOf(curves, operation, method), method]));
    distinct.delete('');
    return [...distinct.values()];
  });
  const isLost = (names: LabMethod): boolean =>
    NAMES.some(
      (option) => names[option] !== undefined && !allowed.some((method) => method[option] === names[option]),
    );
  const lost = named.find((names) => allowed.length === 0 || isLost(names));
  return lost ? [{ ...lost, ...(allowed.length === 0 && parameters[0]) }] : allowed;
}
