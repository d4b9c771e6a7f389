import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Curve, Point } from 'fieldcurves';
import { parseInteger } from 'fieldcurves/lab';
import type { CurveSource } from '../own-curve.js';
import { curveFrom } from './curves.js';
import { publicKeyPem, verifyingCommands } from './openssl.js';
import { attempt, elementText, labelled, numberText, pointText, refuse } from './text.js';

export interface Scene {
  readonly title: string;
  readonly lines: readonly (readonly [string, string])[];
  readonly verdict?: { readonly text: string; readonly isGood: boolean };
  readonly note?: string;
  /** For a shell: they have OpenSSL check the scene. */
  readonly commands?: string;
  /** Why the curve or the message does not allow it. */
  readonly refusal?: string;
}

interface Script {
  readonly source: CurveSource;
  readonly alice: string;
  readonly bob: string;
  readonly message: string;
  readonly received: string;
  readonly hash: Hash;
}

const HASHES = { sha256, sha384, sha512 };
export type Hash = keyof typeof HASHES;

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
    if (secret < 1n || secret >= Point.Fn.ORDER)
      refuse(`it must be from 1 to ${numberText(Point.Fn.ORDER - 1n)}`);
    const point = Point.BASE.multiply(secret);
    const secretKey = hexToBytes(secret.toString(16).padStart(2 * lengths.secretKey, '0'));
    return { secretKey, publicKey: point.toBytes(), point, secret };
  });
}

function scene(title: string, act: () => Omit<Scene, 'title'>): Scene {
  const { value, refusal } = attempt(act);
  return { title, lines: [], ...value, refusal };
}

function verdict(isGood: boolean, good: string, bad: string): Scene['verdict'] {
  return { isGood, text: isGood ? good : bad };
}

/** The number that ECDSA signs: as many of the digest's leading bits as the order has. */
function leadingBits(digest: Uint8Array, order: bigint): bigint {
  const dropped = Math.max(0, 8 * digest.length - order.toString(2).length);
  return BigInt(`0x${bytesToHex(digest)}`) >> BigInt(dropped);
}

function signAndVerify(curve: Curve, alice: ReturnType<typeof person>, script: Script): Omit<Scene, 'title'> {
  const { hash, message, received } = script;
  const options = { hash, format: 'der' } as const;
  const digest = HASHES[hash](encode(message));
  const signature = curve.sign(encode(message), alice.secretKey, options);
  const { r, s } = curve.Signature.fromBytes(signature, 'der');
  const isValid = curve.verify(signature, encode(received), alice.publicKey, options);
  const { value: pem, refusal } = attempt(() => publicKeyPem(curve, alice.point));
  const isForged = isValid && received !== message;
  const notes = [
    isForged && 'In so small a group, another message can fit the same signature by chance.',
    refusal && `${refusal}, so it cannot check this.`,
  ];
  return {
    lines: [
      [hash.replace('sha', 'SHA-'), bytesToHex(digest)],
      ['Signed as z', numberText(leadingBits(digest, curve.Point.Fn.ORDER))],
      ['r', numberText(r)],
      ['s', numberText(s)],
      ['DER', bytesToHex(signature)],
    ],
    verdict: verdict(isValid, 'Bob accepts', 'Bob rejects'),
    note: notes.filter(Boolean).join(' '),
    commands: pem && verifyingCommands(pem, hash, signature, received),
  };
}

export function play(script: Script): Scene[] {
  const curve = curveFrom(script.source);
  const [alice, bob] = [
    person(curve, 'Alice’s secret', script.alice),
    person(curve, 'Bob’s secret', script.bob),
  ];
  const message = encode(script.message);
  const isSmall = curve.field.BITS <= MOST_BITS_IN_FULL;
  const shown = (point: Point): string => (isSmall || point.is0() ? pointText(curve, point) : point.toHex());
  const secretText = (x: Uint8Array): string =>
    isSmall ? elementText(curve.field, curve.field.fromBytes(x)) : bytesToHex(x);

  const signing = scene('Sign and verify (ECDSA)', () => signAndVerify(curve, alice, script));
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
      note: `A random point stands in for the message, since ${why}`,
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
      note: `The secrets were read as ${numberText(alice.secret)} and ${numberText(bob.secret)}`,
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
