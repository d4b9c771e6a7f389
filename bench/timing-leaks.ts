// `npm run bench:timing [seconds for each row]`: does the time of a call depend on its secret?
//
// As in Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?", calls with one fixed secret and calls
// with random ones are mixed at random, and Welch's t compares the two classes.
import { randomBytes } from 'node:crypto';
import { classicalElGamal, getCurve } from '../ts/index.js';
import { x25519 } from '../ts/prime.js';

/** Above this a leak is as good as certain. Noise alone seldom passes 4.5. */
const LEAK = 10;
/** Interruptions make a long tail, so the fastest parts of the sample are tested too. */
const KEPT_SHARES = [0.5, 0.8, 0.95];
const ROUND = 64;

interface Row {
  readonly name: string;
  /** Both classes pass through the same code, so that their inputs lie alike in memory. */
  readonly fixed: Uint8Array;
  readonly random: () => Uint8Array;
  readonly run: (secret: Uint8Array) => unknown;
  readonly mustLeak?: boolean;
}

interface Sample {
  readonly isFixed: boolean;
  readonly time: number;
}

function measure({ fixed, random, run }: Row, seconds: number): Sample[] {
  const samples: Sample[] = [];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    const classes = Array.from(randomBytes(ROUND), (byte) => byte < 128);
    const secrets = classes.map(random).map((secret, i) => Uint8Array.from(classes[i] ? fixed : secret));
    secrets.forEach((secret, i) => {
      const start = performance.now();
      run(secret);
      samples.push({ time: performance.now() - start, isFixed: classes[i] });
    });
  }
  return samples;
}

function welch(samples: readonly Sample[]): number {
  const [fixed, random] = [true, false].map((isFixed) => {
    const times = samples.filter((sample) => sample.isFixed === isFixed).map((sample) => sample.time);
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    const variance = times.reduce((sum, time) => sum + (time - mean) ** 2, 0) / (times.length - 1);
    return { mean, squaredError: variance / times.length };
  });
  const t = Math.abs(fixed.mean - random.mean) / Math.sqrt(fixed.squaredError + random.squaredError);
  // Without two samples of each class, the classes do not even overlap.
  return Number.isNaN(t) ? Infinity : t;
}

/** The number 1: as sparse and as short as a secret can be. */
const one = (length: number) => new Uint8Array(length).fill(1, -1);

function rowsOf(name: string): Row[] {
  const curve = getCurve(name);
  const keys = { fixed: one(curve.lengths.secretKey), random: () => curve.utils.randomSecretKey() };
  const peer = curve.getPublicKey(keys.random(), false);
  return [
    { name: `${name} getPublicKey`, ...keys, run: (key) => curve.getPublicKey(key) },
    // Fresh nonces: a deterministic signature repeats the public count of refused candidates.
    { name: `${name} sign`, ...keys, run: (key) => curve.sign(peer, key, { extraEntropy: true }) },
    { name: `${name} ecdh`, ...keys, run: (key) => curve.ecdh(key, peer) },
  ];
}

function otherRows(): Row[] {
  const p256 = getCurve('P-256');
  const point = p256.Point.BASE.double();
  const modp = classicalElGamal('modp768');
  const { publicKey } = p256.keygen();
  const bytes = (length: number) => ({ fixed: one(length), random: () => randomBytes(length) });
  const toScalar = (key: Uint8Array) => BigInt(`0x${Buffer.from(key).toString('hex')}`);
  return [
    { name: 'X25519', ...bytes(32), run: (key) => x25519.getSharedSecret(key, x25519.GuBytes) },
    {
      name: 'P-256 elgamal.encrypt',
      ...bytes(16),
      run: (message) => p256.elgamal.encrypt(message, publicKey),
    },
    { name: 'modp768 keygen', ...bytes(modp.lengths.seed), run: modp.keygen },
    {
      name: 'control: P-256 multiplyUnsafe',
      ...bytes(32),
      // Of full length, so that only its digits give it away.
      fixed: new Uint8Array(32).fill(0x40),
      run: (key) => point.multiplyUnsafe(toScalar(key)),
      mustLeak: true,
    },
  ];
}

const seconds = Number(process.argv[2] ?? 3);
if (!(seconds > 0)) throw new Error('the argument is the number of seconds for each row');
console.log(`${'call'.padEnd(32)}${'samples'.padStart(9)}${'|t|'.padStart(9)}`);
for (const row of [
  ...['P-256', 'P-384', 'secp256k1', 'hoshino-p5', 'sect233k1'].flatMap(rowsOf),
  ...otherRows(),
]) {
  measure(row, 0.2); // until the engine has optimised it
  const samples = measure(row, seconds).sort((a, b) => a.time - b.time);
  const t = Math.max(...KEPT_SHARES.map((share) => welch(samples.slice(0, share * samples.length))));
  const verdict = t > LEAK ? 'depends on the secret' : 'no dependence seen';
  console.log(
    `${row.name.padEnd(32)}${String(samples.length).padStart(9)}${t.toFixed(1).padStart(9)}  ${verdict}`,
  );
  if (t > LEAK !== Boolean(row.mustLeak)) process.exitCode = 1;
}
