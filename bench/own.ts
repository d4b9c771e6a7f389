import { getCurve } from 'fieldcurves';
import { compare } from 'fieldcurves/lab';
import { createPool } from 'fieldcurves/pool';
import { type Race, type Result, runRace, summarise } from './race.js';

export interface Measurement {
  work: string;
  peer: string;
  measure(): Promise<Result>;
}

export const raced = (race: Race): Measurement => ({ ...race, measure: () => runRace(race) });

/** Two methods, timed inside Wasm by the lab. */
function inLab(work, peer, target, curve, operation, methods): Measurement {
  return {
    work,
    peer,
    async measure() {
      const rounds = [];
      for (let i = 0; i < 5; i++) {
        const { rows } = await compare({ curves: [curve], operation, methods });
        rounds.push(rows.map((row) => row.nanoseconds.median));
      }
      return summarise({ work, peer, target }, rounds, 'ns');
    },
  };
}

const p256 = getCurve('P-256');

/** Every key of 32 bytes whose first is below 255 is valid, but for zero. */
const secretKeys = (count) =>
  Array.from({ length: count }, () => crypto.getRandomValues(new Uint8Array(32)).fill(127, 0, 1));

const flatness: Measurement = {
  work: 'P-256 public keys in a batch of 10^5',
  peer: 'a batch of 10^4',
  async measure() {
    const timeEach = (items) => {
      const [keys, start] = [secretKeys(items), performance.now()];
      p256.getPublicKeyBatch(keys);
      return (1000 * (performance.now() - start)) / items;
    };
    timeEach(10_000);
    const rounds = Array.from({ length: 3 }, () => [100_000, 10_000].map(timeEach));
    return summarise({ ...this, target: 0.9 }, rounds);
  },
};

const pooled: Measurement = {
  work: 'P-256 verifyBatch of 10^4, two workers',
  peer: 'one thread',
  async measure() {
    const pool = createPool({ workers: 2 });
    const input = () => {
      const [secretKey, ...messages] = secretKeys(10_001);
      const publicKey = p256.getPublicKey(secretKey, false);
      return p256
        .signBatch(messages, secretKey)
        .map((signature, i) => ({ signature, message: messages[i], publicKey }));
    };
    const ours = { input, run: (items) => pool.verifyBatch(p256, items), items: 10_000 };
    const theirs = { input, run: p256.verifyBatch, items: 10_000 };
    try {
      return await runRace({ ...this, target: 1.7, prepare: () => ({ ours, theirs }) }, 50);
    } finally {
      await pool.close();
    }
  },
};

const cyclic = (coordinates) => ({ algorithm: 'cyclic-window', coordinates });
const comb = { h: 4, v: 4, bits: 160 };

export const OWN_MEASUREMENTS: Measurement[] = [
  inLab('GF((2^14-3)^13) SIMD product', 'our scalar product', 2.5, 'limhwang-p13', 'field-mul', [
    { algorithm: 'simd' },
    { algorithm: 'lazy' },
  ]),
  inLab('hoshino-p5 compressed Jacobian', 'Jacobian', 1.25, 'hoshino-p5', 'multiply', [
    cyclic('compressed-jacobian'),
    cyclic('jacobian'),
  ]),
  inLab('limhwang-p1 LL-SM at t = 100', 'LL-SA', 1.18, 'limhwang-p1', 'multiply-batch', [
    { algorithm: 'll-sm', ...comb, batch: 100 },
    { algorithm: 'll-sa', coordinates: 'jacobian-2y', ...comb, batch: 1 },
  ]),
  pooled,
  flatness,
];
