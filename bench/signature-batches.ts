// `verifyBatch` of Schnorr's kind of signature beside the same scheme's single calls.
import { randomBytes } from './protocols.js';
import { mustAgree, type Race } from './race.js';

interface Shape {
  size: number;
  keys: number;
  invalid: number;
  /** Whether both sides get prepared keys. */
  isPrepared?: boolean;
  target?: number;
}

/** A batch of nothing but invalid signatures may take twice as long as the single calls. */
const SHAPES: Shape[] = [
  { size: 1000, keys: 1000, invalid: 0, target: 1.8 },
  { size: 1000, keys: 10, invalid: 0, target: 3 },
  { size: 1000, keys: 1000, invalid: 1 },
  { size: 1000, keys: 1000, invalid: 1000, target: 0.5 },
  { size: 1000, keys: 10, invalid: 0, isPrepared: true },
  { size: 1000, keys: 10, invalid: 1000, isPrepared: true, target: 0.5 },
  { size: 64, keys: 1, invalid: 0, isPrepared: true },
  { size: 64, keys: 1, invalid: 64, isPrepared: true, target: 0.5 },
  { size: 64, keys: 64, invalid: 0 },
  { size: 64, keys: 64, invalid: 64, target: 0.5 },
  { size: 9, keys: 9, invalid: 0 },
  { size: 9, keys: 9, invalid: 9, target: 0.5 },
];

/** An invalid item is well formed and has another message, so that only the equation can refuse it. */
function itemsOf(scheme, { size, keys, invalid, isPrepared }: Shape) {
  const pairs = Array.from({ length: keys }, () => scheme.keygen());
  if (isPrepared) for (const pair of pairs) pair.publicKey = scheme.preparePublicKey(pair.publicKey);
  return Array.from({ length: size }, (_, i) => {
    const [{ secretKey, publicKey }, message] = [pairs[i % keys], randomBytes(32)];
    const signature = scheme.sign(message, secretKey);
    return { signature, message: i < invalid ? randomBytes(32) : message, publicKey };
  });
}

export function signatureBatchRaces(name: string, scheme): Race[] {
  const alone = (items) => items.map((item) => scheme.verify(item.signature, item.message, item.publicKey));
  return SHAPES.map((shape) => ({
    work: `${name} batch of ${shape.size}, ${shape.keys} ${shape.isPrepared ? 'prepared ' : ''}keys, ${shape.invalid} bad`,
    peer: 'our single calls',
    target: shape.target,
    prepare() {
      const items = itemsOf(scheme, shape);
      mustAgree(this.work, scheme.verifyBatch(items), alone(items));
      const side = (run) => ({ input: () => items, run, items: shape.size });
      return { ours: side(scheme.verifyBatch), theirs: side(alone) };
    },
  }));
}
