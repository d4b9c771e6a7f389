// Keys, signatures and ciphertexts, as a user of a release would have stored them.
import type * as Main from '../../ts/index.js';
import type * as Keys from '../../ts/keys/index.js';
import type * as Prime from '../../ts/prime.js';

const MESSAGE = Buffer.from('kept');
const FILE_CURVES = ['P-256', 'P-384', 'P-521', 'secp256k1', 'X25519', 'brainpoolP256r1', 'sect233k1'];

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString('hex');

/** A key of each named curve, with its signature, its agreements with its own public key, and a message to it. */
function valuesOn(curve: Main.Curve): object {
  const { secretKey, publicKey } = curve.keygen();
  const mqvKeys = { secretKey, ephemeralSecretKey: secretKey, peerPublicKey: publicKey };
  const { maxMessageLength, encrypt } = curve.elgamal;
  return {
    secretKey: hex(secretKey),
    publicKey: hex(publicKey),
    signature: hex(curve.sign(MESSAGE, secretKey)),
    ecdh: hex(curve.ecdh(secretKey, publicKey)),
    mqv: hex(curve.mqv(mqvKeys)),
    ciphertext: maxMessageLength > 0 ? hex(encrypt(MESSAGE, publicKey)) : undefined,
  };
}

export function storedValues(
  main: typeof Main,
  { x25519 }: typeof Prime,
  { exportKey }: typeof Keys,
): object {
  const keyFiles = FILE_CURVES.map((name) => {
    const curve = main.getCurve(name);
    const { secretKey, publicKey } = (name === 'X25519' ? x25519 : curve).keygen();
    const formats = (['pkcs8', 'sec1', 'spki', 'jwk'] as const).filter((format) =>
      format === 'jwk' ? !/^(brainpool|sect)/.test(name) : format !== 'sec1' || name !== 'X25519',
    );
    const files = formats.map((format) => [format, exportKey({ curve, secretKey }, format)]);
    return { name, secretKey: hex(secretKey), publicKey: hex(publicKey), files: Object.fromEntries(files) };
  });
  const classical = (['modp768', 'modp1024', 'modp2048'] as const).map((name) => {
    const { keygen, encrypt } = main.classicalElGamal(name);
    const { secretKey, publicKey } = keygen();
    return { name, secretKey: hex(secretKey), ciphertext: hex(encrypt(MESSAGE, publicKey)) };
  });
  const curves = main.listCurves().map((name) => ({ name, ...valuesOn(main.getCurve(name)) }));
  return { message: hex(MESSAGE), curves, keyFiles, classical };
}
