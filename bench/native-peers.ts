// The races against native code: OpenSSL through node:crypto, and libsecp256k1.
import {
  createECDH,
  createHash,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  sign,
  verify,
} from 'node:crypto';
import { getCurve } from 'fieldcurves';
import { exportKey } from 'fieldcurves/keys';
// The package's main entry falls back on JavaScript without a word, and this one does not.
import libsecp256k1 from 'secp256k1/bindings.js';
import { library, protocolRaces, type Way } from './protocols.js';
import type { Race } from './race.js';

/** Which way is fastest differs from curve to curve, and from one version of Node to the next. */
export function waysOfNode(curve, opensslName, hash): Way[] {
  const der = (key, type) => ({
    key: exportKey({ curve, ...key }, type, { encoding: 'der' }),
    format: 'der',
    type,
  });
  const keyObjects = {
    secret: (secretKey) =>
      createPrivateKey(der({ secretKey, publicKey: curve.getPublicKey(secretKey, false) }, 'pkcs8')),
    public: (publicKey) => createPublicKey(der({ publicKey }, 'spki')),
  };
  const raw = (key) => ({ key, dsaEncoding: 'ieee-p1363' });
  const agreement = createECDH(opensslName);
  const withKey = (ecdh, secretKey) => {
    ecdh.setPrivateKey(secretKey);
    return ecdh;
  };
  return [
    {
      name: 'KeyObjects',
      ...keyObjects,
      signature: (compact) => curve.Signature.fromBytes(compact).toBytes('der'),
      compact: (signature) => curve.Signature.fromBytes(signature, 'der').toBytes(),
      sign: (message, key) => sign(hash, message, key),
      verify: (signature, message, key) => verify(hash, message, key, signature),
      ecdh: (privateKey, publicKey) => diffieHellman({ privateKey, publicKey }),
    },
    {
      name: 'ieee-p1363',
      ...keyObjects,
      sign: (message, key) => sign(hash, message, raw(key)),
      verify: (signature, message, key) => verify(hash, message, raw(key), signature),
    },
    {
      name: 'createECDH',
      secret: (secretKey) => withKey(createECDH(opensslName), secretKey),
      getPublicKey: (secretKey) => withKey(agreement, secretKey).getPublicKey(),
      ecdh: (ecdh, publicKey) => ecdh.computeSecret(publicKey),
    },
    {
      name: 'generateKeys',
      getPublicKey: () => agreement.generateKeys(),
      // OpenSSL leaves out a key's leading zeros.
      drawnKey: () =>
        Buffer.from(agreement.getPrivateKey('hex').padStart(2 * curve.lengths.secretKey, '0'), 'hex'),
    },
  ];
}

function besideNode(name, targets, opensslName = name, hash = 'sha256'): Race[] {
  const curve = getCurve(name);
  const ours = library(curve);
  // OpenSSL does not lower s.
  if (name === 'secp256k1')
    ours.verify = (signature, message, key) => curve.verify(signature, message, key, { lowS: false });
  const peer = { name: 'node:crypto', ways: waysOfNode(curve, opensslName, hash) };
  return protocolRaces(name, curve, ours, peer, targets);
}

function besideLibsecp256k1(): Race[] {
  const curve = getCurve('secp256k1');
  const way = {
    getPublicKey: (secretKey) => libsecp256k1.publicKeyCreate(secretKey, false),
    sign: (digest, secretKey) => libsecp256k1.ecdsaSign(digest, secretKey).signature,
    verify: (signature, digest, publicKey) => libsecp256k1.ecdsaVerify(signature, digest, publicKey),
    ecdh: (secretKey, publicKey) => libsecp256k1.ecdh(publicKey, secretKey),
  };
  const ours = {
    ...library(curve, { prehash: false }),
    // Its shared secret is the hash of the compressed point.
    ecdh: (secretKey, publicKey) =>
      createHash('sha256').update(curve.getSharedSecret(secretKey, publicKey)).digest(),
  };
  return protocolRaces('secp256k1', curve, ours, { name: 'native libsecp256k1', ways: [way] });
}

const all = (target) => [target, target, target, target];

export const NATIVE_RACES: Race[] = [
  ...besideNode('P-192', all(2), 'prime192v1'),
  ...besideNode('P-256', [undefined, undefined, 0.55, 0.55], 'prime256v1'),
  ...besideNode('P-384', all(2), 'secp384r1', 'sha384'),
  ...besideNode('P-521', all(2), 'secp521r1', 'sha512'),
  ...besideNode('secp256k1', all(2)),
  ...besideNode('brainpoolP256r1', all(2)),
  ...['sect163k1', 'sect233r1', 'sect283k1', 'sect571r1'].flatMap((name) => besideNode(name, all(1))),
  ...besideLibsecp256k1(),
];
