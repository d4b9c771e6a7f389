// Fields of one's own beside the named ones. Their primes are drawn afresh in each run.
import { checkPrimeSync, generatePrimeSync, randomInt } from 'node:crypto';
import { defineField, getCurve, randomCurve } from 'fieldcurves';
import { compare } from 'fieldcurves/lab';
import type { Measurement } from './own.js';
import { summarise } from './race.js';

/** A prime 2^bits - c that is 1 modulo `degree`, for a random c of up to half the length and at most 20 bits. */
function nearPower(bits: number, degree = 1): bigint {
  for (;;) {
    const p = 2n ** BigInt(bits) - BigInt(randomInt(2 ** Math.min(Math.ceil(bits / 2) + 1, 20)));
    if ((p - 1n) % BigInt(degree) === 0n && checkPrimeSync(p)) return p;
  }
}

/** The papers have omega = 2 or 3. The search starts anywhere from 4 to 48, since the cost depends on omega's size. */
function extension(bits: number, degree: number) {
  const p = nearPower(bits, degree);
  for (let omega = BigInt(randomInt(4, 49)); ; omega++) {
    try {
      return defineField({ kind: 'extension', p, degree, omega });
    } catch (error) {
      if (error.code !== 'INVALID_FIELD') throw error;
    }
  }
}

/** Ours may take `allowance` times the named field's time, so the target for the ratio is its reciprocal. */
function beside(work, peer, allowance, operation, makeField): Measurement {
  return {
    work,
    peer,
    async measure() {
      const named = getCurve(peer).field;
      const methods = [operation === 'multiply' ? { bits: named.BITS } : {}];
      const rounds = [];
      for (let i = 0; i < 5; i++) {
        // Random curves on both sides, so that neither has an endomorphism or a short order.
        const curves = [randomCurve(makeField()), randomCurve(named)];
        const { rows } = await compare({ curves, operation, methods });
        rounds.push(rows.map((row) => row.nanoseconds.median));
      }
      return summarise({ work, peer, target: Number((1 / allowance).toPrecision(3)) }, rounds, 'ns');
    },
  };
}

const PAPER_CURVES = [
  ...[13, 12, 11, 10, 7, 6, 5, 3, 2].map((n) => `limhwang-p${n}`),
  'smart-e2',
  'hoshino-p5',
];

function paperShape(name): Measurement {
  const { p, degree } = getCurve(name).field;
  const bits = p.toString(2).length;
  return beside(`own (2^${bits}-c)^${degree} multiply`, name, 1.5, 'multiply', () => extension(bits, degree));
}

/** The common sizes, and the least of each kernel, where the allowance is tightest. */
const PRIME_BITS = [
  96, 113, 128, 142, 159, 160, 171, 175, 186, 192, 200, 213, 224, 229, 258, 287, 305, 320, 333, 361, 389, 417,
  445, 473, 501, 512, 529, 557, 585, 613, 640,
];

function anyPrime(bits): Measurement {
  const allowance = 1.4 * Math.max(0.35, (bits / 256) ** 2);
  return beside(`own ${bits}-bit prime, product`, 'brainpoolP256r1', allowance, 'field-mul', () =>
    defineField({ kind: 'prime', p: generatePrimeSync(bits, { bigint: true }) }),
  );
}

export const KERNEL_MEASUREMENTS: Measurement[] = [
  ...PAPER_CURVES.map(paperShape),
  beside('own 2^255-c multiply', 'curve25519', 1.3, 'multiply', () =>
    defineField({ kind: 'prime', p: nearPower(255) }),
  ),
  beside('own (2^127-1)^2 product', 'curve25519', 1.4, 'field-mul', () =>
    defineField({ kind: 'extension', p: 2n ** 127n - 1n, degree: 2, omega: -1n }),
  ),
  beside('own (2^30-c)^8 product', 'hoshino-p5', 1.5, 'field-mul', () => extension(30, 8)),
  beside('own (2^43-c)^7 product', 'hoshino-p5', 3.5, 'field-mul', () => extension(43, 7)),
  beside('own 2^448-2^224-1 product', 'P-384', 1.5, 'field-mul', () =>
    defineField({ kind: 'prime', p: 2n ** 448n - 2n ** 224n - 1n }),
  ),
  beside('own GF(2^241) square', 'sect233r1', 1.6, 'field-sqr', () =>
    defineField({ kind: 'binary', degree: 241 }),
  ),
  ...PRIME_BITS.map(anyPrime),
];
