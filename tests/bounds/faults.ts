// Faults that are planted in a copy of the real source. The prover must reject each one.
import { buildPatchedModule, type Llvm, type Patch } from './build.js';
import { claimsOf } from './contract/claims.js';
import { createField } from './contract/field.js';
import type { Bounds } from './contract/layout.js';
import { Core, type Definition } from './core.js';
import { Form, power, type Range } from './domain/form.js';
import { randomIn } from './domain/sample.js';
import { binomial } from './fields/job.js';
import { type LimbSource, Proof } from './proof.js';
import { attempt } from './prove.js';

interface Fault extends Patch {
  readonly name: string;
  /** The generated file of the kernel, and a field that it serves. */
  readonly kernel: string;
  readonly field: Definition;
  /** How the name of a claim that must fail starts. */
  readonly claim: string;
  /** The claim must then hold for random limbs, and fail when those of each coefficient in turn are at these ends. */
  readonly witness?: readonly ('low' | 'high')[];
}

const P256 = {
  kernel: 'prime/p256',
  field: { p: power(256) - power(224) + power(192) + power(96) - 1n, reduction: 'fastest' },
} as const;
const P25519 = { kernel: 'prime/p25519', field: { p: power(255) - 19n, reduction: 'fastest' } } as const;
const general = (bits: number) =>
  ({ kernel: `prime/montgomery-${bits}`, field: { p: power(bits) - 1n, reduction: 'montgomery' } }) as const;
const FOURQ = { kernel: 'extension/p127-n2', field: binomial(power(127) - 1n, 2, -1n) };
const P61 = { kernel: 'extension/p61-n5', field: binomial(power(61) - 1n, 5, 3n) };

export const FAULTS: readonly Fault[] = [
  {
    name: 'limbs are one bit wider',
    ...general(640),
    file: 'field/prime/sizes.h',
    from: /\(n\) <= 42 \? 4/,
    to: '(n) <= 42 ? 3',
    claim: 'mul(',
  },
  {
    name: 'a modulus has one bit less of headroom',
    ...general(257),
    field: { p: power(258) - 1n, reduction: 'montgomery' },
    file: 'field/prime/sizes.h',
    from: /HEADROOM_BITS = 4/,
    to: 'HEADROOM_BITS = 3',
    claim: 'mul_sub(',
  },
  {
    name: 'a modulus that fills its limbs gets the usual quotient',
    ...general(174),
    file: 'field/prime/montgomery_folded.h',
    from: /if \(!S\.full\) return q/,
    to: 'if (S.n) return q',
    claim: 'mul(',
  },
  {
    name: 'columns of the usual width are split on vectors',
    ...general(170),
    file: 'field/prime/fold_table.h',
    from: /S\.w <= 27/,
    to: 'S.w <= 29',
    claim: 'mul(',
  },
  {
    name: 'the slack of a limb is smaller',
    ...P256,
    file: 'field/prime/sizes.h',
    from: /LIMB_SLACK = 1 << 11/,
    to: 'LIMB_SLACK = 1 << 8',
    claim: 'combine(',
  },
  {
    name: 'the carry into the top limb is dropped',
    ...P25519,
    file: 'field/prime/limbs.h',
    from: /\(digit\)\(carry \+ t\[S\.n - 1\]\)/,
    to: '(digit)t[S.n - 1]',
    claim: 'sqr(',
  },
  {
    name: 'the canonical form adds p only once',
    ...P25519,
    file: 'field/prime/common.c',
    from: /(add_modulus_if\(M, value, 1, is_negative\(M, value\)\);)\s*\1/,
    to: '$1',
    claim: 'to_canonical(',
  },
  {
    name: 'the test for zero rounds its quotient down',
    ...general(257),
    file: 'field/prime/linear.h',
    from: /subtract_quotient\(S, M, t, 1\)/,
    to: 'subtract_quotient(S, M, t, 0)',
    claim: 'is_zero(',
  },
  {
    name: "safegcd's cofactors are not lifted when they are negative",
    ...P25519,
    file: 'field/inversion/transition.c',
    from: /\(uint32_t\)ke & is_negative\(s->e, s->limbs\)/,
    to: '0',
    claim: 'gcd_update_cofactors(',
  },
  {
    name: "FourQ's columns have a smaller bias",
    ...FOURQ,
    file: 'field/extension/template/gaussian_vector.h',
    from: /\(1ULL << 62\) - \(1ULL << \(62 - /,
    to: '(1ULL << 58) - (1ULL << (58 - ',
    claim: 'mul(',
  },
  {
    name: "FourQ's second carry is dropped",
    ...FOURQ,
    file: 'field/extension/template/gaussian_vector.h',
    from: /lowest >> LIMB_BITS/,
    to: 'none',
    claim: 'sqr(',
  },
  {
    name: "hoshino-p5's pseudo-inverse is off by a constant",
    ...P61,
    file: 'field/extension/template/mersenne_vector.h',
    from: /\(1ULL << 33\) \+ 4/,
    to: '(1ULL << 33) + 5',
    claim: 'pseudo_inv(',
  },
  {
    name: "hoshino-p5's pseudo-inverse has a smaller bias",
    ...P61,
    file: 'field/extension/template/mersenne_vector.h',
    from: /6 \* \(\(1ULL << 61\) - 1\)/,
    to: '3 * ((1ULL << 61) - 1)',
    claim: 'pseudo_inv(',
  },
  {
    // Half the bias, with the constant that makes up for it modulo p.
    name: "hoshino-p5's columns have a smaller bias, which random tests miss",
    ...P61,
    file: 'field/extension/template/mersenne_vector.h',
    from: /- \(1ULL << 33\)(\)\);\s*CONSTANT\(u64x2, high_bias, TWICE\(\(1ULL) << 63/,
    to: '- (1ULL << 32)$1 << 62',
    claim: 'mul(',
    witness: ['high', 'high', 'high', 'high', 'high', 'low', 'low', 'low', 'low', 'low'],
  },
];

const RANDOM_TRIALS = 100;

const constantLimbs = ({ lower, top }: Bounds, choose: (range: Range) => bigint): Form[] =>
  [...lower, top as Range].map((range) => Form.constant(choose(range)));

/** Gives the prover's complaint, and throws if it has none. */
export async function plant(fault: Fault, llvm: Llvm): Promise<string> {
  const core = new Core(await buildPatchedModule(llvm, fault.name, fault, fault.kernel));
  const field = createField(core, fault.field);
  if (!fault.kernel.endsWith(`/${field.kernel}`)) throw new Error(`the field runs on ${field.kernel}`);
  for (const claim of claimsOf(field, 'every').filter(({ name }) => name.startsWith(fault.claim))) {
    const complaint = attempt(field, claim, llvm);
    if (!complaint) continue;
    const { witness } = fault;
    if (!witness) return complaint;

    const failsOn = (limbs: LimbSource) => attempt(field, claim, llvm, new Proof(field, limbs)) !== undefined;
    for (let trial = 0; trial < RANDOM_TRIALS; trial++) {
      if (failsOn((bounds) => constantLimbs(bounds, randomIn)))
        throw new Error('a random test finds the fault');
    }
    let coefficient = 0;
    const extremeLimbs: LimbSource = (bounds) => {
      const end = witness[coefficient++];
      return constantLimbs(bounds, (range) => range[end]);
    };
    if (!failsOn(extremeLimbs)) throw new Error('the witness does not show the fault');
    return complaint;
  }
  throw new Error('the prover accepts the fault');
}
