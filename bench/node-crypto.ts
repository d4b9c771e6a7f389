// The races against native OpenSSL, which gets ready-made KeyObjects.
import { createECDH, createPrivateKey, createPublicKey, diffieHellman, sign, verify } from 'node:crypto';
import { getCurve } from 'fieldcurves';
import { exportKey } from 'fieldcurves/keys';
import { library, protocolRaces } from './protocols.js';
import type { Race } from './race.js';

function besideNode(name, targets, opensslName = name, hash = 'sha256'): Race[] {
  const curve = getCurve(name);
  const agreement = createECDH(opensslName);
  const der = (key, type) => ({
    key: exportKey({ curve, ...key }, type, { encoding: 'der' }),
    format: 'der',
    type,
  });
  const raw = (key) => ({ key, dsaEncoding: 'ieee-p1363' });
  const theirs = {
    name: 'node:crypto',
    secret: (secretKey) =>
      createPrivateKey(der({ secretKey, publicKey: curve.getPublicKey(secretKey, false) }, 'pkcs8')),
    public: (publicKey) => createPublicKey(der({ publicKey }, 'spki')),
    getPublicKey(secretKey) {
      agreement.setPrivateKey(secretKey);
      return agreement.getPublicKey();
    },
    sign: (message, key) => sign(hash, message, raw(key)),
    verify: (signature, message, key) => verify(hash, message, raw(key), signature),
    ecdh: (privateKey, publicKey) => diffieHellman({ privateKey, publicKey }),
  };
  const ours = library(curve);
  // OpenSSL does not lower s.
  const anyS = (signature, message, key) => curve.verify(signature, message, key, { lowS: false });
  return protocolRaces(name, curve, name === 'secp256k1' ? { ...ours, verify: anyS } : ours, theirs, targets);
}

const all = (target) => [target, target, target, target];

export const NODE_CRYPTO_RACES: Race[] = [
  ...besideNode('P-192', all(2), 'prime192v1'),
  ...besideNode('P-256', [undefined, undefined, 0.55, 0.55], 'prime256v1'),
  ...besideNode('P-384', all(2), 'secp384r1', 'sha384'),
  ...besideNode('P-521', all(2), 'secp521r1', 'sha512'),
  ...besideNode('secp256k1', all(2)),
  ...besideNode('brainpoolP256r1', all(2)),
  ...['sect163k1', 'sect233r1', 'sect283k1', 'sect571r1'].flatMap((name) => besideNode(name, all(1))),
];
