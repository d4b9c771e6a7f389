import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Curve, Point } from 'fieldcurves';
import { parseInteger } from 'fieldcurves/lab';
import type { CurveSource } from '../own-curve.js';
import { curveFrom } from './curves.js';
import { attempt, elementText, labelled, numberText, pointText } from './text.js';

export interface Scene {
  readonly title: string;
  readonly lines: readonly (readonly [string, string])[];
  readonly verdict?: { readonly text: string; readonly isGood: boolean };
  readonly note?: string;
  /** Why the curve or the message does not allow it. */
  readonly refusal?: string;
}

interface Script {
  readonly source: CurveSource;
  readonly alice: string;
  readonly bob: string;
  readonly message: string;
  readonly received: string;
}

/** In larger fields, points and secrets are shown as bytes. */
const MOST_BITS_IN_FULL = 32;

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

export function newSecrets(source: CurveSource): string[] {
  const curve = curveFrom(source);
  return [0, 1].map(() => numberText(BigInt(`0x${bytesToHex(curve.keygen().secretKey)}`)));
}

function person(curve: Curve, label: string, text: string) {
  const { lengths, Point } = curve;
  return labelled(label, () => {
    const secret = parseInteger(text);
    const point = Point.BASE.multiply(secret);
    const secretKey = hexToBytes(secret.toString(16).padStart(2 * lengths.secretKey, '0'));
    return { secretKey, publicKey: point.toBytes(), point };
  });
}

function scene(title: string, act: () => Omit<Scene, 'title'>): Scene {
  const { value, refusal } = attempt(act);
  return { title, lines: [], ...value, refusal };
}

function verdict(isGood: boolean, good: string, bad: string): Scene['verdict'] {
  return { isGood, text: isGood ? good : bad };
}

export function play(script: Script): Scene[] {
  const curve = curveFrom(script.source);
  const [alice, bob] = [
    person(curve, 'Alice’s secret', script.alice),
    person(curve, 'Bob’s secret', script.bob),
  ];
  const message = encode(script.message);
  const isSmall = curve.field.BITS <= MOST_BITS_IN_FULL;
  const shown = (point: Point): string => (isSmall || point.is0() ? pointText(point) : point.toHex());
  const secretText = (x: Uint8Array): string =>
    isSmall ? elementText(curve.field.fromBytes(x)) : bytesToHex(x);

  const signing = scene('Sign and verify (ECDSA)', () => {
    const signature = curve.sign(message, alice.secretKey);
    const { r, s } = curve.Signature.fromBytes(signature);
    const isValid = curve.verify(signature, encode(script.received), alice.publicKey);
    return {
      lines: [
        ['r', numberText(r)],
        ['s', numberText(s)],
      ],
      verdict: verdict(isValid, 'Bob accepts', 'Bob rejects'),
    };
  });
  const agreement = scene('Agree (ECDH)', () => {
    const [hers, his] = [
      curve.ecdh(alice.secretKey, bob.publicKey),
      curve.ecdh(bob.secretKey, alice.publicKey),
    ].map(secretText);
    return {
      lines: [
        ['Alice', hers],
        ['Bob', his],
      ],
      verdict: verdict(hers === his, 'Same secret', 'Different secrets'),
    };
  });
  const encryptMessage = (): Omit<Scene, 'title'> => {
    const ciphertext = curve.elgamal.encrypt(message, bob.publicKey);
    const plain = new TextDecoder('utf-8', { ignoreBOM: true }).decode(
      curve.elgamal.decrypt(ciphertext, bob.secretKey),
    );
    return {
      lines: [
        ['Ciphertext', bytesToHex(ciphertext)],
        ['Bob reads', plain],
      ],
      verdict: verdict(plain === script.message, 'Decrypted', 'Garbled'),
    };
  };
  const encryptPoint = (why: string): Omit<Scene, 'title'> => {
    const point = curve.Point.BASE.multiply(curve.Point.Fn.fromBytes(curve.keygen().secretKey));
    const { c1, c2 } = curve.elgamal.encryptPoint(point, bob.publicKey);
    const plain = curve.elgamal.decryptPoint({ c1, c2 }, bob.secretKey);
    const points = Object.entries({ Point: point, C1: c1, C2: c2, 'Bob reads': plain });
    return {
      note: `A random point stands in for the message, since ${why.replace(/[;,] use encryptPoint.*/, '')}`,
      lines: points.map(([name, value]) => [name, shown(value)]),
      verdict: verdict(plain.equals(point), 'Decrypted', 'Garbled'),
    };
  };
  const encryption = scene('Encrypt (ElGamal)', () => {
    const { value, refusal } = attempt(encryptMessage);
    return value ?? encryptPoint(refusal);
  });
  return [
    {
      title: 'Public keys',
      lines: [
        ['Alice', shown(alice.point)],
        ['Bob', shown(bob.point)],
      ],
    },
    signing,
    agreement,
    encryption,
  ];
}
